package hexmap_test

import (
	"bytes"
	"cmp"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/emblems"
	"github.com/delvepress/delvepress/render/internal/maps/hexmap"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

// checkLegend returns the legend's words, which must explain each terrain and symbol, and no symbol that is not there.
func checkLegend(t *testing.T, what string, region *adventure.Region, figure *draw.Figure, l *labels.Labels) string {
	t.Helper()
	var names []string
	for _, key := range figure.Keys {
		names = append(names, key.Name)
	}
	glossary, used := emblems.NewGlossary(l), map[adventure.Symbol]bool{}
	for _, h := range region.Hexes {
		if ground, _ := region.Ground(h.Terrain); !slices.Contains(names, cmp.Or(ground.Name, l.Say("legend-terrain-"+h.Terrain))) {
			t.Errorf("%s: the legend lacks %s", what, h.Terrain)
		}
		if h.Site == nil || h.Site.Kind.IsSettled() || h.Site.Kind == adventure.DungeonSite {
			continue
		}
		symbol := glossary.Of(h.Site, h.Terrain)
		if used[symbol] = true; symbol == "den" && region.Realm != "land" && slices.Contains([]string{"ocean", "coast", "reef", "storm", "air"}, h.Terrain) {
			t.Errorf("%s: there is a paw print in %s, which is %s", what, h.ID, h.Terrain)
		}
		if h.Site.Symbol == "" && h.Site.Kind != adventure.LairSite {
			t.Errorf("%s: the row of %s has no symbol", what, h.Site.Name)
		}
	}
	for _, symbol := range adventure.Symbols() {
		if listed := slices.Contains(names, l.Say("legend-symbol-"+string(symbol))); listed != used[symbol] {
			t.Errorf("%s: %s is on the map: %t; in the legend: %t", what, symbol, used[symbol], listed)
		}
	}
	return strings.Join(names, " ")
}

// checkNamesClearOfTrees fails if any corner of what is outlined or filled in the dark green of foliage lies within a name.
func checkNamesClearOfTrees(t *testing.T, what string, figure *draw.Figure) {
	t.Helper()
	const foliage = ink.Colour | 0x324d31
	var leaves []ink.Point
	for _, shape := range figure.Plan {
		for _, path := range maptest.PathsOf(shape) {
			if path.Stroke == foliage || path.Fill == foliage {
				leaves = append(leaves, slices.Concat(path.Lines...)...)
			}
		}
	}
	marks, _ := figure.Marks(12)
	for _, text := range (ink.Page{Shapes: marks}).Texts() {
		box := text.Bounds()
		if strings.ContainsFunc(text.Text, unicode.IsLetter) && slices.ContainsFunc(leaves, func(at ink.Point) bool { return draw.NearestIn(box, at) == at }) {
			t.Errorf("%s: %q is in the trees", what, text.Text)
		}
	}
}

// meanGrey prints a map of one terrain in grey, and returns how light it is, up to 255.
func meanGrey(terrain string) int {
	region := &adventure.Region{Realm: "land", Climate: "tropical", Width: 4, Height: 4}
	for _, h := range (hex.Grid{Width: 4, Height: 4}).All() {
		region.Hexes = append(region.Hexes, adventure.Hex{ID: h.String(), Terrain: terrain})
	}
	const scale = 16
	area, figure := hexmap.Extent(region), hexmap.Draw(region, false, sample.Must(labels.Load("en", "feet")))
	page := ink.Page{Size: area.Size().Times(scale), Shapes: []ink.Shape{ink.Group{Offset: area.Min.Times(-scale), Scale: scale, Shapes: figure.Plan}}}
	picture := sample.Must(png.Decode(bytes.NewReader(sample.Must(ink.PNG(page, scale)))))
	sum, size := 0, picture.Bounds().Size()
	for n := range size.X * size.Y {
		grey, _ := color.GrayModel.Convert(picture.At(n%size.X, n/size.X)).(color.Gray)
		sum += int(grey.Y)
	}
	return sum / (size.X * size.Y)
}

func TestWoodsAndJungleDifferInGrey(t *testing.T) {
	if open, woods, jungle := meanGrey("open"), meanGrey("woods"), meanGrey("jungle"); open-woods < 30 || woods-jungle < 30 {
		t.Errorf("open country, woods and jungle print as %d, %d and %d", open, woods, jungle)
	}
}
