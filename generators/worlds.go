package generators

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/world"
	"github.com/delvepress/delvepress/internal/table"
)

// worldOf is empty for our own. A recipe's mistake was refused when it was loaded, and a table's is met again later.
func (g *Generator) worldOf(recipe adventure.Recipe) string {
	id, _ := world.Choose(g.roller(recipe.Seed), recipe)
	return id
}

// changeRoller starts a run on a finished module, in the world that it is in.
func (g *Generator) changeRoller(m *adventure.Module) table.Roller {
	root := g.tonedRoller(m.Seed, m.Tone)
	if m.Region != nil && m.Region.World != nil {
		root.Order.World = m.Region.World.ID
	}
	return root
}

// whereFound returns a roller that knows a monster: one for the other worlds, if it is a native of theirs.
func whereFound(r table.Roller, monster string) table.Roller {
	if _, err := creature.Named(r, monster); err == nil {
		return r
	}
	abroad := r
	abroad.Order.World = table.AnyWorld
	if _, err := creature.Named(abroad, monster); err == nil {
		return abroad
	}
	return r
}

// openGates may give each dungeon a gate to another world.
func (d *draft) openGates() error {
	for i := range d.Dungeons {
		for level := range d.Dungeons[i].Levels {
			world.OpenGate(d.root, d.Module, &d.Dungeons[i], level)
		}
	}
	return nil
}
