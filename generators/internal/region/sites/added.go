package sites

import (
	"errors"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
)

// CheckMouth refuses a hex of a finished region that cannot be given a dungeon.
func (s Restocker) CheckMouth(id string) error {
	h := s.At(id)
	switch site := s.hexAt(h).Site; {
	case site != nil && site.Kind == adventure.DungeonSite:
		return errors.New("it is the way into another dungeon")
	case h == s.home || site != nil && site.Kind.IsSettled():
		return errors.New("it has a settlement")
	case s.hexAt(h).Terrain == adventure.Unmapped:
		return errors.New("your map leaves it out")
	case s.Ground[h] == terrain.Water:
		return errors.New("it is open water")
	}
	return nil
}

// OpenMouth gives the one dungeon in a list its hex.
func (s Restocker) OpenMouth(dungeon []adventure.Dungeon, id string) {
	s.kinds, s.listed = map[hex.Hex]adventure.SiteKind{}, map[int]hex.Hex{0: s.At(id)}
	s.roads = terrain.NewRoads(s.Land, s.home, nil, nil) // to be travelled, and not added to
	for _, road := range s.courses(s.out.Roads) {
		s.roads.Pave(road)
	}
	s.Rewet(s.courses(s.out.Rivers))
	s.placeDungeons(dungeon, nil)
}

func (b *builder) courses(all [][]string) [][]hex.Hex {
	courses := make([][]hex.Hex, len(all))
	for i, course := range all {
		courses[i] = b.Course(course)
	}
	return courses
}
