package symbols

import (
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// blight draws what an upheaval leaves on the floor.
func blight(p draw.Pen, kind string) bool {
	switch kind {
	case "slime":
		p.Inlay(ink.Mid, p.Lump(-0.04, 0, 0.32, 9))
		p.Inlay(ink.Mid, p.Ring(0.33, 0.24, 0.08))
		p.Inlay(ink.White, p.Ring(-0.12, -0.07, 0.07))
		p.Inlay(ink.White, p.Ring(0.07, 0.08, 0.045))
	case "ice":
		p.Strokes(ink.Dark, draw.Medium, []float64{0, -0.32, 0, 0.32}, []float64{-0.28, -0.16, 0.28, 0.16}, []float64{-0.28, 0.16, 0.28, -0.16})
		p.Inlay(ink.White, p.Through(0, -0.15, 0.13, -0.075, 0.13, 0.075, 0, 0.15, -0.13, 0.075, -0.13, -0.075))
	default:
		return false
	}
	return true
}
