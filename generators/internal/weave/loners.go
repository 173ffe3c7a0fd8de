package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

type loner struct {
	Who, Wants, Knows string
	Thing             *thing
}

func (l loner) names() *thing { return l.Thing }

// placeLoners gives every level someone to talk to, who knows something true about it.
func (w weaver) placeLoners(r table.Roller) {
	for _, level := range w.Levels {
		rooms := routes.Keyed(level)
		w.module.People = append(w.module.People, w.loner(r.Fork(), rooms, rooms))
	}
}

func isGaoler(r table.Roller, room *adventure.Room) bool {
	return hasMonsters(room) && room.Monsters[0].Stats.Alignment != "lawful" &&
		slices.Contains(table.Lookup[[]string](r, "natures", "gaolers"), creature.Nature(r, occupant(room)))
}

// loner is someone in one of the places, who knows of one of the rooms. A set piece is the last resort.
func (w weaver) loner(r table.Roller, places, rooms []*adventure.Room) adventure.Person {
	if free := routes.Where(places, func(room *adventure.Room) bool { return room.Stock != adventure.Placed && !isFinale(room) }); len(free) > 0 {
		places = free
	}
	captive := r.Chance(1, 2)
	room := preferably(r, places,
		func(room *adventure.Room) bool { return captive && isGaoler(r, room) },
		func(room *adventure.Room) bool {
			return isEmpty(room) && room.Water == nil && !w.IsEntrance(room.ID) && !w.IsHidden(room.ID)
		},
		func(room *adventure.Room) bool { return !hasMonsters(room) })
	rows, values := "loner", table.Values{}
	name := people.New(r, w.dealer, w.module, "person-name", "")
	name.Supply(values, "person")
	if isGaoler(r, room) {
		rows, values["captors"] = "captive", occupants(r, room)
	}
	sought := preferably(r.At("sought"), rooms,
		func(other *adventure.Room) bool { return other != room && !inRoom(other).written },
		func(other *adventure.Room) bool { return other != room })
	values["room"] = Mention(r.At("sought"), sought)
	l, found := dealNaming[loner](w.dealer, r.Facts, w.module, rows, inRoom(sought))
	if !found {
		l = table.Next[loner](w.dealer, r, rows) // which says why none fits
	}
	text := r.Line("lines", "loner", table.Values{
		"who": r.Fill(l.Who, values), "wants": r.Fill(l.Wants, values), "knows": r.Fill(l.Knows, values),
		"fact": w.fact(r, rooms, room), "figures": r.Line("lines", "ordinary-person", nil),
	})
	return adventure.Person{At: room.ID, Name: name.Text, Gender: name.Gender, Text: text, Thing: put(r, w.module, rows, l.Thing, values, inRoom(sought))}
}

// fact returns something true, and worth knowing, about another of the rooms.
func (w weaver) fact(r table.Roller, rooms []*adventure.Room, here *adventure.Room) string {
	others := routes.Where(rooms, func(room *adventure.Room) bool { return room != here && !isFinale(room) })
	if len(others) == 0 {
		others = rooms
	}
	return w.factAbout(r, preferably(r, others, func(room *adventure.Room) bool {
		return room.Dangerous || w.factTopic(room) != "monster" && w.factTopic(room) != "empty"
	}))
}

func (w weaver) factTopic(room *adventure.Room) string {
	switch {
	case w.IsHidden(room.ID):
		return "hidden"
	case room.Dangerous && hasMonsters(room):
		return "monster"
	case menace.HasOddity(room):
		return "oddity"
	case room.Trap != nil:
		return "trap"
	case hasMonsters(room):
		return "monster"
	case room.Hoard != nil:
		return "treasure"
	}
	return "empty"
}

func (w weaver) factAbout(r table.Roller, room *adventure.Room) string {
	values := table.Values{"to": roomid.Ref(room.ID)}
	if hasMonsters(room) {
		values["monsters"] = creature.Feared(r, room.Encounter)
	}
	return r.Line("facts", w.factTopic(room), values)
}

// factsAbout returns all that anyone may have been given to know of a room, whichever release chose it.
func (w weaver) factsAbout(r table.Roller, room *adventure.Room) []string {
	facts := []string{w.factAbout(r, room)}
	values := table.Values{"to": roomid.Ref(room.ID)}
	if hasMonsters(room) {
		values["monsters"] = creature.Plural(r, occupant(room))
		facts = append(facts, r.Line("facts", "monster", values))
	}
	if room.Trap != nil {
		facts = append(facts, r.Line("facts", "trap", values))
	}
	return facts
}
