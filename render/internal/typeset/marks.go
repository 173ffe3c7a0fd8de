package typeset

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// drawMark draws a mark at the start of a baseline.
func drawMark(mark book.Mark, at ink.Point, size float64) ink.Shape {
	return ink.Group{Offset: at, Scale: size / textSize, Shapes: []ink.Shape{ink.Path{Lines: MarkOutlines(mark), Closed: true, Fill: ink.Black}}}
}

// MarkOutlines are a skull, a warning, a gem or a lens, in points from the start of a baseline. Each is solid and has an
// outline of its own, so that they can be told apart at arm's length.
func MarkOutlines(mark book.Mark) (outlines [][]ink.Point) {
	switch mark {
	case book.MonsterMark:
		jaw := polygon(6.3, -1.6, 6.3, 0.8, 5.1, 0.8, 5.1, -0.5, 4.6, -0.5, 4.6, 0.8, 3.4, 0.8, 3.4, -0.5, 2.9, -0.5, 2.9, 0.8, 1.7, 0.8, 1.7, -1.6)
		outlines = [][]ink.Point{append(arc(4, -3.9, 3.7, 0.8*math.Pi, 2.2*math.Pi), jaw...), disc(2.5, -3.5, 1.1), disc(5.5, -3.5, 1.1)}
	case book.TrapMark:
		outlines = [][]ink.Point{polygon(4, -7.5, 8.4, 0.6, -0.4, 0.6), polygon(3.4, -4.9, 4.6, -4.9, 4.35, -1.9, 3.65, -1.9), disc(4, -0.8, 0.6)}
	case book.TreasureMark:
		outlines = [][]ink.Point{
			polygon(1.8, -6.6, 6.2, -6.6, 8.1, -4.4, -0.1, -4.4),
			polygon(0, -3.8, 2, -3.8, 3.4, 0.1), polygon(2.6, -3.8, 5.4, -3.8, 4, 0.9), polygon(6, -3.8, 8, -3.8, 4.6, 0.1),
		}
	case book.ClueMark:
		handle := polygon(8.3, -0.3, 7.1, 0.9)
		outlines = [][]ink.Point{append(arc(3.2, -4.2, 3.2, 0.33*math.Pi, 2.17*math.Pi), handle...), disc(3.2, -4.2, 2)}
	default:
	}
	return outlines
}

// polygon takes each corner's x and y in turn.
func polygon(xy ...float64) (corners []ink.Point) {
	for i := 0; i < len(xy); i += 2 {
		corners = append(corners, ink.Point{X: xy[i], Y: xy[i+1]})
	}
	return corners
}

func arc(x, y, radius, from, to float64) []ink.Point {
	const steps = 14
	return draw.Arc(ink.Point{X: x, Y: y}, radius, from, to, steps)
}

func disc(x, y, radius float64) []ink.Point { return arc(x, y, radius, 0, 2*math.Pi) }
