package generators

import (
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
)

const ownSignature = `
origins:
  - {origin: mint, top: [halls], below: [halls], bottom: [halls], signature: [SIGNATURE]}
signatures:
  add:
    eel-pond:
      key: {"~": deep-water, b: barrels}
      head: |
        b.+..
        .~~~.
        +~~~+
        .~~~.
        FOOT
signature-eel-pond:
  - {name: Eel Pond, text: The water seethes., looks: [{at: Eels, text: They bite.}]}
`

func TestARefereesOriginMayNameAStructureDrawOneOrHaveNone(t *testing.T) {
	for _, c := range []struct{ signature, foot, want, fault string }{
		{"canal", "..+..", "canal", ""},
		{"eel-pond", "..+..", "eel-pond", ""},
		{"", "..+..", "", ""},
		{"canel", "..+..", "", `did you mean "canal"`},
		{"eel-pond", ".....", "", "must be a way in"},
		{"eel-pond", "..+.", "", "same odd number"},
		{"eel-pond", "..+.x", "", `does not say what "x" is`},
	} {
		g := withFile(t, "own.yaml", strings.NewReplacer("SIGNATURE", c.signature, "FOOT", c.foot).Replace(ownSignature))
		g.recipe.Kind, g.recipe.Dungeon.Levels, g.recipe.Dungeon.Rooms = "dungeon", 1, 9
		m, err := g.Generate("1")
		if c.fault != "" || err != nil {
			if err == nil || c.fault == "" || !strings.Contains(err.Error(), c.fault) || !strings.Contains(err.Error(), "own.yaml:") {
				t.Errorf("%v gives %v", c, err)
			}
			continue
		}
		built := ""
		for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
			built += room.Structure
		}
		if built != c.want {
			t.Errorf("%v builds %q", c, built)
		}
	}
}

func TestWorksAreCheckedAndGoWithTheirDescription(t *testing.T) {
	g := withFile(t, "unused.txt", "One.\nTwo.\n")
	g.recipe.Kind, g.recipe.Dungeon.Origin, g.recipe.Dungeon.Levels, g.recipe.Dungeon.Rooms = "dungeon", "library", 1, 9
	m := mustGenerate(t, g, "1")
	rooms := routes.Keyed(m.Dungeons[0].Levels...)
	room := rooms[slices.IndexFunc(rooms, func(room *adventure.Room) bool { return room.Structure != "" })]
	g.recipe.Place = map[string]adventure.SetPiece{room.ID: {Description: "A bare hall."}}
	if bare := routes.Of(&mustGenerate(t, g, "1").Dungeons[0]).Room(room.ID); bare.Works != nil || bare.Structure != "" {
		t.Errorf("a bare hall still has %v", bare.Works)
	}
	for fault, work := range map[string]adventure.Work{
		"kind of work": {Kind: "moat", Cells: room.Cells}, "no cells": {Kind: "stacks"}, "outside it": {Kind: "stacks", Cells: []adventure.Cell{{X: -9}}},
	} {
		room.Works = []adventure.Work{work}
		if err := adventure.Validate(m); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("got %v, want %q", err, fault)
		}
	}
}
