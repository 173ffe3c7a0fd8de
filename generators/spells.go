package generators

import (
	"cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/spells"
)

// explain gives the rules of every spell that the module names.
func (d *draft) explain() error {
	spells.Explain(d.root, d.Module)
	return nil
}

// Spell returns one of the rule set's spells, or of the referee's, by its name or id.
func (g *Generator) Spell(name string) (adventure.Spell, error) {
	r := g.roller("")
	spell, err := spells.Named(r, name)
	return spell, cmp.Or(r.Err(), err)
}

// Spells returns them all, in alphabetical order.
func (g *Generator) Spells() ([]adventure.Spell, error) {
	r := g.roller("")
	all := spells.All(r, g.recipe.Lang)
	return all, r.Err()
}
