// Package maptest is what the tests of the maps share: things to draw, and checks on lettering. Only tests import it.
package maptest

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// samples are made once, since loading the tables costs more than any test here.
var samples = sync.OnceValue(func() []byte { //nolint:gochecknoglobals // Made once, then only read.
	recipe := adventure.DefaultRecipe()
	recipe.Kind = "dungeon"
	g, styles := sample.Must(generators.New(recipe)), map[adventure.Style]bool{}
	var made []adventure.Dungeon
	for seed := 0; seed < sample.Size(30) || len(styles) < 3; seed++ {
		made = append(made, sample.Must(g.Generate(strconv.Itoa(seed))).Dungeons[0])
		for _, level := range made[seed].Levels {
			styles[level.Style] = true
		}
	}
	return sample.Must(json.Marshal(made))
})

// Dungeons returns fresh copies of some that have three levels each, and every style among them.
func Dungeons() (copies []*adventure.Dungeon) {
	if err := json.Unmarshal(samples(), &copies); err != nil {
		panic(err)
	}
	return copies
}

// VariedRegion makes regions of every realm, climate and way of rolling in turn.
func VariedRegion(n int) *adventure.Module {
	r := adventure.DefaultRecipe()
	r.Kind, r.Region.Size = []string{"module", "hexmap"}[n%2], []string{"20x15", "12x10", "3x3", "9x22"}[n%4]
	r.Dungeon.Levels, r.Dungeon.Rooms = 1, 8
	r.Region.Realm, r.Region.Terrain = []string{"land", "land", "sea", "land", "sky"}[n%5], []string{"book", "natural", "natural"}[n%3]
	if n%10 == 3 || n%10 == 5 {
		r.Region.Realm = adventure.OtherRealm
	}
	return sample.Must(sample.Must(generators.New(r)).Generate(strconv.Itoa(n)))
}

// SheetOf returns a figure as a small PNG.
func SheetOf(f *draw.Figure) []byte { return sample.Must(ink.PNG(f.Sheet("Title", "Level", 4))) }

// CheckLettering returns the anchors that a figure's marks lead to.
func CheckLettering(t *testing.T, f *draw.Figure, scale float64) (linked []string) {
	t.Helper()
	shapes, links := f.Marks(scale)
	texts := ink.Page{Shapes: shapes}.Texts()
	for i, text := range texts {
		if text.Size*scale < 7.99 || !f.Frame.Holds(text.Bounds()) {
			t.Errorf("%q is %.1f pt, or leaves the frame", text.Text, text.Size*scale)
		}
		if j := slices.IndexFunc(texts[:i], func(other ink.Text) bool { return other.Bounds().Overlaps(text.Bounds()) }); j >= 0 {
			t.Errorf("%q is over %q", text.Text, texts[j].Text)
		}
	}
	for _, link := range links {
		linked = append(linked, link.To)
	}
	return linked
}

// WordsApart returns all that some shapes say, and fails if any of it overlaps or leaves a frame.
func WordsApart(t *testing.T, what string, shapes []ink.Shape, frame ink.Rect) ([]ink.Text, string) {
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
	return texts, Unspaced(words.String())
}

// Unspaced lets a name be found whether it is on one line or two.
func Unspaced(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// PathsOf returns those of a path or a stamp.
func PathsOf(shape ink.Shape) []ink.Path {
	switch shape := shape.(type) {
	case ink.Path:
		return []ink.Path{shape}
	case ink.Stamp:
		return shape.Paths()
	}
	return nil
}
