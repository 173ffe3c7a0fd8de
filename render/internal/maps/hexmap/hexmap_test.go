package hexmap_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/handout"
	"github.com/delvepress/delvepress/render/internal/maps/hexmap"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

func unbroken(words string) string { return strings.ReplaceAll(words, "-", "") }

func TestHexMapsNameEverythingAndOverlapNothing(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for n := range sample.Size(60) {
		region, what := maptest.VariedRegion(n).Region, fmt.Sprint("region ", n)
		figure := hexmap.Draw(region, false, l)
		legend := checkLegend(t, what, region, figure, l)
		checkNamesClearOfTrees(t, what, figure)
		for _, scale := range []float64{figure.LeastScale, 12} {
			marks, links := figure.Marks(scale)
			texts, words := maptest.WordsApart(t, what, marks, figure.Frame)
			if region.Width == 3 { // where a name may have to stand in the legend
				words += maptest.Unspaced(legend)
			}
			points := map[string]float64{}
			for _, text := range texts {
				if points[text.Text] = text.Size * scale; text.Size*scale < 5.5 {
					t.Errorf("%s: %q is %.1f pt", what, text.Text, text.Size*scale)
				}
			}
			for _, h := range region.Hexes {
				if size, numbered := points[h.ID]; h.Site != nil && size < 8 || numbered && size < 6 {
					t.Errorf("%s: the number %s is %.1f pt", what, h.ID, size)
				}
				if h.Site == nil {
					continue
				}
				if (h.Site.Kind.IsSettled() || h.Site.Kind == adventure.DungeonSite) && !strings.Contains(unbroken(words), unbroken(maptest.Unspaced(h.Site.Name))) {
					t.Errorf("%s: %s is not named", what, h.Site.Name)
				}
				link := links[slices.IndexFunc(links, func(link ink.Link) bool { return link.To == h.ID })]
				if i := slices.IndexFunc(texts, func(text ink.Text) bool { return text.Bounds().Overlaps(link.Area.Grown(-0.85)) }); i >= 0 {
					t.Errorf("%s: %q is over the site in %s", what, texts[i].Text, h.ID)
				}
			}
			for _, feature := range region.Features {
				if !strings.Contains(words, maptest.Unspaced(feature.Name)) {
					t.Errorf("%s: %s is not named", what, feature.Name)
				}
			}
		}
	}
	if l.Err() != nil {
		t.Error(l.Err())
	}
}

func TestHandMadeRegionsAreDrawn(t *testing.T) {
	module, l := maptest.VariedRegion(1), sample.Must(labels.Load("en", "feet"))
	region := module.Region
	for i := range region.Hexes {
		region.Hexes[i].Elevation, region.Hexes[i].Crossing = 0, "ferry"
		region.Hexes[i].Terrain = []string{"water", "", "lava", "cloud", "island"}[i%5]
		if site := region.Hexes[i].Site; site != nil {
			site.Name = []string{"", " - ", strings.Repeat("Ж", 300)}[i%3]
		}
	}
	wild := [][]string{{"0101", "0102", "0101", "0201", "0102", "0101"}, {"0505", "0506"}, {"0506", "0505"}, {"1210", "1209"}}
	region.HexMiles, region.Rivers, region.Roads = 0, wild, wild
	if err := adventure.Validate(module); err != nil {
		t.Fatal(err)
	}
	for _, figure := range []*draw.Figure{hexmap.Draw(region, false, l), handout.Draw(module, "0101", l)} {
		marks, _ := figure.Marks(math.Inf(1))
		if _, words := maptest.WordsApart(t, "a hand-made region", marks, figure.Frame); !strings.Contains(words, "12miles") {
			t.Errorf("two hexes are not 12 miles in %q", words)
		}
		if drawn := fmt.Sprint(figure.Plan); strings.Contains(drawn, "NaN") || strings.Contains(drawn, "Inf") {
			t.Error("a point is not a number")
		}
	}
}
