package stock

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// hasSeat reports whether a tribe has its lair and its ruler already: in another room, or with the villain.
func (s stocker) hasSeat(r table.Roller, room *adventure.Room, monster string) bool {
	if !creature.Talks(r, monster) {
		return false
	}
	if s.isVillains(monster) {
		return true
	}
	return slices.ContainsFunc(s.rooms, func(other *adventure.Room) bool {
		return other != room && other.Lair && len(other.Monsters) > 0 && other.Monsters[0].ID == monster
	})
}

// isVillains reports whether a monster is of the villain's kind. An elf is both a class and a monster.
func (s stocker) isVillains(monster string) bool {
	return s.Plot != nil && !s.Plot.Ended && (s.Plot.Villain.Monster == monster || s.Plot.Villain.Class == monster)
}

// Unseat turns a lair of the villain's own kind into a band, which keeps the treasure. The villain is cast after the
// dice have fallen.
func Unseat(root table.Roller, dealer *table.Dealer, plan *routes.Map, recipe adventure.Recipe) {
	s := newStocker(root, nil, plan, recipe)
	for _, room := range s.rooms {
		if !room.Lair || room.Stock == adventure.Plotted || !s.isVillains(room.Monsters[0].ID) {
			continue
		}
		r := root.At("room/"+room.ID+"/unseat").For(room.ID, s.Level(room.ID).Depth).In(facts.OfRoom(plan, room))
		lair := room.Encounter
		s.people(room, r, func() {
			if band, err := creature.Reinforcements(r.Fork(), lair.Monsters[0], len(room.Cells), s.limit(r)); err == nil {
				room.Encounter, room.Dangerous = band, lair.Dangerous
			}
		})
		creature.Occupy(r, dealer, &room.Encounter)
	}
}
