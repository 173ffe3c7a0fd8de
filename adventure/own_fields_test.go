package adventure_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func storedText() string {
	return string(sample.Must(os.ReadFile("../cmd/gen/testdata/stored/format-1/module.json")))
}

func TestOwnFieldsStayWithWhatHoldsThem(t *testing.T) {
	text := storedText()
	for _, holder := range []string{`"true":`, `"stock":`, `"coins":`, `"wants":`} { // rumours, rooms, hoards, factions
		parts := strings.Split(text, holder)
		for i := range len(parts) - 1 {
			parts[i] += `"Mine": "` + strings.Repeat("i", i+1) + `", `
		}
		text = strings.Join(parts, holder)
	}
	m := sample.Must(adventure.ParseModule("module.json", []byte(text)))
	rooms := m.Dungeons[0].Levels[0].Rooms
	rich := slices.IndexFunc(rooms, func(r adventure.Room) bool { return r.Hoard != nil })
	rooms[rich].Hoard, rooms[rich].Name = &adventure.Hoard{Value: 1}, "Another name"
	m.Rumours = slices.Concat([]adventure.Rumour{{Text: "New."}}, m.Rumours[2:])
	m.Factions[0].Wants = "Something else."
	got := gjson.ParseBytes(sample.Must(m.JSON()))
	room := got.Get("dungeons.0.levels.0.rooms").Array()[rich]
	for what, pair := range map[string][2]string{
		"a changed room":     {room.Get("Mine").Str, strings.Repeat("i", rich+1)},
		"its new hoard":      {room.Get("hoard.Mine").Str, ""},
		"a new rumour":       {got.Get("rumours.0.Mine").Str, ""},
		"a rumour that rose": {got.Get("rumours.1.Mine").Str, "iii"},
		"a changed faction":  {got.Get("factions.0.Mine").Str, "i"},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s has %q, want %q", what, pair[0], pair[1])
		}
	}
}

func TestAStoredHomeTownIsToldToThePlayersUnlessTheRefereeMayHaveWrittenIt(t *testing.T) {
	told := func(edit func(*adventure.Module)) bool {
		m := sample.Must(adventure.ParseModule("module.json", []byte(storedText())))
		edit(m)
		m = sample.Must(adventure.ParseModule("module.json", sample.Must(m.JSON())))
		home := m.Region.Hexes[slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return h.ID == m.Region.Home })]
		return home.Site.Players == home.Site.Description
	}
	if !told(func(m *adventure.Module) { m.Recipe.Scripts = nil }) {
		t.Error("a rolled description is kept from the players")
	}
	if told(func(*adventure.Module) {}) {
		t.Error("what a script may have written is told")
	}
	if told(func(m *adventure.Module) {
		m.Recipe.Scripts, m.Recipe.Place[m.Region.Home] = nil, adventure.SetPiece{Description: "Poison."}
	}) {
		t.Error("a set piece's description is told")
	}
}

func TestAStoredModuleMayAskForAnyNumberOfRooms(t *testing.T) {
	m := sample.Must(adventure.ParseModule("module.json", []byte(storedText())))
	m.Recipe.Dungeons, m.Recipe.Dungeon.Levels, m.Recipe.Dungeon.Rooms = 2, 30, 500
	if _, err := adventure.ParseModule("module.json", sample.Must(m.JSON())); err != nil || m.Recipe.CheckSize() == nil {
		t.Errorf("30,000 rooms should open and not be made anew: %v", err)
	}
	if m.Recipe.Dungeon.Levels = 15; m.Recipe.CheckSize() != nil {
		t.Error("15,000 rooms are refused")
	}
}
