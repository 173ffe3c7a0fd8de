package level

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// stretch is the wall that is drawn for one edge, up to where the next begins.
type stretch struct {
	draw.Edge
	points []ink.Point
}

// circuit is a closed wall, clockwise round the floor.
type circuit []stretch

// line leaves out the points in the middle of a straight wall.
func (c circuit) line() []ink.Point {
	var line []ink.Point
	for _, s := range c {
		for _, at := range s.points {
			if n := len(line); n >= 2 && math.Abs(draw.Wedge(line[n-1].Minus(line[n-2]), at.Minus(line[n-1]))) < 1e-9 {
				line = line[:n-1]
			}
			line = append(line, at)
		}
	}
	return line
}

// whole returns a stretch with both its ends.
func (c circuit) whole(i int) []ink.Point {
	return append(slices.Clone(c[i].points), c[(i+1)%len(c)].points[0])
}

func linesOf(circuits []circuit) [][]ink.Point {
	lines := make([][]ink.Point, len(circuits))
	for i, c := range circuits {
		lines[i] = c.line()
	}
	return lines
}

// traceWalls returns the outlines of all the floor: the cells' edges, bent to each room's shape.
func (p *plan) traceWalls() []circuit {
	var walls []circuit
	traced, curves := map[draw.Edge]bool{}, map[*adventure.Room]*curvedWall{}
	for i := range p.Rooms {
		curves[&p.Rooms[i]] = p.curveOf(&p.Rooms[i])
	}
	for _, c := range p.cells {
		for _, side := range p.floor.Walls(c) {
			var ring []draw.Edge
			for e := (draw.Edge{Cell: c, Side: side}); !traced[e]; e = e.Next(p.floor) {
				ring, traced[e] = append(ring, e), true
			}
			if ring != nil {
				walls = append(walls, p.shapeRing(ring, curves))
			}
		}
	}
	return walls
}

func (p *plan) shapeRing(ring []draw.Edge, curves map[*adventure.Room]*curvedWall) circuit {
	var rough []ink.Point
	if slices.ContainsFunc(ring, func(e draw.Edge) bool { return p.isNatural(e.Cell) }) {
		rough = p.roughen(ring)
	}
	wall := make(circuit, len(ring))
	for i, e := range ring {
		room, corner, before := p.roomAt[e.Cell], e.At(-0.5, 0), ring[(i+len(ring)-1)%len(ring)]
		points := []ink.Point{corner}
		switch {
		case p.isNatural(e.Cell):
			points = rough[4*i : 4*i+4]
		case curves[room] != nil:
			points = curves[room].behind(e)
		case room != nil && room.Niches && p.hasNiche(room, e):
			points = append(points, e.At(-0.28, 0), e.At(-0.28, 0.18), e.At(-0.2, 0.32), e.At(0, 0.39), e.At(0.2, 0.32), e.At(0.28, 0.18), e.At(0.28, 0))
		}
		if p.pinned[corner] || p.Style != adventure.Caves && p.roomAt[before.Cell] != room {
			points[0] = corner
		}
		wall[i] = stretch{e, points}
	}
	return wall
}

// hasNiche sets them along the long walls, wherever the rock behind is thick enough.
func (p *plan) hasNiche(room *adventure.Room, e draw.Edge) bool {
	box := grid.Around(room.Cells...)
	if upright := e.Side == adventure.East || e.Side == adventure.West; upright != (box.Height() >= box.Width()) {
		return false
	}
	return !slices.ContainsFunc([]int{-1, 1}, func(turn int) bool { return p.floor[e.Cell.Step(e.Side, 1).Step(e.Side.Turn(turn), 1)] })
}

// roughen turns a ring of edges into a cave wall, of four points to an edge: it cuts the corners, pushes the wall in
// and out, and smooths it. No wall goes half a square into the rock, so two never meet.
func (p *plan) roughen(ring []draw.Edge) []ink.Point {
	points := make([]ink.Point, len(ring))
	for i, e := range ring {
		out := 0.52*draw.Noise(e.Cell, 4+int(e.Side)) - 0.1
		if way := p.wayAt[e.Cell]; way != nil && way.Kind.Descends() {
			out = 0.08 + 0.3*out
		} else if p.roomAt[e.Cell] == nil { // tunnels pinch, so that chambers stand out
			out = 0.75*out - 0.1
		}
		points[i] = e.At(0.4*draw.Noise(e.Cell, int(e.Side))-0.2, out)
	}
	for _, reach := range []float64{0.09, 0.03} {
		points = draw.Smooth(points, true)
		for i, at := range points {
			points[i] = at.Plus(ink.Polar(2*math.Pi*draw.Noise(draw.CellAt(at.Times(8)), 9), reach))
		}
	}
	return slices.Concat(points[len(points)-3:], points[:len(points)-3])
}
