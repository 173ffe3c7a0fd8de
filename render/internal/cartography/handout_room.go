package cartography

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// roughPlan is the part of a level that a treasure map shows.
type roughPlan struct {
	cells   []adventure.Cell
	floor   grid.Set
	curved  grid.Set      // cells whose walls are rounded
	unknown grid.Set      // cells that passages run on into
	doors   [][]ink.Point // outlines
	treads  [][]ink.Point
}

// roomHandout sketches the way from a stair to a room, to fill a scrap.
func roomHandout(ways *routes.Map, to string, l *labels.Labels) (drawing, lettering []ink.Shape) {
	route := routeTo(ways, to)
	p := newRoughPlan(ways, route)
	trail := route.trail(ways)

	// The title and the compass have a band at the top and one at the side.
	space, wanted := scrapArea().Grown(-scrapMargin), areaOf(grid.Around(p.cells...)).Grown(0.8)
	head := ink.Rect{Min: space.Min, Max: ink.Point{X: space.Max.X, Y: space.Min.Y + 3}}
	space.Min.Y, space.Max.X = head.Max.Y, space.Max.X-4.2
	scale := min(space.Size().X/wanted.Size().X, space.Size().Y/wanted.Size().Y, 1.8)
	offset := space.Centre().Minus(wanted.Centre().Times(scale))
	offset.X += min((space.Size().X-wanted.Size().X*scale)/2, 2.1)

	rings, walls := p.walls()
	dots, _ := trailMark(trail, min(1/scale, 1.4))
	shapes := slices.Concat([]ink.Shape{
		ink.Path{Lines: shading(walls), Stroke: blend(sepia, sand, 0.45), Width: 0.045 / scale},
		ink.Path{Lines: rings, Closed: true, Fill: blend(parchment, ink.White, 0.45)},
		ink.Path{Lines: walls, Stroke: sepia, Width: min(0.14/scale, 0.25), Round: true},
		ink.Path{Lines: p.treads, Stroke: sepia, Width: min(0.07/scale, 0.14), Round: true},
		dots,
		ink.Path{Lines: p.doors, Closed: true, Fill: parchment, Stroke: sepia, Width: min(0.08/scale, 0.14)},
	}, spotMark(trail[len(trail)-1], min(max(1.5, 1.2/scale), 1.9/scale)))

	depth := ways.LevelIndex(to) + 1
	level := l.Count("handout-level", depth)
	if key := "handout-level-" + strconv.Itoa(depth); l.Has(key) {
		level = l.Say(key)
	}
	for i, text := range []string{labels.Capital(ways.Name), level} {
		size := min([]float64{1.5, 1.1}[i], head.Size().X/max(ink.Italic.Width(text, 1), 1))
		lettering = append(lettering, ink.Text{Text: text, Face: ink.Italic, Size: size, Tone: sepia}.Centred(ink.Point{X: head.Centre().X, Y: head.Min.Y + 0.7 + 1.5*float64(i)}))
	}
	rose := compassRose(ink.Point{X: space.Max.X + 2.1, Y: space.Max.Y - 2.1}, 2, l.Say("compass-north"), 1)
	return []ink.Shape{ink.Group{Offset: offset, Scale: scale, Shapes: shapes}}, append(lettering, inOneInk(rose, 1)...)
}

// leaving returns a link's cells from a room's end of it.
func leaving(link *adventure.Link, room string) []adventure.Cell {
	cells := slices.Clone(link.Cells)
	if link.To == room {
		slices.Reverse(cells)
	}
	return cells
}

// trail returns the points that the way passes, the last of them the X.
func (r treasureRoute) trail(ways *routes.Map) (points []ink.Point) {
	if r.start != nil {
		cell, _ := routes.End(r.start, r.rooms[0])
		points = append(points, centreOf(cell))
	}
	for i, id := range r.rooms {
		cells := ways.Room(id).Cells
		middle := areaOf(grid.Around(cells...)).Centre()
		if !slices.Contains(cells, adventure.Cell{X: int(middle.X), Y: int(middle.Y)}) {
			middle = centreOf(slices.MinFunc(cells, func(a, b adventure.Cell) int {
				return cmp.Compare(centreOf(a).Minus(middle).Length(), centreOf(b).Minus(middle).Length())
			}))
		}
		if points = append(points, middle); i == len(r.links) {
			break
		}
		first, out := routes.End(r.links[i], id)
		last, in := routes.End(r.links[i], r.rooms[i+1])
		for _, cell := range slices.Concat([]adventure.Cell{first.Step(out, -1)}, leaving(r.links[i], id), []adventure.Cell{last.Step(in, -1)}) {
			points = append(points, centreOf(cell))
		}
	}
	if r.secret != nil {
		cell, side := routes.End(r.secret, r.rooms[len(r.rooms)-1])
		points = append(points, centreOf(cell).Plus(centreOf(cell.Step(side, -1))).Times(0.5))
	}
	return points
}

func newRoughPlan(ways *routes.Map, route treasureRoute) *roughPlan {
	p := &roughPlan{curved: grid.Set{}, unknown: grid.Set{}}
	for _, id := range route.rooms {
		room := ways.Room(id)
		if p.cells = append(p.cells, room.Cells...); room.Shape == adventure.Round || room.Shape == adventure.Octagon {
			p.curved.Add(room.Cells...)
		}
		for _, link := range ways.Ways(id) {
			if isOrdinary(link) && (link.Kind != adventure.Chute || link == route.start) {
				p.addExit(link, id, slices.Contains(route.links, link))
			}
		}
	}
	if p.floor = grid.NewSet(p.cells...); ways.Level(route.rooms[0]).Style == adventure.Caves {
		p.curved = p.floor
	}
	return p
}

// addExit adds a stair, a passage on the way, or the stub of any other.
func (p *roughPlan) addExit(link *adventure.Link, room string, onTheWay bool) {
	const stub = 2
	cells := leaving(link, room)
	across := func(cell adventure.Cell, heading adventure.Direction, along, half float64) []ink.Point {
		way := centreOf(cell.Step(heading, 1)).Minus(centreOf(cell))
		at, side := centreOf(cell).Plus(way.Times(along)), ink.Point{X: -way.Y, Y: way.X}.Times(half)
		return []ink.Point{at.Minus(side), at.Plus(side)}
	}
	switch _, side := routes.End(link, room); {
	case link.Kind.Descends():
		heading := cmp.Or(grid.Heading(link.Cells[0], link.Cells[len(link.Cells)-1]), side, adventure.North)
		for i, cell := range link.Cells {
			for n := range 3 {
				p.treads = append(p.treads, across(cell, heading, float64(n-1)/3, 0.46-0.3*float64(3*i+n)/float64(3*len(cells))))
			}
		}
	case !onTheWay:
		shown := min(len(cells), stub)
		p.unknown.Add(append(cells, cells[len(cells)-1].Step(side, 1))[shown])
		cells = cells[:shown]
	}
	p.cells = append(p.cells, cells...)
	if door := link.Cells[len(link.Cells)-1]; !link.Kind.Descends() && link.Kind != adventure.Open && slices.Contains(cells, door) && (!onTheWay || link.To == room) {
		front, back := across(door, link.ToSide, -0.17, 0.5), across(door, link.ToSide, 0.17, 0.5)
		p.doors = append(p.doors, []ink.Point{front[0], front[1], back[1], back[0]})
	}
}

// walls returns the floor's outlines in an unsteady hand, and the same broken where a passage runs on.
func (p *roughPlan) walls() (rings, walls [][]ink.Point) {
	type face struct {
		cell adventure.Cell
		side adventure.Direction
	}
	traced := map[face]bool{}
	for _, cell := range p.cells {
		for _, side := range p.floor.Walls(cell) {
			var ring, wall []ink.Point
			for f := (face{cell, side}); !traced[f]; {
				traced[f] = true
				out, along := centreOf(f.cell.Step(f.side, 1)).Minus(centreOf(f.cell)), centreOf(f.cell.Step(f.side.Turn(1), 1)).Minus(centreOf(f.cell))
				isOpen, half := p.unknown[f.cell.Step(f.side, 1)], 0.5
				if p.curved[f.cell] && !isOpen {
					half = 0.12
				}
				for n, end := range []float64{-half, half} {
					at := centreOf(f.cell).Plus(out.Times(0.5)).Plus(along.Times(end))
					at = at.Plus(ink.Point{X: math.Sin(0.9*at.Y+0.3*at.X) + pointNoise(at, 1), Y: math.Sin(0.8*at.X-0.4*at.Y) + pointNoise(at, 2)}.Times(0.075))
					if isOpen && n == 1 {
						walls, wall = append(walls, wall), nil
					}
					ring, wall = append(ring, at), append(wall, at)
				}
				switch ahead := f.cell.Step(f.side.Turn(1), 1); {
				case !p.floor[ahead]:
					f.side = f.side.Turn(1)
				case p.floor[ahead.Step(f.side, 1)]:
					f = face{ahead.Step(f.side, 1), f.side.Turn(-1)}
				default:
					f.cell = ahead
				}
			}
			if ring != nil {
				rings, walls = append(rings, slices.Compact(ring)), append(walls, slices.Compact(append(wall, ring[0])))
			}
		}
	}
	return rings, walls
}

// shading is quick slanting strokes along the outside of some walls.
func shading(walls [][]ink.Point) (strokes [][]ink.Point) {
	for _, wall := range walls {
		for _, dash := range dashed(append(wall[:1:1], wall...), 0.26, 0.5) {
			out := leftOf(dash[0], dash[1])
			slant := out.Plus(ink.Point{X: -out.Y, Y: out.X}.Times(0.55))
			strokes = append(strokes, []ink.Point{dash[0], dash[0].Plus(slant.Times(0.22 + 0.3*pointNoise(dash[0], 1)))})
		}
	}
	return strokes
}
