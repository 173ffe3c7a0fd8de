package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// door draws one across a passage that runs towards -y. Each kind has a silhouette of its own, so that they can be
// told apart at a millimetre or two.
func (p pen) door(kind adventure.LinkKind) {
	const leaf = 1 - 2*jamb
	if kind == adventure.Secret {
		p.inlay(ink.White, p.ring(0, 0, 0.38))
		// The S is a stroke and not type, so that it can be drawn at any size and is never taken for a number.
		upper, lower := arc(p.origin.Minus(ink.Point{Y: 0.115}), 0.115, -0.1*math.Pi, -1.5*math.Pi, 9), arc(p.origin.Plus(ink.Point{Y: 0.115}), 0.115, -0.5*math.Pi, 0.9*math.Pi, 9)
		letter := slices.Concat(upper, lower[1:])
		for i := range letter {
			letter[i].X += 0.3 * (letter[i].X - p.origin.X)
		}
		p.add(ink.Path{Lines: [][]ink.Point{letter}, Stroke: ink.Black, Width: 0.095})
		return
	}
	if kind == adventure.Portcullis {
		for _, x := range []float64{-0.27, 0, 0.27} {
			p.dot(ink.Black, x, 0, 0.095)
		}
		return
	}
	p.line(heavy, -0.5, 0, 0.5, 0)
	switch kind {
	case adventure.Stuck:
		p.box(ink.White, 0, 0, leaf, 0.36)
		p.strokes(ink.Black, medium*1.7, []float64{0, -0.4, 0, 0.4})
	case adventure.Locked:
		p.box(ink.Black, 0, 0, leaf, 0.42)
		p.turned = adventure.North
		p.dot(ink.White, 0, -0.06, 0.085)
		p.blot(ink.White, p.through(0, -0.1, 0.08, 0.15, -0.08, 0.15))
	default:
		p.box(ink.White, 0, 0, leaf, 0.36)
	}
}

// flight draws stairs or a slope that go down towards -y, from the pen's cell on for so many cells. One that has no
// straight walls beside it is framed.
func (p pen) flight(kind adventure.LinkKind, cells int, framed bool) {
	length, half := float64(cells), 0.5
	if framed {
		half = 0.42
		p.box(ink.White, 0, (1-length)/2, 2*half, length)
	}
	if kind == adventure.Slope {
		for y := 0.2; y > 0.7-length; y -= 0.45 {
			p.strokes(ink.Black, medium, []float64{-0.26, y + 0.1, 0, y - 0.14, 0.26, y + 0.1})
		}
		return
	}
	steps := 4 * cells
	for i := range steps {
		down := (float64(i) + 0.5) / float64(steps)
		tread, y := half-0.04-(half-0.14)*down, 0.5-length*down
		p.line(medium*1.4, -tread, y, tread, y)
	}
}

// well draws a way of one cell. At its foot, a shaft or chute is a hole overhead, and is dashed.
func (p pen) well(symbol string) {
	rim := p.ring(0, 0, 0.43)
	hole, mark := ink.Path{Lines: [][]ink.Point{rim}, Closed: true, Fill: ink.Black}, ink.White
	switch symbol {
	case "spiral":
		p.body(ink.White, rim)
		for i, tone := range []ink.Tone{ink.Faint, ink.Pale, ink.Mid, ink.Dark} {
			from := math.Pi * (0.7 + 0.2*float64(i))
			p.blot(tone, append(arc(p.origin, 0.41, from, from+math.Pi/5, 3), p.origin))
		}
		p.add(ink.Path{Lines: spokesAt(p.origin, 10, 0.43), Stroke: ink.Black, Width: fine})
		p.dot(ink.Black, 0, 0, 0.09)
		return
	case "shaft-foot", "chute-foot":
		hole.Fill, hole.Stroke, hole.Width, hole.Dash, mark = ink.White, ink.Black, medium, []float64{0.14, 0.085}, ink.Black
	}
	p.add(hole)
	if symbol == "chute" || symbol == "chute-foot" {
		p.strokes(mark, medium*1.2, []float64{-0.19, -0.2, 0, -0.02, 0.19, -0.2}, []float64{-0.19, 0.04, 0, 0.22, 0.19, 0.04})
		return
	}
	p.strokes(mark, medium, []float64{-0.12, -0.28, -0.12, 0.28}, []float64{0.12, -0.28, 0.12, 0.28},
		[]float64{-0.12, -0.16, 0.12, -0.16}, []float64{-0.12, 0, 0.12, 0}, []float64{-0.12, 0.16, 0.12, 0.16})
}

// spokesAt returns lines from a point, the first of them to the north.
func spokesAt(centre ink.Point, count int, length float64) [][]ink.Point {
	lines := make([][]ink.Point, count)
	for i := range lines {
		lines[i] = []ink.Point{centre, centre.Plus(ink.Polar(2*math.Pi*float64(i)/float64(count)-math.Pi/2, length))}
	}
	return lines
}
