package cartography

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// furnish draws a piece with its back to -y. A kind that it does not know is a plain block.
func (p pen) furnish(kind string) {
	if !p.fixture(kind) && !p.movable(kind) && !p.natural(kind) {
		p.box(ink.White, 0, 0, 0.5, 0.5)
	}
}

// fixture draws what is built in.
func (p pen) fixture(kind string) bool {
	switch kind {
	case "pillar":
		p.dot(ink.Mid, 0.05, 0.06, 0.23)
		p.dot(ink.Black, 0, 0, 0.21)
	case "altar":
		p.box(ink.White, 0, -0.05, 0.86, 0.46)
		p.box(ink.Pale, 0, -0.05, 0.3, 0.46)
		p.dot(ink.Black, -0.29, -0.05, 0.055)
		p.dot(ink.Black, 0.29, -0.05, 0.055)
	case "statue":
		p.circle(ink.White, 0, 0, 0.33)
		p.star(ink.Black, 0.29)
	case "well":
		p.circle(ink.White, 0, 0, 0.4)
		p.spokes(8, 0.24, 0.4)
		p.circle(ink.Dark, 0, 0, 0.24)
	case "fountain":
		p.circle(ink.White, 0, 0, 0.44)
		p.circle(ink.Pale, 0, 0, 0.34)
		p.spokes(6, 0.13, 0.26)
		p.dot(ink.Black, 0, 0, 0.08)
	case "tomb":
		p.polygon(ink.White, -0.14, -0.42, 0.14, -0.42, 0.25, -0.2, 0.15, 0.42, -0.15, 0.42, -0.25, -0.2)
		p.line(fine, 0, -0.28, 0, 0.22)
		p.line(fine, -0.11, -0.14, 0.11, -0.14)
	case "dais":
		p.box(ink.White, 0, -0.04, 0.92, 0.8)
		p.box(ink.White, 0, -0.12, 0.66, 0.64)
		p.box(ink.Faint, 0, -0.2, 0.4, 0.48)
	case "throne":
		p.box(ink.White, 0, -0.04, 0.8, 0.78)
		p.polygon(ink.Black, -0.24, 0.16, -0.24, -0.3, 0.24, -0.3, 0.24, 0.16, 0.16, 0.16, 0.16, -0.18, -0.16, -0.18, -0.16, 0.16)
	case "hearth":
		p.polygon(ink.Pale, -0.4, 0.14, -0.4, -0.38, 0.4, -0.38, 0.4, 0.14, 0.24, 0.14, 0.24, -0.22, -0.24, -0.22, -0.24, 0.14)
		p.polygon(ink.Black, -0.1, 0.08, -0.07, -0.08, 0, -0.02, 0.06, -0.12, 0.1, 0.08)
	case "circle":
		p.circle(ink.None, 0, 0, 0.44)
		p.polygon(ink.None, 0, -0.43, 0.37, 0.215, -0.37, 0.215)
		p.circle(ink.None, 0, 0, 0.12)
	case "pit":
		p.circle(ink.Pale, 0, 0, 0.4)
		p.stone(ink.Dark, 0.02, 0.03, 0.3)
	case "wheel":
		p.spokes(12, 0.3, 0.43)
		p.circle(ink.White, 0, 0, 0.33)
		p.spokes(6, 0, 0.33)
		p.dot(ink.Black, 0, 0, 0.08)
	default:
		return false
	}
	return true
}

// movable draws what was carried in.
func (p pen) movable(kind string) bool {
	switch kind {
	case "table":
		p.box(ink.White, 0, -0.05, 0.76, 0.42)
		p.line(fine*0.7, -0.38, -0.05, 0.38, -0.05)
	case "bench":
		p.box(ink.White, 0, -0.16, 0.76, 0.2)
	case "bed":
		p.box(ink.White, 0, -0.02, 0.44, 0.76)
		p.box(ink.Pale, 0, 0.1, 0.44, 0.52)
	case "shelf":
		p.box(ink.White, 0, -0.25, 0.86, 0.26)
		for _, x := range []float64{-0.26, -0.09, 0.09, 0.26} {
			p.line(fine, x, -0.38, x, -0.12)
		}
	case "rack":
		p.line(medium, -0.4, -0.22, 0.4, -0.22)
		for _, x := range []float64{-0.3, -0.1, 0.1, 0.3} {
			p.line(medium*0.8, x, -0.38, x, 0.02)
		}
	case "barrels":
		p.circle(ink.White, -0.18, -0.16, 0.17)
		p.circle(ink.White, 0.18, -0.16, 0.17)
		p.circle(ink.White, 0, 0.16, 0.17)
	case "crates":
		p.box(ink.White, -0.14, -0.14, 0.42, 0.42)
		p.line(fine, -0.35, -0.35, 0.07, 0.07)
		p.box(ink.White, 0.22, 0.14, 0.3, 0.3)
		p.line(fine, 0.07, 0.29, 0.37, -0.01)
	case "brazier":
		p.spokes(8, 0.24, 0.35)
		p.circle(ink.White, 0, 0, 0.18)
		p.dot(ink.Black, 0, 0, 0.08)
	case "cauldron":
		p.line(medium*1.5, -0.38, 0, 0.38, 0)
		p.circle(ink.White, 0, 0, 0.28)
		p.dot(ink.Mid, 0, 0, 0.18)
	case "anvil":
		p.polygon(ink.Black, -0.36, -0.13, 0.27, -0.13, 0.27, 0, 0.1, 0.04, 0.2, 0.19, -0.14, 0.19, -0.05, 0.03)
	case "cage":
		p.box(ink.White, 0, 0, 0.66, 0.66)
		for _, at := range []float64{-0.165, 0, 0.165} {
			p.line(fine, at, -0.33, at, 0.33)
			p.line(fine, -0.33, at, 0.33, at)
		}
	case "cart":
		for _, x := range []float64{-0.2, 0.2} {
			p.box(ink.Black, x, 0, 0.15, 0.54)
		}
		p.box(ink.White, 0, 0, 0.72, 0.38)
	default:
		return false
	}
	return true
}

// natural draws what grew, fell or was left.
func (p pen) natural(kind string) bool {
	switch kind {
	case "pool":
		p.outline(ink.Pale, smooth(smooth(p.points([]float64{-0.5, -0.3, 0.1, -0.48, 0.52, -0.22, 0.42, 0.44, -0.4, 0.44}), true), true))
		p.ripple()
	case "boulder":
		p.stone(ink.White, -0.04, -0.02, 0.36)
		p.stone(ink.White, 0.28, 0.26, 0.12)
	case "rubble":
		p.stone(ink.White, -0.16, -0.14, 0.18)
		p.stone(ink.White, 0.2, 0.02, 0.13)
		p.stone(ink.White, -0.08, 0.24, 0.1)
		p.dot(ink.Black, 0.16, -0.26, 0.035)
		p.dot(ink.Black, 0.22, 0.3, 0.035)
	case "stalagmite":
		p.stone(ink.White, -0.08, -0.06, 0.27)
		p.stone(ink.Dark, -0.08, -0.06, 0.1)
		p.stone(ink.Dark, 0.27, 0.25, 0.08)
	case "fungus":
		for _, top := range [][3]float64{{-0.15, -0.04, 0.22}, {0.22, 0.18, 0.15}} {
			at := p.origin.Plus(ink.Point{X: top[0], Y: top[1]})
			p.add(ink.Path{Lines: [][]ink.Point{{at, at.Plus(ink.Point{Y: top[2]})}}, Stroke: ink.Black, Width: medium * 1.3})
			p.outline(ink.White, arc(at, top[2], math.Pi, 2*math.Pi, 8))
		}
	case "bones":
		for _, bone := range [][4]float64{{-0.26, -0.2, 0.24, 0.2}, {-0.2, 0.24, 0.22, -0.22}} {
			p.line(medium, bone[:]...)
			p.dot(ink.Black, bone[0], bone[1], 0.065)
			p.dot(ink.Black, bone[2], bone[3], 0.065)
		}
	case "web":
		p.spokes(6, 0, 0.44)
		for _, radius := range []float64{0.17, 0.33} {
			p.add(ink.Path{Lines: [][]ink.Point{arc(p.origin, radius, 0, 2*math.Pi, 6)}, Stroke: ink.Black, Width: fine * 0.7})
		}
	default:
		return false
	}
	return true
}

// ripple is always level.
func (p pen) ripple() {
	wave := make([]ink.Point, 13)
	for i := range wave {
		wave[i] = p.origin.Plus(ink.Point{X: float64(i-6) * 0.04, Y: 0.045 * math.Sin(float64(i)*math.Pi/3)})
	}
	p.add(ink.Path{Lines: [][]ink.Point{wave}, Stroke: ink.Dark, Width: fine})
}
