package level

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// water draws pools and flooded rooms. It spills past the walls, and is meant to be clipped to the floor.
func (m *levelMap) water() []ink.Shape {
	var shapes []ink.Shape
	for _, pool := range m.plan.pools() {
		m.uses("water")
		shore := draw.Coarsened(m.shoreOf(pool), 0.015)
		m.shores = append(m.shores, shore...)
		shapes = append(shapes, ink.Path{Lines: shore, Closed: true, Fill: ink.Pale},
			ink.Path{Lines: shore, Closed: true, Stroke: ink.Faint, Width: 0.3, Round: true}, draw.WallLine(shore, draw.Fine))
		for _, c := range pool.wet {
			if (c.X+c.Y)%2 == 0 {
				symbols.Ripple(draw.InCell(&shapes, c, adventure.North).At(0.3*draw.Noise(c, 12)-0.15, 0.4*draw.Noise(c, 13)-0.2, 1))
			}
		}
	}
	return shapes
}

// pool is some water, and the floor that it may lap.
type pool struct {
	wet   []adventure.Cell
	basin grid.Set
}

// pools are each a room's or a passage's, but on the referee's own map water runs on through doors and corridors.
func (p *plan) pools() (pools []pool) {
	whole := pool{basin: grid.Set{}}
	for _, room := range p.Rooms {
		if whole.wet = append(whole.wet, room.Water...); len(room.Water) > 0 {
			pools = append(pools, pool{room.Water, grid.NewSet(room.Cells...)})
		}
	}
	for _, link := range p.links {
		if link.Kind != adventure.Secret && len(link.Water) > 0 {
			whole.wet = append(whole.wet, link.Water...)
			pools = append(pools, pool{link.Water, grid.NewSet(link.Cells...)})
		}
	}
	if !p.Imported || whole.wet == nil {
		return pools
	}
	for _, wet := range whole.wet {
		for c := range grid.Around(wet).Grown(1).Cells {
			whole.basin[c] = p.floor[c]
		}
	}
	return []pool{whole}
}

// shoreOf returns the outline of some water, which runs on under the rock so that it meets the walls.
func (m *levelMap) shoreOf(water pool) [][]ink.Point {
	pool := &plan{Level: &adventure.Level{Style: adventure.Caves}, floor: grid.Set{}, roomAt: map[adventure.Cell]*adventure.Room{}}
	for _, wet := range water.wet {
		for c := range grid.Around(wet).Grown(1).Cells {
			if c == wet || !m.plan.floor[c] || m.plan.roomAt[c] == nil && !m.plan.isNatural(c) && !m.plan.Imported {
				pool.dig(c)
			}
		}
	}
	shore := linesOf(pool.traceWalls())
	for i, line := range shore {
		for j, at := range line {
			// It stops short of the middle of the rock, into which another room's wall may bulge.
			nearest, gap := at, math.Inf(1)
			for c := range grid.Around(draw.CellAt(at)).Grown(2).Cells {
				held := draw.NearestIn(draw.AreaOf(grid.Around(c)).Grown(0.49), at)
				if distance := held.Minus(at).Length(); water.basin[c] && distance < gap {
					nearest, gap = held, distance
				}
			}
			shore[i][j] = nearest
		}
	}
	return shore
}

// courses draws a stream or chasm where it crosses the floor, and is meant to be clipped to it.
func (m *levelMap) courses() []ink.Shape {
	var shapes []ink.Shape
	for _, run := range m.plan.crossings(m.plan.Stream) {
		m.uses("stream")
		shapes, m.shores = append(shapes, stream(run)...), append(m.shores, banks(run), midline(run))
	}
	for _, run := range m.plan.crossings(m.plan.Chasm) {
		m.uses("chasm")
		shapes, m.shores = append(shapes, chasm(run)...), append(m.shores, brink(run, 1), midline(run))
	}
	return shapes
}

// crossings returns each part of a course that is on the floor, with a cell of rock at each end. A part is drawn from
// nothing else, so it tells nothing of where the course goes next.
func (p *plan) crossings(course []adventure.Cell) [][]adventure.Cell {
	var runs [][]adventure.Cell
	for from := 0; from < len(course); from++ {
		to := from
		for to < len(course) && p.floor[course[to]] {
			to++
		}
		if run := course[max(from-1, 0):min(to+1, len(course))]; to > from && len(run) > 1 {
			runs = append(runs, run)
		}
		from = to
	}
	return runs
}

// midline runs through some cells, from the middle of the first to the middle of the last.
func midline(course []adventure.Cell) []ink.Point {
	var line []ink.Point
	for _, c := range course {
		line = append(line, draw.CentreOf(c).Plus(ink.Polar(2*math.Pi*draw.Noise(c, 11), 0.14)))
	}
	return slices.Concat([]ink.Point{draw.CentreOf(course[0])}, draw.Smooth(line, false), []ink.Point{draw.CentreOf(course[len(course)-1])})
}

// hiddenCourse dots a stream's way through the rock, for the referee alone.
func (m *levelMap) hiddenCourse() []ink.Shape {
	inside := func(c adventure.Cell) bool { return m.plan.floor[c] }
	course := m.plan.Stream[max(slices.IndexFunc(m.plan.Stream, inside), 0):]
	for len(course) > 0 && !inside(course[len(course)-1]) {
		course = course[:len(course)-1]
	}
	if len(course) < 2 || m.audience != forReferee {
		return nil
	}
	if slices.ContainsFunc(course, func(c adventure.Cell) bool { return !inside(c) }) {
		m.uses("stream-buried")
	}
	return []ink.Shape{buriedStream(draw.Smooth(midline(course), false))}
}

func buriedStream(line []ink.Point) ink.Shape {
	return ink.Path{Lines: [][]ink.Point{line}, Stroke: ink.Mid, Width: 0.12, Dash: []float64{0.12, 0.22}}
}

func stream(course []adventure.Cell) []ink.Shape {
	outline := draw.Smooth(banks(course), true)
	shapes := []ink.Shape{ink.Path{Lines: [][]ink.Point{outline}, Closed: true, Fill: ink.Pale, Stroke: ink.Black, Width: draw.Fine}}
	current := [][]ink.Point{draw.Smooth(midline(course), false)}
	for i, side := range []float64{-0.1, 0.1} {
		shapes = append(shapes, ink.Path{
			Lines: draw.Displaced(current, ink.Point{X: side * 0.7, Y: side}), Stroke: ink.Dark, Width: draw.Hairline, Dash: []float64{0.5 - 0.2*float64(i), 0.35},
		})
	}
	return shapes
}

// chasm is a jagged crack that darkens towards its middle.
func chasm(course []adventure.Cell) []ink.Shape {
	var shapes []ink.Shape
	for _, step := range []struct {
		tone  ink.Tone
		width float64
	}{{ink.Mid, 1}, {ink.Dark, 0.66}, {ink.Black, 0.33}} {
		layer := ink.Path{Lines: [][]ink.Point{brink(course, step.width)}, Closed: true, Fill: step.tone}
		if shapes == nil {
			layer.Stroke, layer.Width = ink.Black, draw.Medium
		}
		shapes = append(shapes, layer)
	}
	return shapes
}

// brink returns the outline of a chasm, or of a part of its width.
func brink(course []adventure.Cell, part float64) []ink.Point {
	line := draw.Rounded(midline(course))
	outline := make([]ink.Point, 2*len(line))
	for i, at := range line {
		across := draw.LeftOf(line[max(i-2, 0)], line[min(i+2, len(line)-1)])
		swell := 0.3 + 0.13*math.Sin(1.9*at.X+1.3*at.Y)
		width := func(salt int) float64 {
			return part * (swell + 0.32*math.Pow(draw.Noise(draw.CellAt(at.Times(7)), salt), 2))
		}
		outline[i], outline[len(outline)-1-i] = at.Plus(across.Times(width(16))), at.Minus(across.Times(width(17)))
	}
	return outline
}

// banks returns an uneven outline round a stream.
func banks(course []adventure.Cell) []ink.Point {
	const least = 0.3
	line := midline(course)
	outline := make([]ink.Point, 2*len(line))
	for i, at := range line {
		across, place := draw.LeftOf(line[max(i-1, 0)], line[min(i+1, len(line)-1)]), draw.CellAt(at.Times(4))
		outline[i] = at.Plus(across.Times(least + 0.22*draw.Noise(place, 14)))
		outline[len(outline)-1-i] = at.Minus(across.Times(least + 0.22*draw.Noise(place, 15)))
	}
	return outline
}
