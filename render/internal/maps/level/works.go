package level

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
	"github.com/delvepress/delvepress/render/internal/maps/works"
)

// drawWorks draws what is built in the rooms, from the lowest layer up, and the tracks between them. It is meant to be
// clipped to the floor.
func (m *levelMap) drawWorks() (shapes []ink.Shape) {
	for _, kind := range adventure.WorkKinds() {
		var track []adventure.Cell
		for _, room := range m.plan.worked() {
			for _, work := range room.Works {
				switch {
				case work.Kind != kind:
				case kind.IsTrack():
					track = append(track, work.Cells...)
				default:
					drawing := works.Draw(work, room)
					shapes, m.blocks = append(shapes, drawing.Shapes...), append(m.blocks, drawing.Blocks...)
					m.uses("work-" + string(kind))
				}
			}
		}
		for _, link := range m.plan.links {
			if link.Track == kind && link.Kind != adventure.Secret {
				track = append(track, link.Cells...)
			}
		}
		if track != nil {
			shapes = append(shapes, works.Track(kind, track, m.plan.Style == adventure.Caves)...)
			m.uses("work-" + string(kind))
		}
	}
	return shapes
}

// worked returns the rooms that have works, a structure first, so that a track's main line is its.
func (p *plan) worked() (rooms []*adventure.Room) {
	for i := range p.Rooms {
		if p.Rooms[i].Works != nil {
			rooms = append(rooms, &p.Rooms[i])
		}
	}
	slices.SortStableFunc(rooms, func(a, b *adventure.Room) int { return cmp.Compare(b.Structure, a.Structure) })
	return rooms
}

// deadEnds draws what each comes to.
func (m *levelMap) deadEnds() (shapes []ink.Shape) {
	for _, link := range m.plan.links {
		if link.EndsIn == "" {
			continue
		}
		last, first := len(link.Cells)-1, len(shapes)
		p := draw.InCell(&shapes, link.Cells[last], cmp.Or(grid.Heading(link.Cells[max(last-1, 0)], link.Cells[last]), adventure.North))
		symbols.Furniture(p.At(0, 0, 0.9), link.EndsIn)
		m.pieces = append(m.pieces, placedPiece{link.EndsIn, link.From, boundsOfPaths(shapes[first:]), shapes[first:]})
		m.uses(m.furnitureSymbol(link.EndsIn))
	}
	return shapes
}
