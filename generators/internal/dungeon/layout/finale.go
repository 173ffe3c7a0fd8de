package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/routes"
)

// A finale wants a room of at least greatRoom squares, and gains nothing from more than grandRoom.
const (
	greatRoom = 20
	grandRoom = 45
)

// reserve keeps the ways between levels out of one great room and those next door, so that the last level has a place
// for a finale. It reports whether there is such a room.
func (f *floor) reserve() bool {
	var best *area
	most := 0
	for _, a := range f.areas {
		near := a.nextDoor()
		if a.structure != nil || slices.Contains(near, f.shaft) {
			continue
		}
		if merit := 100 + min(len(a.cells), grandRoom) - 10*len(near); len(a.cells) >= greatRoom && len(near) <= f.rooms-5 && (best == nil || merit > most) {
			best, most = a, merit
		}
	}
	if best != nil {
		f.reserved = append([]*area{best}, best.nextDoor()...)
	}
	return best != nil
}

// nextDoor returns the rooms that can be reached without crossing another.
func (a *area) nextDoor() (rooms []*area) {
	seen := []*area{a}
	for queue := []*area{a}; len(queue) > 0; queue = queue[1:] {
		for _, p := range queue[0].ways {
			switch next := p.other(queue[0]); {
			case next == nil || slices.Contains(seen, next):
			case next.junction:
				seen, queue = append(seen, next), append(queue, next)
			default:
				seen, rooms = append(seen, next), append(rooms, next)
			}
		}
	}
	return rooms
}

// Finales returns the rooms of the last level, best for a finale first and structures last: those with no way in from above in them or next
// door, then the great ones, then by size and distance. Doors make no difference.
func Finales(m *routes.Map) []*adventure.Room {
	rooms := routes.Keyed(m.Levels[len(m.Levels)-1])
	arrival := func(room *adventure.Room) bool {
		return slices.ContainsFunc(m.Ways(room.ID), func(link *adventure.Link) bool { return link.From == adventure.Outside || link.Kind.Descends() })
	}
	away := map[*adventure.Room]int{}
	queue := routes.Where(rooms, arrival)
	for _, room := range queue {
		away[room] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.NextDoor(queue[0].ID) {
			if _, seen := away[next]; !seen {
				away[next], queue = away[queue[0]]+1, append(queue, next)
			}
		}
	}
	return rank.Lowest(rooms, func(room *adventure.Room) int {
		merit := 1000*min(away[room], 2) + min(len(room.Cells), grandRoom) + 8*min(away[room], 8)
		if len(room.Cells) >= greatRoom {
			merit += 500
		}
		if room.Structure != "" {
			merit = 0
		}
		return -merit
	})
}
