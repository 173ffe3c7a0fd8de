package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// digDeadEnds gives a finished level a passage or two that lead nowhere, each from a wall that has no other way in it.
func (f *floor) digDeadEnds() {
	if f.rooms < roomsPerLoop {
		return
	}
	wanted, within := 1+f.rooms/50, f.dug()
	if f.rooms >= 2*roomsPerLoop {
		wanted += f.roll.Below(2)
	}
	for _, a := range dice.Shuffled(f.roll, f.areas) {
		if len(f.deadEnds) < wanted && !a.junction && len(a.cells) >= 12 && !slices.Contains(f.reserved, a) {
			f.digDeadEnd(a, within)
		}
	}
}

func (f *floor) digDeadEnd(a *area, within grid.Box) {
	for _, p := range dice.Shuffled(f.roll, a.ports) {
		isBeside := func(way *passage) bool {
			return way.from == a && way.fromSide == p.side || way.to == a && way.toSide == p.side
		}
		if slices.ContainsFunc(a.ways, isBeside) || slices.ContainsFunc(f.flights, isBeside) || f.at(p.at).passage != nil {
			continue
		}
		cells := f.wander(p)
		isBlocked := func(c cell) bool { return !within.Has(c) || !f.allRock(grid.Around(c).Grown(1)) }
		if f.rockAcross(cells[0], p.side) && !slices.ContainsFunc(cells[1:], isBlocked) {
			end := &passage{from: a, fromSide: p.side, cells: cells, kind: adventure.Open}
			f.lay(end, end)
			f.deadEnds = append(f.deadEnds, end)
			return
		}
	}
}

// wander returns a short passage from a port. Most turn a corner, so that the end cannot be seen from the room.
func (f *floor) wander(from port) (cells []cell) {
	for n := range f.roll.Between(2, 3) {
		cells = append(cells, from.step(n+1))
	}
	heading := from.side.Turn(dice.Pick(f.roll, []int{-1, -1, 0, 1, 1}))
	for range f.roll.Between(2, 3) {
		cells = append(cells, cells[len(cells)-1].Step(heading, 1))
	}
	return cells
}
