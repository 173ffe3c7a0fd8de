package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

type (
	cell = adventure.Cell
	spot = adventure.Peg
)

const (
	square = adventure.Tenths
	// A bearing is one of so many round the compass, clockwise from the east.
	bearings = 48
	south    = bearings / 4
	north    = 3 * bearings / 4
)

// box is so many squares from a north-west cell.
func box(x, y, width, height int) grid.Box {
	return grid.Box{Min: cell{X: x, Y: y}, Max: cell{X: x + width - 1, Y: y + height - 1}}
}

func middleOf(c cell) spot { return spot{X: c.X*square + square/2, Y: c.Y*square + square/2} }

func centreOf(b grid.Box) spot { return between(middleOf(b.Min), middleOf(b.Max), 1, 2) }

func cellUnder(at spot) cell {
	down := func(n int) int { return (n - (n%square+square)%square) / square }
	return cell{X: down(at.X), Y: down(at.Y)}
}

func cornersOf(b grid.Box) []spot {
	left, top, right, bottom := b.Min.X*square, b.Min.Y*square, (b.Max.X+1)*square, (b.Max.Y+1)*square
	return []spot{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
}

func plus(a, b spot) spot { return spot{X: a.X + b.X, Y: a.Y + b.Y} }

// between is a share of the way from a to b.
func between(a, b spot, part, whole int) spot {
	return spot{X: a.X + (b.X-a.X)*part/whole, Y: a.Y + (b.Y-a.Y)*part/whole}
}

func squared(a, b spot) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

func apart(a, b spot) int { return plane.Root(squared(a, b)) }

// sine is in thousandths.
func sine(bearing int) int {
	quarter := [...]int{0, 131, 259, 383, 500, 609, 707, 793, 866, 924, 966, 991, 1000}
	bearing = (bearing%bearings + bearings) % bearings
	if bearing > bearings/2 {
		return -sine(bearing - bearings/2)
	}
	return quarter[min(bearing, bearings/2-bearing)]
}

// towards is the spot at a bearing and a distance from another.
func towards(from spot, bearing, distance int) spot {
	return spot{X: from.X + sine(bearing+south)*distance/1000, Y: from.Y + sine(bearing)*distance/1000}
}

// beside is a spot to the right of one on the way from a to b.
func beside(at, a, b spot, distance int) spot {
	length := max(apart(a, b), 1)
	return spot{X: at.X - (b.Y-a.Y)*distance/length, Y: at.Y + (b.X-a.X)*distance/length}
}

func polygon(kind adventure.GroundKind, line ...spot) adventure.Groundwork {
	return adventure.Groundwork{Kind: kind, Line: line}
}

func oblong(kind adventure.GroundKind, b grid.Box) adventure.Groundwork {
	return polygon(kind, cornersOf(b)...)
}

func circle(kind adventure.GroundKind, centre spot, radius int) adventure.Groundwork {
	return adventure.Groundwork{Kind: kind, Line: []spot{centre}, Radius: radius}
}

// roundIn is the circle that fills a square box.
func roundIn(kind adventure.GroundKind, b grid.Box) adventure.Groundwork {
	return circle(kind, centreOf(b), b.Width()*square/2)
}

// blob is an uneven outline, within a quarter of a radius of its circle.
func blob(roll *dice.Stream, kind adventure.GroundKind, centre spot, radius int) adventure.Groundwork {
	step := 4
	if radius > 25 {
		step = 3
	}
	work, long := polygon(kind), roll.Below(bearings)
	for bearing := 0; bearing < bearings; bearing += step {
		percent := 100 + sine(2*(bearing+long))/80 + roll.Between(-12, 12)
		if kind == adventure.GroundCavern { // which has bays
			percent = min(percent+sine(3*bearing+5*long)/55+roll.Between(-12, 4), 125)
		}
		work.Line = append(work.Line, towards(centre, bearing, radius*percent/100))
	}
	return work
}

// holds reports whether a spot is inside a work's outline.
func holds(w adventure.Groundwork, at spot) (inside bool) {
	if w.Radius > 0 {
		return squared(at, w.Line[0]) < w.Radius*w.Radius
	}
	for i, a := range w.Line {
		b := w.Line[(i+1)%len(w.Line)]
		if (a.Y > at.Y) != (b.Y > at.Y) && ((at.X-a.X)*(b.Y-a.Y) < (at.Y-a.Y)*(b.X-a.X)) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}

// rim returns spots round a work's outline, about a square apart.
func rim(w adventure.Groundwork) (spots []spot) {
	if w.Radius > 0 {
		for bearing := 0; bearing < bearings; bearing += 3 {
			spots = append(spots, towards(w.Line[0], bearing, w.Radius))
		}
		return spots
	}
	for i, a := range w.Line {
		b := w.Line[(i+1)%len(w.Line)]
		steps := max(apart(a, b)/square, 1)
		for n := range steps {
			spots = append(spots, between(a, b, n, steps))
		}
	}
	return spots
}

// cellsIn returns those whose middles a work encloses, row by row.
func cellsIn(w adventure.Groundwork) (cells []cell) {
	limits := grid.Around(rim(w)...)
	for c := range grid.Around(cellUnder(limits.Min), cellUnder(limits.Max)).Cells {
		at := middleOf(c)
		isRock := func(step spot) bool { return w.Kind == adventure.GroundCavern && !holds(w, plus(at, step)) }
		if holds(w, at) && !slices.ContainsFunc(elbowRoom(), isRock) {
			cells = append(cells, c)
		}
	}
	return cells
}

// elbowRoom is how far the middle of a cavern's cell keeps from the rock, which is drawn rougher than it is planned.
func elbowRoom() []spot { return []spot{{X: 2, Y: 2}, {X: -2, Y: 2}, {X: 2, Y: -2}, {X: -2, Y: -2}} }

// envelope is an outline that keeps a margin from all of some spots. It starts in the north.
func envelope(roll *dice.Stream, spots []spot, margin, ragged int) (line []spot) {
	limits := grid.Around(spots...)
	centre := between(limits.Min, limits.Max, 1, 2)
	for bearing := north; bearing < north+bearings; bearing += 2 {
		reach := func(at spot) int { return (at.X-centre.X)*sine(bearing+south) + (at.Y-centre.Y)*sine(bearing) }
		farthest := slices.MaxFunc(spots, func(a, b spot) int { return reach(a) - reach(b) })
		line = append(line, towards(farthest, bearing, margin))
	}
	return roughened(roll, line, ragged)
}

// roughened parts an outline into stretches of two or three squares, and pushes each corner out a little.
func roughened(roll *dice.Stream, line []spot, ragged int) (rough []spot) {
	const stretch = 22
	for i, a := range line {
		b := line[(i+1)%len(line)]
		steps := max(apart(a, b)/stretch, 1)
		for n := range steps {
			at := beside(between(a, b, n, steps), a, b, -roll.Between(0, ragged))
			if len(rough) == 0 || apart(at, rough[len(rough)-1]) > stretch/2 {
				rough = append(rough, at)
			}
		}
	}
	return rough
}
