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
		for _, scale := range []float64{figure.LeastScale, 12} {
			marks, links := figure.Marks(scale)
			texts, words := maptest.WordsApart(t, what, marks, figure.Frame)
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
				if (h.Site.Kind.IsSettled() || h.Site.Kind == adventure.DungeonSite && region.Width > 3) && !strings.Contains(unbroken(words), unbroken(maptest.Unspaced(h.Site.Name))) {
					t.Errorf("%s: %s is not named", what, h.Site.Name)
				}
				link := links[slices.IndexFunc(links, func(link ink.Link) bool { return link.To == h.ID })]
				if i := slices.IndexFunc(texts, func(text ink.Text) bool { return text.Bounds().Overlaps(link.Area.Grown(-0.85)) }); i >= 0 {
					t.Errorf("%s: %q is over the site in %s", what, texts[i].Text, h.ID)
				}
			}
			for _, feature := range region.Features {
				if region.Width > 3 && !strings.Contains(words, maptest.Unspaced(feature.Name)) {
					t.Errorf("%s: %s is not named", what, feature.Name)
				}
			}
		}
	}
	if l.Err() != nil {
		t.Error(l.Err())
	}
}

func TestInsetsNumberTheirHexes(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for n := range sample.Size(40) {
		region := maptest.VariedRegion(n).Region
		figure := hexmap.Draw(region, false, l)
		var keyed []string
		for _, h := range region.Hexes {
			if h.Site != nil {
				keyed = append(keyed, h.ID)
			}
		}
		for ids := range slices.Chunk(keyed, 7+n%4*6) {
			for _, size := range []ink.Point{{X: 250, Y: 180}, {X: 355, Y: 120}} {
				what, box := fmt.Sprint("region ", n, ids), ink.Rect{Max: size}.Moved(ink.Point{X: 40, Y: 50})
				shapes, links := figure.Inset(ids, box)
				texts, _ := maptest.WordsApart(t, what, shapes, box)
				for _, id := range ids {
					i := slices.IndexFunc(texts, func(text ink.Text) bool { return text.Text == id && text.Size >= 8 })
					if i < 0 || !slices.ContainsFunc(links, func(link ink.Link) bool { return link.To == id && link.Area.Holds(texts[i].Bounds()) }) {
						t.Errorf("%s: %s has no linked number of 8 pt", what, id)
					}
				}
			}
		}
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
