package handout

import (
	"cmp"
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// roughPlan is the part of a level that a treasure map shows.
type roughPlan struct {
	cells   []adventure.Cell
	floor   grid.Set
	curved  grid.Set                    // cells whose corners are cut
	round   map[adventure.Cell]ink.Rect // the bounds of a cell's room, if that is round
	unknown grid.Set                    // cells that passages run on into
	doors   [][]ink.Point               // outlines
	treads  [][]ink.Point
}

func newRoughPlan(ways *routes.Map, route treasureRoute) *roughPlan {
	p := &roughPlan{curved: grid.Set{}, unknown: grid.Set{}, round: map[adventure.Cell]ink.Rect{}}
	for _, id := range route.rooms {
		room := ways.Room(id)
		if p.cells = append(p.cells, room.Cells...); room.Shape == adventure.Round || room.Shape == adventure.Octagon {
			p.curved.Add(room.Cells...)
		}
		if bounds := draw.AreaOf(grid.Around(room.Cells...)); room.Shape == adventure.Round {
			for _, cell := range room.Cells {
				p.round[cell] = bounds
			}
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
		way := draw.Unit(heading)
		at, side := draw.CentreOf(cell).Plus(way.Times(along)), ink.Point{X: -way.Y, Y: way.X}.Times(half)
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
	traced := map[draw.Edge]bool{}
	for _, cell := range p.cells {
		for _, side := range p.floor.Walls(cell) {
			var ring, wall []ink.Point
			for f := (draw.Edge{Cell: cell, Side: side}); !traced[f]; f = f.Next(p.floor) {
				traced[f] = true
				isOpen, half := p.unknown[f.Facing().Cell], 0.5
				if p.curved[f.Cell] && !isOpen {
					half = 0
				}
				for n, end := range []float64{-half, half} {
					at := f.At(end, 0)
					if bounds, isRound := p.round[f.Cell]; isRound {
						spoke := at.Minus(bounds.Centre())
						at = bounds.Centre().Plus(spoke.Times(min(bounds.Size().X, bounds.Size().Y) / 2 / max(spoke.Length(), 0.5)))
					}
					at = at.Plus(ink.Point{X: math.Sin(0.9*at.Y+0.3*at.X) + draw.PointNoise(at, 1), Y: math.Sin(0.8*at.X-0.4*at.Y) + draw.PointNoise(at, 2)}.Times(0.075))
					if isOpen && n == 1 {
						walls, wall = append(walls, wall), nil
					}
					ring, wall = append(ring, at), append(wall, at)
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
		for _, dash := range draw.Dashed(append(wall[:1:1], wall...), 0.26, 0.5) {
			out := draw.LeftOf(dash[0], dash[1])
			slant := out.Plus(ink.Point{X: -out.Y, Y: out.X}.Times(0.55))
			strokes = append(strokes, []ink.Point{dash[0], dash[0].Plus(slant.Times(0.22 + 0.3*draw.PointNoise(dash[0], 1)))})
		}
	}
	return strokes
}
