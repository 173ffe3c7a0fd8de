package draw

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Line weights, in squares.
const (
	Heavy    = 0.15
	Medium   = 0.06
	Fine     = 0.035
	Hairline = Fine * 0.8 // for the grain of a symbol, inside its outline
)

// Pen draws a symbol in its own frame: the origin is the middle of its cell, and -y points the way it is turned.
type Pen struct {
	shapes *[]ink.Shape
	Cell   adventure.Cell // which varies what is uneven
	Turned adventure.Direction
	Origin ink.Point
	Size   float64
}

// InCell returns a pen for a dungeon's cell.
func InCell(shapes *[]ink.Shape, cell adventure.Cell, turned adventure.Direction) Pen {
	return Pen{shapes: shapes, Cell: cell, Turned: turned, Origin: CentreOf(cell), Size: 1}
}

// Upright returns a pen for any point, which draws larger or smaller.
func Upright(shapes *[]ink.Shape, origin ink.Point, size float64) Pen {
	return Pen{shapes: shapes, Turned: adventure.North, Origin: origin, Size: size}
}

// Point places a point of the pen's frame on the map.
func (p Pen) Point(x, y float64) ink.Point {
	return p.Origin.Plus(Unit(p.Turned.Turn(1)).Times(x * p.Size)).Minus(Unit(p.Turned).Times(y * p.Size))
}

// Through places points that are given as x, y, x, y.
func (p Pen) Through(xy ...float64) []ink.Point {
	line := make([]ink.Point, len(xy)/2)
	for i := range line {
		line[i] = p.Point(xy[2*i], xy[2*i+1])
	}
	return line
}

// Add draws a shape as it is, wherever the pen stands.
func (p Pen) Add(shape ink.Shape) { *p.shapes = append(*p.shapes, shape) }

// Line joins points given as x, y, x, y.
func (p Pen) Line(width float64, xy ...float64) {
	p.Add(ink.Path{Lines: [][]ink.Point{p.Through(xy...)}, Stroke: ink.Black, Width: width})
}

// Outline fills a shape, and draws round it.
func (p Pen) Outline(fill ink.Tone, points []ink.Point) {
	p.Add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill, Stroke: ink.Black, Width: Medium * 0.85})
}

// Polygon is Outline for points given as x, y, x, y.
func (p Pen) Polygon(fill ink.Tone, xy ...float64) { p.Outline(fill, p.Through(xy...)) }

// Box is centred on x, y.
func (p Pen) Box(fill ink.Tone, x, y, width, height float64) {
	p.Outline(fill, p.Oblong(x, y, width, height))
}

// Dot is a spot whose size does not change with the pen's.
func (p Pen) Dot(tone ink.Tone, x, y, radius float64) {
	p.Blot(tone, Arc(p.Point(x, y), radius, 0, 2*math.Pi, 12)[1:])
}

// Spokes radiate from the middle.
func (p Pen) Spokes(count int, from, to float64) {
	for i := range count {
		d := ink.Polar(2*math.Pi*float64(i)/float64(count), 1)
		p.Line(Fine, d.X*from, d.Y*from, d.X*to, d.Y*to)
	}
}

// Star is always upright.
func (p Pen) Star(fill ink.Tone, radius float64) {
	points := make([]ink.Point, 10)
	for i := range points {
		points[i] = p.Origin.Plus(ink.Polar(math.Pi*(float64(i)/5-0.5), radius*(1-0.6*float64(i%2))))
	}
	p.Blot(fill, points)
}

// Letter is always upright.
func (p Pen) Letter(text string, size, drop float64) {
	p.Add(ink.Text{Text: text, Face: ink.Bold, Size: size}.Centred(p.Origin.Plus(ink.Point{Y: drop})))
}

// At returns a pen for a part of a symbol, moved and scaled.
func (p Pen) At(x, y, size float64) Pen {
	p.Origin, p.Size = p.Point(x, y), p.Size*size
	return p
}

// Ring returns the points of a circle that, unlike a dot, grows with the pen.
func (p Pen) Ring(x, y, radius float64) []ink.Point {
	return Arc(p.Point(x, y), radius*p.Size, 0, 2*math.Pi, 10+int(radius*p.Size*40))[1:]
}

// Disc is a Ring with an outline.
func (p Pen) Disc(fill ink.Tone, x, y, radius float64) { p.Outline(fill, p.Ring(x, y, radius)) }

// Blot fills a shape, with no outline.
func (p Pen) Blot(fill ink.Tone, points []ink.Point) {
	p.Add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill})
}

// Inlay is a shape inside another, with a finer outline.
func (p Pen) Inlay(fill ink.Tone, points []ink.Point) {
	p.Add(ink.Path{Lines: [][]ink.Point{points}, Closed: true, Fill: fill, Stroke: ink.Black, Width: Hairline})
}

// Body is the main shape of a piece, which casts a shadow.
func (p Pen) Body(fill ink.Tone, points []ink.Point) {
	p.Add(ink.Path{Lines: Displaced([][]ink.Point{points}, ink.Point{X: 0.07, Y: 0.085}), Closed: true, Fill: ink.Mid})
	p.Outline(fill, points)
}

// Oblong returns the corners of a box centred on x, y.
func (p Pen) Oblong(x, y, width, height float64) []ink.Point {
	w, h := width/2, height/2
	return p.Through(x-w, y-h, x+w, y-h, x+w, y+h, x-w, y+h)
}

// Lump returns an uneven outline, different in every cell.
func (p Pen) Lump(x, y, radius float64, corners int) []ink.Point {
	points := make([]ink.Point, corners)
	for i := range points {
		salt := i + int(97*x+31*y) + 200
		angle := 2 * math.Pi * (float64(i) + 0.6*Noise(p.Cell, salt)) / float64(corners)
		points[i] = p.Point(x, y).Plus(ink.Polar(angle, p.Size*radius*(0.72+0.36*Noise(p.Cell, salt+50))))
	}
	return points
}

// Strokes draws several lines, each given as x, y, x, y, with round ends.
func (p Pen) Strokes(tone ink.Tone, width float64, lines ...[]float64) {
	path := ink.Path{Stroke: tone, Width: width, Round: true}
	for _, xy := range lines {
		path.Lines = append(path.Lines, p.Through(xy...))
	}
	p.Add(path)
}

// FillRect paints a rectangle, with no outline.
func FillRect(r ink.Rect, tone ink.Tone) ink.Path {
	return ink.Path{Lines: [][]ink.Point{r.Corners()}, Closed: true, Fill: tone}
}

// WallLine draws closed outlines in black.
func WallLine(walls [][]ink.Point, width float64) ink.Path {
	return ink.Path{Lines: walls, Closed: true, Stroke: ink.Black, Width: width, Round: true}
}
