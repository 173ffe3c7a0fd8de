package level

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// Tabletop is a level for a virtual tabletop: a picture of every room, with no secrets drawn, and what blocks sight.
type Tabletop struct {
	Frame    ink.Rect // on the grid
	Picture  []ink.Shape
	Walls    [][]ink.Point // open lines, with a gap for each doorway
	Pillars  [][]ink.Point // and stacks, cells and the like
	Doorways []Doorway
}

// DrawTabletop draws a level, counted from 0 at the top.
func DrawTabletop(d *adventure.Dungeon, index int, blue bool, l *labels.Labels) Tabletop {
	m := drawPlan(newPlan(&d.Levels[index], d.Links), forTabletop, l)
	t := Tabletop{Frame: m.Frame, Picture: m.Plan, Walls: m.sightLines(), Pillars: m.blocks, Doorways: m.doorways}
	if blue {
		t.Picture = m.InBlue().Plan
	}
	for _, piece := range m.pieces {
		if piece.kind == "pillar" || piece.kind == "column" {
			t.Pillars = append(t.Pillars, draw.Arc(piece.area.Centre(), symbols.PillarRadius, 0, 2*math.Pi, 8))
		}
	}
	return t
}

// sightLines returns every wall, cut at the secret doors.
func (m *masonry) sightLines() [][]ink.Point {
	lines, gaps := slices.Clone(m.partitions), map[draw.Edge]Doorway{}
	for _, door := range m.doorways {
		if door.Link.Kind == adventure.Secret {
			gaps[door.mouth], gaps[door.mouth.Facing()] = door, door
		} else {
			lines = append(lines, door.jambs()...)
		}
	}
	circuits := slices.Clone(m.circuits)
	for _, passage := range m.passages {
		circuits = append(circuits, passage.wall)
	}
	for _, c := range circuits {
		// Starting at a gap leaves no stub, which would be too short for a tabletop.
		first := max(slices.IndexFunc(c, func(s stretch) bool { return gaps[s.Edge].Link != nil }), 0)
		c = slices.Concat(c[first:], c[:first])
		var line []ink.Point
		for _, s := range c {
			door, open := gaps[s.Edge]
			if !open {
				line = append(line, s.points...)
				continue
			}
			lines, line = append(lines, append(line, s.points[0])), []ink.Point{door.Ends[0]}
			if s.points[0] == door.Ends[0] {
				line[0] = door.Ends[1]
			}
		}
		lines = append(lines, append(line, c[0].points[0]))
	}
	return lines
}
