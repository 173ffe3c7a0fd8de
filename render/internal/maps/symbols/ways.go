package symbols

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Door draws one across a passage that runs towards -y. Each kind has a silhouette of its own, so that they can be
// told apart at a millimetre or two.
func Door(p draw.Pen, kind adventure.LinkKind) {
	const leaf = 1 - 2*Jamb
	if kind == adventure.Secret {
		p.Inlay(ink.White, p.Ring(0, 0, 0.38))
		// The S is a stroke and not type, so that it can be drawn at any size and is never taken for a number.
		upper, lower := draw.Arc(p.Origin.Minus(ink.Point{Y: 0.115}), 0.115, -0.1*math.Pi, -1.5*math.Pi, 9), draw.Arc(p.Origin.Plus(ink.Point{Y: 0.115}), 0.115, -0.5*math.Pi, 0.9*math.Pi, 9)
		letter := slices.Concat(upper, lower[1:])
		for i := range letter {
			letter[i].X += 0.3 * (letter[i].X - p.Origin.X)
		}
		p.Add(ink.Path{Lines: [][]ink.Point{letter}, Stroke: ink.Black, Width: 0.095})
		return
	}
	if kind == adventure.Portcullis {
		for _, x := range []float64{-0.27, 0, 0.27} {
			p.Dot(ink.Black, x, 0, 0.095)
		}
		return
	}
	p.Line(draw.Heavy, -0.5, 0, 0.5, 0)
	switch kind {
	case adventure.Stuck:
		p.Box(ink.White, 0, 0, leaf, 0.36)
		p.Strokes(ink.Black, draw.Medium*1.7, []float64{0, -0.4, 0, 0.4})
	case adventure.Locked:
		p.Box(ink.Black, 0, 0, leaf, 0.42)
		p.Turned = adventure.North
		p.Dot(ink.White, 0, -0.06, 0.085)
		p.Blot(ink.White, p.Through(0, -0.1, 0.08, 0.15, -0.08, 0.15))
	default:
		p.Box(ink.White, 0, 0, leaf, 0.36)
	}
}

// Flight draws stairs or a slope that go down towards -y, from the pen's cell on for so many cells. One that has no
// straight walls beside it is framed.
func Flight(p draw.Pen, kind adventure.LinkKind, cells int, framed bool) {
	length, half := float64(cells), 0.5
	if framed {
		half = 0.42
		p.Box(ink.White, 0, (1-length)/2, 2*half, length)
	}
	if kind == adventure.Slope {
		for y := 0.2; y > 0.7-length; y -= 0.45 {
			p.Strokes(ink.Black, draw.Medium, []float64{-0.26, y + 0.1, 0, y - 0.14, 0.26, y + 0.1})
		}
		return
	}
	steps := 4 * cells
	for i := range steps {
		down := (float64(i) + 0.5) / float64(steps)
		tread, y := half-0.04-(half-0.14)*down, 0.5-length*down
		p.Line(draw.Medium*1.4, -tread, y, tread, y)
	}
}

// Well draws a way of one cell. At its foot, a shaft or chute is a hole overhead, and is dashed.
func Well(p draw.Pen, symbol string) {
	rim := p.Ring(0, 0, 0.43)
	hole, mark := ink.Path{Lines: [][]ink.Point{rim}, Closed: true, Fill: ink.Black}, ink.White
	switch symbol {
	case "spiral":
		p.Body(ink.White, rim)
		for i, tone := range []ink.Tone{ink.Faint, ink.Pale, ink.Mid, ink.Dark} {
			from := math.Pi * (0.7 + 0.2*float64(i))
			p.Blot(tone, append(draw.Arc(p.Origin, 0.41, from, from+math.Pi/5, 3), p.Origin))
		}
		p.Add(ink.Path{Lines: spokesAt(p.Origin, 10, 0.43), Stroke: ink.Black, Width: draw.Fine})
		p.Dot(ink.Black, 0, 0, 0.09)
		return
	case "shaft-foot", "chute-foot":
		hole.Fill, hole.Stroke, hole.Width, hole.Dash, mark = ink.White, ink.Black, draw.Medium, []float64{0.14, 0.085}, ink.Black
	}
	p.Add(hole)
	if symbol == "chute" || symbol == "chute-foot" {
		p.Strokes(mark, draw.Medium*1.2, []float64{-0.19, -0.2, 0, -0.02, 0.19, -0.2}, []float64{-0.19, 0.04, 0, 0.22, 0.19, 0.04})
		return
	}
	p.Strokes(mark, draw.Medium, []float64{-0.12, -0.28, -0.12, 0.28}, []float64{0.12, -0.28, 0.12, 0.28},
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

// Form draws one of the ways that only a referee's own map has, across a passage that runs towards -y.
func Form(p draw.Pen, form adventure.Form) {
	switch form {
	case adventure.Double:
		p.Line(draw.Heavy, -0.5, 0, 0.5, 0)
		p.Box(ink.White, -0.21, 0, 0.42, 0.36)
		p.Box(ink.White, 0.21, 0, 0.42, 0.36)
	case adventure.Steel:
		p.Line(draw.Heavy, -0.5, 0, 0.5, 0)
		p.Box(ink.Mid, 0, 0, 1-2*Jamb, 0.36)
	case adventure.Narrow:
		p.Line(draw.Heavy, -0.5, 0, -0.24, 0)
		p.Line(draw.Heavy, 0.24, 0, 0.5, 0)
	default:
		for _, y := range []float64{-0.3, -0.1, 0.1, 0.3} {
			p.Line(draw.Medium, -0.5, y, 0.5, y)
		}
	}
}

// Jamb is how far a door's frame stands out from each wall.
const Jamb = 0.18
