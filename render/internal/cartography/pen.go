package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Line weights, in squares.
const (
	heavy  = 0.15
	medium = 0.06
	fine   = 0.035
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

func (p pen) points(xy []float64) []ink.Point {
	line := make([]ink.Point, len(xy)/2)
	for i := range line {
		line[i] = p.point(xy[2*i], xy[2*i+1])
	}
	return line
}

func (p pen) add(shape ink.Shape) { *p.shapes = append(*p.shapes, shape) }

// line joins points given as x, y, x, y.
func (p pen) line(width float64, xy ...float64) {
	p.add(ink.Path{Lines: [][]ink.Point{p.points(xy)}, Stroke: ink.Black, Width: width})
}

func (p pen) outline(fill ink.Tone, points []ink.Point) {
	p.add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill, Stroke: ink.Black, Width: medium * 0.85})
}

func (p pen) polygon(fill ink.Tone, xy ...float64) { p.outline(fill, p.points(xy)) }

// box is centred on x, y.
func (p pen) box(fill ink.Tone, x, y, width, height float64) {
	w, h := width/2, height/2
	p.polygon(fill, x-w, y-h, x+w, y-h, x+w, y+h, x-w, y+h)
}

func (p pen) dot(tone ink.Tone, x, y, radius float64) {
	p.add(ink.Path{Lines: [][]ink.Point{arc(p.point(x, y), radius, 0, 2*math.Pi, 12)[1:]}, Closed: true, Fill: tone})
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
	p.add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill})
}

// letter is always upright.
func (p pen) letter(text string, size, drop float64) {
	p.add(ink.Text{Text: text, Face: ink.Display, Size: size}.Centred(p.origin.Plus(ink.Point{Y: drop})))
}
