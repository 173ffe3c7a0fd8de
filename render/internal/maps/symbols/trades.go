package symbols

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// gear draws the great things of a trade, from above.
func gear(p draw.Pen, kind string) bool {
	switch kind {
	case "prop":
		p.Body(ink.White, p.Oblong(0, -0.16, 0.46, 0.46))
		p.Strokes(ink.Black, draw.Medium, []float64{-0.23, -0.39, 0.23, 0.07}, []float64{0.23, -0.39, -0.23, 0.07})
		p.Line(draw.Medium*1.8, -0.42, -0.41, 0.42, -0.41)
	case "post":
		p.Body(ink.White, p.Ring(0, 0, 0.2))
		p.Inlay(ink.None, p.Ring(0, 0, 0.11))
		p.Dot(ink.Black, 0, 0, 0.03)
	case "tub":
		p.Body(ink.White, p.Oblong(0, 0, 0.56, 0.8))
		p.Inlay(ink.Dark, p.Oblong(0, 0, 0.42, 0.66))
		for _, y := range []float64{-0.2, 0, 0.2} {
			p.Inlay(ink.Pale, p.Lump(y/3, y, 0.13, 5))
		}
	case "ballista":
		p.Turned = p.Turned.Turn(2)
		p.Body(ink.White, p.Oblong(0, 0.06, 0.16, 0.76))
		p.Strokes(ink.Black, draw.Medium*1.7, []float64{-0.44, 0, -0.25, -0.18, 0, -0.24, 0.25, -0.18, 0.44, 0})
		p.Strokes(ink.Black, draw.Fine, []float64{-0.44, 0, 0, 0.26, 0.44, 0}, []float64{0, 0.26, 0, -0.4})
		p.Blot(ink.Black, p.Through(0, -0.52, 0.08, -0.34, -0.08, -0.34))
	case "skiff":
		p.Body(ink.White, p.Through(-0.5, 0, -0.3, -0.17, 0.05, -0.22, 0.44, -0.15, 0.44, 0.15, 0.05, 0.22, -0.3, 0.17))
		p.Strokes(ink.Dark, draw.Medium*1.4, []float64{-0.18, -0.15, -0.18, 0.15}, []float64{0.16, -0.17, 0.16, 0.17})
	case "desk":
		p.Inlay(ink.White, p.Ring(0, 0.22, 0.12))
		p.Body(ink.Pale, p.Oblong(0, -0.16, 0.8, 0.44))
		p.Inlay(ink.White, p.Oblong(-0.11, -0.15, 0.22, 0.26))
		p.Inlay(ink.White, p.Oblong(0.11, -0.15, 0.22, 0.26))
	case "chest":
		p.Body(ink.Pale, p.Oblong(0, -0.08, 0.68, 0.44))
		p.Strokes(ink.Black, draw.Medium*1.3, []float64{-0.2, -0.28, -0.2, 0.12}, []float64{0.2, -0.28, 0.2, 0.12})
		p.Blot(ink.Black, p.Oblong(0, 0.13, 0.12, 0.14))
	case "millstone":
		p.Body(ink.Pale, p.Ring(0, 0, 0.38))
		p.Spokes(8, 0.14, 0.38)
		p.Blot(ink.Black, p.Oblong(0, 0, 0.16, 0.16))
	case "loom":
		p.Body(ink.White, p.Oblong(0, -0.08, 0.74, 0.6))
		p.Inlay(ink.Mid, p.Oblong(0, 0.1, 0.6, 0.24))
		for x := -0.25; x < 0.3; x += 0.1 {
			p.Line(draw.Hairline, x, -0.38, x, -0.02)
		}
	default:
		return false
	}
	return true
}

// profile draws those that are known only from the side, and so are always upright.
func profile(p draw.Pen, kind string) bool {
	p.Turned = adventure.North
	switch kind {
	case "jars":
		for _, jar := range []draw.Pen{p.At(0.2, -0.08, 0.8), p.At(-0.14, 0.06, 1)} {
			jar.Body(ink.White, jar.Through(-0.12, -0.34, 0.12, -0.34, 0.07, -0.24, 0.21, -0.1, 0.2, 0.08, 0.08, 0.32, -0.08, 0.32, -0.2, 0.08, -0.21, -0.1, -0.07, -0.24))
			jar.Strokes(ink.Dark, draw.Medium, []float64{-0.17, -0.03, 0.17, -0.03})
		}
	case "sacks":
		for _, sack := range []draw.Pen{p.At(0.18, -0.08, 0.85), p.At(-0.15, 0.08, 1)} {
			sack.Body(ink.Pale, sack.Through(-0.11, -0.33, 0.11, -0.33, 0.05, -0.2, 0.2, -0.04, 0.24, 0.2, 0.16, 0.28, -0.16, 0.28, -0.24, 0.2, -0.2, -0.04, -0.05, -0.2))
			sack.Line(draw.Medium, -0.09, -0.2, 0.09, -0.2)
		}
	case "baskets":
		p.Strokes(ink.Black, draw.Medium, []float64{-0.24, -0.04, -0.16, -0.28, 0, -0.35, 0.16, -0.28, 0.24, -0.04})
		p.Body(ink.White, p.Through(-0.35, -0.04, 0.35, -0.04, 0.25, 0.32, -0.25, 0.32))
		p.Strokes(ink.Dark, draw.Hairline, []float64{-0.31, 0.08, 0.31, 0.08}, []float64{-0.28, 0.2, 0.28, 0.2},
			[]float64{-0.16, -0.04, -0.12, 0.32}, []float64{0, -0.04, 0, 0.32}, []float64{0.16, -0.04, 0.12, 0.32})
	case "screw-press":
		p.Body(ink.White, p.Through(-0.34, 0.38, -0.34, -0.18, 0.34, -0.18, 0.34, 0.38))
		p.Strokes(ink.Black, draw.Medium*1.6, []float64{0, -0.36, 0, 0.14}, []float64{-0.3, -0.36, 0.3, -0.36}, []float64{-0.2, 0.16, 0.2, 0.16})
	case "dummy":
		p.Strokes(ink.Black, draw.Medium*1.3, []float64{0, 0, 0, 0.4}, []float64{-0.16, 0.4, 0.16, 0.4}, []float64{-0.34, -0.1, 0.34, -0.1})
		p.Polygon(ink.Pale, -0.15, -0.17, 0.15, -0.17, 0.11, 0.2, -0.11, 0.2)
		p.Disc(ink.White, 0, -0.3, 0.11)
	case "scales":
		p.Strokes(ink.Black, draw.Medium*1.2, []float64{0, -0.34, 0, 0.34}, []float64{-0.16, 0.34, 0.16, 0.34}, []float64{-0.28, -0.24, 0.28, -0.24})
		for _, x := range []float64{-0.28, 0.28} {
			p.Inlay(ink.White, p.Through(x, -0.24, x+0.14, 0.06, x-0.14, 0.06))
			p.Blot(ink.Black, p.Through(x-0.16, 0.06, x+0.16, 0.06, x+0.08, 0.15, x-0.08, 0.15))
		}
	case "gallows":
		p.Box(ink.Pale, 0, 0.33, 0.8, 0.16)
		p.Strokes(ink.Black, draw.Medium*1.5, []float64{-0.24, 0.25, -0.24, -0.38, 0.22, -0.38}, []float64{-0.24, -0.18, -0.04, -0.38})
		p.Line(draw.Fine, 0.18, -0.38, 0.18, -0.14)
		p.Inlay(ink.None, p.Ring(0.18, -0.06, 0.08))
	case "spyglass":
		p.Strokes(ink.Black, draw.Medium, []float64{-0.22, 0.4, 0, 0, 0.22, 0.4})
		p.Polygon(ink.White, -0.42, 0.08, 0.3, -0.42, 0.44, -0.2, -0.37, 0.17)
	case "bell":
		p.Disc(ink.Black, 0, 0.28, 0.07)
		p.Body(ink.Pale, p.Through(-0.35, 0.26, -0.22, 0.08, -0.18, -0.22, -0.08, -0.34, 0.08, -0.34, 0.18, -0.22, 0.22, 0.08, 0.35, 0.26))
	default:
		return false
	}
	return true
}
