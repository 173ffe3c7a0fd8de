package level

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
	"github.com/delvepress/delvepress/tables"
)

func hall(shape adventure.Shape, works ...adventure.Work) *adventure.Dungeon {
	cells := slices.Collect(grid.Around(adventure.Cell{X: 1, Y: 1}, adventure.Cell{X: 5, Y: 5}).Cells)
	return &adventure.Dungeon{Levels: []adventure.Level{{Rooms: []adventure.Room{{ID: "A1-1", Cells: cells, Label: cells[0], Shape: shape, Works: works}}}}}
}

func TestAllThatTheTablesDrawHasASymbolAndANameOfItsOwn(t *testing.T) {
	symbols := map[string]bool{"furniture-other": true}
	for _, kind := range adventure.WorkKinds() {
		symbols["work-"+string(kind)] = true
	}
	kinds := regexp.MustCompile(`\{kind: ([\w-]+), at:|furniture: ([\w-]+)\n`)
	for _, name := range slices.Concat(sample.Must(fs.Glob(tables.FS(), "en/*.yaml")), sample.Must(fs.Glob(tables.FS(), "en/origins/*.yaml"))) {
		for _, found := range kinds.FindAllSubmatch(sample.Must(fs.ReadFile(tables.FS(), name)), -1) {
			symbols["furniture-"+string(found[1])+string(found[2])] = true
		}
	}
	for _, lang := range []string{"en", "fr"} {
		m, taken := &levelMap{labels: sample.Must(labels.Load(lang, "feet"))}, map[string]string{}
		for symbol := range symbols {
			for _, mark := range []string{m.labels.Say("legend-" + symbol), string(sample.Must(json.Marshal(m.symbol(symbol))))} {
				if taken[mark] != "" || m.labels.Err() != nil {
					t.Fatalf("in %s, %s cannot be told from %s (%v)", lang, symbol, taken[mark], m.labels.Err())
				}
				taken[mark] = symbol
			}
		}
	}
}

func TestWorksOfAnyShapeAreDrawn(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for n, kind := range adventure.WorkKinds() {
		for _, cells := range [][]adventure.Cell{{{X: 1, Y: 1}}, {{X: 1, Y: 1}, {X: 2, Y: 2}, {X: 2, Y: 2}, {X: 3, Y: 2}, {X: 5, Y: 2}}} {
			d := hall([]adventure.Shape{adventure.Square, adventure.Cave, adventure.Round}[n%3], adventure.Work{Kind: kind, Cells: cells})
			if _, err := json.Marshal(drawPlan(newPlan(&d.Levels[0], nil), forReferee, l).wet); err != nil { // which fails on what is not a number
				t.Errorf("%s on %v: %v", kind, cells, err)
			}
		}
	}
}

func TestStacksBlockSightOnATabletopAndWaterDoesNot(t *testing.T) {
	l, row := sample.Must(labels.Load("en", "feet")), []adventure.Cell{{X: 2, Y: 3}, {X: 3, Y: 3}, {X: 4, Y: 3}}
	for kind, want := range map[adventure.WorkKind]bool{"stacks": true, "houses": true, "hedge": true, adventure.DeepWater: false, "pews": false} {
		table := DrawTabletop(hall(adventure.Square, adventure.Work{Kind: kind, Cells: row}), 0, false, l)
		if got := draw.Encloses(table.Pillars, draw.CentreOf(row[1])); got != want {
			t.Errorf("%s blocks sight: %v", kind, got)
		}
	}
}

func TestOnlyTheRefereeSeesWhoIsInAndWhatWorksWhat(t *testing.T) {
	l, d := sample.Must(labels.Load("en", "feet")), maptest.Dungeons()[0]
	rooms := routes.Keyed(d.Levels[0])
	for _, room := range rooms {
		room.State = adventure.Seen
	}
	shown := func() string {
		var all []ink.Shape
		for _, f := range []*draw.Figure{DrawForPlayers(d, 0, l), DrawSeen(d, 0, l)} {
			marks, _ := f.Marks(10)
			legend, _ := f.Legend(30)
			all = slices.Concat(all, f.Plan, marks, legend)
		}
		return string(sample.Must(json.Marshal(append(all, DrawTabletop(d, 0, false, l).Picture...))))
	}
	f := Draw(d, 0, l, adventure.Mechanism{Rooms: []string{rooms[0].ID, rooms[9].ID}}, adventure.Mechanism{Rooms: []string{"A2-1", "A2-2"}})
	marks, _ := f.Marks(10)
	numbers := slices.DeleteFunc(slices.Clone(marks), func(shape ink.Shape) bool {
		_, isLabel := shape.(ink.Label)
		return !isLabel
	})
	for i, number := range numbers[:len(rooms)] {
		if isRinged := number.(ink.Label).Backing.Width > draw.Medium; isRinged != (rooms[i].Monsters != nil) {
			t.Errorf("%s is wrongly marked", rooms[i].ID)
		}
	}
	badged := map[string]bool{}
	for _, shape := range marks {
		if path, ok := shape.(ink.Path); ok && path.Closed && path.Fill == ink.White && len(path.Lines[0]) == 4 && path.Lines[0][0].X == path.Lines[0][2].X {
			if room := newPlan(&d.Levels[0], nil).roomAt[draw.CellAt(draw.BoundsOf(path.Lines[0]).Centre())]; room != nil {
				badged[room.ID] = true
			}
		}
	}
	if len(badged) != 2 || !badged[rooms[0].ID] || !badged[rooms[9].ID] || !slices.ContainsFunc(f.Keys, func(k draw.Key) bool { return k.Name == "Mechanism" }) {
		t.Errorf("the mechanism is marked in %v, or is not in the legend", badged)
	}
	before := shown()
	for _, room := range rooms {
		room.Monsters = nil
	}
	if shown() != before {
		t.Error("monsters change what the players see")
	}
}
