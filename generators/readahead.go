package generators

// readAhead has another core read the longest tables that nearly every module needs, in the order in which it will, while
// this one shapes the dungeon. Only a generator's first seed needs it.
func (g *Generator) readAhead() (stop func()) {
	if g.hasBegun.Swap(true) {
		return func() {}
	}
	names := []string{"monster-names", "item-names", "monsters", "magic-items", "classes", "jewellery-names", "gem-names"}
	if g.recipe.Kind != "hexmap" {
		names = append(names, "treasure-hiding", "marks", "callings", "resident-motifs")
	}
	if realm := g.recipe.Region.Realm; g.recipe.Kind != "dungeon" {
		names = append(names, "landmarks-"+realm, "ruins-"+realm, "village-look", "trader", "artifact-form", "townsfolk", "trouble-lair")
	}
	return g.tables.ReadAhead(append(names, "heraldry-charges", "licence-terms", "magic-spells", "spell-texts")...)
}

// readAheadOfChange is readAhead for the tables that mending needs.
func (g *Generator) readAheadOfChange() (stop func()) {
	return g.tables.ReadAhead("monster-names", "magic-spells", "classes")
}
