package generators

// readAhead has another core parse the longest tables that stocking needs, while this one shapes the dungeon.
func (g *Generator) readAhead() {
	names := []string{"room-detail", "monsters", "monster-names", "magic-items", "item-names", "classes", "jewellery-names", "gem-names"}
	if realm := g.recipe.Region.Realm; g.recipe.Kind != "dungeon" {
		names = append(names, "landmarks-"+realm, "ruins-"+realm, "townsfolk")
	}
	g.tables.ReadAhead(names...)
}
