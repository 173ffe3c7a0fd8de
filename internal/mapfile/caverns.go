package mapfile

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

// isCavernous reports whether rooms run into each other, or into corridors that are more than a square wide.
func (s *sketch) isCavernous() bool {
	isBare := func(c cell) bool { return s.squares[c] != nil && s.squares[c].door == "" && s.isCorridor(c) }
	return slices.ContainsFunc(s.cells, func(c cell) bool {
		if own := s.areaAt(c); own != nil {
			return slices.ContainsFunc(s.beside(c), func(near cell) bool { return s.areaAt(near) != nil && s.areaAt(near) != own })
		}
		return isBare(c) && isBare(cell{X: c.X + 1, Y: c.Y}) && isBare(cell{X: c.X, Y: c.Y + 1}) && isBare(cell{X: c.X + 1, Y: c.Y + 1})
	})
}

// joinCaverns gives all the floor to the nearest room, and makes one way wherever two meet, however wide the gap is.
func (s *sketch) joinCaverns() {
	queue := slices.DeleteFunc(slices.Clone(s.cells), s.isCorridor)
	for ; len(queue) > 0; queue = queue[1:] {
		for _, near := range s.beside(queue[0]) {
			if s.isCorridor(near) && s.squares[near].door == "" {
				s.give(s.areaAt(queue[0]), near)
				queue = append(queue, near)
			}
		}
	}
	mouths := grid.Set{}
	for _, gap := range s.gaps() {
		s.bridge(gap, mouths)
	}
	for _, a := range s.areas {
		a.cells = slices.DeleteFunc(a.cells, func(c cell) bool { return s.areaAt(c) != a })
	}
}

// gap is where two rooms meet: the squares of both that touch the other.
type gap struct {
	rooms [2]*area
	cells []cell
}

func (s *sketch) gaps() (gaps []gap) {
	type meeting struct {
		rooms [2]*area
		at    cell
	}
	seen := map[meeting]bool{}
	for _, c := range s.cells {
		for _, near := range s.beside(c) {
			g := gap{rooms: [2]*area{s.areaAt(c), s.areaAt(near)}}
			if g.rooms[0] == nil || g.rooms[1] == nil || g.rooms[0] == g.rooms[1] || seen[meeting{g.rooms, c}] {
				continue
			}
			g.cells = s.spread(c, func(_, to cell) bool { _, found := s.across(g, to); return found })
			for _, at := range g.cells {
				seen[meeting{g.rooms, at}] = true
				seen[meeting{[2]*area{g.rooms[1], g.rooms[0]}, at}] = true
			}
			gaps = append(gaps, g)
		}
	}
	return gaps
}

// across finds a square of one of a gap's rooms that is beside a square of the other.
func (s *sketch) across(g gap, c cell) (beyond cell, found bool) {
	side := slices.Index(g.rooms[:], s.areaAt(c))
	if side < 0 {
		return beyond, false
	}
	for _, near := range s.beside(c) {
		if s.areaAt(near) == g.rooms[1-side] {
			return near, true
		}
	}
	return beyond, false
}

// bridge makes a way of the square nearest the middle of a gap. mouths are the squares that other ways open on.
func (s *sketch) bridge(g gap, mouths grid.Set) {
	middle := grid.Around(g.cells...).Centre()
	slices.SortStableFunc(g.cells, func(a, b cell) int { return grid.Distance(a, middle) - grid.Distance(b, middle) })
	for _, straight := range []bool{true, false} {
		for _, c := range g.cells {
			to, found := s.across(g, c)
			if !found || mouths[c] || s.squares[c].flight != 0 {
				continue
			}
			for _, from := range s.beside(c) {
				if s.areaAt(from) == s.areaAt(c) && (!straight || grid.Heading(from, c) == grid.Heading(c, to)) {
					s.squares[c].area = nil
					s.lay(&way{cells: []cell{c}, from: from, to: to, kind: adventure.Open})
					mouths.Add(from, to)
					return
				}
			}
		}
	}
}
