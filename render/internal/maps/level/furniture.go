package level

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// placedPiece is a piece of furniture, as drawn.
type placedPiece struct {
	kind   string
	room   string
	area   ink.Rect
	shapes []ink.Shape
}

// furniture draws each piece as large as its neighbours allow. Traps and numbers have no say in that, so it is the
// same for everyone.
func (m *levelMap) furniture() (shapes []ink.Shape) {
	taken := grid.NewSet(slices.Concat(m.plan.Stream, m.plan.Chasm)...)
	for _, link := range m.plan.links {
		if link.Kind.Descends() {
			taken.Add(link.Cells...)
		}
	}
	for i := range m.plan.Rooms {
		room := &m.plan.Rooms[i]
		for _, piece := range room.Furniture {
			taken.Add(piece.At)
		}
		sizes := map[string]float64{} // pieces of a kind match
		for _, piece := range room.Furniture {
			if size := m.plan.sizeFor(room, piece, taken); sizes[piece.Kind] == 0 || size < sizes[piece.Kind] {
				sizes[piece.Kind] = size
			}
		}
		for _, piece := range room.Furniture {
			p := draw.InCell(&shapes, piece.At, max(piece.Wall, adventure.North))
			p.Size = sizes[piece.Kind]
			standOff := (p.Size-1)/2 + 0.04
			if room.Shape != adventure.Square {
				standOff += 0.07
			}
			for _, side := range grid.Directions() {
				if m.plan.roomAt[piece.At.Step(side, 1)] != room && piece.Kind != "pillar" {
					p.Origin = p.Origin.Minus(draw.Unit(side).Times(standOff))
				}
			}
			if symbols.IsStrewn(piece.Kind) {
				p = p.At(0.2*draw.Noise(p.Cell, 74)-0.1, 0.2*draw.Noise(p.Cell, 75)-0.1, 0.85+0.15*draw.Noise(p.Cell, 76))
				p.Turned = p.Turned.Turn(int(4 * draw.Noise(p.Cell, 77)))
			}
			first := len(shapes)
			symbols.Furniture(p, piece.Kind)
			m.pieces = append(m.pieces, placedPiece{piece.Kind, room.ID, boundsOfPaths(shapes[first:]), shapes[first:]})
			m.uses(m.furnitureSymbol(piece.Kind))
		}
	}
	return shapes
}

func (m *levelMap) furnitureSymbol(kind string) string {
	if !m.labels.Has("legend-furniture-" + kind) {
		return "furniture-other"
	}
	return "furniture-" + kind
}

func (p *plan) sizeFor(room *adventure.Room, piece adventure.Furnishing, taken grid.Set) float64 {
	size := symbols.Grandeur(piece.Kind)
	if len(room.Cells) <= 9 { // which has little enough floor for its number
		return 1
	}
	for c := range grid.Around(piece.At).Grown(1).Cells {
		beside, opposite := grid.Distance(c, piece.At) == 1, adventure.Cell{X: 2*piece.At.X - c.X, Y: 2*piece.At.Y - c.Y}
		switch {
		case c == piece.At:
		case beside && (p.roomAt[c] == room && taken[c] || p.roomAt[c] != room && p.roomAt[opposite] != room):
			return 1
		case p.roomAt[c] == room && taken[c]:
			size = min(size, 1.15)
		case p.roomAt[c] != room && len(room.Cells) <= 12:
			size = min(size, 1.2)
		case p.roomAt[c] != room && (piece.Kind != "dais" || room.Shape == adventure.Cave):
			size = min(size, 1.3)
		}
	}
	return size
}

// boundsOfPaths leaves out shadows, and anything else that has no line.
func boundsOfPaths(shapes []ink.Shape) ink.Rect {
	var points []ink.Point
	for _, shape := range shapes {
		if path, ok := shape.(ink.Path); ok && path.Stroke != ink.None {
			points = append(points, slices.Concat(path.Lines...)...)
		}
	}
	return draw.BoundsOf(points)
}
