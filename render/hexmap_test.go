package render

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/cartography"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// variedRegion makes regions of every realm, climate and way of rolling in turn.
func variedRegion(n int) *adventure.Module {
	return sample.Must(generator(func(r *adventure.Recipe) {
		r.Kind, r.Region.Size = []string{"module", "hexmap"}[n%2], []string{"20x15", "12x10", "3x3", "9x22"}[n%4]
		r.Dungeon.Levels, r.Dungeon.Rooms = 1, 8
		r.Region.Realm, r.Region.Terrain = []string{"land", "land", "sea", "land", "sky"}[n%5], []string{"book", "natural", "natural"}[n%3]
	}).Generate(strconv.Itoa(n)))
}

// wordsApart returns all that some shapes say, and fails if any of it overlaps or leaves a frame.
func wordsApart(t *testing.T, what string, shapes []ink.Shape, frame ink.Rect) ([]ink.Text, string) {
	t.Helper()
	texts := ink.Page{Shapes: shapes}.Texts()
	var words strings.Builder
	boxes := make([]ink.Rect, len(texts))
	for i, text := range texts {
		boxes[i] = text.Bounds().Grown(-0.01)
		if j := slices.IndexFunc(boxes[:i], boxes[i].Overlaps); j >= 0 {
			t.Errorf("%s: %q is over %q", what, text.Text, texts[j].Text)
		}
		if !frame.Holds(boxes[i]) {
			t.Errorf("%s: %q leaves the frame", what, text.Text)
		}
		words.WriteString(text.Text)
	}
	return texts, unspaced(words.String())
}

// unspaced lets a name be found whether it is on one line or two.
func unspaced(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

func TestHexMapsNameEverythingAndOverlapNothing(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for n := range sample.Size(60) {
		region, what := variedRegion(n).Region, fmt.Sprint("region ", n)
		figure := cartography.DrawRegion(region, false, l)
		for _, scale := range []float64{figure.LeastScale, 12} {
			marks, links := figure.Marks(scale)
			texts, words := wordsApart(t, what, marks, figure.Frame)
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
				if (h.Site.Kind.IsSettled() || h.Site.Kind == adventure.DungeonSite && region.Width > 3) && !strings.Contains(words, unspaced(h.Site.Name)) {
					t.Errorf("%s: %s is not named", what, h.Site.Name)
				}
				link := links[slices.IndexFunc(links, func(link ink.Link) bool { return link.To == h.ID })]
				if i := slices.IndexFunc(texts, func(text ink.Text) bool { return text.Bounds().Overlaps(link.Area.Grown(-0.85)) }); i >= 0 {
					t.Errorf("%s: %q is over the site in %s", what, texts[i].Text, h.ID)
				}
			}
			for _, feature := range region.Features {
				if region.Width > 3 && !strings.Contains(words, unspaced(feature.Name)) {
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
		region := variedRegion(n).Region
		figure := cartography.DrawRegion(region, false, l)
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
				texts, _ := wordsApart(t, what, shapes, box)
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
	module, l := variedRegion(1), sample.Must(labels.Load("en", "feet"))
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
	for _, figure := range []*cartography.Figure{cartography.DrawRegion(region, false, l), cartography.DrawHandout(module, "0101", l)} {
		marks, _ := figure.Marks(math.Inf(1))
		if _, words := wordsApart(t, "a hand-made region", marks, figure.Frame); !strings.Contains(words, "12miles") {
			t.Errorf("two hexes are not 12 miles in %q", words)
		}
		if drawn := fmt.Sprint(figure.Plan); strings.Contains(drawn, "NaN") || strings.Contains(drawn, "Inf") {
			t.Error("a point is not a number")
		}
	}
}
