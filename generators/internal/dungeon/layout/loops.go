package layout

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// roomsPerLoop is the most rooms that a level has for each independent loop. Smaller levels are promised none.
const roomsPerLoop = 8

// loop is a passage that could be added between two areas that are already connected.
type loop struct {
	from, to *area
	cost     int
	dig      func() bool // fails if the way is no longer clear
}

func leastLoops(rooms int) int {
	if rooms < roomsPerLoop {
		return 0
	}
	return (rooms + roomsPerLoop - 1) / roomsPerLoop
}

func wantedLoops(roll *dice.Stream, rooms int) int {
	return max(leastLoops(rooms), rooms/5) + roll.Below(1+rooms/12)
}

func (f *floor) loops() int { return len(f.passages) - len(f.areas) + 1 }

func (f *floor) hasLoops() bool { return f.loops() >= leastLoops(f.rooms) }

func (f *floor) closeLoops(candidates []loop) bool {
	f.digLoops(candidates, wantedLoops(f.roll, f.rooms))
	return f.hasLoops()
}

// digLoops takes the cheapest candidates, first those that save the longest walk.
func (f *floor) digLoops(candidates []loop, wanted int) {
	slices.SortStableFunc(candidates, func(a, b loop) int { return cmp.Compare(a.cost, b.cost) })
	for _, walk := range []int{5, 3, 2} {
		for _, l := range candidates {
			if f.loops() >= wanted {
				return
			}
			if !l.from.within(walk-1, l.to, nil) {
				l.dig()
			}
		}
	}
}

// within reports whether another area is at most the given number of passages away.
func (a *area) within(passages int, other *area, cameBy *passage) bool {
	return a == other || passages > 0 && slices.ContainsFunc(a.ways, func(p *passage) bool {
		return p != cameBy && p.other(a).within(passages-1, other, p)
	})
}

// corridorLoops lists the corridors, straight or with one bend, that leave by a port and end at a port or a passage.
func (f *floor) corridorLoops() []loop {
	var loops []loop
	for _, a := range f.areas {
		for _, from := range a.ports {
			for _, turn := range []int{0, -1, 1} {
				for bend := 2; bend <= 6 && (turn != 0 || bend == 2); bend++ {
					if l, ok := f.corridorLoop(from, bend, turn); ok {
						loops = append(loops, l)
					}
				}
			}
		}
	}
	return loops
}

func (f *floor) corridorLoop(from port, bend, turn int) (loop, bool) {
	cells, end, heading := f.probe(from, bend, turn)
	if cells == nil {
		return loop{}, false
	}
	l := loop{from: from.area, cost: len(cells) + 3*turn*turn + 2*from.offCentre + f.roll.Below(4)}
	if to, ok := f.portAt(end, heading.Turn(2)); ok {
		l.to, l.cost = to.area, l.cost+2*to.offCentre
	} else if p := f.forkable(end); p != nil && !from.area.within(1, p.from, nil) {
		l.to, l.cost = p.to, l.cost+2
	} else {
		return loop{}, false
	}
	l.dig = func() bool {
		if again, _, _ := f.probe(from, bend, turn); !slices.Equal(again, cells) {
			return false
		}
		if p := f.forkable(end); p != nil {
			f.fork(p, end)
		}
		to, ok := f.portAt(end, heading.Turn(2))
		if ok {
			f.join(from, to, cells)
		}
		return ok
	}
	return l, true
}

// probe follows a corridor through clear rock, turning at its bend-th cell, and returns its cells and what it meets.
func (f *floor) probe(from port, bend, turn int) (_ []cell, end cell, heading direction) {
	const longest = 11
	cells := make([]cell, 0, longest) // most come to nothing, and so never leave the stack
	end, heading = from.step(1), from.side
	for ; f.isRock(end); end = end.Step(heading, 1) {
		if len(cells) == longest || !f.bounds.Has(end) || !f.rockAcross(end, heading) {
			return nil, end, heading
		}
		if cells = append(cells, end); turn != 0 && len(cells) == bend {
			if !f.rockAcross(end.Step(heading, 1), heading) {
				return nil, end, heading
			}
			heading = heading.Turn(turn)
		}
	}
	if turn != 0 && len(cells) <= bend {
		return nil, end, heading
	}
	return append([]cell(nil), cells...), end, heading
}

// forkable returns the passage at c, if a junction there would leave a doorway on each side of it. A crypt's axis is
// left alone, since only its wings are mirrored.
func (f *floor) forkable(c cell) *passage {
	p := f.at(c).passage
	if p == nil || c == p.cells[0] || c == p.cells[len(p.cells)-1] || !f.bounds.Has(c) {
		return nil
	}
	return p
}

// fork cuts a passage in two at a new junction.
func (f *floor) fork(p *passage, c cell) {
	i := slices.Index(p.cells, c)
	j := f.start(junction(), c, adventure.North)
	far, beyond := port{area: p.to, side: p.toSide}, p.cells[i+1:]
	p.to.ways = slices.DeleteFunc(p.to.ways, func(way *passage) bool { return way == p })
	p.to, p.toSide, p.cells = j, grid.Heading(c, p.cells[i-1]), p.cells[:i:i]
	j.ways = []*passage{p}
	f.join(port{area: j, side: grid.Heading(c, beyond[0])}, far, beyond)
}
