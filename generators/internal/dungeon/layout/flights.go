package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// landing is where a way between levels meets one of them, and how well it sits there.
type landing struct {
	area  *area
	side  direction // of the recess that holds it; none if it is inside the room
	merit int
}

// enter gives the top level its entrances: two, well apart and of different kinds, unless it is a single room.
func (f *floor) enter() bool {
	kinds := []adventure.LinkKind{adventure.Stairs, dice.Pick(f.roll, []adventure.LinkKind{adventure.Slope, adventure.Shaft})}
	if f.style == adventure.Caves {
		kinds[0], kinds[1] = adventure.Slope, adventure.Shaft
	}
	for _, kind := range kinds[:min(f.rooms, 2)] {
		if !connect(nil, f, kind) {
			return f.rooms < roomsPerLoop && len(f.flights) > 0
		}
	}
	return true
}

// descend joins two levels by stairs and by at least one way of another kind, unless they are very small.
func descend(upper, lower *floor) bool {
	roll := lower.roll
	kinds := append([]adventure.LinkKind{adventure.Stairs},
		dice.Shuffled(roll, []adventure.LinkKind{adventure.Shaft, adventure.Slope, adventure.Chute})...)
	kinds = append(kinds, adventure.Stairs, adventure.Stairs)
	wanted := min(1+lower.rooms/3, 2) + lower.rooms/50
	if lower.rooms >= 20 && roll.Chance(1, 3) {
		wanted++
	}
	return upper.try(func() bool {
		if !connect(upper, lower, kinds[0]) {
			return false
		}
		made := 1
		if lower.shaft != nil {
			climb(upper, lower)
			made++
		}
		for _, kind := range kinds[1:] {
			if made < wanted && (kind != adventure.Stairs || made > 1) && connect(upper, lower, kind) {
				made++
			}
		}
		return made >= 2 || lower.rooms < roomsPerLoop
	})
}

// connect adds the best-placed way of one kind. With no upper level, it is an entrance.
func connect(upper, lower *floor, kind adventure.LinkKind) bool {
	var best *passage
	most := 0
	consider := func(cells []cell, down direction) {
		foot, ok := lower.land(cells, down)
		head := landing{}
		if ok && upper != nil {
			up := slices.Clone(cells)
			slices.Reverse(up)
			head, ok = upper.land(up, down.Turn(2))
		} else if ok {
			head.merit, ok = lower.outwardness(cells[0]), len(cells) == 1 || foot.side != 0
		}
		if merit := head.merit + foot.merit + lower.roll.Below(6); ok && (best == nil || merit > most) {
			best = &passage{from: head.area, to: foot.area, fromSide: head.side, toSide: foot.side, cells: cells, kind: kind}
			most = merit
		}
	}
	if kind == adventure.Stairs || kind == adventure.Slope {
		lower.eachRecess(func(p port) { consider([]cell{p.step(2), p.step(1)}, p.side.Turn(2)) })
		upper.eachRecess(func(p port) { consider([]cell{p.step(1), p.step(2)}, p.side) })
	}
	if best == nil && kind != adventure.Slope { // stairs of one cell are a spiral
		for _, a := range lower.areas {
			for _, c := range a.cells {
				consider([]cell{c}, adventure.North)
			}
		}
	}
	if best == nil {
		return false
	}
	for _, f := range []*floor{upper, lower} {
		if f != nil {
			f.lay(best, best)
			f.flights = append(f.flights, best)
		}
	}
	return true
}

func (f *floor) eachRecess(visit func(port)) {
	if f == nil {
		return
	}
	for _, a := range f.areas {
		for _, p := range a.ports {
			visit(p)
		}
	}
}

// outwardness favours the edge of the level for an entrance, and the head of the axis for a crypt's first.
func (f *floor) outwardness(c cell) int {
	if f.style == adventure.Crypt && len(f.flights) == 0 {
		return -c.Y - 9*grid.Abs(c.X)
	}
	return max(grid.Abs(c.X)*4/3, grid.Abs(c.Y))
}

// land fits a way's cells to this level. Someone who comes along them steps off the last, heading as given.
func (f *floor) land(cells []cell, heading direction) (landing, bool) {
	first, last := cells[0], cells[len(cells)-1]
	var l landing
	if p, ok := f.portAt(last.Step(heading, 1), heading.Turn(2)); ok && len(cells) > 1 && f.isRock(last) {
		around := grid.Around(last.Step(heading.Turn(1), 1), first.Step(heading.Turn(-1), 1).Step(heading, -1))
		if !f.allRock(around) || f.at(p.at).passage != nil {
			return l, false
		}
		l = landing{area: p.area, side: p.side, merit: 16 - 2*p.offCentre}
	} else if l, ok = f.landInside(cells, heading); !ok {
		return l, false
	}
	apart := f.bounds.Height() / 2
	for _, flight := range f.flights {
		if (flight.from == l.area || flight.to == l.area) && f.rooms >= roomsPerLoop {
			return l, false
		}
		apart = min(apart, grid.Distance(flight.cells[0], first))
	}
	l.merit += apart
	if f.reserved != nil {
		l.merit += grid.Distance(f.reserved[0].box.Centre(), first) / 2
	}
	return l, !l.area.junction && l.area != f.shaft && !slices.Contains(f.reserved, l.area)
}

func (f *floor) landInside(cells []cell, heading direction) (landing, bool) {
	a := f.at(cells[0]).area
	if a == nil || a.structure != nil || len(cells) > 1 && len(a.cells) < 12 {
		return landing{}, false
	}
	if len(cells) > 1 { // a flight needs clear floor to step off onto
		cells = append(cells[:len(cells):len(cells)], cells[len(cells)-1].Step(heading, 1))
	}
	walls := 0
	for i, c := range cells {
		if f.at(c) != (square{area: a, floor: true}) || c == a.box.Centre() {
			return landing{}, false
		}
		around := 0
		for _, d := range grid.Directions() {
			if next := f.at(c.Step(d, 1)); next.passage != nil {
				return landing{}, false
			} else if !next.floor {
				around++
			}
		}
		if around > 1 && a.shape != adventure.Square { // the curve of the wall cuts this cell
			return landing{}, false
		}
		if i == 0 {
			walls = around
		}
	}
	return landing{area: a, merit: 4 * walls}, walls > 0 || len(cells) == 1
}
