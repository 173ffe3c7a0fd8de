package symbols

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// fixture draws what is built in.
func fixture(p draw.Pen, kind string) bool {
	switch kind {
	case "pillar":
		p.Body(ink.White, p.Ring(0, 0, PillarRadius+0.05))
		p.Blot(ink.Black, p.Ring(0, 0, PillarRadius-0.05))
	case "altar":
		p.Inlay(ink.White, p.Oblong(0, -0.08, 0.96, 0.68))
		p.Body(ink.White, p.Oblong(0, -0.14, 0.74, 0.38))
		p.Inlay(ink.Pale, p.Oblong(0, -0.11, 0.24, 0.44))
		p.Blot(ink.Black, p.Ring(-0.25, -0.14, 0.05))
		p.Blot(ink.Black, p.Ring(0.25, -0.14, 0.05))
	case "statue":
		p.Body(ink.White, p.Ring(0, 0, 0.36))
		p.Star(ink.Black, 0.32*p.Size)
	case "well":
		p.Body(ink.White, p.Ring(0, 0, 0.4))
		p.Spokes(10, 0.25, 0.4)
		p.Disc(ink.Black, 0, 0, 0.24)
	case "fountain":
		var basin []ink.Point
		for i := range 8 {
			basin = append(basin, p.Origin.Plus(ink.Polar(math.Pi*(float64(i)+0.5)/4, 0.47*p.Size)))
		}
		p.Body(ink.White, basin)
		p.Inlay(ink.Pale, p.Ring(0, 0, 0.35))
		p.Add(ink.Path{Lines: [][]ink.Point{p.Ring(0, 0, 0.23)}, Closed: true, Stroke: ink.Dark, Width: draw.Fine, Dash: []float64{0.14, 0.07}})
		p.Inlay(ink.White, p.Ring(0, 0, 0.12))
		p.Blot(ink.Black, p.Ring(0, 0, 0.045))
	case "tomb":
		p.Body(ink.White, p.Through(-0.15, -0.44, 0.15, -0.44, 0.27, -0.2, 0.16, 0.44, -0.16, 0.44, -0.27, -0.2))
		p.Blot(ink.Dark, p.Ring(0, -0.25, 0.07))
		p.Blot(ink.Dark, p.Through(-0.13, -0.15, 0.13, -0.15, 0.05, 0.32, -0.05, 0.32))
	case "dais":
		for i, radius := range []float64{0.48, 0.36, 0.24} {
			step := p.Through(-radius, -0.46, radius, -0.46)
			for _, at := range draw.Arc(ink.Point{Y: -0.14}, radius, 0, math.Pi, 14) {
				step = append(step, p.Point(at.X, at.Y))
			}
			if i == 0 {
				p.Body(ink.White, step)
			} else {
				p.Inlay([]ink.Tone{ink.Faint, ink.Pale}[i-1], step)
			}
		}
	case "throne":
		p.Inlay(ink.White, p.Oblong(0, -0.04, 0.84, 0.8))
		p.Body(ink.Pale, p.Oblong(0, -0.08, 0.46, 0.46))
		p.Blot(ink.Black, p.Through(-0.28, 0.18, -0.28, -0.32, 0, -0.42, 0.28, -0.32, 0.28, 0.18, 0.17, 0.18, 0.17, -0.2, -0.17, -0.2, -0.17, 0.18))
	case "hearth":
		p.Inlay(ink.Faint, p.Oblong(0, -0.08, 0.62, 0.68))
		p.Outline(ink.Mid, p.Through(-0.45, 0.12, -0.45, -0.44, 0.45, -0.44, 0.45, 0.12, 0.29, 0.12, 0.23, -0.3, -0.23, -0.3, -0.29, 0.12))
		Flame(p.At(0, -0.03, 0.9))
	case "circle":
		p.Add(ink.Path{Lines: [][]ink.Point{p.Ring(0, 0, 0.41)}, Closed: true, Stroke: ink.Dark, Width: 0.06, Dash: []float64{0.05, 0.09}})
		p.Inlay(ink.None, p.Ring(0, 0, 0.46))
		p.Inlay(ink.None, p.Ring(0, 0, 0.36))
		p.Inlay(ink.None, draw.Arc(p.Origin, 0.36*p.Size, -math.Pi/2, 5.5*math.Pi, 7)[1:])
	case "pit":
		p.Outline(ink.Pale, p.Lump(0, 0, 0.48, 11))
		p.Blot(ink.Dark, p.Lump(0, 0, 0.37, 11))
		p.Blot(ink.Black, p.Lump(0, 0, 0.24, 11))
	case "wheel":
		cog(p.At(0.27, 0.25, 0.48), 6)
		cog(p.At(-0.11, -0.1, 0.85), 9)
	default:
		return false
	}
	return true
}

func cog(p draw.Pen, teeth int) {
	var rim []ink.Point
	for i := range 4 * teeth {
		rim = append(rim, p.Origin.Plus(ink.Polar(math.Pi*float64(i)/float64(2*teeth), p.Size*(0.42-0.11*float64(i/2%2)))))
	}
	p.Body(ink.White, rim)
	p.Blot(ink.Black, p.Ring(0, 0, 0.11))
}

// Flame is always upright.
func Flame(p draw.Pen) {
	p.Turned = adventure.North
	p.Blot(ink.Black, p.Through(0, 0.19, -0.11, 0.15, -0.16, 0.04, -0.12, -0.1, -0.06, -0.02, -0.04, -0.14, 0.04, -0.25, 0.06, -0.1, 0.15, 0.02, 0.12, 0.14))
}

// movable draws what was carried in.
func movable(p draw.Pen, kind string) bool {
	switch kind {
	case "table":
		for _, stool := range [][2]float64{{-0.2, -0.32}, {0.2, -0.32}, {-0.2, 0.32}, {0.2, 0.32}} {
			p.Inlay(ink.White, p.Ring(stool[0], stool[1], 0.085))
		}
		p.Body(ink.White, p.Oblong(0, 0, 0.86, 0.42))
		p.Strokes(ink.Dark, draw.Hairline, []float64{-0.4, -0.07, 0.4, -0.07}, []float64{-0.4, 0.07, 0.4, 0.07})
	case "bench":
		p.Body(ink.White, p.Oblong(0, -0.16, 0.82, 0.28))
		p.Line(draw.Medium*1.6, -0.41, -0.28, 0.41, -0.28)
		p.Strokes(ink.Dark, draw.Hairline, []float64{-0.3, -0.13, 0.3, -0.13})
	case "bed":
		p.Body(ink.White, p.Oblong(0, 0, 0.5, 0.84))
		p.Inlay(ink.Pale, p.Through(-0.25, -0.14, 0.1, -0.14, 0.25, 0.02, 0.25, 0.42, -0.25, 0.42))
		p.Inlay(ink.White, p.Oblong(0, -0.29, 0.3, 0.13))
	case "shelf":
		p.Body(ink.White, p.Oblong(0, -0.25, 0.88, 0.32))
		for i := range 7 {
			x := float64(i-3) * 0.105
			p.Add(ink.Path{Lines: [][]ink.Point{p.Through(x, -0.38, x, -0.27+0.13*draw.Noise(p.Cell, 60+i))}, Stroke: ink.Dark, Width: 0.065 * p.Size})
		}
	case "rack":
		p.Body(ink.White, p.Oblong(0, -0.24, 0.84, 0.14))
		for _, x := range []float64{-0.27, -0.09, 0.09, 0.27} {
			p.Line(draw.Medium*0.8, x, -0.42, x, 0)
			p.Blot(ink.Black, p.Through(x, -0.08, x+0.055, 0, x, 0.16, x-0.055, 0))
		}
	case "barrels":
		for _, at := range [][2]float64{{-0.21, -0.19}, {0.21, -0.19}, {0, 0.18}} {
			p.Body(ink.White, p.Ring(at[0], at[1], 0.19))
			p.Inlay(ink.Pale, p.Ring(at[0], at[1], 0.11))
		}
	case "crates":
		for _, crate := range []draw.Pen{p.At(-0.17, -0.17, 0.5), p.At(0.24, 0.17, 0.36)} {
			crate.Body(ink.White, crate.Oblong(0, 0, 1, 1))
			crate.Strokes(ink.Black, draw.Hairline, []float64{-0.5, -0.5, 0.5, 0.5}, []float64{0.5, -0.5, -0.5, 0.5})
		}
	case "brazier":
		p.Strokes(ink.Black, draw.Medium*1.5, []float64{0, 0, 0, -0.39}, []float64{0, 0, 0.34, 0.2}, []float64{0, 0, -0.34, 0.2})
		p.Body(ink.White, p.Ring(0, 0, 0.28))
		Flame(p.At(0, 0, 0.85))
	case "cauldron":
		p.Disc(ink.White, -0.34, 0, 0.08)
		p.Disc(ink.White, 0.34, 0, 0.08)
		p.Body(ink.Black, p.Ring(0, 0, 0.31))
		p.Blot(ink.Pale, p.Ring(0, 0, 0.23))
		p.Inlay(ink.White, p.Ring(-0.07, -0.05, 0.06))
		p.Inlay(ink.White, p.Ring(0.09, 0.07, 0.04))
	case "anvil":
		p.Turned = adventure.North
		p.Body(ink.Black, p.Through(-0.4, -0.15, 0.32, -0.17, 0.32, -0.03, 0.13, 0.03, 0.13, 0.1, 0.24, 0.21, -0.16, 0.21, -0.05, 0.1, -0.05, 0.03, -0.25, -0.02))
	case "cage":
		p.Body(ink.White, p.Oblong(0, 0, 0.7, 0.7))
		for _, at := range []float64{-0.175, 0, 0.175} {
			p.Strokes(ink.Black, draw.Hairline, []float64{at, -0.35, at, 0.35}, []float64{-0.35, at, 0.35, at})
		}
	case "cart":
		p.Line(draw.Medium*2.2, -0.32, -0.27, 0.08, -0.27)
		p.Line(draw.Medium*2.2, -0.32, 0.27, 0.08, 0.27)
		p.Strokes(ink.Black, draw.Medium, []float64{0.2, -0.13, 0.47, -0.09}, []float64{0.2, 0.13, 0.47, 0.09})
		p.Body(ink.White, p.Oblong(-0.11, 0, 0.64, 0.4))
		p.Inlay(ink.Pale, p.Oblong(-0.11, 0, 0.5, 0.26))
	default:
		return false
	}
	return true
}
