package cartography

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// hairline is for the grain of a symbol, inside its outline.
const hairline = fine * 0.8

// gridDash puts six dots to a square.
func gridDash() []float64 { return []float64{1.0 / 15, 0.1} }

// at returns a pen for a part of a symbol, moved and scaled.
func (p pen) at(x, y, size float64) pen {
	p.origin, p.size = p.point(x, y), p.size*size
	return p
}

// ring returns the points of a circle that, unlike a dot, grows with the pen.
func (p pen) ring(x, y, radius float64) []ink.Point {
	return arc(p.point(x, y), radius*p.size, 0, 2*math.Pi, 10+int(radius*p.size*40))[1:]
}

func (p pen) disc(fill ink.Tone, x, y, radius float64) { p.outline(fill, p.ring(x, y, radius)) }

// blot fills a shape, with no outline.
func (p pen) blot(fill ink.Tone, points []ink.Point) {
	p.add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill})
}

// inlay is a shape inside another, with a finer outline.
func (p pen) inlay(fill ink.Tone, points []ink.Point) {
	p.add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill, Stroke: ink.Black, Width: hairline})
}

// body is the main shape of a piece, which casts a shadow.
func (p pen) body(fill ink.Tone, points []ink.Point) {
	p.add(ink.Path{Lines: displaced([][]ink.Point{points}, ink.Point{X: 0.07, Y: 0.085}), Closed: true, Fill: ink.Mid})
	p.outline(fill, points)
}

// oblong returns the corners of a box centred on x, y.
func (p pen) oblong(x, y, width, height float64) []ink.Point {
	w, h := width/2, height/2
	return p.through(x-w, y-h, x+w, y-h, x+w, y+h, x-w, y+h)
}

func (p pen) through(xy ...float64) []ink.Point { return p.points(xy) }

// lump returns an uneven outline, different in every cell.
func (p pen) lump(x, y, radius float64, corners int) []ink.Point {
	points := make([]ink.Point, corners)
	for i := range points {
		salt := i + int(97*x+31*y) + 200
		angle := 2 * math.Pi * (float64(i) + 0.6*noise(p.cell, salt)) / float64(corners)
		points[i] = p.point(x, y).Plus(ink.Polar(angle, p.size*radius*(0.72+0.36*noise(p.cell, salt+50))))
	}
	return points
}

// strokes draws several lines, each given as x, y, x, y, with round ends.
func (p pen) strokes(tone ink.Tone, width float64, lines ...[]float64) {
	path := ink.Path{Stroke: tone, Width: width, Round: true}
	for _, xy := range lines {
		path.Lines = append(path.Lines, p.points(xy))
	}
	p.add(path)
}
