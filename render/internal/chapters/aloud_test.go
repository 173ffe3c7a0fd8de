package chapters

import (
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// twoRooms has a sign of goblins in its first room, and some monsters in its second.
func twoRooms(there adventure.Encounter) editor {
	m := &adventure.Module{Dungeons: []adventure.Dungeon{{
		ID:     "A",
		Levels: []adventure.Level{{Rooms: []adventure.Room{{ID: "A1-1"}, {ID: "A1-2", Encounter: there}}}},
		Links:  []adventure.Link{{From: "A1-1", To: "A1-2", Kind: adventure.Open}},
		Motifs: []adventure.Motif{{Name: "Poles", Monster: "goblin", Details: []adventure.Detail{{Room: "A1-1", Text: "A pole."}}}},
	}}}
	return editor{writer: writer{wording.Writer{Writer: book.Writer{Labels: sample.Must(labels.Load("en", "feet"))}}}, module: m, Map: routes.Of(&m.Dungeons[0])}
}

func met(id string, count int, called, activity string) adventure.Encounter {
	noun := adventure.Noun{Name: id, Plural: id + "s", Article: "a"}
	return adventure.Encounter{Monsters: []adventure.Group{{ID: id, Noun: noun, Count: count, Called: called}}, Activity: activity}
}

func TestWhatIsReadAloudGivesNoSecretAway(t *testing.T) {
	for _, c := range []struct {
		there         adventure.Encounter
		sight, untold string
	}{
		{met("goblin", 5, "", "bailing"), "5\u00a0goblins are bailing.", ""},
		{met("goblin", 5, "", "bailing, and ready to desert"), "5\u00a0goblins are bailing.", "bailing, and ready to desert"},
		{met("goblin", 5, "", "tracing, over and over, one sign"), "5\u00a0goblins are tracing, over and over, one sign.", ""},
		{met("goblin", 5, "", "saying “please, no”, and lying"), "5\u00a0goblins are saying “please, no”.", "saying “please, no”, and lying"},
		{met("goblin", 5, "", "pretending to be friendly"), "5\u00a0goblins are here.", "pretending to be friendly"},
		{met("goblin", 5, "", "laying an ambush"), "", "laying an ambush"},
		{met("green-slime", 1, "", "dripping"), "", "dripping"},
		{met("wight", 1, "Morvath", "reading"), "A wight is reading.", ""},
		{met("doppelganger", 1, "", "copying a signature"), "A stranger is here.", "copying a signature"},
	} {
		e := twoRooms(c.there)
		if sight, untold := e.firstSight(e.Room("A1-2")); sight != c.sight || untold != c.untold {
			t.Errorf("got %q and %q, want %q and %q", sight, untold, c.sight, c.untold)
		}
	}
}

func TestASignGoesWithThoseWhoLeftIt(t *testing.T) {
	for monster, want := range map[string]string{"goblin": "A pole.", "wolf": ""} {
		e := twoRooms(met(monster, 2, "", ""))
		if seen, _ := e.detail(e.Room("A1-1")); seen != want {
			t.Errorf("with a %s next door, the detail is %q", monster, seen)
		}
	}
}
