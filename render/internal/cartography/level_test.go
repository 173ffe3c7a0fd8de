package cartography

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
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

// dungeons returns fresh copies of some that have three levels each, and every style among them.
func dungeons() (copies []*adventure.Dungeon) {
	if err := json.Unmarshal(samples(), &copies); err != nil {
		panic(err)
	}
	return copies
}

func sheetOf(f *Figure) []byte { return sample.Must(ink.PNG(f.Sheet("Title", "Level", 4))) }

func TestTheLegendHasEverySymbolUsed(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range dungeons() {
		for i, level := range d.Levels {
			m := routes.Of(d)
			wanted := map[string]bool{"north": true, "square": true, "stream": level.Stream != nil, "chasm": level.Chasm != nil}
			wanted["stream-buried"] = len(newPlan(&level, d.Links).crossings(level.Stream)) > 1
			for _, room := range level.Rooms {
				wanted["water"] = wanted["water"] || room.Water != nil
				for _, piece := range room.Furniture {
					wanted["furniture-"+piece.Kind] = true
				}
				if room.Trap != nil && l.Has("legend-trap-"+room.Trap.Kind) {
					wanted["trap-"+room.Trap.Kind] = true
				} else if room.Trap != nil {
					wanted["trap"] = true
				}
				for _, link := range m.Ways(room.ID) {
					switch kind := string(link.Kind); {
					case kind == "stairs" && len(link.Cells) == 1:
						wanted["spiral"] = true
					case (kind == "shaft" || kind == "chute") && link.To == room.ID:
						wanted[kind+"-foot"] = true
					case kind != "open":
						wanted[kind] = true
					}
				}
			}
			var want, got, samples []string
			for symbol, used := range wanted {
				if used {
					want = append(want, l.Say("legend-"+symbol, "length", "10′"))
				}
			}
			for _, k := range DrawLevel(d, i, l).keys {
				got, samples = append(got, k.name), append(samples, string(sample.Must(json.Marshal(k.sample))))
			}
			if slices.Sort(want); !slices.Equal(slices.Sorted(slices.Values(got)), want) || l.Err() != nil {
				t.Errorf("the legend has %q, want %q (%v)", got, want, l.Err())
			}
			if slices.Sort(samples); len(slices.Compact(samples)) != len(got) {
				t.Errorf("two of %q have the same symbol", got)
			}
		}
	}
}

// checkLettering returns the anchors that a figure's marks lead to.
func checkLettering(t *testing.T, f *Figure, scale float64) (linked []string) {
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

func TestLetteringIsLegibleAndComplete(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range dungeons() {
		for i, level := range d.Levels {
			f := DrawLevel(d, i, l)
			var ids []string
			for _, room := range routes.Keyed(level) {
				ids = append(ids, room.ID)
			}
			for _, scale := range []float64{f.LeastScale, math.Inf(1)} {
				if linked := checkLettering(t, f, scale); !slices.Equal(linked[:len(ids)], ids) {
					t.Errorf("the map numbers %q, want %q", linked, ids)
				}
			}
			if _, links := f.Inset(ids, ink.Rect{Max: ink.Point{X: 240, Y: 130}}); len(links) != len(ids) {
				t.Errorf("an inset of all %d rooms numbers %d", len(ids), len(links))
			}
		}
	}
}

func TestOddPlansAreDrawn(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range dungeons() {
		for _, shape := range []adventure.Shape{adventure.Round, adventure.Octagon, adventure.Apsed, adventure.Cave} {
			for i := range d.Levels[0].Rooms {
				room := &d.Levels[0].Rooms[i]
				room.Shape, room.Apse, room.Niches = shape, adventure.Direction(i%5), true
				room.Furniture = append(room.Furniture, adventure.Furnishing{Kind: "harp", At: room.Label})
			}
			m := drawPlan(newPlan(&d.Levels[0], d.Links), forReferee, l)
			for _, room := range routes.Keyed(d.Levels[0]) {
				if !encloses(m.walls, centreOf(room.Label)) {
					t.Errorf("called %s, %s lies outside its walls", shape, room.ID)
				}
			}
			if _, err := json.Marshal(m.Plan); err != nil || l.Err() != nil { // which fails on what is not a number
				t.Errorf("called %s: %v, %v", shape, err, l.Err())
			}
		}
	}
}
