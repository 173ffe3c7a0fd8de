package hoard

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/pasted/loot"
)

// Named rolls a hoard of a treasure type, in either case, or that of a dungeon room for no type.
func Named(r table.Roller, treasureType string, depth int) (*adventure.Hoard, error) {
	wanted, types := strings.TrimSpace(treasureType), r.Table("treasure-types").Keys()
	if wanted == "" {
		return ByDepth(r, depth), nil
	}
	i := slices.IndexFunc(types, func(key string) bool {
		return strings.EqualFold(key, wanted) || strings.EqualFold(key, loot.Key(wanted))
	})
	if i < 0 {
		return nil, suggest.Unknown("treasure type", treasureType, types)
	}
	var pile Pile
	pile.RollType(r, types[i], 2, depth)
	return pile.Appraised(r), nil
}

// linesOf returns a treasure type's chances: its entry has them, or the name of a table of them.
func linesOf(r table.Roller, treasureType string) []Line {
	row := r.Entry("treasure-types", treasureType)
	if row != nil && !row.IsText() {
		return table.Read[[]Line](r, row)
	}
	return table.Rows[Line](r, table.Read[string](r, row))
}

// rollFind rolls on a table of finds. In a referee's, an item may go by its name.
func rollFind(r table.Roller, name string) find {
	row := r.Row(name)
	f := table.Read[find](r, row)
	if row == nil || !row.Own || !row.IsText() {
		return f
	}
	if f.Item = r.Fill(f.Item, nil); f.Item == "" || r.Table("magic-items").Entry(f.Item) != nil {
		return f
	}
	if id := itemCalled(r, f.Item); id != "" {
		return find{Item: id}
	}
	r.Warn(row.At.Errorf("%.60q is not in magic-items, so it is listed as it is written", f.Item))
	return f
}

// rulesOf looks up a magic item. One that a referee has only named is of the usual kind, and its id is that name.
func rulesOf(r table.Roller, id string) magicItem {
	row := r.Table("magic-items").Entry(id)
	if !r.Lenient() || row != nil && !row.Own {
		return table.Lookup[magicItem](r, "magic-items", id)
	}
	rules := table.Read[magicItem](r, row)
	if rules.Kind = cmp.Or(rules.Kind, table.Lookup[magicItem](r, "usual", "magic-item").Kind); row == nil {
		rules.Words.Name, rules.Words.Text, _ = strings.Cut(strings.Replace(id, ". ", ": ", 1), ": ")
	}
	return rules
}

// wordsOf looks up what a magic item is called and does. A referee may say that in its entry in "magic-items".
func wordsOf(r table.Roller, id string) itemWords {
	if !r.Lenient() {
		return table.Lookup[itemWords](r, "item-names", id)
	}
	own, listed := rulesOf(r, id).Words, table.Read[itemWords](r, r.Table("item-names").Entry(id))
	return itemWords{cmp.Or(own.Name, listed.Name, strings.ReplaceAll(id, "-", " ")), cmp.Or(own.Text, listed.Text)}
}
