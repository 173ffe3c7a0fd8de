package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

// enclosure is a walled yard while it is built on. Every door stays in reach of its gate.
type enclosure struct {
	*sketch
	wall    adventure.Groundwork
	inside  grid.Set
	gateway cell   // the first cell within
	doors   []part // that are to open on the yard
}

func (s *sketch) enclosureOf(wall adventure.Groundwork, gateway cell) *enclosure {
	s.draw(wall)
	return &enclosure{sketch: s, wall: wall, inside: grid.NewSet(cellsIn(wall)...), gateway: gateway}
}

// open returns the ground that could be walked from the gate, were a box built on.
func (e *enclosure) open(built func(cell) bool) []cell {
	cells, seen := []cell{e.gateway}, grid.NewSet(e.gateway)
	for i := 0; i < len(cells); i++ {
		for _, side := range grid.Directions() {
			if next := cells[i].Step(side, 1); e.inside[next] && !seen[next] && !e.taken[0][next] && !built(next) {
				cells, seen[next] = append(cells, next), true
			}
		}
	}
	return cells
}

// site finds a lot within the wall.
func (e *enclosure) site(l lot) (grid.Box, bool) {
	l.suits = func(b grid.Box) bool {
		for _, corner := range cornersOf(b) {
			if !holds(e.wall, between(corner, centreOf(b), 1, 20)) {
				return false
			}
		}
		yard := part{cells: e.open(b.Has)}
		isShutIn := func(p part) bool { return touching(p, yard) == nil }
		return !isShutIn(part{cells: cellsIn(roundIn(adventure.GroundYard, b))}) && !slices.ContainsFunc(e.doors, isShutIn)
	}
	return e.fit(l)
}

// build adds a part to an area, with a door on the yard.
func (e *enclosure) build(a *Area, outline adventure.Groundwork) part {
	p := e.enclose(a, outline)
	e.doors = append(e.doors, p)
	return p
}

// yard gives an area all the ground that is left, and hangs the doors so that they face a spot.
func (e *enclosure) yard(a *Area, middle spot) part {
	e.works = append(e.works, work{Groundwork: polygon(adventure.GroundYard, slices.Clone(e.wall.Line)...), room: a})
	a.Open = true
	yard := e.claim(a, e.open(func(cell) bool { return false })...)
	for _, p := range e.doors {
		limits := grid.Around(p.cells...)
		centre, kind := centreOf(limits), adventure.Door
		if slices.ContainsFunc(e.works, func(w work) bool { return w.room == p.Area && w.Kind == adventure.GroundTent }) {
			kind = adventure.Open
		}
		e.joinNear(yard, p, kind, between(centre, middle, min(limits.Width(), limits.Height())*square/2, max(apart(centre, middle), 1)))
	}
	return yard
}
