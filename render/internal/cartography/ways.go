package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// door draws one across a passage that runs towards -y. secret is the letter for a secret door.
func (p pen) door(kind adventure.LinkKind, secret string) {
	jambs := func() {
		p.box(ink.Black, -0.43, 0, 0.12, 0.2)
		p.box(ink.Black, 0.43, 0, 0.12, 0.2)
	}
	switch kind {
	case adventure.Door:
		jambs()
		p.box(ink.White, 0, 0, 0.68, 0.34)
	case adventure.Stuck:
		jambs()
		p.box(ink.White, 0, 0, 0.68, 0.34)
		p.polygon(ink.Black, -0.34, 0.17, 0.34, -0.17, 0.34, 0.17)
	case adventure.Locked:
		jambs()
		p.box(ink.Black, 0, 0, 0.68, 0.34)
		p.dot(ink.White, 0, 0, 0.095)
	case adventure.Portcullis:
		for _, x := range []float64{-0.27, 0, 0.27} {
			p.dot(ink.Black, x, 0, 0.085)
		}
	case adventure.Secret:
		p.letter(secret, 0.74, 0)
	default:
	}
}

// seal draws the wall that a secret door looks like, across the -y end of its cell.
func (p pen) seal(style adventure.Style) {
	if style == adventure.Caves {
		p.line(heavy, -1, -0.2, -0.5, -0.46, 0, -0.54, 0.5, -0.46, 1, -0.2)
	} else {
		p.line(heavy, -0.56, -0.5, 0.56, -0.5)
	}
}

// flight draws stairs or a slope that go down towards -y, from the pen's cell on for so many cells.
func (p pen) flight(kind adventure.LinkKind, cells int) {
	length := float64(cells)
	if kind == adventure.Slope {
		for y := 0.2; y > 0.7-length; y -= 0.45 {
			p.line(medium, -0.28, y+0.1, 0, y-0.16, 0.28, y+0.1)
		}
		return
	}
	steps := 4 * cells
	for i := range steps {
		down := (float64(i) + 0.5) / float64(steps)
		half, y := 0.44-0.34*down, 0.5-length*down
		p.line(medium*1.1, -half, y, half, y)
	}
}

// well draws a way of one cell. From below, a shaft or chute is a hole overhead, and is dashed.
func (p pen) well(kind adventure.LinkKind, fromBelow bool) {
	rim := arc(p.origin, 0.4, 0, 2*math.Pi, 24)[1:]
	if kind == adventure.Stairs {
		p.outline(ink.White, rim)
		p.spokes(10, 0, 0.4)
		p.dot(ink.Black, 0, 0, 0.09)
		return
	}
	hole, mark := ink.Path{Lines: [][]ink.Point{rim}, Closed: true, Fill: ink.Black}, ink.White
	if fromBelow {
		hole.Fill, hole.Stroke, hole.Width, hole.Dash, mark = ink.White, ink.Black, medium, []float64{0.13, 0.08}, ink.Black
	}
	p.add(hole)
	p.turned = adventure.North
	strokes := [][]float64{{-0.11, -0.27, -0.11, 0.27}, {0.11, -0.27, 0.11, 0.27}, {-0.11, -0.14, 0.11, -0.14}, {-0.11, 0, 0.11, 0}, {-0.11, 0.14, 0.11, 0.14}}
	if kind == adventure.Chute {
		strokes = [][]float64{{-0.18, -0.2, 0, -0.02, 0.18, -0.2}, {-0.18, 0.03, 0, 0.21, 0.18, 0.03}}
	}
	for _, stroke := range strokes {
		p.add(ink.Path{Lines: [][]ink.Point{p.points(stroke)}, Stroke: mark, Width: medium})
	}
}

// trap draws a pit as a crossed square, and any other as a warning triangle.
func (p pen) trap(symbol string) {
	p.turned = adventure.North
	if symbol == "pit-trap" {
		p.box(ink.White, 0, 0, 0.7, 0.7)
		p.line(medium, -0.35, -0.35, 0.35, 0.35)
		p.line(medium, -0.35, 0.35, 0.35, -0.35)
		return
	}
	p.polygon(ink.White, 0, -0.4, 0.4, 0.33, -0.4, 0.33)
	p.line(medium*1.4, 0, -0.14, 0, 0.11)
	p.dot(ink.Black, 0, 0.21, 0.05)
}

func trapSymbol(trap *adventure.Trap) string {
	if trap.Kind == "pit" {
		return "pit-trap"
	}
	return "trap"
}
