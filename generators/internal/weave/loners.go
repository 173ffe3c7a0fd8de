package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

type loner struct{ Who, Wants, Knows string }

// placeLoners gives every level someone to talk to, who knows something true about it.
func (w weaver) placeLoners(r table.Roller) {
	for _, level := range w.Levels {
		r := r.Fork()
		rooms := routes.Keyed(level)
		isGaoler := func(room *adventure.Room) bool {
			return hasMonsters(room) && room.Monsters[0].Stats.Alignment != "lawful" &&
				slices.Contains(table.Lookup[[]string](r, "natures", "gaolers"), creature.Nature(r, occupant(room)))
		}
		captive := r.Chance(1, 2)
		room := preferably(r, rooms,
			func(room *adventure.Room) bool { return captive && isGaoler(room) },
			func(room *adventure.Room) bool {
				return room.Stock == adventure.Empty && room.Water == nil && !w.IsEntrance(room.ID) && !w.IsHidden(room.ID)
			},
			func(room *adventure.Room) bool { return !hasMonsters(room) })
		rows, values := "loner", table.Values{}
		if isGaoler(room) {
			rows, values["captors"] = "captive", occupants(r, room)
		}
		l := table.Next[loner](w.dealer, rows)
		text := r.Line("lines", "loner", table.Values{
			"who": r.Fill(l.Who, values), "wants": r.Fill(l.Wants, values), "knows": r.Fill(l.Knows, values),
			"fact": w.fact(r, rooms, room), "figures": r.Line("lines", "ordinary-person", nil),
		})
		w.module.People = append(w.module.People, adventure.Person{At: room.ID, Name: w.dealer.Text(r, "person-name", nil), Text: text})
	}
}

// fact returns something true, and worth knowing, about another of the rooms.
func (w weaver) fact(r table.Roller, rooms []*adventure.Room, here *adventure.Room) string {
	topic := func(room *adventure.Room) string {
		switch {
		case room == here && len(rooms) > 1:
			return ""
		case w.IsHidden(room.ID):
			return "hidden"
		case room.Stock == adventure.Treasure:
			return "treasure"
		case room.Trap != nil:
			return "trap"
		case hasMonsters(room):
			return "monster"
		}
		return "empty"
	}
	room := preferably(r, routes.Where(rooms, func(room *adventure.Room) bool { return topic(room) != "" }),
		func(room *adventure.Room) bool {
			return room.Dangerous || topic(room) != "monster" && topic(room) != "empty"
		})
	values := table.Values{"to": roomid.Ref(room.ID)}
	if hasMonsters(room) {
		values["monsters"] = plural(r, occupant(room))
	}
	return r.Line("facts", topic(room), values)
}
