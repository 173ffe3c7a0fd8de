package hexmap

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// stampCrown is the lobed outline of a mass of leaves.
func stampCrown(s draw.Stamp, y, wide, high float64) []ink.Point {
	const lobes = 6
	ring := make([]ink.Point, 0, 3*lobes)
	for lobe := range lobes {
		angle, far := 2*math.Pi*float64(lobe)/lobes+s.Vary(1), 1+0.1*s.Vary(2+lobe)
		for _, part := range [3][2]float64{{0, 0.8}, {0.28, far}, {0.76, far}} {
			d := ink.Polar(angle+part[0], part[1])
			ring = append(ring, s.At.Plus(ink.Point{X: d.X * wide, Y: y + d.Y*high}.Times(s.Size)))
		}
	}
	return ring
}

func stampTree(s draw.Stamp) {
	s.Patch(draw.Sepia, ink.None, s.Through(0, -0.1, 0.07, 0.48, -0.07, 0.48))
	s.Patch(draw.Blend(leaf, youngLeaf, 0.45), leafLine, stampCrown(s, -0.1, 0.43, 0.39))
	s.Patch(draw.Blend(youngLeaf, draw.Cream, 0.35), ink.None, s.Through(-0.29, -0.03, -0.24, -0.28, -0.04, -0.38, 0.15, -0.28, 0, -0.07))
}

// stampFern is dark and spiky, where the trees of a wood are pale and round.
func stampFern(s draw.Stamp) {
	x := 0.05 * s.Vary(1)
	s.Patch(leafLine, ink.None, s.Through(-0.08, 0.3, -0.5, 0.14, -0.2, 0.12, -0.42, -0.16, -0.12, 0.02, x-0.14, -0.3, x, -0.06, x+0.16, -0.3, 0.12, 0.02, 0.42, -0.14, 0.2, 0.12, 0.5, 0.16, 0.08, 0.3))
}

func stampPine(s draw.Stamp) {
	tip := 0.04 * s.Vary(1)
	s.Patch(deepLeaf, leafLine, s.Through(tip, -0.5, 0.19, -0.08, 0.1, -0.08, 0.3, 0.3, 0.03, 0.3, 0.03, 0.46, -0.03, 0.46, -0.03, 0.3, -0.3, 0.3, -0.1, -0.08, -0.19, -0.08))
	s.Patch(draw.Blend(leaf, youngLeaf, 0.4), ink.None, s.Through(tip, -0.42, -0.02, 0.26, -0.24, 0.26))
}

func stampPalm(s draw.Stamp) {
	lean := 0.1 * s.Vary(1)
	s.Stroke(draw.Sepia, 0.06, s.Through(-lean, 0.45, -0.6*lean, 0.1, lean, -0.18))
	var fronds []float64
	for _, f := range [][4]float64{{-0.4, 0.16, -0.32, -0.16}, {-0.46, -0.28, -0.2, -0.38}, {0.04, -0.48, 0.1, -0.32}} {
		fronds = append(fronds, lean-0.06, -0.14, lean+f[0], f[1], lean+f[2], f[3])
	}
	s.Patch(deepLeaf, leafLine, s.Through(append(fronds, lean+0.04, -0.24, lean+0.24, -0.38, lean+0.46, -0.26, lean+0.1, -0.19, lean+0.32, -0.14, lean+0.4, 0.16, lean+0.04, -0.12)...))
}

func stampTuft(s draw.Stamp) {
	lean := 0.08 * s.Vary(1)
	s.Stroke(grass, 0.04, s.Through(-0.36, -0.04, -0.18, 0.22), s.Through(lean-0.1, -0.24, -0.05, 0.22), s.Through(lean+0.14, -0.18, 0.07, 0.22), s.Through(0.36, 0.02, 0.2, 0.22))
}

func stampSward(s draw.Stamp) {
	s.Stroke(draw.Blend(grass, draw.Cream, 0.3), 0.035, s.Through(-0.48, 0.08, -0.24, -0.03, 0.02, -0.05+0.04*s.Vary(1), 0.26, 0.03), s.Through(0.34, 0.06, 0.46, 0.09))
}

func stampField(s draw.Stamp) {
	skew := math.Copysign(0.1, s.Vary(1))
	s.Patch(draw.Blend(youngLeaf, ink.Colour|0xf0dc9c, 0.7+math.Copysign(0.3, s.Vary(2))), ink.None, s.Through(skew-0.4, -0.23, skew+0.4, -0.23, 0.4-skew, 0.23, -0.4-skew, 0.23))
	var furrows [][]ink.Point
	for n := range 4 {
		if along := (float64(n) - 1.5) / 2; s.Vary(3) < 0 {
			furrows = append(furrows, s.Through(-0.36-skew*along, 0.23*along, 0.36-skew*along, 0.23*along))
		} else {
			furrows = append(furrows, s.Through(0.4*along+skew*0.8, -0.19, 0.4*along-skew*0.8, 0.19))
		}
	}
	s.Stroke(draw.Blend(draw.Sand, draw.Cream, 0.2), 0.03, furrows...)
}

func stampHill(s draw.Stamp) {
	x, y := 0.09*s.Vary(1), 0.03*s.Vary(2)
	brow := s.Curve(-0.5, 0.2, -0.34, 0.04, x-0.14, y-0.23, x+0.12, y-0.23, 0.34, 0.02, 0.5, 0.2)
	s.Patch(ink.Colour|0xefe4be, ink.None, brow)
	s.Patch(ink.Colour|0xc6ae78, ink.None, slices.Concat(brow[5:], s.Through(0.12, 0.2, x+0.16, 0.03)))
	s.Stroke(draw.Blend(draw.Sepia, draw.Sand, 0.3), 0.05, brow)
}

func stampMountain(s draw.Stamp) {
	x, west, east := 0.08*s.Vary(1), 0.07*s.Vary(2), 0.07*s.Vary(3)
	skyline := s.Through(-0.5, 0.36, -0.36, 0.15, -0.26, west-0.04, -0.18, west-0.02, x-0.08, -0.26, x, -0.4, x+0.1, -0.21, 0.2, east-0.05, 0.27, east-0.06, 0.37, 0.16, 0.5, 0.36)
	ridge := s.Through(0.04+east, 0.4, x+0.09, 0.2, x-0.02, 0.05+west, x+0.04, -0.12, x-0.02, -0.24)
	s.Patch(ink.Colour|0xf3ecdc, ink.None, slices.Concat(skyline, ridge[:1]))
	s.Patch(draw.Granite, ink.None, slices.Concat(skyline[5:], ridge))
	s.Stroke(draw.Blend(draw.Granite, draw.Sepia, 0.3), 0.035, s.Through(-0.26, west-0.04, -0.23, 0.12, -0.28, 0.24), s.Through(x-0.07, -0.08, x-0.14, 0.14), s.Through(-0.08, 0.2, -0.14, 0.32))
	s.Stroke(draw.Sepia, 0.06, skyline)
}

func stampDune(s draw.Stamp) {
	x := 0.12 * s.Vary(1)
	lee := s.Curve(x, -0.16, x+0.14, 0.02, 0.5, 0.12)
	s.Patch(ink.Colour|0xe4c583, ink.None, slices.Concat(lee, s.Through(x-0.04, 0.17, x+0.03, 0.02)))
	s.Stroke(draw.Blend(draw.Sand, draw.Sepia, 0.2), 0.045, slices.Concat(s.Curve(-0.5, 0.1, -0.2, 0.02, x, -0.16), lee[1:]))
	s.Patch(draw.Blend(draw.Sand, draw.Sepia, 0.2), ink.None, s.Ring(-0.34, 0.2, 0.035, 4), s.Ring(-0.18, 0.15, 0.035, 4), s.Ring(0.34, 0.22, 0.035, 4))
}

// stampSpecks scatters a few dots.
func stampSpecks(s draw.Stamp, tone ink.Tone) {
	var dots [][]ink.Point
	for n := range 4 {
		dots = append(dots, s.Ring(0.28*float64(n)-0.42, 0.17*s.Vary(n), 0.065, 4))
	}
	s.Patch(tone, ink.None, dots...)
}

func stampGrit(s draw.Stamp) { stampSpecks(s, draw.Blend(draw.Sand, draw.Sepia, 0.2)) }

func stampFloe(s draw.Stamp) {
	x := 0.08 * s.Vary(1)
	s.Patch(ink.Colour|0xcddeeb, ink.None, s.Through(x-0.1, -0.22, x+0.08, 0.02, 0.22, -0.08, 0.4, 0.18, x-0.04, 0.18))
	s.Stroke(draw.Blend(frost, shoreline, 0.4), 0.045, s.Through(-0.5, 0.18, -0.34, 0.16, x-0.1, -0.22, x+0.08, 0.02, 0.22, -0.08, 0.4, 0.18, 0.5, 0.18))
}

func stampDrift(s draw.Stamp) {
	s.Stroke(frost, 0.04, s.Curve(-0.48, 0.04, -0.1, -0.12, 0.3, 0), s.Through(-0.04, 0.1, 0.46, 0.1))
}

func stampReeds(s draw.Stamp) {
	lean := 0.06 * s.Vary(1)
	s.Stroke(leafLine, 0.04, s.Through(-0.3, -0.04, -0.14, 0.16), s.Through(lean-0.14, -0.22, -0.06, 0.16), s.Through(lean+0.03, -0.3, 0.01, 0.16), s.Through(lean+0.2, -0.16, 0.08, 0.16), s.Through(0.32, 0.02, 0.16, 0.16))
	s.Stroke(shoreline, 0.04, s.Through(-0.46, 0.17, 0.46, 0.17), s.Through(lean-0.22, 0.29, lean+0.24, 0.29))
}

func stampPool(s draw.Stamp) {
	x := 0.15 * s.Vary(1)
	s.Stroke(riverBlue, 0.04, s.Through(-0.46, -0.06, x-0.06, -0.06), s.Through(x+0.08, -0.06, 0.4, -0.06), s.Through(x-0.26, 0.1, x+0.28, 0.1))
}
