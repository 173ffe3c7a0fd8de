package adventure_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
)

// twoLevels has rooms 1 and 2 joined by a door, a way in, and a spiral stair from 2 to the room below.
func twoLevels() *adventure.Module {
	room := func(id string, x int) adventure.Room {
		return adventure.Room{ID: id, Stock: adventure.Empty, Cells: []adventure.Cell{{X: x}, {X: x, Y: 1}}, Label: adventure.Cell{X: x}}
	}
	m := &adventure.Module{Format: 1, Recipe: adventure.DefaultRecipe(), Bestiary: []adventure.Monster{{ID: "orc"}}}
	m.Dungeons = []adventure.Dungeon{{
		ID: "A",
		Levels: []adventure.Level{
			{Depth: 1, Width: 4, Height: 2, Rooms: []adventure.Room{room("A1-1", 1), room("A1-2", 3)}},
			{Depth: 2, Width: 4, Height: 2, Rooms: []adventure.Room{room("A2-1", 3)}},
		},
		Links: []adventure.Link{
			{From: adventure.Outside, To: "A1-1", Kind: adventure.Stairs, Cells: []adventure.Cell{{}}, ToSide: adventure.West},
			{From: "A1-1", To: "A1-2", Kind: adventure.Door, Cells: []adventure.Cell{{X: 2}}, FromSide: adventure.East, ToSide: adventure.West},
			{From: "A1-2", To: "A2-1", Kind: adventure.Stairs, Cells: []adventure.Cell{{X: 3, Y: 1}}},
		},
	}}
	first := &m.Dungeons[0].Levels[0].Rooms[0]
	first.Description = "[1,\n2] <b> [[A2-1]] [[a note]]"
	first.Monsters = []adventure.Group{{ID: "orc", Count: 2, HP: []int{4, 1}}}
	first.Hoard = &adventure.Hoard{Value: 19007}
	return m
}

func TestJSONRoundTrip(t *testing.T) {
	text, err := twoLevels().JSON()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`"cells": [[1, 0], [1, 1]],`, `"hp": [4, 1],`, `"value": 190.07,`, `"one_way": false`} {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
	again, err := adventure.ParseModule("m.json", text)
	if diff := cmp.Diff(twoLevels(), again); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestValidateFindsEachKindOfFault(t *testing.T) {
	type parts struct {
		*adventure.Module
		room  *adventure.Room
		links []adventure.Link
	}
	for want, spoil := range map[string]func(parts){
		"overlaps A1-1":                         func(p parts) { p.room.Cells = append(p.room.Cells, p.room.Cells[0]) },
		"off the level":                         func(p parts) { p.room.Cells = append(p.room.Cells, adventure.Cell{X: 9}) },
		`there is no room "A1-9"`:               func(p parts) { p.links[1].To = "A1-9" },
		"does not meet the north side":          func(p parts) { p.links[1].FromSide = adventure.North },
		"does not meet A2-1":                    func(p parts) { p.Dungeons[0].Levels[1].Rooms[0].Cells = []adventure.Cell{{X: 3}} },
		"A2-1 cannot be reached":                func(p parts) { p.Dungeons[0].Links = p.links[:2] },
		"A2-1 has no way back out":              func(p parts) { p.links[2].OneWay = true },
		`did you mean "orc"`:                    func(p parts) { p.room.Monsters[0].ID = "ork" },
		"count of 3 but 2":                      func(p parts) { p.room.Monsters[0].Count = 3 },
		"${colour} was never rolled":            func(p parts) { p.room.Looks = []adventure.Look{{Text: "${colour}"}} },
		`A1-1: there is no room or hex "A3-1"`:  func(p parts) { p.room.Description = "See [[A3-1]]." },
		`rumours: there is no room or hex "B1"`: func(p parts) { p.Rumours = []adventure.Rumour{{About: "B1"}} },
		"needs an id of its own":                func(p parts) { p.room.ID = "../x" },
	} {
		m := twoLevels()
		spoil(parts{m, &m.Dungeons[0].Levels[0].Rooms[0], m.Dungeons[0].Links})
		if err := adventure.Validate(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want it to mention %q", err, want)
		}
	}
}

func TestUnreadableModules(t *testing.T) {
	whole, _ := twoLevels().JSON()
	for text, want := range map[string]string{
		string(whole[:len(whole)/2]):    "cut short",
		"":                              "cut short",
		`{"format": 2}`:                 "later release",
		"{}":                            "not a module",
		"{\"format\": 1,\n\"seed\": 7}": "m.json:2",
		"{\n\n,}":                       "m.json:3",
	} {
		if _, err := adventure.ParseModule("m.json", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want it to mention %q", text, err, want)
		}
	}
}
