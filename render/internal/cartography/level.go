package cartography

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// audience is whom a level is drawn for.
type audience int

const (
	forReferee  audience = iota
	forPlayers           // who are given a plan with the secrets already cut out
	forTabletop          // where every room shows, but no secret door, trap or lock
)

// levelMap is one level while it is drawn.
type levelMap struct {
	Figure
	masonry
	plan     *plan
	audience audience
	hidden   [][]ink.Point // the outlines of the secret passages that show
	shores   [][]ink.Point // the edges of water and chasms
	pieces   []placedPiece
	doors    []ink.Shape
	wet      []ink.Shape // water and chasms, to be clipped to the floor
	flights  []ink.Shape
	traps    []ink.Shape
	symbols  []string // in the order first used
	labels   *labels.Labels
}

// DrawLevel draws the referee's map of a level, counted from 0 at the top.
func DrawLevel(d *adventure.Dungeon, index int, l *labels.Labels) *Figure {
	m := drawPlan(newPlan(&d.Levels[index], d.Links), forReferee, l)
	m.insetOn = m.inset
	m.Inset = func(rooms []string, box ink.Rect) ([]ink.Shape, []ink.Link) { return m.inset(ink.Faint, rooms, box) }
	if len(routes.Keyed(*m.plan.Level)) >= 100 { // three digits need more space
		m.LeastScale = 10
	}
	return &m.Figure
}

// DrawPlayersLevel draws what can be walked without finding a secret door. It has no numbers, traps or locks, and is
// blank unless the level IsKnown.
func DrawPlayersLevel(d *adventure.Dungeon, index int, l *labels.Labels) *Figure {
	return &drawPlan(knownPlan(d, index), forPlayers, l).Figure
}

func drawPlan(p *plan, whom audience, l *labels.Labels) *levelMap {
	m := &levelMap{plan: p, masonry: p.build(), audience: whom, labels: l}
	m.Figure = Figure{
		Frame: p.bounds().Grown(1.5), LeastScale: 7, Marks: m.marks,
		Sketch: []ink.Shape{ink.Path{Lines: coarsened(m.walls, 0.12), Closed: true, Fill: ink.Pale}},
	}
	if whom == forTabletop {
		m.Frame = p.bounds().Grown(2)
	}
	for _, passage := range m.passages {
		// On a tabletop a lone square of floor between two rooms would be a picture of the door.
		if whom == forReferee || len(passage.link.Cells) > 1 {
			m.hidden = append(m.hidden, passage.wall.line())
		}
	}
	m.drawDoors()
	m.drawFlights()
	furniture := m.furniture()
	m.drawTraps()
	water, courses := m.water(), m.courses()
	m.wet = slices.Concat(water, courses)
	under := coarsened(m.walls, heavy*0.4) // the wall's line hides the difference
	floor := slices.Concat(
		m.secretFloors(),
		[]ink.Shape{
			ink.Path{Lines: under, Closed: true, Fill: ink.White},
			ink.Group{Clip: under, Shapes: slices.Concat(wallShadow(under), m.floorDetails(), water, []ink.Shape{p.gridLines()}, courses, m.flights)},
		},
		[]ink.Shape{wallLine(coarsened(m.walls, 0.012), heavy), ink.Path{Lines: m.partitions, Stroke: ink.Black, Width: heavy, Round: true}},
		m.doors, furniture)
	m.Plan = slices.Concat(m.hiddenCourse(), rockAround(slices.Concat(m.walls, m.hidden)), floor)
	m.unhatched = slices.Concat([]ink.Shape{fillRect(m.Frame, ink.Black)}, m.hiddenCourse(), floor)
	m.keys = m.legend()
	return m
}

// uses notes a symbol for the legend.
func (m *levelMap) uses(symbol string) {
	if !slices.Contains(m.symbols, symbol) {
		m.symbols = append(m.symbols, symbol)
	}
}

func fillRect(r ink.Rect, tone ink.Tone) ink.Path {
	return ink.Path{Lines: [][]ink.Point{r.Corners()}, Closed: true, Fill: tone}
}

func wallLine(walls [][]ink.Point, width float64) ink.Path {
	return ink.Path{Lines: walls, Closed: true, Stroke: ink.Black, Width: width, Round: true}
}

func (m *levelMap) drawDoors() {
	for _, door := range m.doorways {
		kind := door.Link.Kind
		p := inCell(&m.doors, door.mouth.facing().cell, door.mouth.side)
		if kind != adventure.Secret {
			p.origin = door.centre()
		}
		if m.audience != forReferee && kind != adventure.Portcullis {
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
			p.form(form)
			continue
		}
		m.uses(string(kind))
		p.door(kind)
	}
	m.drawOpenings()
}

func (m *levelMap) drawFlights() {
	for _, link := range m.plan.links {
		if !link.Kind.Descends() {
			continue
		}
		p, symbol := inCell(&m.flights, link.Cells[0], adventure.North), string(link.Kind)
		switch {
		case len(link.Cells) > 1 && (link.Kind == adventure.Stairs || link.Kind == adventure.Slope):
			p.turned = grid.Heading(link.Cells[0], link.Cells[1])
			p.flight(link.Kind, len(link.Cells), m.plan.roomAt[p.cell] != nil || m.plan.isNatural(p.cell))
		case link.Kind == adventure.Stairs && !routes.IsSpiral(link):
			if p.turned = max(link.FromSide, adventure.North); link.ToSide != 0 {
				p.turned = link.ToSide.Turn(2)
			}
			p.flight(link.Kind, 1, m.plan.isNatural(p.cell))
		case link.Kind == adventure.Slope:
			p.flight(link.Kind, 1, true)
		default:
			if link.Kind == adventure.Stairs {
				symbol = "spiral"
			} else if m.plan.holds[link.To] {
				symbol += "-foot"
			}
			p.well(symbol)
		}
		m.uses(symbol)
	}
}
