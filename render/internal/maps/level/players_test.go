package level

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

// withOtherSecrets returns a dungeon that is the same to one who finds no secret door and springs no trap. Every secret
// door is walled up, and a new one on each level leads to a new room far outside the old frame.
func withOtherSecrets(d *adventure.Dungeon) *adventure.Dungeon {
	var other adventure.Dungeon
	if err := json.Unmarshal(sample.Must(json.Marshal(d)), &other); err != nil {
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
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range maptest.Dungeons() {
		for i, level := range d.Levels { // a course may then go on into the new room without changing how it leaves the old
			for _, course := range []*[]adventure.Cell{&d.Levels[i].Stream, &d.Levels[i].Chasm} {
				if len(*course) > 0 {
					*course = append(*course, adventure.Cell{X: level.Width - 1, Y: (*course)[len(*course)-1].Y})
				}
			}
		}
		other := withOtherSecrets(d)
		for i := range d.Levels {
			if !bytes.Equal(maptest.SheetOf(DrawForPlayers(d, i, l)), maptest.SheetOf(DrawForPlayers(other, i, l))) {
				t.Errorf("%s, level %d: secrets change the players' map", d.Levels[i].Style, i+1)
			}
		}
		if bytes.Equal(maptest.SheetOf(Draw(d, 0, l)), maptest.SheetOf(Draw(other, 0, l))) {
			t.Error("secrets do not change the referee's map")
		}
	}
}

func TestALevelBeyondASecretDoorIsUnknown(t *testing.T) {
	l, d := sample.Must(labels.Load("en", "feet")), maptest.Dungeons()[0]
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
	if blank := DrawForPlayers(d, 1, l); IsKnown(d, 1) || len(blank.Keys) != 2 || len(maptest.SheetOf(blank)) == 0 {
		t.Error("the players' map shows a level that is reached only through secret doors on the one above")
	}
}
