package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
)

// explored returns the rooms that can be reached without a secret door, from outside or else from the first room.
func explored(d *adventure.Dungeon) map[string]int {
	m, start := routes.Of(d), adventure.Outside
	if len(m.Ways(start)) == 0 && len(d.Levels[0].Rooms) > 0 {
		start = d.Levels[0].Rooms[0].ID
	}
	return m.Steps(start, func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
}

// IsKnown reports whether the players' map of a level has anything on it.
func IsKnown(d *adventure.Dungeon, index int) bool {
	reached := explored(d)
	return slices.ContainsFunc(d.Levels[index].Rooms, func(room adventure.Room) bool {
		_, found := reached[room.ID]
		return found
	})
}

// knownPlan is a level as if nothing behind a secret door had been dug. What it leaves out cannot shape the drawing.
func knownPlan(d *adventure.Dungeon, index int) *plan {
	reached := explored(d)
	unknown := func(id string) bool {
		_, found := reached[id]
		return !found
	}
	level := d.Levels[index]
	level.Rooms = slices.DeleteFunc(slices.Clone(level.Rooms), func(room adventure.Room) bool { return unknown(room.ID) })
	level.LooseEnds = slices.DeleteFunc(slices.Clone(level.LooseEnds), func(end adventure.Link) bool { return end.Kind == adventure.Secret })
	return newPlan(&level, slices.DeleteFunc(slices.Clone(d.Links), func(link adventure.Link) bool {
		return link.Kind == adventure.Secret || unknown(link.From) || unknown(link.To)
	}))
}
