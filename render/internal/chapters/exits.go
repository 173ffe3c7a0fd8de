package chapters

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
)

// ways returns a room's links clockwise from the north, and then those that start inside it.
func (e editor) ways(room *adventure.Room) []*adventure.Link {
	order := func(link *adventure.Link) int {
		_, side := routes.End(link, room.ID)
		return int(cmp.Or(side, adventure.West+1))
	}
	return slices.SortedStableFunc(slices.Values(slices.Concat(e.Ways(room.ID), routes.LooseEnds(e.Level(room.ID), room.ID))), func(a, b *adventure.Link) int { return order(a) - order(b) })
}

func (e editor) exits(room *adventure.Room) string {
	var exits []string
	for _, link := range e.ways(room) {
		exit := e.Say(e.exitLabel(link, room), "to", e.place(routes.Beyond(link, room.ID), room.ID))
		if (link.Kind != adventure.Open || link.Form != "") && link.Kind != adventure.Secret && !link.Kind.Descends() && link.From == room.ID && len(link.Cells) > 1 {
			exit = e.Say("exit-beyond-passage", "exit", exit)
		}
		if _, side := routes.End(link, room.ID); side != 0 {
			exit = e.Say("exit", "side", e.Say("compass-"+side.String()), "exit", exit)
		}
		if e.isToldBeyond(link, room) {
			exit = e.Say("exit-told-there", "exit", exit)
		}
		if link.Key != "" {
			exit += e.lock(link)
		}
		exits = append(exits, exit+e.bar(link, room))
	}
	if exits == nil {
		return e.Say("no-way")
	}
	return strings.Join(exits, e.Say("semicolon")) + "."
}

func (e editor) exitLabel(link *adventure.Link, room *adventure.Room) string {
	kind := "exit-" + string(link.Kind)
	if routes.IsSpiral(link) {
		kind = "exit-spiral"
	}
	switch {
	case link.From == adventure.Outside:
		return kind + "-out"
	case link.EndsIn != "":
		return "exit-dead-end"
	case link.Kind.Descends() && link.To == "":
		return kind + "-onward"
	case link.Kind.Descends() && link.From == room.ID:
		return kind + "-down"
	case link.Kind.Descends():
		return kind + "-up"
	case link.Form != "" && (link.Kind == adventure.Open || link.Kind == adventure.Door):
		return "exit-" + string(link.Form)
	case link.Form == adventure.Double && link.Kind == adventure.Locked:
		return "exit-locked-double"
	case link.Kind != adventure.Open:
		return kind
	case room.Shape == adventure.Cave:
		return "exit-tunnel"
	case len(link.Cells) == 1:
		return "exit-arch"
	}
	return "exit-passage"
}

func (e editor) lock(link *adventure.Link) string {
	for _, key := range e.keys[link.Key] {
		if key.From == link.From && key.To == link.To {
			return e.Say("exit-lock", "lock", key.Lock, "room", roomid.Ref(link.Key))
		}
	}
	return e.Say("exit-key", "room", roomid.Ref(link.Key))
}

// place names an area as seen from a room. A junction has no number, so it goes by the other rooms that it serves.
func (e editor) place(id, from string) string {
	switch room := e.Room(id); {
	case id == "":
		return e.Say("to-rock")
	case room == nil || room.Stock != adventure.Junction:
		return roomid.Ref(id)
	case e.Level(id).Imported:
		return e.corridor(id, from)
	}
	served := routes.Where(e.NextDoor(id), func(room *adventure.Room) bool { return room.ID != from })
	slices.SortFunc(served, func(a, b *adventure.Room) int { return cmp.Or(len(a.ID)-len(b.ID), strings.Compare(a.ID, b.ID)) })
	var ids []string
	for _, room := range served {
		ids = append(ids, roomid.Ref(room.ID))
	}
	return e.Say("junction", "list", e.Either(ids))
}
