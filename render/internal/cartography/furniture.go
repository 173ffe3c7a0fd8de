package cartography

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// pillarRadius is in squares.
const pillarRadius = 0.26

// placedPiece is a piece of furniture, as drawn.
type placedPiece struct {
	kind   string
	room   string
	area   ink.Rect
	shapes []ink.Shape
}

// furnish draws a piece in the unit square, with its back to -y. A kind that it does not know is a plain block.
func (p pen) furnish(kind string) {
	if !p.fixture(kind) && !p.movable(kind) && !p.natural(kind) {
		p.body(ink.White, p.oblong(0, 0, 0.55, 0.55))
	}
}

// grandeur is how many squares across a kind of piece is drawn when the floor round it is clear.
func grandeur(kind string) float64 {
	switch kind {
	case "pillar":
		return 1
	case "dais", "fountain", "pool", "circle":
		return 1.6
	case "altar", "throne", "hearth", "well", "pit", "wheel", "tomb", "table", "cart", "web":
		return 1.4
	}
	return 1.22
}

// isStrewn is true of what nobody set square to the walls.
func isStrewn(kind string) bool {
	return slices.Contains([]string{"boulder", "rubble", "stalagmite", "fungus", "bones"}, kind)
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
			p := inCell(&shapes, piece.At, max(piece.Wall, adventure.North))
			p.size = sizes[piece.Kind]
			standOff := (p.size-1)/2 + 0.04
			if room.Shape != adventure.Square {
				standOff += 0.07
			}
			for _, side := range grid.Directions() {
				if m.plan.roomAt[piece.At.Step(side, 1)] != room && piece.Kind != "pillar" {
					p.origin = p.origin.Minus(unit(side).Times(standOff))
				}
			}
			if isStrewn(piece.Kind) {
				p = p.at(0.2*noise(p.cell, 74)-0.1, 0.2*noise(p.cell, 75)-0.1, 0.85+0.15*noise(p.cell, 76))
				p.turned = p.turned.Turn(int(4 * noise(p.cell, 77)))
			}
			first := len(shapes)
			p.furnish(piece.Kind)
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
	size := grandeur(piece.Kind)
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
	return boundsOf(points)
}
