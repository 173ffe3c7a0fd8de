package level

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// secretFloors lie under the rooms, whose own walls shut them off. They are tinted for the referee.
func (m *levelMap) secretFloors() []ink.Shape {
	tone := ink.White
	if m.audience == forReferee {
		tone = ink.Faint
	}
	var shapes []ink.Shape
	for _, outline := range m.hidden {
		shapes = append(shapes, ink.Path{Lines: [][]ink.Point{outline}, Closed: true, Fill: tone})
	}
	var squares [][]ink.Point
	for _, passage := range m.passages {
		for i, c := range passage.link.Cells[1:] {
			e := draw.Edge{Cell: c, Side: grid.Heading(c, passage.link.Cells[i])}
			squares = append(squares, []ink.Point{e.At(-0.5, 0), e.At(0.5, 0)})
		}
	}
	return append(shapes, ink.Path{Lines: squares, Stroke: ink.Mid, Width: draw.Fine, Dash: gridDash()}, draw.WallLine(m.hidden, draw.Heavy))
}

// wallShadow falls inside the north and west walls, in two steps. It is meant to be clipped to the floor.
func wallShadow(walls [][]ink.Point) []ink.Shape {
	cast := func(tone ink.Tone, length float64) ink.Shape {
		return ink.Path{Lines: slices.Concat(walls, draw.Displaced(walls, ink.Polar(math.Pi*0.28, length))), Closed: true, Fill: tone, Freehand: true}
	}
	return []ink.Shape{cast(ink.Faint, 0.42), cast(ink.Pale, 0.28)}
}

// gridLines rules the floor, and a little beyond it wherever a wall stands off the cells' edges. Edges that meet in a
// row are one line.
func (p *plan) gridLines() ink.Shape {
	isCurved := func(c adventure.Cell) bool {
		return p.roomAt[c] != nil && (p.isNatural(c) || p.roomAt[c].Shape != adventure.Square)
	}
	isRuled := func(e draw.Edge) bool {
		beyond := e.Facing().Cell
		return p.floor[e.Cell] && p.floor[beyond] || isCurved(e.Cell) || isCurved(beyond)
	}
	var lines [][]ink.Point
	for _, c := range p.cells {
		for _, side := range grid.Directions() {
			e := draw.Edge{Cell: c, Side: side}
			if side > adventure.East {
				if e = e.Facing(); p.floor[e.Cell] {
					continue
				}
			}
			along := func(n int) draw.Edge { return draw.Edge{Cell: e.Cell.Step(e.Side.Turn(1), n), Side: e.Side} }
			if !isRuled(e) || isRuled(along(-1)) {
				continue
			}
			length := 1
			for isRuled(along(length)) {
				length++
			}
			lines = append(lines, []ink.Point{e.At(-0.5, 0), along(length-1).At(0.5, 0)})
		}
	}
	return ink.Path{Lines: lines, Stroke: ink.Mid, Width: draw.Fine, Dash: gridDash()}
}

// floorDetails strews pebbles, cracks and worn flagstones, paler than anything that the key names. They depend on the
// walls alone, and so hint at nothing. They are meant to be clipped to the floor.
func (m *levelMap) floorDetails() []ink.Shape {
	var flags, cracks, pebbles, grit [][]ink.Point
	for _, c := range m.plan.cells {
		if way := m.plan.wayAt[c]; way != nil && (way.Kind.Descends() || len(way.Cells) == 1) {
			continue
		}
		p, natural := draw.InCell(nil, c, adventure.North), m.plan.isNatural(c)
		if !natural {
			flags = append(flags, flagstones(p)...)
		}
		for _, side := range append(m.plan.floor.Walls(c), 0) {
			luck := draw.Noise(c, 40+int(side))
			if natural {
				luck *= 0.7
			}
			if p.Turned = side; side == 0 { // open floor is cleaner
				p.Turned, luck = grid.Directions()[int(4*draw.Noise(c, 45))], 0.05+luck*4
			}
			x, y := 0.6*draw.Noise(c, 46)-0.3, 0.2*draw.Noise(c, 47)-0.3
			switch {
			case luck < 0.05:
				cracks = append(cracks, p.Through(x, -0.95, x, -0.5, x+0.1, -0.27, x-0.04, -0.1, x+0.09+y/2, 0.1, x+0.1, 0.34), p.Through(x-0.04, -0.1, x-0.22, y/2+0.1))
			case luck < 0.15:
				pebbles = append(pebbles, p.Lump(x, y, 0.08+0.07*draw.Noise(c, 48), 6))
				grit = append(grit, p.Lump(x+0.2, y+0.06, 0.04, 4))
			case luck < 0.23:
				grit = append(grit, p.Lump(x, y, 0.045, 4), p.Lump(x-0.15, y-0.05, 0.03, 4))
			}
		}
	}
	return []ink.Shape{
		ink.Path{Lines: flags, Closed: true, Stroke: ink.Mid, Width: draw.Hairline},
		ink.Path{Lines: cracks, Stroke: ink.Dark, Width: draw.Hairline},
		ink.Path{Lines: pebbles, Closed: true, Fill: ink.White, Stroke: ink.Dark, Width: draw.Fine},
		ink.Path{Lines: grit, Closed: true, Fill: ink.Dark},
	}
}

// flagstones show through the dust in patches.
func flagstones(p draw.Pen) [][]ink.Point {
	if draw.Noise(adventure.Cell{X: p.Cell.X / 2, Y: p.Cell.Y / 2}, 50) > 0.17 {
		return nil
	}
	var stones [][]ink.Point
	for i, stone := range [][3]float64{{-0.17, -0.33, 0.66}, {0.33, -0.33, 0.33}, {-0.25, 0, 0.5}, {0.25, 0, 0.5}, {-0.33, 0.33, 0.33}, {0.17, 0.33, 0.66}} {
		if draw.Noise(p.Cell, 51+i) < 0.5 {
			stones = append(stones, p.Oblong(stone[0], stone[1], stone[2]-0.08, 0.25))
		}
	}
	return stones
}

// gridDash puts six dots to a square.
func gridDash() []float64 { return []float64{1.0 / 15, 0.1} }
