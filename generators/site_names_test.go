package generators_test

import (
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestADungeonsHexIsNotNamedForTheBook(t *testing.T) {
	recipe := adventure.DefaultRecipe()
	recipe.Dungeons, recipe.Dungeon.Levels, recipe.Dungeon.Rooms = 3, 1, 9
	recipe.Title = "Orders from the Seneschal"
	g := sample.Must(generators.New(recipe))
	for seed := range 3 {
		m := sample.Must(g.Generate(strconv.Itoa(seed)))
		taken := map[string]bool{m.Title: true}
		for _, d := range m.Dungeons {
			taken[d.Name] = true
		}
		for _, h := range m.Region.Hexes {
			if kindOf(h) != adventure.DungeonSite {
				continue
			}
			if taken[h.Site.Name] {
				t.Errorf("seed %d: hex %s is called %q", seed, h.ID, h.Site.Name)
			}
			taken[h.Site.Name] = true
		}
	}
}
