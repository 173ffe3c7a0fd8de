package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// stamp draws a symbol of the open air, about a unit wide, whose details vary with where it stands.
type stamp struct {
	shapes *[]ink.Shape
	at     ink.Point
	size   float64
}

// vary returns a number from -1 to 1.
func (s stamp) vary(salt int) float64 { return 2*pointNoise(s.at, salt) - 1 }

// xy places points that are given as x, y, x, y.
func (s stamp) xy(xy ...float64) []ink.Point {
	line := make([]ink.Point, len(xy)/2)
	for i := range line {
		line[i] = s.at.Plus(ink.Point{X: xy[2*i], Y: xy[2*i+1]}.Times(s.size))
	}
	return line
}

// curve is xy with its corners rounded.
func (s stamp) curve(xy ...float64) []ink.Point {
	line := s.xy(xy...)
	cut := smooth(line, false)
	cut[0], cut[len(cut)-1] = line[0], line[len(line)-1]
	return cut
}

func (s stamp) ring(x, y, radius float64, corners int) []ink.Point {
	return arc(s.xy(x, y)[0], radius*s.size, 0, 2*math.Pi, corners)[1:]
}

func (s stamp) stroke(tone ink.Tone, width float64, lines ...[]ink.Point) {
	*s.shapes = append(*s.shapes, ink.Path{Lines: lines, Stroke: tone, Width: width})
}

func (s stamp) patch(fill, edge ink.Tone, outlines ...[]ink.Point) {
	*s.shapes = append(*s.shapes, ink.Path{Lines: outlines, Closed: true, Fill: fill, Stroke: edge, Width: 0.042})
}

// batch joins the like paths of symbols that do not overlap, which makes them far cheaper to paint. It has a list for
// each symbol's first path, one for its second, and so on.
type batch [][]ink.Path

func (b *batch) add(symbol []ink.Shape) {
	for n, shape := range symbol {
		path, _ := shape.(ink.Path)
		if n == len(*b) {
			*b = append(*b, nil)
		}
		if i := slices.IndexFunc((*b)[n], func(p ink.Path) bool {
			return p.Fill == path.Fill && p.Stroke == path.Stroke && p.Width == path.Width && p.Closed == path.Closed
		}); i >= 0 {
			(*b)[n][i].Lines = append((*b)[n][i].Lines, path.Lines...)
		} else {
			(*b)[n] = append((*b)[n], path)
		}
	}
}

func (b *batch) shapes() (shapes []ink.Shape) {
	for _, path := range slices.Concat(*b...) {
		shapes = append(shapes, path)
	}
	return shapes
}
