package generators_test

import (
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestHomeIsOutOfTheMountainsAndLairsOffTheRoads(t *testing.T) {
	for _, terrain := range []string{"natural", "book"} {
		lairs, onRoads := 0, 0
		for _, m := range regions(t, sample.Size(150), func(r *adventure.Recipe) { r.Region.Terrain, r.Region.Size = terrain, "12x10" }) {
			if atlasOf(m).at(m.Region.Home).Terrain == "mountains" {
				t.Errorf("seed %s on %s terrain: home is in the mountains", m.Seed, terrain)
			}
			paved := slices.Concat(m.Region.Roads...)
			for _, h := range m.Region.Hexes {
				if kindOf(h) != adventure.LairSite {
					continue
				}
				if lairs++; slices.Contains(paved, h.ID) {
					onRoads++
				}
			}
		}
		if onRoads*30 > lairs { // a lair stays if there is no other hex of its ground nearby
			t.Errorf("%d of %d lairs on %s terrain are on roads", onRoads, lairs, terrain)
		}
	}
}
