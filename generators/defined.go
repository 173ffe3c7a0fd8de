package generators

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/pasted/loot"
	"github.com/delvepress/delvepress/internal/textfile"
)

// asDefined shows a treasure type's chances in their own words, and monsters as they have been understood.
func asDefined(r table.Roller, t *table.Table, odds Odds) Odds {
	odds.Dice = ""
	for i, row := range t.Rows {
		if t.Form == table.Chances {
			odds.Rows[i].Text = row.Field("text")
		} else if kind, err := creature.Named(r, row.Text()); err == nil {
			odds.Rows[i] = RowOdds{Key: kind.ID, Text: creature.Summary(r, kind)}
		}
	}
	return odds
}

// typeMeant returns the treasure type that "FILE" or "FILE#name" gives, and any other name as it is.
func (g *Generator) typeMeant(what string) (string, error) {
	path, part, _ := textfile.CutPart(what)
	file := g.sources.Opened(path)
	if file == nil {
		return what, nil
	}
	var keys []string
	for _, t := range file.Tables {
		if t.Defines != nil && t.Form == table.Chances {
			keys = append(keys, loot.Key(t.Name))
		}
	}
	i := slices.IndexFunc(keys, func(key string) bool { return strings.EqualFold(key, loot.Key(part)) })
	switch {
	case keys == nil:
		return "", fmt.Errorf("%s has no treasure type that is a list or grid of separate chances; \"gen tables show\" tells how it was read", path)
	case i >= 0 || part == "" && len(keys) == 1:
		return keys[max(i, 0)], nil
	case part == "":
		return "", fmt.Errorf("%s has %d treasure types (%s); say which, like \"%s#%s\"", path, len(keys), strings.Join(keys, ", "), path, keys[0])
	}
	return "", fmt.Errorf("%s: %w", path, suggest.Unknown("treasure type", part, keys))
}

// doubts returns what was unclear in the referee's monsters and treasure.
func (g *Generator) doubts() (notes []table.Fault) {
	r := g.library.Roller("")
	for _, id := range r.Table("monsters").Keys() {
		notes = append(notes, creature.Doubts(r, id)...)
	}
	for _, t := range g.library.Definitions() {
		for _, row := range t.Rows {
			for _, cause := range hoard.Unlisted(r, row.Field("text")) {
				notes = append(notes, table.Fault{At: row.At, Message: cause.Error()})
			}
		}
	}
	return notes
}

// strangers returns the monsters that have no figures: as faults in the tables that a module meets monsters on, and as
// notes in any other that seems to be of monsters.
func (g *Generator) strangers() (faults, notes []table.Fault) {
	met := map[*table.Table]bool{}
	for _, name := range slices.DeleteFunc(g.library.Names(), func(name string) bool { return !isEncounters(name) }) {
		if t, err := g.library.Table(name); err == nil && !met[t] {
			found, _ := g.strangersIn(t)
			faults, met[t] = append(faults, found...), true
		}
	}
	for _, whole := range g.library.Own() {
		if met[whole] || whole.Defines != nil || whole.Form != table.Rolled || slices.ContainsFunc(whole.Columns, func(t *table.Table) bool { return met[t] }) {
			continue
		}
		if found, known := g.strangersIn(whole); known >= len(found) || known > 0 && monstersTitle.MatchString(whole.Name) || isHeadedMonsters(whole) {
			notes = append(notes, found...)
		}
	}
	return faults, notes
}

var monstersTitle = regexp.MustCompile(`(?i)monst|cr[eé]ature|encounter|rencontre|wandering`)

func isHeadedMonsters(t *table.Table) bool {
	return slices.ContainsFunc(t.Rows[0].Headings(), func(heading string) bool {
		return slices.Contains([]string{"monster", "monstre"}, strings.TrimSuffix(strings.ToLower(heading), "s"))
	})
}

func isEncounters(name string) bool {
	return strings.HasPrefix(name, "dungeon-monsters-") || strings.HasPrefix(name, "encounters-")
}

// mostMonsters is the most rows of one table that are looked through.
const mostMonsters = 1000

func (g *Generator) strangersIn(t *table.Table) (found []table.Fault, known int) {
	for _, row := range t.Rows[:min(len(t.Rows), mostMonsters)] {
		leadsOn := strings.HasPrefix(row.Text(), "${") && !table.LooksLikeDice(row.Text()[2:])
		if !row.Own || !row.IsResult() || !row.IsText() && row.Field("monster") == "" || leadsOn {
			continue
		}
		causes := creature.Strangers(g.library.Roller(row.Key), row)
		if causes == nil {
			known++
		}
		for _, cause := range causes {
			found = append(found, table.Fault{At: row.At, Message: cause.Error()})
		}
	}
	return found, known
}
