// Package weave adds everything that points at something else: factions, people, keys, caches, warning signs, wandering
// tables, rumours and hooks. It never alters a room's stock, monsters, treasure or description.
package weave

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

type weaver struct {
	*routes.Map
	module *adventure.Module
	dealer *table.Dealer
	rooms  []*adventure.Room
}

func newWeaver(dealer *table.Dealer, module *adventure.Module, m *routes.Map) weaver {
	return weaver{Map: m, module: module, dealer: dealer, rooms: routes.Keyed(m.Levels...)}
}

// Dungeon ties one stocked dungeon of a module together.
func Dungeon(root table.Roller, dealer *table.Dealer, module *adventure.Module, m *routes.Map, founder string) {
	r := root.At("dungeon/" + m.ID + "/weave")
	w := newWeaver(dealer, module, m)
	w.populate(root, r)
	w.spreadRumours(r.At("rumours"))
	w.setHooks(r.At("hooks"), founder)
}

func (w weaver) populate(root, r table.Roller) {
	w.formFactions(r.At("factions"))
	w.hideKeys(r.At("keys"))
	w.buryCaches(r.At("caches"), w.rooms, false)
	w.placeLoners(r.At("loners"))
	w.leaveSigns(r.At("signs"), func(string, string) bool { return true })
	w.sendWanderers(root, r.At("wandering"))
}

// Mention names a room in running text: "the Scriptorium (12)".
func Mention(r table.Roller, room *adventure.Room) string {
	return r.Line("lines", "room", table.Values{"room": r.Bare(room.Name), "to": roomid.Ref(room.ID)})
}

// Linked follows a site's name with its hex.
func Linked(r table.Roller, name, id string) string {
	return r.Line("lines", "site", table.Values{"site": name, "to": roomid.Ref(id)})
}

// preferably picks a room that passes the earliest test that any does, or else any room.
func preferably(r table.Roller, rooms []*adventure.Room, tests ...func(*adventure.Room) bool) *adventure.Room {
	for _, test := range tests {
		if passed := routes.Where(rooms, test); len(passed) > 0 {
			return dice.Pick(r.Stream, passed)
		}
	}
	return dice.Pick(r.Stream, rooms)
}

func hasMonsters(room *adventure.Room) bool { return len(room.Monsters) > 0 }

// hasFigures is false too for a monster that the rules do not know.
func hasFigures(room *adventure.Room) bool { return hasMonsters(room) && len(room.Monsters[0].HP) > 0 }

func isEmpty(room *adventure.Room) bool {
	return !hasMonsters(room) && room.Trap == nil && room.Hoard == nil
}

func isCached(m *adventure.Module, at string) bool {
	return slices.ContainsFunc(m.Caches, func(cache adventure.Cache) bool { return cache.At == at })
}

// cachedPlaces is isCached for one who asks of many.
func cachedPlaces(m *adventure.Module) map[string]bool {
	cached := make(map[string]bool, len(m.Caches))
	for _, cache := range m.Caches {
		cached[cache.At] = true
	}
	return cached
}

// isFinale reports whether a villain holds a room. The plot speaks for those who are there.
func isFinale(room *adventure.Room) bool {
	return room.Stock == adventure.Plotted && hasMonsters(room) && room.Monsters[0].Called != ""
}

// occupant returns the id of a room's main body of monsters, if it has one.
func occupant(room *adventure.Room) string {
	if !hasMonsters(room) {
		return ""
	}
	return room.Monsters[0].ID
}

// threat returns the id of a room's worst creature, if it has any.
func threat(room *adventure.Room) string { return menace.Worst(room.Encounter).ID }

// leaveSigns warns of a dangerous room's worst creature in every room next door that is not deadly with the same. A room
// beside several of one kind has one sign for them all.
func (w weaver) leaveSigns(r table.Roller, wanted func(at, of string) bool) {
	type warning struct{ at, monster string }
	left := map[warning]string{}
	for _, room := range routes.Where(w.rooms, func(room *adventure.Room) bool { return room.Dangerous }) {
		monster := threat(room)
		signs := creature.Signs(r, monster)
		for _, next := range w.NextDoor(room.ID) {
			if len(signs) == 0 || threat(next) == monster && next.Dangerous || !wanted(next.ID, room.ID) {
				continue
			}
			if left[warning{next.ID, monster}] == "" {
				left[warning{next.ID, monster}] = w.newSign(r, next, room)
			}
			w.module.Signs = append(w.module.Signs, adventure.Sign{At: next.ID, Of: room.ID, Text: left[warning{next.ID, monster}]})
		}
	}
}

// occupants names a room's main body with its article: "the goblins", "the ogre".
func occupants(r table.Roller, room *adventure.Room) string {
	if called := room.Monsters[0].Called; called != "" {
		return called
	}
	name := room.Monsters[0].Plural
	if room.Monsters[0].Count == 1 {
		name = room.Monsters[0].Name
	}
	return r.Line("lines", "occupants", table.Values{"monsters": name, "count": strconv.Itoa(room.Monsters[0].Count)})
}
