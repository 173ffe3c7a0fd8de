package symbols

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// trapSign returns the strokes on the badge of a kind of trick, or nil if it has none of its own.
func trapSign(kind string) [][]float64 {
	switch kind {
	case "door":
		return [][]float64{{-0.15, 0.24, -0.15, -0.24, 0.15, -0.24, 0.15, 0.24}, {0.04, 0.03, 0.05, 0.03}}
	case "stair":
		return [][]float64{{-0.25, -0.2, -0.08, -0.2, -0.08, 0, 0.09, 0, 0.09, 0.2, 0.26, 0.2}}
	case "slope":
		return [][]float64{{-0.24, -0.16, 0.25, 0.18, -0.24, 0.18, -0.24, -0.16}}
	case "shifting-wall":
		return [][]float64{{-0.2, -0.24, -0.2, 0.24}, {-0.2, 0, 0.24, 0}, {0.08, -0.15, 0.24, 0, 0.08, 0.15}}
	case "oblique":
		return [][]float64{{-0.17, 0.25, -0.15, 0.08, 0.19, -0.21}, {-0.04, -0.22, 0.2, -0.22, 0.2, 0.02}}
	case "sinking-room":
		return [][]float64{{-0.24, 0.23, 0.24, 0.23}, {0, -0.25, 0, 0.08}, {-0.15, -0.08, 0, 0.08, 0.15, -0.08}}
	case "distortion":
		return [][]float64{{-0.25, -0.04, -0.09, -0.19, 0.09, -0.04, 0.25, -0.19}, {-0.25, 0.19, -0.09, 0.04, 0.09, 0.19, 0.25, 0.04}}
	case "illusion":
		return [][]float64{{-0.28, 0, -0.12, -0.16, 0.12, -0.16, 0.28, 0, 0.12, 0.16, -0.12, 0.16, -0.28, 0}, {0, -0.02, 0, 0.02}}
	case "geas":
		return [][]float64{{0.1, -0.26, -0.13, 0, 0.13, 0, -0.1, 0.26}}
	case "special":
		return [][]float64{{-0.14, -0.12, -0.08, -0.23, 0.08, -0.23, 0.14, -0.12, 0, 0, 0, 0.08}, {0, 0.22, 0, 0.23}}
	case "teleport":
		var coil []float64
		for turn := 0.1; turn < 1.8; turn += 0.08 {
			at := ink.Polar(2*math.Pi*turn, 0.155*turn)
			coil = append(coil, at.X, at.Y)
		}
		return [][]float64{coil}
	}
	return nil
}

// Trap draws a pit as a crossed square, a trick as a badge with its sign, and any other as a warning triangle.
func Trap(p draw.Pen, kind string) {
	switch sign := trapSign(kind); {
	case kind == "pit":
		p.Box(ink.White, 0, 0, 0.76, 0.76)
		p.Blot(ink.Black, p.Through(-0.38, -0.38, 0.38, 0.38, -0.38, 0.38, 0.38, -0.38))
	case sign != nil:
		p.Blot(ink.Black, draw.RoundedBox(draw.RectAt(p.Origin, ink.Point{X: 0.8, Y: 0.8}), 0.12))
		p.Strokes(ink.White, draw.Medium*1.3, sign...)
	default:
		p.Polygon(ink.Black, 0, -0.42, 0.43, 0.36, -0.43, 0.36)
		p.Strokes(ink.White, draw.Medium*1.7, []float64{0, -0.12, 0, 0.07}, []float64{0, 0.23, 0, 0.24})
	}
}

// TrapName names the sign that Trap draws for a kind, as a legend knows it.
func TrapName(kind string) string {
	if kind == "pit" || trapSign(kind) != nil {
		return "trap-" + kind
	}
	return "trap"
}

// Mechanism draws the badge of one end of a mechanism: a lever, on a diamond.
func Mechanism(p draw.Pen) {
	p.Polygon(ink.White, 0, -0.5, 0.5, 0, 0, 0.5, -0.5, 0)
	p.Strokes(ink.Black, draw.Medium*1.3, []float64{-0.18, 0.15, 0.18, 0.15}, []float64{-0.03, 0.15, 0.07, -0.12})
	p.Dot(ink.Black, 0.08, -0.15, 0.095)
}
