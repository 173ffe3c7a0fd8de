package generators

// readAhead has another core parse the longest tables that stocking needs, while this one shapes the dungeon, and then
// those of the later passes.
func (g *Generator) readAhead() (stop func()) {
	names := []string{"common-rooms", "room-detail", "monsters", "monster-names", "magic-items", "item-names", "classes", "jewellery-names", "gem-names"}
	if realm := g.recipe.Region.Realm; g.recipe.Kind != "dungeon" {
		names = append(names, "landmarks-"+realm, "ruins-"+realm, "place-", "village-", "stronghold-", "lair-", "encounters-", "trader", "townsfolk", "trouble-", "region-")
	}
	return g.tables.ReadAhead(append(names, "loner", "captive", "key-", "faction-", "rumour-", "panel-")...)
}
