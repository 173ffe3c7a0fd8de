package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// fixture draws what is built in.
func (p pen) fixture(kind string) bool {
	switch kind {
	case "pillar":
		p.body(ink.White, p.ring(0, 0, pillarRadius+0.05))
		p.blot(ink.Black, p.ring(0, 0, pillarRadius-0.05))
	case "altar":
		p.inlay(ink.White, p.oblong(0, -0.08, 0.96, 0.68))
		p.body(ink.White, p.oblong(0, -0.14, 0.74, 0.38))
		p.inlay(ink.Pale, p.oblong(0, -0.11, 0.24, 0.44))
		p.blot(ink.Black, p.ring(-0.25, -0.14, 0.05))
		p.blot(ink.Black, p.ring(0.25, -0.14, 0.05))
	case "statue":
		p.body(ink.White, p.ring(0, 0, 0.36))
		p.star(ink.Black, 0.32*p.size)
	case "well":
		p.body(ink.White, p.ring(0, 0, 0.4))
		p.spokes(10, 0.25, 0.4)
		p.disc(ink.Black, 0, 0, 0.24)
	case "fountain":
		var basin []ink.Point
		for i := range 8 {
			basin = append(basin, p.origin.Plus(ink.Polar(math.Pi*(float64(i)+0.5)/4, 0.47*p.size)))
		}
		p.body(ink.White, basin)
		p.inlay(ink.Pale, p.ring(0, 0, 0.35))
		p.add(ink.Path{Lines: [][]ink.Point{p.ring(0, 0, 0.23)}, Closed: true, Stroke: ink.Dark, Width: fine, Dash: []float64{0.14, 0.07}})
		p.inlay(ink.White, p.ring(0, 0, 0.12))
		p.blot(ink.Black, p.ring(0, 0, 0.045))
	case "tomb":
		p.body(ink.White, p.through(-0.15, -0.44, 0.15, -0.44, 0.27, -0.2, 0.16, 0.44, -0.16, 0.44, -0.27, -0.2))
		p.blot(ink.Dark, p.ring(0, -0.25, 0.07))
		p.blot(ink.Dark, p.through(-0.13, -0.15, 0.13, -0.15, 0.05, 0.32, -0.05, 0.32))
	case "dais":
		for i, radius := range []float64{0.48, 0.36, 0.24} {
			step := p.through(-radius, -0.46, radius, -0.46)
			for _, at := range arc(ink.Point{Y: -0.14}, radius, 0, math.Pi, 14) {
				step = append(step, p.point(at.X, at.Y))
			}
			if i == 0 {
				p.body(ink.White, step)
			} else {
				p.inlay([]ink.Tone{ink.Faint, ink.Pale}[i-1], step)
			}
		}
	case "throne":
		p.inlay(ink.White, p.oblong(0, -0.04, 0.84, 0.8))
		p.body(ink.Pale, p.oblong(0, -0.08, 0.46, 0.46))
		p.blot(ink.Black, p.through(-0.28, 0.18, -0.28, -0.32, 0, -0.42, 0.28, -0.32, 0.28, 0.18, 0.17, 0.18, 0.17, -0.2, -0.17, -0.2, -0.17, 0.18))
	case "hearth":
		p.inlay(ink.Faint, p.oblong(0, -0.08, 0.62, 0.68))
		p.outline(ink.Mid, p.through(-0.45, 0.12, -0.45, -0.44, 0.45, -0.44, 0.45, 0.12, 0.29, 0.12, 0.23, -0.3, -0.23, -0.3, -0.29, 0.12))
		p.at(0, -0.03, 0.9).flame()
	case "circle":
		p.add(ink.Path{Lines: [][]ink.Point{p.ring(0, 0, 0.41)}, Closed: true, Stroke: ink.Dark, Width: 0.06, Dash: []float64{0.05, 0.09}})
		p.inlay(ink.None, p.ring(0, 0, 0.46))
		p.inlay(ink.None, p.ring(0, 0, 0.36))
		p.inlay(ink.None, arc(p.origin, 0.36*p.size, -math.Pi/2, 5.5*math.Pi, 7)[1:])
	case "pit":
		p.outline(ink.Pale, p.lump(0, 0, 0.48, 11))
		p.blot(ink.Dark, p.lump(0, 0, 0.37, 11))
		p.blot(ink.Black, p.lump(0, 0, 0.24, 11))
	case "wheel":
		p.at(0.27, 0.25, 0.48).cog(6)
		p.at(-0.11, -0.1, 0.85).cog(9)
	default:
		return false
	}
	return true
}

func (p pen) cog(teeth int) {
	var rim []ink.Point
	for i := range 4 * teeth {
		rim = append(rim, p.origin.Plus(ink.Polar(math.Pi*float64(i)/float64(2*teeth), p.size*(0.42-0.11*float64(i/2%2)))))
	}
	p.body(ink.White, rim)
	p.blot(ink.Black, p.ring(0, 0, 0.11))
}

// flame is always upright.
func (p pen) flame() {
	p.turned = adventure.North
	p.blot(ink.Black, p.through(0, 0.19, -0.11, 0.15, -0.16, 0.04, -0.12, -0.1, -0.06, -0.02, -0.04, -0.14, 0.04, -0.25, 0.06, -0.1, 0.15, 0.02, 0.12, 0.14))
}

// movable draws what was carried in.
func (p pen) movable(kind string) bool {
	switch kind {
	case "table":
		for _, stool := range [][2]float64{{-0.2, -0.32}, {0.2, -0.32}, {-0.2, 0.32}, {0.2, 0.32}} {
			p.inlay(ink.White, p.ring(stool[0], stool[1], 0.085))
		}
		p.body(ink.White, p.oblong(0, 0, 0.86, 0.42))
		p.strokes(ink.Dark, hairline, []float64{-0.4, -0.07, 0.4, -0.07}, []float64{-0.4, 0.07, 0.4, 0.07})
	case "bench":
		p.body(ink.White, p.oblong(0, -0.16, 0.82, 0.28))
		p.line(medium*1.6, -0.41, -0.28, 0.41, -0.28)
		p.strokes(ink.Dark, hairline, []float64{-0.3, -0.13, 0.3, -0.13})
	case "bed":
		p.body(ink.White, p.oblong(0, 0, 0.5, 0.84))
		p.inlay(ink.Pale, p.through(-0.25, -0.14, 0.1, -0.14, 0.25, 0.02, 0.25, 0.42, -0.25, 0.42))
		p.inlay(ink.White, p.oblong(0, -0.29, 0.3, 0.13))
	case "shelf":
		p.body(ink.White, p.oblong(0, -0.25, 0.88, 0.32))
		for i := range 7 {
			x := float64(i-3) * 0.105
			p.add(ink.Path{Lines: [][]ink.Point{p.through(x, -0.38, x, -0.27+0.13*noise(p.cell, 60+i))}, Stroke: ink.Dark, Width: 0.065 * p.size})
		}
	case "rack":
		p.body(ink.White, p.oblong(0, -0.24, 0.84, 0.14))
		for _, x := range []float64{-0.27, -0.09, 0.09, 0.27} {
			p.line(medium*0.8, x, -0.42, x, 0)
			p.blot(ink.Black, p.through(x, -0.08, x+0.055, 0, x, 0.16, x-0.055, 0))
		}
	case "barrels":
		for _, at := range [][2]float64{{-0.21, -0.19}, {0.21, -0.19}, {0, 0.18}} {
			p.body(ink.White, p.ring(at[0], at[1], 0.19))
			p.inlay(ink.Pale, p.ring(at[0], at[1], 0.11))
		}
	case "crates":
		for _, crate := range []pen{p.at(-0.17, -0.17, 0.5), p.at(0.24, 0.17, 0.36)} {
			crate.body(ink.White, crate.oblong(0, 0, 1, 1))
			crate.strokes(ink.Black, hairline, []float64{-0.5, -0.5, 0.5, 0.5}, []float64{0.5, -0.5, -0.5, 0.5})
		}
	case "brazier":
		p.strokes(ink.Black, medium*1.5, []float64{0, 0, 0, -0.39}, []float64{0, 0, 0.34, 0.2}, []float64{0, 0, -0.34, 0.2})
		p.body(ink.White, p.ring(0, 0, 0.28))
		p.at(0, 0, 0.85).flame()
	case "cauldron":
		p.disc(ink.White, -0.34, 0, 0.08)
		p.disc(ink.White, 0.34, 0, 0.08)
		p.body(ink.Black, p.ring(0, 0, 0.31))
		p.blot(ink.Pale, p.ring(0, 0, 0.23))
		p.inlay(ink.White, p.ring(-0.07, -0.05, 0.06))
		p.inlay(ink.White, p.ring(0.09, 0.07, 0.04))
	case "anvil":
		p.turned = adventure.North
		p.body(ink.Black, p.through(-0.4, -0.15, 0.32, -0.17, 0.32, -0.03, 0.13, 0.03, 0.13, 0.1, 0.24, 0.21, -0.16, 0.21, -0.05, 0.1, -0.05, 0.03, -0.25, -0.02))
	case "cage":
		p.body(ink.White, p.oblong(0, 0, 0.7, 0.7))
		for _, at := range []float64{-0.175, 0, 0.175} {
			p.strokes(ink.Black, hairline, []float64{at, -0.35, at, 0.35}, []float64{-0.35, at, 0.35, at})
		}
	case "cart":
		p.line(medium*2.2, -0.32, -0.27, 0.08, -0.27)
		p.line(medium*2.2, -0.32, 0.27, 0.08, 0.27)
		p.strokes(ink.Black, medium, []float64{0.2, -0.13, 0.47, -0.09}, []float64{0.2, 0.13, 0.47, 0.09})
		p.body(ink.White, p.oblong(-0.11, 0, 0.64, 0.4))
		p.inlay(ink.Pale, p.oblong(-0.11, 0, 0.5, 0.26))
	default:
		return false
	}
	return true
}
