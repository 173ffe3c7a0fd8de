// Package routes answers questions about how a dungeon's rooms connect.
package routes

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// Map indexes a dungeon. It points into the dungeon, so changes to rooms and links show through it.
type Map struct {
	*adventure.Dungeon
	// Above is how many levels lie over the first, if the map is from Lowest.
	Above  int
	rooms  map[string]*adventure.Room
	levels map[string]int
	links  map[string][]*adventure.Link
}

// Of indexes a dungeon, to which no room or link may then be added.
func Of(d *adventure.Dungeon) *Map {
	m := &Map{Dungeon: d, rooms: map[string]*adventure.Room{}, levels: map[string]int{}, links: map[string][]*adventure.Link{}}
	for i, level := range d.Levels {
		for j, room := range level.Rooms {
			m.rooms[room.ID], m.levels[room.ID] = &level.Rooms[j], i
		}
	}
	for i, link := range d.Links {
		m.links[link.From] = append(m.links[link.From], &d.Links[i])
		if link.To != link.From {
			m.links[link.To] = append(m.links[link.To], &d.Links[i])
		}
	}
	return m
}

// Room returns a room or junction by its id.
func (m *Map) Room(id string) *adventure.Room { return m.rooms[id] }

// LevelIndex returns how many levels are above a room.
func (m *Map) LevelIndex(id string) int { return m.levels[id] }

// Level returns a room's level.
func (m *Map) Level(id string) *adventure.Level { return &m.Levels[m.levels[id]] }

// Ways returns the links that touch a room, or the outside.
func (m *Map) Ways(id string) []*adventure.Link { return m.links[id] }

// Keyed returns the rooms of some levels, without their junctions.
func Keyed(levels ...adventure.Level) []*adventure.Room {
	var rooms []*adventure.Room
	for _, level := range levels {
		for i, room := range level.Rooms {
			if room.Stock != adventure.Junction {
				rooms = append(rooms, &level.Rooms[i])
			}
		}
	}
	return rooms
}

// Where returns the rooms that pass a test.
func Where(rooms []*adventure.Room, test func(*adventure.Room) bool) []*adventure.Room {
	return slices.DeleteFunc(slices.Clone(rooms), func(room *adventure.Room) bool { return !test(room) })
}

// Beyond returns the end of a link that is not id.
func Beyond(link *adventure.Link, id string) string {
	if link.From == id {
		return link.To
	}
	return link.From
}

// End returns a link's cell at a room's end of it, and the side of the room that it leaves by, if any.
func End(link *adventure.Link, id string) (adventure.Cell, adventure.Direction) {
	if link.To == id {
		return link.Cells[len(link.Cells)-1], link.ToSide
	}
	return link.Cells[0], link.FromSide
}

// IsSpiral reports whether a link is spiral stairs.
func IsSpiral(link *adventure.Link) bool {
	return link.Kind == adventure.Stairs && len(link.Cells) == 1 && link.Form != adventure.Steps
}

// LooseEnds returns the ways that lead from a room to nothing.
func LooseEnds(level *adventure.Level, id string) (ends []*adventure.Link) {
	for i, end := range level.LooseEnds {
		if end.From == id {
			ends = append(ends, &level.LooseEnds[i])
		}
	}
	return ends
}

// IsEntrance reports whether a way from outside opens into the room.
func (m *Map) IsEntrance(id string) bool {
	return slices.ContainsFunc(m.links[id], func(link *adventure.Link) bool { return link.From == adventure.Outside })
}

// IsHidden reports whether every way into the room is a secret door.
func (m *Map) IsHidden(id string) bool {
	return len(m.links[id]) > 0 && !slices.ContainsFunc(m.links[id], func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
}

// NextDoor returns the rooms on the same level that can be reached without crossing another.
func (m *Map) NextDoor(id string) []*adventure.Room {
	var rooms []*adventure.Room
	seen := []string{id}
	for queue := []string{id}; len(queue) > 0; queue = queue[1:] {
		for _, link := range m.links[queue[0]] {
			next := Beyond(link, queue[0])
			if link.Kind.Descends() || next == adventure.Outside || slices.Contains(seen, next) {
				continue
			}
			if seen = append(seen, next); m.rooms[next].Stock == adventure.Junction {
				queue = append(queue, next)
			} else {
				rooms = append(rooms, m.rooms[next])
			}
		}
	}
	return rooms
}

// Steps returns how many links away each area is that can be reached from the start by passable links.
func (m *Map) Steps(start string, passable func(*adventure.Link) bool) map[string]int {
	steps := map[string]int{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, link := range m.links[at] {
			next := Beyond(link, at)
			if _, seen := steps[next]; !seen && passable(link) && (!link.OneWay || link.From == at) {
				steps[next], queue = steps[at]+1, append(queue, next)
			}
		}
	}
	return steps
}

// OnLevel is passable for Steps if the link stays on its level.
func OnLevel(link *adventure.Link) bool { return !link.Kind.Descends() }
