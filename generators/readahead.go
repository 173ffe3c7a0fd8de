package generators

// readAhead has another core read the tables that nearly every module needs, in about the order in which it will, while
// this one shapes the dungeon. Only a generator's first seed needs it.
func (g *Generator) readAhead() (stop func()) {
	if g.hasBegun.Swap(true) {
		return func() {}
	}
	names := []string{"monster-names", "monsters"}
	hasDungeon, hasRegion := g.recipe.Kind != "hexmap", g.recipe.Kind != "dungeon"
	if hasDungeon {
		names = append(names, g.tables.NamesIn("hiding", "marks")...)
	}
	names = append(names, g.tables.NamesIn("magic", "classes", "valuables", "treasure", "activities")...)
	if hasDungeon {
		names = append(names, g.tables.NamesIn("traps", "motifs", "villains")...)
	}
	if realm := g.recipe.Region.Realm; hasRegion {
		names = append(names, "landmarks-"+realm, "ruins-"+realm)
		names = append(names, g.tables.NamesIn("lairs", "places", "town", "settlements", "artifacts", "region-rumours")...)
	}
	if hasDungeon {
		names = append(names, g.tables.NamesIn("factions", "rumours")...)
	}
	return g.tables.ReadAhead(append(names, g.tables.NamesIn("heraldry", "spells", "appendices")...)...)
}

// readAheadOfChange is readAhead for the tables that mending needs.
func (g *Generator) readAheadOfChange() (stop func()) {
	return g.tables.ReadAhead("monster-names", "magic-spells", "classes")
}
