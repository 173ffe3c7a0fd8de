package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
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
			e := edge{c, grid.Heading(c, passage.link.Cells[i])}
			squares = append(squares, []ink.Point{e.at(-0.5, 0), e.at(0.5, 0)})
		}
	}
	return append(shapes, ink.Path{Lines: squares, Stroke: ink.Mid, Width: fine, Dash: gridDash()}, wallLine(m.hidden, heavy))
}

// wallShadow falls inside the north and west walls, in two steps. It is meant to be clipped to the floor.
func wallShadow(walls [][]ink.Point) []ink.Shape {
	cast := func(tone ink.Tone, length float64) ink.Shape {
		return ink.Path{Lines: slices.Concat(walls, displaced(walls, ink.Polar(math.Pi*0.28, length))), Closed: true, Fill: tone}
	}
	return []ink.Shape{cast(ink.Faint, 0.42), cast(ink.Pale, 0.28)}
}

// gridLines rules the floor, and a little beyond it wherever a wall stands off the cells' edges. Edges that meet in a
// row are one line.
func (p *plan) gridLines() ink.Shape {
	isCurved := func(c adventure.Cell) bool {
		return p.roomAt[c] != nil && (p.isNatural(c) || p.roomAt[c].Shape != adventure.Square)
	}
	isRuled := func(e edge) bool {
		beyond := e.facing().cell
		return p.floor[e.cell] && p.floor[beyond] || isCurved(e.cell) || isCurved(beyond)
	}
	var lines [][]ink.Point
	for _, c := range p.cells {
		for _, side := range grid.Directions() {
			e := edge{c, side}
			if side > adventure.East {
				if e = e.facing(); p.floor[e.cell] {
					continue
				}
			}
			along := func(n int) edge { return edge{e.cell.Step(e.side.Turn(1), n), e.side} }
			if !isRuled(e) || isRuled(along(-1)) {
				continue
			}
			length := 1
			for isRuled(along(length)) {
				length++
			}
			lines = append(lines, []ink.Point{e.at(-0.5, 0), along(length-1).at(0.5, 0)})
		}
	}
	return ink.Path{Lines: lines, Stroke: ink.Mid, Width: fine, Dash: gridDash()}
}

// floorDetails strews pebbles, cracks and worn flagstones, paler than anything that the key names. They depend on the
// walls alone, and so hint at nothing. They are meant to be clipped to the floor.
func (m *levelMap) floorDetails() []ink.Shape {
	var flags, cracks, pebbles, grit [][]ink.Point
	for _, c := range m.plan.cells {
		if way := m.plan.wayAt[c]; way != nil && (way.Kind.Descends() || len(way.Cells) == 1) {
			continue
		}
		p, natural := inCell(nil, c, adventure.North), m.plan.isNatural(c)
		if !natural {
			flags = append(flags, p.flagstones()...)
		}
		for _, side := range append(m.plan.floor.Walls(c), 0) {
			luck := noise(c, 40+int(side))
			if natural {
				luck *= 0.7
			}
			if p.turned = side; side == 0 { // open floor is cleaner
				p.turned, luck = grid.Directions()[int(4*noise(c, 45))], 0.05+luck*4
			}
			x, y := 0.6*noise(c, 46)-0.3, 0.2*noise(c, 47)-0.3
			switch {
			case luck < 0.05:
				cracks = append(cracks, p.through(x, -0.95, x, -0.5, x+0.1, -0.27, x-0.04, -0.1, x+0.09+y/2, 0.1, x+0.1, 0.34), p.through(x-0.04, -0.1, x-0.22, y/2+0.1))
			case luck < 0.15:
				pebbles = append(pebbles, p.lump(x, y, 0.08+0.07*noise(c, 48), 6))
				grit = append(grit, p.lump(x+0.2, y+0.06, 0.04, 4))
			case luck < 0.23:
				grit = append(grit, p.lump(x, y, 0.045, 4), p.lump(x-0.15, y-0.05, 0.03, 4))
			}
		}
	}
	return []ink.Shape{
		ink.Path{Lines: flags, Closed: true, Stroke: ink.Mid, Width: hairline},
		ink.Path{Lines: cracks, Stroke: ink.Dark, Width: hairline},
		ink.Path{Lines: pebbles, Closed: true, Fill: ink.White, Stroke: ink.Dark, Width: fine},
		ink.Path{Lines: grit, Closed: true, Fill: ink.Dark},
	}
}

// flagstones show through the dust in patches.
func (p pen) flagstones() [][]ink.Point {
	if noise(adventure.Cell{X: p.cell.X / 2, Y: p.cell.Y / 2}, 50) > 0.17 {
		return nil
	}
	var stones [][]ink.Point
	for i, stone := range [][3]float64{{-0.17, -0.33, 0.66}, {0.33, -0.33, 0.33}, {-0.25, 0, 0.5}, {0.25, 0, 0.5}, {-0.33, 0.33, 0.33}, {0.17, 0.33, 0.66}} {
		if noise(p.cell, 51+i) < 0.5 {
			stones = append(stones, p.oblong(stone[0], stone[1], stone[2]-0.08, 0.25))
		}
	}
	return stones
}

// gridDash puts six dots to a square.
func gridDash() []float64 { return []float64{1.0 / 15, 0.1} }
