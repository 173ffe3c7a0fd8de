package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// water draws pools and flooded rooms. It spills past the walls, and is meant to be clipped to the floor.
func (m *levelMap) water() []ink.Shape {
	var shapes []ink.Shape
	for _, room := range m.plan.Rooms {
		if len(room.Water) == 0 {
			continue
		}
		m.uses("water")
		pool := &plan{Level: &adventure.Level{Style: adventure.Caves}, floor: grid.Set{}}
		for _, wet := range room.Water {
			for c := range grid.Around(wet).Grown(1).Cells {
				// Rock that another room's wall may bulge into is left dry.
				shared := slices.ContainsFunc(slices.Collect(grid.Around(c).Grown(1).Cells), func(near adventure.Cell) bool {
					return m.plan.roomAt[near] != nil && m.plan.roomAt[near].ID != room.ID
				})
				if !pool.floor[c] && (c == wet || !m.plan.floor[c] && (!shared || m.plan.Style != adventure.Caves)) {
					pool.cells, pool.floor[c] = append(pool.cells, c), true
				}
			}
		}
		shapes = append(shapes, ink.Path{Lines: pool.traceWalls(), Closed: true, Fill: ink.Faint, Stroke: ink.Dark, Width: fine})
		for _, c := range room.Water {
			if (c.X+c.Y)%2 == 0 && c != room.Label {
				inCell(&shapes, c, adventure.North).ripple()
			}
		}
	}
	return shapes
}

// courses draws a stream or chasm along its whole length, and is meant to be clipped to the floor.
func (m *levelMap) courses() []ink.Shape {
	var shapes []ink.Shape
	if len(m.plan.Stream) > 1 {
		m.uses("stream")
		shapes = stream(m.plan.Stream)
	}
	if len(m.plan.Chasm) > 1 {
		m.uses("chasm")
		shapes = append(shapes, chasm(m.plan.Chasm))
	}
	return shapes
}

// midline runs through some cells and a little beyond each end.
func midline(course []adventure.Cell) []ink.Point {
	line := []ink.Point{centreOf(course[0]).Times(2).Minus(centreOf(course[1]))}
	for _, c := range course {
		line = append(line, centreOf(c).Plus(ink.Polar(2*math.Pi*noise(c, 11), 0.14)))
	}
	last := len(course) - 1
	return smooth(append(line, centreOf(course[last]).Times(2).Minus(centreOf(course[last-1]))), false)
}

// hiddenCourse dots a stream's way through the rock.
func (m *levelMap) hiddenCourse() []ink.Shape {
	inside := func(c adventure.Cell) bool { return m.plan.floor[c] }
	course := m.plan.Stream[max(slices.IndexFunc(m.plan.Stream, inside), 0):]
	for len(course) > 0 && !inside(course[len(course)-1]) {
		course = course[:len(course)-1]
	}
	if len(course) < 2 {
		return nil
	}
	return []ink.Shape{ink.Path{Lines: [][]ink.Point{smooth(midline(course), false)}, Stroke: ink.Mid, Width: 0.12, Dash: []float64{0.12, 0.22}}}
}

func stream(course []adventure.Cell) []ink.Shape {
	outline := smooth(banks(course, 0.32), true)
	shapes := []ink.Shape{ink.Path{Lines: [][]ink.Point{outline}, Closed: true, Fill: ink.Pale, Stroke: ink.Black, Width: fine}}
	for _, c := range course {
		inCell(&shapes, c, adventure.North).ripple()
	}
	return shapes
}

func chasm(course []adventure.Cell) ink.Shape {
	return ink.Path{Lines: [][]ink.Point{banks(course, 0.2)}, Closed: true, Fill: ink.Dark, Stroke: ink.Black, Width: medium}
}

// banks returns an uneven outline round a course, at least so far from its middle.
func banks(course []adventure.Cell, least float64) []ink.Point {
	line := midline(course)
	outline := make([]ink.Point, 2*len(line))
	for i, at := range line {
		along := line[min(i+1, len(line)-1)].Minus(line[max(i-1, 0)])
		across := ink.Point{X: -along.Y, Y: along.X}.Times(1 / max(along.Length(), 0.01))
		outline[i] = at.Plus(across.Times(least + 0.24*noise(course[0], i)))
		outline[len(outline)-1-i] = at.Minus(across.Times(least + 0.24*noise(course[1], i)))
	}
	return outline
}
