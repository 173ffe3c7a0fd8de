package generators

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/internal/table"
)

// endless yields what roll gives on each of a numbered series of streams, and ends after an error.
func endless[T any](root table.Roller, roll func(table.Roller) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for n := 1; ; n++ {
			result, err := roll(root.At(strconv.Itoa(n)))
			if err = cmp.Or(root.Err(), err); !yield(result, err) || err != nil {
				return
			}
		}
	}
}

// Hoards yields hoards without end: of a treasure type or, if that is empty, of a dungeon room at the recipe's depth.
// A type in one of the recipe's own files may be given as "FILE" or "FILE#name".
func (g *Generator) Hoards(seed, treasureType string) iter.Seq2[*adventure.Hoard, error] {
	root := g.roller(seed).At("hoard").For("", g.recipe.Dungeon.Depth)
	treasureType, unknown := g.typeMeant(treasureType)
	return endless(root, func(r table.Roller) (*adventure.Hoard, error) {
		if unknown != nil {
			return nil, unknown
		}
		h, err := hoard.Named(r, treasureType, r.Where.Depth)
		if err == nil {
			script.New(g.scripts, r, r.Dealer()).WholeHoard(r.At("hooks"), h, 0)
		}
		return h, err
	})
}

// Lairs yields lairs without end, of a monster given by its id or its singular or plural name.
func (g *Generator) Lairs(seed, monster string) iter.Seq2[adventure.Site, error] {
	root := g.roller(seed).At("lair").For("", g.recipe.Dungeon.Depth)
	root = whereFound(root, monster)
	kind, err := creature.Named(root, monster)
	if err == nil {
		err = kind.Allowed(root)
	}
	return endless(root, func(r table.Roller) (adventure.Site, error) {
		if err != nil {
			return adventure.Site{}, err
		}
		site, err := creature.Lair(r, kind.Chosen(r), g.recipe.Dungeon.Depth)
		creature.Occupy(r, r.Dealer(), &site.Encounter)
		if err == nil {
			script.New(g.scripts, r, r.Dealer()).Contents(r.At("hooks"), &site.Encounter, &site.Hoard)
		}
		return site, err
	})
}

// Roll is a number thrown and what it gave.
type Roll struct {
	Roll int    `json:"roll"`
	Text string `json:"text"`
}

// Rolls yields rolls without end on a table, given as "name" or "name#column". One of the recipe's own files may be
// given by its path, as "FILE" for its first table or "FILE#part".
func (g *Generator) Rolls(seed, what string) iter.Seq2[Roll, error] {
	return g.Throws(seed, what, Throw{})
}

// Throws is Rolls with another die, a modifier or no repeats.
func (g *Generator) Throws(seed, what string, how Throw) iter.Seq2[Roll, error] {
	root := g.startRun(g.library, seed).At("roll").For("", g.recipe.Dungeon.Depth)
	values := placeholders(root.At("placeholders"))
	tables, err := g.meant(what)
	if tables = forRolling(tables); len(tables) > 1 && tables[0].Defines == nil {
		root.Warn(fmt.Errorf("%s has %d tables, and the first is rolled; name another like \"%s#%s\"", what, len(tables), what, tables[1].Name))
	}
	drawn := newBag()
	return endless(root, func(r table.Roller) (Roll, error) {
		if err != nil {
			return Roll{}, err
		}
		t := tables[0]
		if t.Form == table.Chances && t.Defines != nil {
			return Roll{}, fmt.Errorf("%s is a treasure type, whose chances are each rolled; run: gen hoard %s", t.Name, shell.Word(what))
		}
		if t.Form == table.Columns && r.Has(t.Name) {
			t = r.Table(hoard.Tier(r, t.Name, r.Where.Depth))
		}
		throw := func() (int, *table.Row) { return how.on(r, t) }
		word := func(_ int, row *table.Row) string { return r.Inside(tables[0]).Fill(outcome(r, row), values) }
		if how.Unique {
			return drawn.draw(r, throw, word)
		}
		n, row := throw()
		return Roll{n, word(n, row)}, nil
	})
}

// outcome follows a row through to one result, in words.
func outcome(r table.Roller, row *table.Row) string {
	with := ""
	for nesting := 0; row != nil && row.Field("table") != "" && nesting < 32; nesting++ {
		if id := row.Field("with"); id != "" {
			with += ", " + hoard.ItemName(r, id)
		}
		row = r.Row(hoard.Tier(r, row.Field("table"), r.Where.Depth))
	}
	switch {
	case row == nil: // the roller has the reason
		return ""
	case row.Field("monster") != "":
		return creature.ByRow(r, row).Name(r)
	case row.Field("name") != "" && row.Field("text") != "":
		return row.Field("name") + ". " + row.Field("text")
	}
	return rowText(r, row) + with
}

// placeholders stands in for the values that only a module can supply.
func placeholders(r table.Roller) table.Values {
	values := table.Values{}
	for _, row := range r.Table("placeholders").Rows {
		values[row.Key] = r.Fill(row.Text(), nil)
	}
	return values
}

// rowText gives a monster or magic item its name, where a row has only its id.
func rowText(r table.Roller, row *table.Row) string {
	switch id := row.Spoken(); {
	case row.Own:
		return id
	case r.Table("monster-names").Entry(id) != nil:
		return creature.Describe(r, id, adventure.Stats{}).Name
	case r.Table("item-names").Entry(id) != nil:
		return hoard.ItemName(r, id)
	default:
		return id
	}
}

// Licence returns the paragraphs of the licence that must go with anything printed from the rule set.
func (g *Generator) Licence() ([]string, error) {
	r := g.tables.Roller("")
	return appendix.Licence(r), r.Err()
}
