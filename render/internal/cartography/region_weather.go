package cartography

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// The symbols of the sea and the sky.

func (s stamp) wave() {
	crests := s.xy(-0.48, 0.06, -0.34, 0.04, -0.24, -0.1, -0.14, 0.04, 0, 0.08, 0.14, 0.04, 0.24, -0.1, 0.34, 0.04, 0.48, 0.06)
	if s.vary(1) < -0.4 {
		crests = crests[:5]
	}
	s.stroke(riverBlue, 0.04, crests)
}

func (s stamp) shoal() { s.specks(riverBlue) }

func (s stamp) rocks() {
	x := 0.08 * s.vary(1)
	s.patch(granite, sepia, s.xy(-0.34, 0.12, -0.24, -0.08+x, -0.1, 0.02, x+0.06, -0.24, 0.2, -0.06, 0.3, 0.12))
	s.stroke(shoreline, 0.04, s.xy(-0.5, 0.13, 0.5, 0.13), s.xy(x-0.24, 0.24, x+0.2, 0.24))
}

// spiral winds outwards from a point.
func (s stamp) spiral(x, y, radius, from, turn float64) []ink.Point {
	line := make([]ink.Point, 2+int(math.Abs(turn)*2))
	for i := range line {
		share := float64(i) / float64(len(line)-1)
		line[i] = s.xy(x, y)[0].Plus(ink.Polar(from+turn*share, s.size*radius*(0.15+0.85*share)))
	}
	return line
}

func (s stamp) whirl() {
	from := math.Pi * s.vary(1)
	s.stroke(shoreline, 0.055, s.spiral(0, 0, 0.45, from, 7), s.spiral(0, 0, 0.45, from+math.Pi, 7))
}

func (s stamp) gust() {
	s.stroke(frost, 0.04, append(s.spiral(0.3, -0.04, 0.13, 1.5*math.Pi, 3*math.Pi), s.xy(0, 0.05, -0.25, 0.04, -0.5, 0.09)...), s.xy(-0.3, 0.17, 0.1, 0.17))
}

func (s stamp) bird() {
	s.stroke(shoreline, 0.04, s.xy(-0.5, -0.04, -0.24, -0.14, 0, 0.14, 0.24, -0.18, 0.5, -0.12))
}

// puffs is the top of a cloud, from west to east.
func (s stamp) puffs(y float64) []ink.Point {
	x := 0.05 * s.vary(5)
	tops := scalloped([][]ink.Point{s.xy(-0.46, y, x-0.22, y-0.16, x+0.18, y-0.19, 0.46, y)})[0]
	return tops[:3*6+1]
}

func (s stamp) billow() { s.stroke(frost, 0.045, s.puffs(0.17)) }

func (s stamp) haze() {
	x := 0.1 * s.vary(1)
	s.stroke(thunder, 0.04, s.xy(-0.3, -0.13, x, -0.13), s.xy(x+0.1, -0.13, 0.26, -0.13), s.xy(-0.5, 0, 0.5, 0), s.xy(x-0.2, 0.13, x+0.3, 0.13))
}

func (s stamp) peak() {
	s.mountain()
	s.size *= 0.55
	for _, side := range []float64{-1, 1} {
		cloud := s
		cloud.at = s.xy(0.4*side, 0.6)[0]
		cloud.patch(ink.White, frost, cloud.puffs(0.14+0.03*side))
	}
}

func (s stamp) thunderhead() {
	s.patch(ink.Colour|0xf7e48f, sepia, s.xy(-0.04, -0.1, -0.14, 0.17, -0.02, 0.16, -0.08, 0.42, 0.14, 0.08, 0.03, 0.08, 0.12, -0.1))
	s.patch(thunder, sepia, s.puffs(-0.06))
	s.stroke(shoreline, 0.035, s.xy(-0.26, 0.02, -0.34, 0.22), s.xy(0.34, 0.02, 0.26, 0.22))
}
