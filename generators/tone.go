package generators

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/internal/table"
)

// rollTone tries out the first dungeon's origin, which the passes will come to again. Any fault is met again then too.
func (g *Generator) rollTone(recipe adventure.Recipe) string {
	root := g.roller(recipe.Seed)
	order, _ := orderFor(root, recipe, 0)
	tone := dress.Tone(root, root.At("dungeons").Dealer(), order, g.level)
	if !slices.Contains([]string{table.Grim, table.Wry}, tone) {
		return table.Plain
	}
	return tone
}

// tonedRoller starts a run on a module. One of release 0.1.0 has no tone, and takes rows of any.
func (g *Generator) tonedRoller(seed, tone string) table.Roller {
	root := g.roller(seed)
	root.Order.Tone = table.Tone{Name: tone, Wit: root.At("wit").Stream}
	return root
}
