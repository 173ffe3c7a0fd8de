package hexmap

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

func stampWave(s draw.Stamp) {
	crests := s.Through(-0.48, 0.06, -0.34, 0.04, -0.24, -0.1, -0.14, 0.04, 0, 0.08, 0.14, 0.04, 0.24, -0.1, 0.34, 0.04, 0.48, 0.06)
	if s.Vary(1) < -0.4 {
		crests = crests[:5]
	}
	s.Stroke(riverBlue, 0.04, crests)
}

func stampShoal(s draw.Stamp) { stampSpecks(s, riverBlue) }

func stampRocks(s draw.Stamp) {
	x := 0.08 * s.Vary(1)
	s.Patch(draw.Granite, draw.Sepia, s.Through(-0.34, 0.12, -0.24, -0.08+x, -0.1, 0.02, x+0.06, -0.24, 0.2, -0.06, 0.3, 0.12))
	s.Stroke(shoreline, 0.04, s.Through(-0.5, 0.13, 0.5, 0.13), s.Through(x-0.24, 0.24, x+0.2, 0.24))
}

// stampSpiral winds outwards from a point.
func stampSpiral(s draw.Stamp, x, y, radius, from, turn float64) []ink.Point {
	line := make([]ink.Point, 2+int(math.Abs(turn)*2))
	for i := range line {
		share := float64(i) / float64(len(line)-1)
		line[i] = s.Through(x, y)[0].Plus(ink.Polar(from+turn*share, s.Size*radius*(0.15+0.85*share)))
	}
	return line
}

func stampWhirl(s draw.Stamp) {
	from := math.Pi * s.Vary(1)
	s.Stroke(shoreline, 0.055, stampSpiral(s, 0, 0, 0.45, from, 7), stampSpiral(s, 0, 0, 0.45, from+math.Pi, 7))
}

func stampGust(s draw.Stamp) {
	s.Stroke(frost, 0.04, append(stampSpiral(s, 0.3, -0.04, 0.13, 1.5*math.Pi, 3*math.Pi), s.Through(0, 0.05, -0.25, 0.04, -0.5, 0.09)...), s.Through(-0.3, 0.17, 0.1, 0.17))
}

func stampBird(s draw.Stamp) {
	s.Stroke(shoreline, 0.04, s.Through(-0.5, -0.04, -0.24, -0.14, 0, 0.14, 0.24, -0.18, 0.5, -0.12))
}

// stampPuffs is the top of a cloud, from west to east.
func stampPuffs(s draw.Stamp, y float64) []ink.Point {
	x := 0.05 * s.Vary(5)
	tops := scalloped([][]ink.Point{s.Through(-0.46, y, x-0.22, y-0.16, x+0.18, y-0.19, 0.46, y)})[0]
	return tops[:3*6+1]
}

func stampBillow(s draw.Stamp) { s.Stroke(frost, 0.045, stampPuffs(s, 0.17)) }

func stampHaze(s draw.Stamp) {
	x := 0.1 * s.Vary(1)
	s.Stroke(thunder, 0.04, s.Through(-0.3, -0.13, x, -0.13), s.Through(x+0.1, -0.13, 0.26, -0.13), s.Through(-0.5, 0, 0.5, 0), s.Through(x-0.2, 0.13, x+0.3, 0.13))
}

func stampPeak(s draw.Stamp) {
	stampMountain(s)
	s.Size *= 0.55
	for _, side := range []float64{-1, 1} {
		cloud := s
		cloud.At = s.Through(0.4*side, 0.6)[0]
		cloud.Patch(ink.White, frost, stampPuffs(cloud, 0.14+0.03*side))
	}
}

func stampThunderhead(s draw.Stamp) {
	s.Patch(ink.Colour|0xf7e48f, draw.Sepia, s.Through(-0.04, -0.1, -0.14, 0.17, -0.02, 0.16, -0.08, 0.42, 0.14, 0.08, 0.03, 0.08, 0.12, -0.1))
	s.Patch(thunder, draw.Sepia, stampPuffs(s, -0.06))
	s.Stroke(shoreline, 0.035, s.Through(-0.26, 0.02, -0.34, 0.22), s.Through(0.34, 0.02, 0.26, 0.22))
}
