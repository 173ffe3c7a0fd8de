package change

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
)

// bearer is the kind of thing that has a name.
type bearer string

const (
	aPerson   bearer = "person"
	aFaction  bearer = "faction"
	aRoom     bearer = "room"
	aSite     bearer = "site"
	aLand     bearer = "stretch of country"
	aBuilding bearer = "building"
	aTitle    bearer = "title"
	aRelic    bearer = "artifact"
)

// name is one that a module has given. at is the room or hex where its bearer is, if it is in one.
type name struct {
	text, at string
	kind     bearer
}

// names returns each, once.
func (v *revision) names() (all []name) {
	m, seen := v.module, map[name]bool{}
	add := func(text, at string, kind bearer) {
		key := name{text: text, kind: kind}
		if kind == aRoom || kind == aSite {
			key.at = at
		}
		if text != "" && !seen[key] {
			all, seen[key] = append(all, name{text, at, kind}), true
		}
	}
	called := func(e adventure.Encounter, at string) {
		for _, g := range e.Monsters {
			add(g.Called, at, aPerson)
		}
	}
	add(m.Title, "", aTitle)
	for _, p := range m.People {
		add(p.Name, p.At, aPerson)
	}
	for _, f := range m.Factions {
		add(f.Name, "", aFaction)
	}
	for _, a := range m.Artifacts {
		add(a.Name, "", aRelic)
	}
	for _, d := range m.Dungeons {
		if !d.IsSite() || d.Hex == "" { // which has its hex's name
			add(d.Name, "", aTitle)
		}
		for _, room := range routes.Keyed(d.Levels...) {
			add(room.Name, room.ID, aRoom)
			called(room.Encounter, room.ID)
		}
	}
	if m.Region == nil {
		return all
	}
	add(m.Region.Name, "", aLand)
	for _, f := range m.Region.Features {
		add(f.Name, "", aLand)
	}
	for _, hired := range m.Region.Town.Retainers {
		add(hired.Name, m.Region.Home, aPerson)
	}
	for _, h := range m.Region.Hexes {
		if h.Site != nil {
			add(h.Site.Name, h.ID, aSite)
			called(h.Site.Encounter, h.ID)
		}
		for _, named := range namedBuildings(h) {
			add(named, "", aBuilding)
		}
	}
	return all
}

// find takes a name in any spelling, with or without its article, or a person's first word.
func (v *revision) find(given string, among []name, what string) (name, error) {
	spelt := func(text string) string { return spelling.Of(strings.ReplaceAll(v.r.Bare(text), "'", "’")) }
	wanted := spelt(strings.TrimSpace(given))
	found := slices.DeleteFunc(slices.Clone(among), func(n name) bool { return spelt(n.text) != wanted })
	if len(found) == 0 {
		found = slices.DeleteFunc(slices.Clone(among), func(n name) bool { return n.kind != aPerson || !strings.HasPrefix(spelt(n.text), wanted+"-") })
	}
	if len(found) == 2 && found[0].kind == aTitle && found[1].kind == aSite { // a dungeon that is named for its book
		found = found[:1]
	}
	var choices []string
	switch len(found) {
	case 1:
		return found[0], nil
	case 0:
		for _, n := range among {
			choices = append(choices, n.text)
		}
		return name{}, suggest.Unknown(what, given, choices)
	}
	for _, n := range found {
		choices = append(choices, strings.TrimSpace(fmt.Sprintf("the %s %q %s", n.kind, n.text, n.at)))
	}
	return name{}, fmt.Errorf("%q may mean %s; give a room's or site's id, or a person's whole name", given, strings.Join(choices, ", or "))
}
