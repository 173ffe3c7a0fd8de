package level

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

// withOtherUnseen moves every room that is not marked, walls up the secret doors to them, and changes the ways between them.
func withOtherUnseen(d *adventure.Dungeon) *adventure.Dungeon {
	var other adventure.Dungeon
	if err := json.Unmarshal(sample.Must(json.Marshal(d)), &other); err != nil {
		panic(err)
	}
	unseen := map[string]bool{}
	for i := range other.Levels {
		other.Levels[i].Width += 50
		for _, room := range routes.Keyed(other.Levels[i]) {
			if room.State == "" {
				unseen[room.ID] = true
				room.Cells, room.Shape = []adventure.Cell{{X: 200, Y: 200}}, adventure.Round
				room.Water, room.Furniture = room.Cells, []adventure.Furnishing{{Kind: "anvil", At: room.Cells[0]}}
			}
			room.Name, room.Trap = "Other", &adventure.Trap{Kind: "pit", At: room.Cells[0]}
		}
	}
	other.Links = slices.DeleteFunc(other.Links, func(link adventure.Link) bool {
		return unseen[link.From] && unseen[link.To] || link.Kind == adventure.Secret && (unseen[link.From] || unseen[link.To])
	})
	for i, link := range other.Links {
		if link.Kind == adventure.Locked || link.Kind == adventure.Stuck {
			other.Links[i].Kind = adventure.Door
		}
		if unseen[link.To] && len(link.Cells) > 1 && !link.Kind.Descends() { // whose door is at the far end
			other.Links[i].Kind, other.Links[i].Cells = adventure.Portcullis, slices.Concat(link.Cells, []adventure.Cell{{X: 199, Y: 200}})
		}
	}
	return &other
}

func TestTheSeenMapOwesNothingToWhatIsUnseen(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range maptest.Dungeons() {
		rooms := routes.Keyed(d.Levels[0])
		for _, room := range rooms[:len(rooms)/2] {
			room.State = adventure.Seen
		}
		half := maptest.SheetOf(DrawSeen(d, 0, l))
		if !bytes.Equal(half, maptest.SheetOf(DrawSeen(withOtherUnseen(d), 0, l))) {
			t.Errorf("%s: unseen rooms change the map", d.Levels[0].Style)
		}
		rooms[len(rooms)-1].State = adventure.Cleared
		if bytes.Equal(half, maptest.SheetOf(DrawSeen(d, 0, l))) {
			t.Errorf("%s: a cleared room does not", d.Levels[0].Style)
		}
	}
}

func TestASecretDoorIsSeenFromBothSidesOrNotAtAll(t *testing.T) {
	l, tried := sample.Must(labels.Load("en", "feet")), 0
	for _, d := range maptest.Dungeons() {
		m := routes.Of(d)
		for _, link := range d.Links {
			from, to := m.Room(link.From), m.Room(link.To)
			if link.Kind != adventure.Secret || from == nil || from.Stock == adventure.Junction || to.Stock == adventure.Junction {
				continue
			}
			shows := func() bool {
				return slices.Contains(drawPlan(seenPlan(d, m.LevelIndex(link.To)), forParty, l).symbols, "secret")
			}
			from.State = adventure.Seen
			early := shows()
			to.State = adventure.Seen
			if early || !shows() {
				t.Errorf("%s to %s shows from one side: %v, and from both: %v", link.From, link.To, early, shows())
			}
			from.State, to.State, tried = "", "", tried+1
		}
	}
	if tried == 0 {
		t.Error("there was no secret door")
	}
}

func TestOnlyTheJunctionsBetweenFoundRoomsAreSeen(t *testing.T) {
	d := &adventure.Dungeon{Levels: []adventure.Level{{Rooms: []adventure.Room{
		{ID: "a", State: adventure.Seen}, {ID: "b", State: adventure.Cleared}, {ID: "c"},
		{ID: "between", Stock: adventure.Junction}, {ID: "aside", Stock: adventure.Junction},
	}}}, Links: []adventure.Link{{From: "a", To: "between"}, {From: "between", To: "b"}, {From: "between", To: "aside"}, {From: "aside", To: "c"}}}
	if found := foundIn(d); len(found) != 3 || !found["between"] {
		t.Errorf("found %v", found)
	}
}
