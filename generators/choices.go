package generators

import (
	"slices"

	"github.com/delvepress/delvepress/generators/internal/creature"
)

// Choices are what an order or a change may name, by id, for a front end to offer.
type Choices struct {
	Origins, Themes, Plots, Worlds, Upheavals, TreasureTypes []string
	// Encounters are the tables that monsters are met on.
	Encounters []string
}

// Choices returns them in the order of their tables.
func (g *Generator) Choices() Choices {
	r := g.library.Roller("")
	ids := func(name, field string) (all []string) {
		for _, row := range r.Table(name).Rows {
			if id := row.Field(field); id != "" && !slices.Contains(all, id) {
				all = append(all, id)
			}
		}
		return all
	}
	return Choices{
		Origins: ids("origins", "origin"), Plots: ids("plots", "plot"), Upheavals: ids("upheavals", "event"),
		Themes: r.Table("themes").Keys(), Worlds: r.Table("worlds").Keys(), TreasureTypes: r.Table("treasure-types").Keys(),
		Encounters: slices.DeleteFunc(g.library.Names(), func(name string) bool { return !isEncounters(name) }),
	}
}

// Monsters returns what each is called, in alphabetical order of their ids.
func (g *Generator) Monsters() (names []string) {
	r := g.library.Roller("")
	for _, id := range slices.Sorted(slices.Values(r.Table("monsters").Keys())) {
		if name := (creature.Kind{ID: id}).Name(r); name != "" {
			names = append(names, name)
		}
	}
	return names
}
