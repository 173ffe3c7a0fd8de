package symbols

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// growth draws what stands like a pillar, but was never built.
func growth(p draw.Pen, kind string) bool {
	switch kind {
	case "column":
		p.Body(ink.Pale, draw.Smooth(p.Lump(0, 0, 0.5, 9), true))
		p.Inlay(ink.Mid, draw.Smooth(p.Lump(0, 0, 0.36, 7), true))
		p.Blot(ink.Black, p.Lump(0, 0, 0.2, 7))
	case "root":
		for i := range 6 {
			p.Inlay(ink.Dark, rootlet(p, (float64(i)+0.7*draw.Noise(p.Cell, 80+i))*math.Pi/3, 0.6*draw.Noise(p.Cell, 90+i)-0.3))
		}
		p.Outline(ink.White, draw.Smooth(p.Lump(0, 0, 0.24, 7), true))
		p.Inlay(ink.None, p.Ring(0, 0, 0.08))
	case "tree":
		p.Turned = adventure.North
		p.Blot(ink.Black, p.Through(-0.15, 0.42, -0.06, 0.3, -0.04, -0.1, 0.04, -0.1, 0.06, 0.3, 0.15, 0.42))
		p.Strokes(ink.Black, draw.Medium*p.Size, []float64{0, 0.1, -0.22, -0.1, -0.38, -0.12}, []float64{-0.22, -0.1, -0.26, -0.32},
			[]float64{0, -0.05, -0.04, -0.42}, []float64{0, 0.02, 0.2, -0.16, 0.22, -0.38}, []float64{0.2, -0.16, 0.38, -0.16})
	case "crystal":
		p.Turned = adventure.North
		for _, lean := range []float64{-0.3, 0.3, 0} {
			top := 0.6*math.Abs(lean) - 0.42
			p.Polygon(ink.White, lean/3-0.08, 0.35, lean-0.11, top+0.15, lean, top, lean+0.11, top+0.15, lean/3+0.08, 0.35)
			p.Blot(ink.Mid, p.Through(lean/3, 0.33, lean, top+0.04, lean+0.09, top+0.16, lean/3+0.06, 0.33))
		}
	default:
		return false
	}
	return true
}

// rootlet tapers away from the middle at an angle, and curls.
func rootlet(p draw.Pen, angle, curl float64) []ink.Point {
	at := func(turn, distance float64) ink.Point { return p.Origin.Plus(ink.Polar(angle+turn, distance*p.Size)) }
	return []ink.Point{at(-0.5, 0.15), at(curl-0.12, 0.34), at(-curl, 0.52), at(curl+0.12, 0.32), at(0.5, 0.15)}
}
