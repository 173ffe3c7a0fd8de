package cartography

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// samples are made once, since loading the tables costs more than any test here.
var samples = sync.OnceValue(func() []byte { //nolint:gochecknoglobals // Made once, then only read.
	recipe := adventure.DefaultRecipe()
	recipe.Kind = "dungeon"
	g, styles := sure(generators.New(recipe)), map[adventure.Style]bool{}
	var made []adventure.Dungeon
	for seed := 0; seed < sample.Size(30) || len(styles) < 3; seed++ {
		made = append(made, sure(g.Generate(strconv.Itoa(seed))).Dungeons[0])
		for _, level := range made[seed].Levels {
			styles[level.Style] = true
		}
	}
	return sure(json.Marshal(made))
})

// dungeons returns fresh copies of some that have three levels each, and every style among them.
func dungeons() (copies []*adventure.Dungeon) {
	if err := json.Unmarshal(samples(), &copies); err != nil {
		panic(err)
	}
	return copies
}

func sheetOf(f *Figure) []byte { return sure(ink.PNG(f.Sheet("Title", "Level", 4))) }

// withOtherSecrets returns a dungeon that is the same to one who finds no secret door and springs no trap. Every secret
// door is walled up, and a new one on each level leads to a new room far outside the old frame.
func withOtherSecrets(d *adventure.Dungeon) *adventure.Dungeon {
	var other adventure.Dungeon
	if err := json.Unmarshal(sure(json.Marshal(d)), &other); err != nil {
		panic(err)
	}
	open := routes.Of(d).Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
	hidden := func(id string) bool { return id != adventure.Outside && open[id] == 0 }
	other.Links = slices.DeleteFunc(other.Links, func(link adventure.Link) bool {
		return link.Kind == adventure.Secret || hidden(link.From) || hidden(link.To)
	})
	for i, link := range other.Links {
		if link.Kind == adventure.Locked || link.Kind == adventure.Stuck {
			other.Links[i].Kind = adventure.Door
		}
	}
	for i := range other.Levels {
		level := &other.Levels[i]
		level.Rooms = slices.DeleteFunc(level.Rooms, func(room adventure.Room) bool { return hidden(room.ID) })
		from, start := "", adventure.Cell{}
		for j, room := range level.Rooms {
			level.Rooms[j].Label, level.Rooms[j].Trap = room.Cells[0], &adventure.Trap{Kind: "pit", At: room.Cells[0]}
			for _, c := range room.Cells {
				if c.Y > start.Y {
					from, start = room.ID, c
				}
			}
		}
		var passage []adventure.Cell
		for n := range 9 {
			passage = append(passage, start.Step(adventure.South, n+1))
		}
		cells := slices.Collect(grid.Around(start.Step(adventure.South, 11)).Grown(1).Cells)
		vault := adventure.Room{
			ID: other.ID + strconv.Itoa(i+1) + "-999", Cells: cells, Label: cells[4], Water: cells[:3],
			Furniture: []adventure.Furnishing{{Kind: "anvil", At: cells[6]}},
		}
		level.Rooms, level.Stream, level.Chasm = append(level.Rooms, vault), append(level.Stream, cells[:3]...), append(level.Chasm, cells[6:]...)
		other.Links = append(other.Links, adventure.Link{From: from, To: vault.ID, Kind: adventure.Secret, Cells: passage, FromSide: adventure.South, ToSide: adventure.North})
	}
	return &other
}

func TestPlansThatDifferBehindSecretDoorsGiveOnePlayersMap(t *testing.T) {
	l := sure(labels.Load("en", "feet"))
	for _, d := range dungeons() {
		for i, level := range d.Levels { // a course may then go on into the new room without changing how it leaves the old
			for _, course := range []*[]adventure.Cell{&d.Levels[i].Stream, &d.Levels[i].Chasm} {
				if len(*course) > 0 {
					*course = append(*course, adventure.Cell{X: level.Width - 1, Y: (*course)[len(*course)-1].Y})
				}
			}
		}
		other := withOtherSecrets(d)
		for i := range d.Levels {
			if !bytes.Equal(sheetOf(DrawPlayersLevel(d, i, l)), sheetOf(DrawPlayersLevel(other, i, l))) {
				t.Errorf("%s, level %d: secrets change the players' map", d.Levels[i].Style, i+1)
			}
		}
		if bytes.Equal(sheetOf(DrawLevel(d, 0, l)), sheetOf(DrawLevel(other, 0, l))) {
			t.Error("secrets do not change the referee's map")
		}
	}
}

func TestALevelBeyondASecretDoorIsUnknown(t *testing.T) {
	l, d := sure(labels.Load("en", "feet")), dungeons()[0]
	if !IsKnown(d, 1) {
		t.Fatal("the second level is unknown, though stairs lead to it")
	}
	m := routes.Of(d)
	d.Links = slices.DeleteFunc(d.Links, func(link adventure.Link) bool { return link.Kind.Descends() && m.IsEntrance(link.From) })
	for i, link := range d.Links {
		if !link.Kind.Descends() && m.LevelIndex(link.To) == 0 {
			d.Links[i].Kind = adventure.Secret
		}
	}
	if blank := DrawPlayersLevel(d, 1, l); IsKnown(d, 1) || len(blank.keys) != 2 || len(sheetOf(blank)) == 0 {
		t.Error("the players' map shows a level that is reached only through secret doors on the one above")
	}
}

func TestTheLegendHasEverySymbolUsed(t *testing.T) {
	l := sure(labels.Load("en", "feet"))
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
				got, samples = append(got, k.name), append(samples, string(sure(json.Marshal(k.sample))))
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
	l := sure(labels.Load("en", "feet"))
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
	l := sure(labels.Load("en", "feet"))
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
