// Package level draws the floor plan of a level: for the referee, for the players, and for a virtual tabletop.
package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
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

func (m *levelMap) drawDoors() {
	for _, door := range m.doorways {
		kind := door.Link.Kind
		p := draw.InCell(&m.doors, door.mouth.Facing().Cell, door.mouth.Side)
		if kind != adventure.Secret {
			p.Origin = door.centre()
		}
		isFound := m.audience == forParty && kind == adventure.Secret
		if m.audience != forReferee && kind != adventure.Portcullis && !isFound {
			if kind == adventure.Secret {
				continue
			}
			kind = adventure.Door
		}
		if kind == adventure.Secret && len(door.Link.Cells) == 1 && door.mouth != m.plan.mouths(door.Link)[0] {
			continue // one letter serves both ends
		}
		if form := door.Link.Form; kind == adventure.Door && (form == adventure.Double || form == adventure.Steel) {
			m.uses(string(form))
			symbols.Form(p, form)
			continue
		}
		m.uses(string(kind))
		symbols.Door(p, kind)
	}
	m.drawOpenings()
}

func (m *levelMap) drawFlights() {
	for _, link := range m.plan.links {
		if !link.Kind.Descends() {
			continue
		}
		p, symbol := draw.InCell(&m.flights, link.Cells[0], adventure.North), string(link.Kind)
		switch {
		case len(link.Cells) > 1 && (link.Kind == adventure.Stairs || link.Kind == adventure.Slope):
			p.Turned = grid.Heading(link.Cells[0], link.Cells[1])
			symbols.Flight(p, link.Kind, len(link.Cells), m.plan.roomAt[p.Cell] != nil || m.plan.isNatural(p.Cell))
		case link.Kind == adventure.Stairs && !routes.IsSpiral(link):
			if p.Turned = max(link.FromSide, adventure.North); link.ToSide != 0 {
				p.Turned = link.ToSide.Turn(2)
			}
			symbols.Flight(p, link.Kind, 1, m.plan.isNatural(p.Cell))
		case link.Kind == adventure.Slope:
			symbols.Flight(p, link.Kind, 1, true)
		default:
			if link.Kind == adventure.Stairs {
				symbol = "spiral"
			} else if m.plan.holds[link.To] {
				symbol += "-foot"
			}
			symbols.Well(p, symbol)
		}
		m.uses(symbol)
	}
}

// drawOpenings draws the narrow openings and the steps.
func (m *levelMap) drawOpenings() {
	for _, link := range m.plan.links {
		if link.Kind == adventure.Open && (link.Form == adventure.Narrow || link.Form == adventure.Steps) {
			mouths := m.plan.mouths(link)
			mouth := mouths[len(mouths)-1]
			symbols.Form(draw.InCell(&m.doors, mouth.Facing().Cell, mouth.Side), link.Form)
			m.uses(string(link.Form))
		}
	}
}
