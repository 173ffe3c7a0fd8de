package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Line weights, in squares.
const (
	heavy    = 0.15
	medium   = 0.06
	fine     = 0.035
	hairline = fine * 0.8 // for the grain of a symbol, inside its outline
)

// pen draws a symbol in its own frame: the origin is the middle of its cell, and -y points the way it is turned.
type pen struct {
	shapes *[]ink.Shape
	cell   adventure.Cell // which varies what is uneven
	turned adventure.Direction
	origin ink.Point
	size   float64
}

// inCell returns a pen for a dungeon's cell.
func inCell(shapes *[]ink.Shape, cell adventure.Cell, turned adventure.Direction) pen {
	return pen{shapes: shapes, cell: cell, turned: turned, origin: centreOf(cell), size: 1}
}

// upright returns a pen for any point, which draws larger or smaller.
func upright(shapes *[]ink.Shape, origin ink.Point, size float64) pen {
	return pen{shapes: shapes, turned: adventure.North, origin: origin, size: size}
}

func (p pen) point(x, y float64) ink.Point {
	return p.origin.Plus(unit(p.turned.Turn(1)).Times(x * p.size)).Minus(unit(p.turned).Times(y * p.size))
}

// through places points that are given as x, y, x, y.
func (p pen) through(xy ...float64) []ink.Point {
	line := make([]ink.Point, len(xy)/2)
	for i := range line {
		line[i] = p.point(xy[2*i], xy[2*i+1])
	}
	return line
}

func (p pen) add(shape ink.Shape) { *p.shapes = append(*p.shapes, shape) }

// line joins points given as x, y, x, y.
func (p pen) line(width float64, xy ...float64) {
	p.add(ink.Path{Lines: [][]ink.Point{p.through(xy...)}, Stroke: ink.Black, Width: width})
}

func (p pen) outline(fill ink.Tone, points []ink.Point) {
	p.add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill, Stroke: ink.Black, Width: medium * 0.85})
}

func (p pen) polygon(fill ink.Tone, xy ...float64) { p.outline(fill, p.through(xy...)) }

// box is centred on x, y.
func (p pen) box(fill ink.Tone, x, y, width, height float64) {
	p.outline(fill, p.oblong(x, y, width, height))
}

func (p pen) dot(tone ink.Tone, x, y, radius float64) {
	p.blot(tone, arc(p.point(x, y), radius, 0, 2*math.Pi, 12)[1:])
}

// spokes radiate from the middle.
func (p pen) spokes(count int, from, to float64) {
	for i := range count {
		d := ink.Polar(2*math.Pi*float64(i)/float64(count), 1)
		p.line(fine, d.X*from, d.Y*from, d.X*to, d.Y*to)
	}
}

// star is always upright.
func (p pen) star(fill ink.Tone, radius float64) {
	points := make([]ink.Point, 10)
	for i := range points {
		points[i] = p.origin.Plus(ink.Polar(math.Pi*(float64(i)/5-0.5), radius*(1-0.6*float64(i%2))))
	}
	p.blot(fill, points)
}

// letter is always upright.
func (p pen) letter(text string, size, drop float64) {
	p.add(ink.Text{Text: text, Face: ink.Display, Size: size}.Centred(p.origin.Plus(ink.Point{Y: drop})))
}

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
		path.Lines = append(path.Lines, p.through(xy...))
	}
	p.add(path)
}
