// Package level draws the floor plan of a level: for the referee, for the players, and for a virtual tabletop.
package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// audience is whom a level is drawn for.
type audience int

const (
	forReferee  audience = iota
	forPlayers           // who are given a plan with the secrets already cut out
	forParty             // who are given only what they have found, secret doors included
	forTabletop          // where every room shows, but no secret door, trap or lock
)

// levelMap is one level while it is drawn.
type levelMap struct {
	draw.Figure
	masonry
	plan       *plan
	audience   audience
	hidden     [][]ink.Point // the outlines of the secret passages that show
	shores     [][]ink.Point // the edges of water and chasms
	pieces     []placedPiece
	doors      []ink.Shape
	wet        []ink.Shape // water, chasms and works, to be clipped to the floor
	flights    []ink.Shape
	traps      []ink.Shape
	trapped    []*adventure.Room   // in which each of those lies
	blocks     [][]ink.Point       // what blocks sight among the works
	mechanisms [][]*adventure.Room // for the referee
	symbols    []string            // in the order first used
	labels     *labels.Labels
}

// Draw draws the referee's map of a level, counted from 0 at the top, with whichever of some mechanisms are on it.
func Draw(d *adventure.Dungeon, index int, l *labels.Labels, mechanisms ...adventure.Mechanism) *draw.Figure {
	m := drawPlan(newPlan(&d.Levels[index], d.Links), forReferee, l)
	if m.mechanisms = mechanismsOn(m.plan, mechanisms); m.mechanisms != nil {
		m.uses("mechanism")
	}
	if slices.ContainsFunc(routes.Keyed(*m.plan.Level), isOccupied) {
		m.uses("occupied")
	}
	m.Keys = m.legend()
	m.InsetOn = m.inset
	m.Inset = func(rooms []string, box ink.Rect) ([]ink.Shape, []ink.Link) { return m.inset(ink.Faint, rooms, box) }
	if len(routes.Keyed(*m.plan.Level)) >= 100 { // three digits need more space
		m.LeastScale = 10
	}
	return &m.Figure
}

// DrawForPlayers draws what can be walked without finding a secret door. It has no numbers, traps or locks, and is
// blank unless the level IsKnown.
func DrawForPlayers(d *adventure.Dungeon, index int, l *labels.Labels) *draw.Figure {
	return &drawPlan(knownPlan(d, index), forPlayers, l).Figure
}

func drawPlan(p *plan, whom audience, l *labels.Labels) *levelMap {
	m := &levelMap{plan: p, masonry: p.build(), audience: whom, labels: l}
	m.Figure = draw.Figure{
		Frame: p.bounds().Grown(1.5), LeastScale: 7, Marks: m.marks,
		Sketch: []ink.Shape{ink.Path{Lines: draw.Coarsened(m.walls, 0.12), Closed: true, Fill: ink.Pale}},
	}
	if whom == forTabletop {
		m.Frame = p.bounds().Grown(2)
	}
	for _, passage := range m.passages {
		// On a tabletop a lone square of floor between two rooms would be a picture of the door.
		if whom == forReferee || whom == forParty || len(passage.link.Cells) > 1 {
			m.hidden = append(m.hidden, passage.wall.line())
		}
	}
	m.drawDoors()
	m.drawFlights()
	furniture := append(m.furniture(), m.deadEnds()...)
	m.drawTraps()
	water, courses := m.water(), append(m.courses(), m.drawWorks()...)
	m.wet = slices.Concat(water, courses)
	under := draw.Coarsened(m.walls, draw.Heavy*0.4) // the wall's line hides the difference
	floor := slices.Concat(
		m.secretFloors(),
		[]ink.Shape{
			ink.Path{Lines: under, Closed: true, Fill: ink.White, Freehand: true},
			ink.Group{Clip: under, Shapes: slices.Concat(wallShadow(under), m.floorDetails(), water, []ink.Shape{p.gridLines()}, courses, m.flights)},
		},
		[]ink.Shape{draw.WallLine(draw.Coarsened(m.walls, 0.012), draw.Heavy), ink.Path{Lines: m.partitions, Stroke: ink.Black, Width: draw.Heavy, Round: true}},
		m.doors, furniture)
	m.Plan = slices.Concat(m.hiddenCourse(), draw.RockAround(slices.Concat(m.walls, m.hidden)), floor)
	m.Unhatched = slices.Concat([]ink.Shape{draw.FillRect(m.Frame, ink.Black)}, m.hiddenCourse(), floor)
	m.Keys = m.legend()
	return m
}

// uses notes a symbol for the legend.
func (m *levelMap) uses(symbol string) {
	if !slices.Contains(m.symbols, symbol) {
		m.symbols = append(m.symbols, symbol)
	}
}
