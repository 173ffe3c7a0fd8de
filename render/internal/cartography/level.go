package cartography

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// levelMap is one level while it is drawn.
type levelMap struct {
	Figure
	plan    *plan
	walls   [][]ink.Point
	doors   []ink.Shape
	seals   []ink.Shape // longer than their passages are wide, so they need clipping to the floor
	flights []ink.Shape
	traps   []ink.Shape
	symbols []string // in the order first used
	labels  *labels.Labels
}

// plan indexes a level's floor.
type plan struct {
	*adventure.Level
	links   []*adventure.Link
	cells   []adventure.Cell
	floor   grid.Set
	flights grid.Set
	roomAt  map[adventure.Cell]*adventure.Room
	holds   map[string]bool // room ids
}

func newPlan(d *adventure.Dungeon, index int) *plan {
	p := &plan{Level: &d.Levels[index], roomAt: map[adventure.Cell]*adventure.Room{}, holds: map[string]bool{}, flights: grid.Set{}}
	for i, room := range p.Rooms {
		p.cells, p.holds[room.ID] = append(p.cells, room.Cells...), true
		for _, c := range room.Cells {
			p.roomAt[c] = &p.Rooms[i]
		}
	}
	for i, link := range d.Links {
		if p.holds[link.From] || p.holds[link.To] {
			p.links, p.cells = append(p.links, &d.Links[i]), append(p.cells, link.Cells...)
			if link.Kind.Descends() {
				p.flights.Add(link.Cells...)
			}
		}
	}
	p.floor = grid.NewSet(p.cells...)
	return p
}

// DrawLevel draws a level, counted from 0 at the top.
func DrawLevel(d *adventure.Dungeon, index int, l *labels.Labels) *Figure {
	p := newPlan(d, index)
	m := &levelMap{plan: p, walls: p.traceWalls(), labels: l}
	m.Figure = Figure{
		Frame: areaOf(grid.Around(p.cells...)).Grown(1.4), LeastScale: 7, Marks: m.marks, Inset: m.inset,
		Sketch: []ink.Shape{ink.Path{Lines: m.walls, Closed: true, Fill: ink.Pale}},
	}
	if len(routes.Keyed(*p.Level)) >= 100 { // three digits need more space
		m.LeastScale = 10
	}
	m.drawDoors()
	m.drawFlights()
	m.Plan = []ink.Shape{
		ink.Group{Shapes: m.hiddenCourse()},
		ink.Path{Lines: m.walls, Closed: true, Stroke: ink.Pale, Width: 1.15, Round: true},
		ink.Path{Lines: p.hatch(m.walls), Stroke: ink.Black, Width: fine},
		ink.Path{Lines: m.walls, Closed: true, Fill: ink.White},
		ink.Group{Clip: m.walls, Shapes: slices.Concat(m.water(), []ink.Shape{m.shadow(), p.gridLines()}, m.courses(), m.seals)},
		ink.Path{Lines: m.walls, Closed: true, Stroke: ink.Black, Width: heavy, Round: true},
	}
	m.Plan = slices.Concat(m.Plan, m.doors, m.flights)
	m.drawRooms()
	m.keys = m.legend()
	return &m.Figure
}

// uses notes a symbol for the legend.
func (m *levelMap) uses(symbol string) {
	if !slices.Contains(m.symbols, symbol) {
		m.symbols = append(m.symbols, symbol)
	}
}

// shadow falls inside the north and west walls.
func (m *levelMap) shadow() ink.Shape {
	var cast [][]ink.Point
	for _, wall := range m.walls {
		line := make([]ink.Point, len(wall))
		for i, at := range wall {
			line[i] = at.Plus(ink.Point{X: 0.09, Y: 0.11})
		}
		cast = append(cast, line)
	}
	return ink.Path{Lines: cast, Closed: true, Stroke: ink.Pale, Width: 0.3, Round: true}
}

func (p *plan) gridLines() ink.Shape {
	var lines [][]ink.Point
	for _, c := range p.cells {
		for _, side := range grid.Directions() {
			// A curved wall stands off the cells' edges, so there the lines must reach it.
			curved := p.roomAt[c] != nil && p.roomAt[c].Shape != adventure.Square
			if inner := p.floor[c.Step(side, 1)]; inner && side <= adventure.East || !inner && curved && p.Style != adventure.Caves {
				lines = append(lines, []ink.Point{edge{c, side}.at(-0.5, 0), edge{c, side}.at(0.5, 0)})
			}
		}
	}
	return ink.Path{Lines: lines, Stroke: ink.Mid, Width: fine, Dash: []float64{0.07, 0.13}}
}

func (m *levelMap) drawDoors() {
	for _, link := range m.plan.links {
		if link.Kind.Descends() || link.Kind == adventure.Open {
			continue
		}
		m.uses(string(link.Kind))
		near := inCell(&m.doors, link.Cells[0], link.FromSide.Turn(2))
		far := inCell(&m.doors, link.Cells[len(link.Cells)-1], link.ToSide.Turn(2))
		if link.Kind == adventure.Secret {
			inCell(&m.seals, near.cell, near.turned).seal(m.plan.Style)
			inCell(&m.seals, far.cell, far.turned).seal(m.plan.Style)
			if len(link.Cells) > 1 {
				near.door(link.Kind, m.labels.Say("map-secret"))
			}
		}
		far.door(link.Kind, m.labels.Say("map-secret"))
	}
}

func (m *levelMap) drawFlights() {
	for _, link := range m.plan.links {
		if !link.Kind.Descends() {
			continue
		}
		p := inCell(&m.flights, link.Cells[0], grid.Heading(link.Cells[0], link.Cells[len(link.Cells)-1]))
		switch {
		case len(link.Cells) > 1:
			if length := float64(len(link.Cells)); m.plan.roomAt[p.cell] != nil {
				p.box(ink.White, 0, (1-length)/2, 0.9, length-0.06)
			}
			p.flight(link.Kind, len(link.Cells))
			m.uses(string(link.Kind))
		case link.Kind == adventure.Stairs:
			p.turned = adventure.North
			p.well(link.Kind, false)
			m.uses("spiral")
		default:
			p.well(link.Kind, m.plan.holds[link.To])
			m.uses(string(link.Kind))
		}
	}
}

func (m *levelMap) drawRooms() {
	for _, room := range routes.Keyed(*m.plan.Level) {
		if room.Trap != nil {
			inCell(&m.traps, room.Trap.At, adventure.North).trap(trapSymbol(room.Trap))
			m.uses(trapSymbol(room.Trap))
		}
		for _, piece := range room.Furniture {
			inCell(&m.Plan, piece.At, max(piece.Wall, adventure.North)).furnish(piece.Kind)
			m.uses("furniture-" + piece.Kind)
		}
	}
}
