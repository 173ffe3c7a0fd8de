package cartography

import (
	"cmp"
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// edge is one side of a floor cell that has rock beyond it.
type edge struct {
	cell adventure.Cell
	side adventure.Direction
}

func centreOf(c adventure.Cell) ink.Point {
	return ink.Point{X: float64(c.X) + 0.5, Y: float64(c.Y) + 0.5}
}

func unit(d adventure.Direction) ink.Point {
	step := adventure.Cell{}.Step(d, 1)
	return ink.Point{X: float64(step.X), Y: float64(step.Y)}
}

// at returns a point on the edge: along runs clockwise round the floor from -0.5 to 0.5, and out goes into the rock.
func (e edge) at(along, out float64) ink.Point {
	return centreOf(e.cell).Plus(unit(e.side).Times(0.5 + out)).Plus(unit(e.side.Turn(1)).Times(along))
}

// traceWalls returns the closed outlines of all the floor: the cells' edges, bent to each room's shape.
func (p *plan) traceWalls() [][]ink.Point {
	var walls [][]ink.Point
	traced := map[edge]bool{}
	for _, c := range p.cells {
		for _, side := range p.floor.Walls(c) {
			var ring []edge
			for e := (edge{c, side}); !traced[e]; e = p.next(e) {
				ring, traced[e] = append(ring, e), true
			}
			if ring != nil {
				walls = append(walls, p.shapeRing(ring))
			}
		}
	}
	return walls
}

// next follows a wall clockwise round the floor.
func (p *plan) next(e edge) edge {
	ahead := e.cell.Step(e.side.Turn(1), 1)
	switch {
	case !p.floor[ahead]:
		return edge{e.cell, e.side.Turn(1)}
	case p.floor[ahead.Step(e.side, 1)]:
		return edge{ahead.Step(e.side, 1), e.side.Turn(-1)}
	}
	return edge{ahead, e.side}
}

// shapeRing draws each stretch of a ring that belongs to one room, from doorway to doorway, in that room's shape.
func (p *plan) shapeRing(ring []edge) []ink.Point {
	if p.Style == adventure.Caves {
		return p.roughen(ring)
	}
	for i, e := range ring {
		if p.roomAt[e.cell] != p.roomAt[ring[0].cell] {
			ring = slices.Concat(ring[i:], ring[:i])
			break
		}
	}
	var points []ink.Point
	for len(ring) > 0 {
		room, n := p.roomAt[ring[0].cell], 1
		for n < len(ring) && p.roomAt[ring[n].cell] == room {
			n++
		}
		points, ring = append(points, p.shapeStretch(room, ring[:n])...), ring[n:]
	}
	return points
}

func (p *plan) shapeStretch(room *adventure.Room, stretch []edge) []ink.Point {
	start := stretch[0].at(-0.5, 0)
	points := []ink.Point{start}
	if outline, centre := outlineOf(room); outline != nil {
		sweep := func(to ink.Point) float64 {
			a, b := start.Minus(centre), to.Minus(centre)
			return math.Mod(math.Atan2(b.Y, b.X)-math.Atan2(a.Y, a.X)+4*math.Pi-1e-6, 2*math.Pi)
		}
		end := sweep(stretch[len(stretch)-1].at(0.5, 0))
		slices.SortFunc(outline, func(a, b ink.Point) int { return cmp.Compare(sweep(a), sweep(b)) })
		if end > 2*math.Pi-1e-3 { // no doorway: the whole outline
			return outline
		}
		return append(points, slices.DeleteFunc(outline, func(at ink.Point) bool { return sweep(at) > end-1e-3 })...)
	}
	for i, e := range stretch {
		if i > 0 && e.side != stretch[i-1].side {
			points = append(points, e.at(-0.5, 0))
		}
		if room != nil && room.Niches && p.hasNiche(room, e) {
			points = append(points, e.at(-0.28, 0), e.at(-0.28, 0.2), e.at(-0.16, 0.35), e.at(0, 0.39), e.at(0.16, 0.35), e.at(0.28, 0.2), e.at(0.28, 0))
		}
	}
	return points
}

// hasNiche sets them along the long walls, wherever the rock behind is thick enough.
func (p *plan) hasNiche(room *adventure.Room, e edge) bool {
	box := grid.Around(room.Cells...)
	if upright := e.side == adventure.East || e.side == adventure.West; upright != (box.Height() >= box.Width()) {
		return false
	}
	return !slices.ContainsFunc([]int{-1, 1}, func(turn int) bool { return p.floor[e.cell.Step(e.side, 1).Step(e.side.Turn(turn), 1)] })
}

// outlineOf returns the corners of a room whose walls leave the grid, in any order, and a point inside it.
func outlineOf(room *adventure.Room) (outline []ink.Point, centre ink.Point) {
	if room == nil {
		return nil, centre
	}
	box := areaOf(grid.Around(room.Cells...))
	centre, half := box.Centre(), min(box.Size().X, box.Size().Y)/2
	switch room.Shape {
	case adventure.Round:
		// Just wide enough to pass through the jambs of a door on either axis.
		return arc(centre, math.Hypot(half, 0.5), 0, 2*math.Pi, 56)[1:], centre
	case adventure.Octagon:
		for _, d := range grid.Directions() {
			for _, along := range []float64{-0.414, 0.414} {
				outline = append(outline, centre.Plus(unit(d).Times(half)).Plus(unit(d.Turn(1)).Times(half*along)))
			}
		}
	case adventure.Apsed:
		ahead, across := unit(room.Apse), unit(room.Apse.Turn(1))
		length, radius := math.Abs(box.Size().Dot(ahead))/2, math.Abs(box.Size().Dot(across))/2
		facing, back := math.Atan2(ahead.Y, ahead.X), centre.Minus(ahead.Times(length))
		outline = append(arc(centre.Plus(ahead.Times(length-radius)), radius, facing-math.Pi/2, facing+math.Pi/2, 24),
			back.Plus(across.Times(radius)), back.Minus(across.Times(radius)))
	default:
	}
	return outline, centre
}

// roughen turns a ring of edges into a cave wall: it cuts the corners, pushes the wall in and out, and smooths it.
func (p *plan) roughen(ring []edge) []ink.Point {
	points := make([]ink.Point, len(ring))
	for i, e := range ring {
		out := 0.4 * noise(e.cell, 4+int(e.side))
		if p.roomAt[e.cell] == nil && !p.flights[e.cell] { // tunnels pinch, so that chambers stand out
			out = 0.6*out - 0.17
		}
		points[i] = e.at(0.4*noise(e.cell, int(e.side))-0.2, out)
	}
	points = smooth(points, true)
	for i, at := range points {
		cell := adventure.Cell{X: int(at.X * 8), Y: int(at.Y * 8)}
		points[i] = at.Plus(ink.Polar(2*math.Pi*noise(cell, 9), 0.06))
	}
	return smooth(points, true)
}

// smooth cuts every corner of a line once.
func smooth(line []ink.Point, closed bool) []ink.Point {
	var cut []ink.Point
	for i, a := range line {
		if b := line[(i+1)%len(line)]; closed || i+1 < len(line) {
			cut = append(cut, a.Times(0.75).Plus(b.Times(0.25)), a.Times(0.25).Plus(b.Times(0.75)))
		}
	}
	return cut
}

func arc(centre ink.Point, radius, from, to float64, steps int) []ink.Point {
	points := make([]ink.Point, steps+1)
	for i := range points {
		points[i] = centre.Plus(ink.Polar(from+(to-from)*float64(i)/float64(steps), radius))
	}
	return points
}

// noise is a number from 0 to 1 that depends only on a place, so that one part of a map never changes another.
func noise(c adventure.Cell, salt int) float64 {
	h := uint64(c.X)*0x9e3779b97f4a7c15 ^ uint64(c.Y)*0xc2b2ae3d27d4eb4f ^ uint64(salt)*0x165667b19e3779f9
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return float64(h>>40) / (1 << 24)
}

func areaOf(box grid.Box) ink.Rect {
	return ink.Rect{Min: centreOf(box.Min), Max: centreOf(box.Max)}.Grown(0.5)
}
