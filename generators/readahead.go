package generators

import (
	"slices"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// readAhead has another core read the longest tables that stocking needs, while this one shapes the dungeon, and then
// those of the later passes. Only a generator's first seed needs it.
func (g *Generator) readAhead() (stop func()) {
	if g.hasBegun.Swap(true) {
		return func() {}
	}
	names := []string{"magic-items", "item-names", "jewellery-names", "gem-names"}
	if realm := g.recipe.Region.Realm; g.recipe.Kind != "dungeon" {
		names = append(names, "landmarks-"+realm, "ruins-"+realm, "place-", "village-", "stronghold-", "lair-", "encounters-", "trader", "townsfolk", "trouble-", "region-", "artifact-form")
	}
	names = append(names, "loner", "captive", "key-", "faction-", "rumour-", "panel-")
	first := table.Named("common-rooms", "room-detail", "cave-rooms")
	return g.tables.ReadAhead(slices.Concat([]table.Ahead{first}, creature.Ahead(), []table.Ahead{table.Named(names...)})...)
}
