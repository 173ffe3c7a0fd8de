package stock

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// settle rolls a level's residents, records their territories, and returns the resident of each room.
func (s stocker) settle(r table.Roller, level *adventure.Level) map[string]*creature.Kind {
	residents := map[string]*creature.Kind{}
	if s.cohesion == 0 {
		return residents
	}
	rooms := routes.Keyed(*level)
	count := max(min((len(rooms)+5)/6, 3), len(rooms)/16)
	for _, territory := range s.territories(rooms, rooms[r.Below(len(rooms))], count) {
		kind := s.resident(r.Fork(), level)
		resident := adventure.Resident{Monster: kind.ID}
		for _, room := range rooms {
			if slices.Contains(territory, room) {
				residents[room.ID] = &kind
				// What is drawn for an entrance is traded away if it is dangerous, so that room is not truly theirs.
				if !kind.Dangerous || !s.IsEntrance(room.ID) {
					resident.Rooms = append(resident.Rooms, room.ID)
				}
			}
		}
		level.Residents = append(level.Residents, resident)
	}
	return residents
}

// resident rolls who holds a territory. Those of a theme differ from each other if they can.
func (s stocker) resident(r table.Roller, level *adventure.Level) creature.Kind {
	switch {
	case s.theme(level.Depth).IsSet():
		return s.ordinaryKind(r, func(kind creature.Kind) bool {
			return !slices.ContainsFunc(level.Residents, func(other adventure.Resident) bool { return other.Monster == kind.ID })
		})
	case s.fair:
		return s.ordinaryKind(r, anyKind)
	}
	return creature.ByDepth(r, level.Depth)
}

// territories starts each as far from the others as it can, then lets them take a room next door in turn.
func (s stocker) territories(rooms []*adventure.Room, first *adventure.Room, count int) [][]*adventure.Room {
	territories := make([][]*adventure.Room, count)
	taken := map[*adventure.Room]bool{}
	apart := s.Steps(first.ID, routes.OnLevel)
	for i := range territories {
		free := routes.Where(rooms, func(room *adventure.Room) bool { return !taken[room] })
		seat := slices.MaxFunc(free, func(a, b *adventure.Room) int { return apart[a.ID] - apart[b.ID] })
		territories[i], taken[seat] = []*adventure.Room{seat}, true
		steps := s.Steps(seat.ID, routes.OnLevel)
		for _, room := range rooms {
			away, reached := steps[room.ID]
			if !reached { // a part of the referee's map that is cut off
				away = len(s.Links) + 1
			}
			if i == 0 || away < apart[room.ID] {
				apart[room.ID] = away
			}
		}
	}
	for grew := true; grew; {
		grew = false
		for i, territory := range territories {
			for _, room := range territory {
				if free := routes.Where(s.NextDoor(room.ID), func(next *adventure.Room) bool { return !taken[next] }); len(free) > 0 {
					territories[i], taken[free[0]], grew = append(territory, free[0]), true, true
					break
				}
			}
		}
	}
	return territories
}
