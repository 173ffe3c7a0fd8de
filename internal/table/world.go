package table

import (
	"slices"
	"strings"
)

// AnyWorld is the realm of every other world, and starts the name of each table that they share.
const AnyWorld = "other"

// worldNames returns the tables that stand for one in the roller's world: its own, and then the shared one. A name that
// ends in the realm, such as landmarks-other, is asked for without it.
func (r Roller) worldNames(name string) (names []string) {
	if r.Order.World == "" {
		return nil
	}
	name = strings.TrimSuffix(name, "-"+AnyWorld)
	whole, _, _ := strings.Cut(name, "#")
	for _, world := range slices.Compact([]string{r.Order.World, AnyWorld}) {
		if r.set.Has(world + "-" + whole) {
			names = append(names, world+"-"+name)
		}
	}
	return names
}

// atHome returns a roller to which each name means its own table.
func (r Roller) atHome() Roller {
	r.Order.World = ""
	return r
}

// standIn returns the first of the tables that stand for one. If that is looked up, it gains the entries that it lacks
// from the others and from the usual table.
func (r Roller) standIn(name string, names []string) *Table {
	first := r.atHome().Table(names[0])
	if first.Form != Entries || len(first.Rows) == 0 {
		return first
	}
	key := [2]string{r.Order.World, name}
	known, _ := r.set.merged.Load(key)
	if merged, isKnown := known.(*Table); isKnown {
		return merged
	}
	if r.set.Has(name) {
		names = append(names, name)
	}
	merged := &Table{Name: first.Name, Form: Entries, At: first.At, byKey: map[string]*Row{}}
	for _, layer := range slices.Backward(names) {
		for _, row := range r.atHome().Table(layer).Rows {
			if old := merged.byKey[row.Key]; old != nil {
				merged.Rows[slices.Index(merged.Rows, old)] = row
			} else {
				merged.Rows = append(merged.Rows, row)
			}
			merged.byKey[row.Key] = row
		}
	}
	r.set.merged.Store(key, merged)
	return merged
}

// sharedRows returns those that a deck comes to once the world's own have been dealt.
func (r Roller) sharedRows(name string) []*Row {
	if names := r.worldNames(name); len(names) > 1 {
		return r.atHome().Table(names[1]).Rows
	}
	return nil
}
