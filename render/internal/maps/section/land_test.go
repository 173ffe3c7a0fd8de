package section

import (
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

// treesOf counts the crowns that stand clear of the ground: a conifer's is dark, and a broadleaf's pale and many-sided.
func treesOf(shapes []ink.Shape) (conifers, broadleaves int) {
	for _, shape := range shapes {
		for _, path := range maptest.PathsOf(shape) {
			if !path.Closed || len(path.Lines) != 1 || path.Lines[0][0].Y > -0.3 {
				continue
			}
			switch {
			case path.Fill == ink.Mid:
				conifers++
			case path.Fill == ink.Pale && len(path.Lines[0]) > 25:
				broadleaves++
			}
		}
	}
	return conifers, broadleaves
}

func TestTheTreesOverADungeonSuitItsHex(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, want := range []struct {
		climate, terrain      string
		conifers, broadleaves bool
	}{
		{"temperate", "woods", true, true},
		{"arctic", "woods", true, false},
		{"tropical", "jungle", false, true},
		{"arid", "hills", false, true},
		{"arid", "desert", false, false},
		{"arctic", "arctic", false, false},
	} {
		region := &adventure.Region{Climate: want.climate, Width: 1, Height: 1, Hexes: []adventure.Hex{{ID: "0101", Terrain: want.terrain}}}
		d := stack(3)
		d.Hex = "0101"
		conifers, broadleaves := treesOf(Draw(d, region, l).Plan)
		if (conifers > 0) != want.conifers || (broadleaves > 0) != want.broadleaves {
			t.Errorf("%s %s has %d conifers and %d broadleaves", want.climate, want.terrain, conifers, broadleaves)
		}
	}
}
