package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// The symbols of the land. All are lit from the west.

// crown is the lobed outline of a mass of leaves.
func (s stamp) crown(y, wide, high float64) []ink.Point {
	const lobes = 6
	ring := make([]ink.Point, 0, 3*lobes)
	for lobe := range lobes {
		angle, far := 2*math.Pi*float64(lobe)/lobes+s.vary(1), 1+0.1*s.vary(2+lobe)
		for _, part := range [3][2]float64{{0, 0.8}, {0.28, far}, {0.76, far}} {
			d := ink.Polar(angle+part[0], part[1])
			ring = append(ring, s.at.Plus(ink.Point{X: d.X * wide, Y: y + d.Y*high}.Times(s.size)))
		}
	}
	return ring
}

func (s stamp) tree() {
	s.patch(sepia, ink.None, s.xy(0, -0.1, 0.07, 0.48, -0.07, 0.48))
	s.patch(leaf, leafLine, s.crown(-0.1, 0.43, 0.39))
	s.patch(youngLeaf, ink.None, s.xy(-0.29, -0.03, -0.24, -0.28, -0.04, -0.38, 0.15, -0.28, 0, -0.07))
}

func (s stamp) thicket() {
	s.patch(deepLeaf, leafLine, s.crown(0, 0.48, 0.38))
	s.patch(leaf, ink.None, s.xy(-0.34, 0.02, -0.26, -0.18, -0.04, -0.28, 0.18, -0.2, 0.08, -0.02, -0.12, 0.08))
}

func (s stamp) pine() {
	tip := 0.04 * s.vary(1)
	s.patch(deepLeaf, leafLine, s.xy(tip, -0.5, 0.19, -0.08, 0.1, -0.08, 0.3, 0.3, 0.03, 0.3, 0.03, 0.46, -0.03, 0.46, -0.03, 0.3, -0.3, 0.3, -0.1, -0.08, -0.19, -0.08))
	s.patch(blend(leaf, youngLeaf, 0.4), ink.None, s.xy(tip, -0.42, -0.02, 0.26, -0.24, 0.26))
}

func (s stamp) palm() {
	lean := 0.1 * s.vary(1)
	s.stroke(sepia, 0.06, s.xy(-lean, 0.45, -0.6*lean, 0.1, lean, -0.18))
	var fronds []float64
	for _, f := range [][4]float64{{-0.4, 0.16, -0.32, -0.16}, {-0.46, -0.28, -0.2, -0.38}, {0.04, -0.48, 0.1, -0.32}} {
		fronds = append(fronds, lean-0.06, -0.14, lean+f[0], f[1], lean+f[2], f[3])
	}
	s.patch(youngLeaf, leafLine, s.xy(append(fronds, lean+0.04, -0.24, lean+0.24, -0.38, lean+0.46, -0.26, lean+0.1, -0.19, lean+0.32, -0.14, lean+0.4, 0.16, lean+0.04, -0.12)...))
}

func (s stamp) tuft() {
	lean := 0.08 * s.vary(1)
	s.stroke(grass, 0.04, s.xy(-0.36, -0.04, -0.18, 0.22), s.xy(lean-0.1, -0.24, -0.05, 0.22), s.xy(lean+0.14, -0.18, 0.07, 0.22), s.xy(0.36, 0.02, 0.2, 0.22))
}

func (s stamp) sward() {
	s.stroke(blend(grass, cream, 0.3), 0.035, s.xy(-0.48, 0.08, -0.24, -0.03, 0.02, -0.05+0.04*s.vary(1), 0.26, 0.03), s.xy(0.34, 0.06, 0.46, 0.09))
}

func (s stamp) field() {
	skew := math.Copysign(0.1, s.vary(1))
	s.patch(blend(youngLeaf, ink.Colour|0xf0dc9c, 0.7+math.Copysign(0.3, s.vary(2))), ink.None, s.xy(skew-0.4, -0.23, skew+0.4, -0.23, 0.4-skew, 0.23, -0.4-skew, 0.23))
	var furrows [][]ink.Point
	for n := range 4 {
		if along := (float64(n) - 1.5) / 2; s.vary(3) < 0 {
			furrows = append(furrows, s.xy(-0.36-skew*along, 0.23*along, 0.36-skew*along, 0.23*along))
		} else {
			furrows = append(furrows, s.xy(0.4*along+skew*0.8, -0.19, 0.4*along-skew*0.8, 0.19))
		}
	}
	s.stroke(blend(sand, cream, 0.2), 0.03, furrows...)
}

func (s stamp) hill() {
	x, y := 0.09*s.vary(1), 0.03*s.vary(2)
	brow := s.curve(-0.5, 0.2, -0.34, 0.04, x-0.14, y-0.23, x+0.12, y-0.23, 0.34, 0.02, 0.5, 0.2)
	s.patch(ink.Colour|0xefe4be, ink.None, brow)
	s.patch(ink.Colour|0xc6ae78, ink.None, slices.Concat(brow[5:], s.xy(0.12, 0.2, x+0.16, 0.03)))
	s.stroke(blend(sepia, sand, 0.3), 0.05, brow)
}

func (s stamp) mountain() {
	x, west, east := 0.08*s.vary(1), 0.07*s.vary(2), 0.07*s.vary(3)
	skyline := s.xy(-0.5, 0.36, -0.36, 0.15, -0.26, west-0.04, -0.18, west-0.02, x-0.08, -0.26, x, -0.4, x+0.1, -0.21, 0.2, east-0.05, 0.27, east-0.06, 0.37, 0.16, 0.5, 0.36)
	ridge := s.xy(0.04+east, 0.4, x+0.09, 0.2, x-0.02, 0.05+west, x+0.04, -0.12, x-0.02, -0.24)
	s.patch(ink.Colour|0xf3ecdc, ink.None, slices.Concat(skyline, ridge[:1]))
	s.patch(granite, ink.None, slices.Concat(skyline[5:], ridge))
	s.stroke(blend(granite, sepia, 0.3), 0.035, s.xy(-0.26, west-0.04, -0.23, 0.12, -0.28, 0.24), s.xy(x-0.07, -0.08, x-0.14, 0.14), s.xy(-0.08, 0.2, -0.14, 0.32))
	s.stroke(sepia, 0.06, skyline)
}

func (s stamp) dune() {
	x := 0.12 * s.vary(1)
	lee := s.curve(x, -0.16, x+0.14, 0.02, 0.5, 0.12)
	s.patch(ink.Colour|0xe4c583, ink.None, slices.Concat(lee, s.xy(x-0.04, 0.17, x+0.03, 0.02)))
	s.stroke(blend(sand, sepia, 0.2), 0.045, slices.Concat(s.curve(-0.5, 0.1, -0.2, 0.02, x, -0.16), lee[1:]))
	s.patch(blend(sand, sepia, 0.2), ink.None, s.ring(-0.34, 0.2, 0.035, 4), s.ring(-0.18, 0.15, 0.035, 4), s.ring(0.34, 0.22, 0.035, 4))
}

// specks scatters a few dots.
func (s stamp) specks(tone ink.Tone) {
	var dots [][]ink.Point
	for n := range 4 {
		dots = append(dots, s.ring(0.28*float64(n)-0.42, 0.17*s.vary(n), 0.065, 4))
	}
	s.patch(tone, ink.None, dots...)
}

func (s stamp) grit() { s.specks(blend(sand, sepia, 0.2)) }

func (s stamp) floe() {
	x := 0.08 * s.vary(1)
	s.patch(ink.Colour|0xcddeeb, ink.None, s.xy(x-0.1, -0.22, x+0.08, 0.02, 0.22, -0.08, 0.4, 0.18, x-0.04, 0.18))
	s.stroke(blend(frost, shoreline, 0.4), 0.045, s.xy(-0.5, 0.18, -0.34, 0.16, x-0.1, -0.22, x+0.08, 0.02, 0.22, -0.08, 0.4, 0.18, 0.5, 0.18))
}

func (s stamp) drift() {
	s.stroke(frost, 0.04, s.curve(-0.48, 0.04, -0.1, -0.12, 0.3, 0), s.xy(-0.04, 0.1, 0.46, 0.1))
}

func (s stamp) reeds() {
	lean := 0.06 * s.vary(1)
	s.stroke(leafLine, 0.04, s.xy(-0.3, -0.04, -0.14, 0.16), s.xy(lean-0.14, -0.22, -0.06, 0.16), s.xy(lean+0.03, -0.3, 0.01, 0.16), s.xy(lean+0.2, -0.16, 0.08, 0.16), s.xy(0.32, 0.02, 0.16, 0.16))
	s.stroke(shoreline, 0.04, s.xy(-0.46, 0.17, 0.46, 0.17), s.xy(lean-0.22, 0.29, lean+0.24, 0.29))
}

func (s stamp) pool() {
	x := 0.15 * s.vary(1)
	s.stroke(riverBlue, 0.04, s.xy(-0.46, -0.06, x-0.06, -0.06), s.xy(x+0.08, -0.06, 0.4, -0.06), s.xy(x-0.26, 0.1, x+0.28, 0.1))
}
