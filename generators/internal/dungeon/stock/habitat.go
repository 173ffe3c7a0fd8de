package stock

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/table"
)

// absurd is the misfit of a monster that could not live in a room, which is worse than any lack of space.
const absurd = 400

// habitat adds to a room's facts what matters to those who might live there.
func (s stocker) habitat(room *adventure.Room) *table.Facts {
	if s.habitats[room.ID] == nil {
		f := facts.OfRoom(s.Map, room)
		f.Note("sealed", s.isSealed(room.ID))
		f.Note("lower-level", s.LevelIndex(room.ID) > 0)
		s.habitats[room.ID] = f
	}
	return s.habitats[room.ID]
}

// isSealed reports whether a beast could not leave a room and a few beyond it without a key, a catch or a winch.
func (s stocker) isSealed(id string) bool {
	const mostShutIn, farEnough = 3, 100 // and a search of the whole dungeon from each room would take minutes in the largest
	ways := 0
	reached := s.Steps(id, func(link *adventure.Link) bool {
		if link.Kind == adventure.Secret || link.Kind == adventure.Locked || link.Kind == adventure.Portcullis || link.Bar != nil {
			return false
		}
		ways++
		return ways <= farEnough
	})
	within := slices.DeleteFunc(slices.Collect(maps.Keys(reached)), func(area string) bool {
		return s.Room(area) == nil || s.Room(area).Stock == adventure.Junction
	})
	return len(within) <= mostShutIn && !slices.ContainsFunc(within, s.IsEntrance)
}

// kindFor rolls a foe that could live in a room: of the theme, unless none of those could.
func (s stocker) kindFor(r table.Roller, room *adventure.Room) creature.Kind {
	suits := func(kind creature.Kind) bool {
		return kind.IsFoe(r) && s.misfit(room, s.lotOf(r, adventure.Monsters, kind)) < absurd
	}
	kind := s.ordinaryKind(r, suits)
	if creature.WouldLive(creature.Habits(r, kind.ID), s.habitat(room)) {
		return kind
	}
	for range 2 * mostTries {
		if stray := creature.ByDepth(r, r.Where.Depth); !stray.Dangerous && suits(stray) {
			return stray
		}
	}
	return kind
}
