// Package ink is pages of shapes and text, which it writes as PNG (with gg for letters and symbols) or as PDF vectors
// (with gofpdf).
package ink

import "math"

// Point is a position, with y growing downwards.
type Point struct{ X, Y float64 }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the move from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled about the origin.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Polar returns the point at an angle, clockwise from east in radians, and a distance from the origin.
func Polar(angle, distance float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{cos * distance, sin * distance}
}

// Within is min and max without their care for NaN, which is slow.
func Within(n, least, most float64) float64 {
	if n < least {
		return least
	}
	if n > most {
		return most
	}
	return n
}

// Rect is an upright rectangle.
type Rect struct{ Min, Max Point }

// Size returns the width and height.
func (r Rect) Size() Point { return r.Max.Minus(r.Min) }

// Centre returns the middle.
func (r Rect) Centre() Point { return r.Min.Plus(r.Max).Times(0.5) }

// Grown returns the rectangle with a margin added all round.
func (r Rect) Grown(by float64) Rect {
	return Rect{r.Min.Minus(Point{by, by}), r.Max.Plus(Point{by, by})}
}

// Moved returns the rectangle moved by an offset.
func (r Rect) Moved(by Point) Rect { return Rect{r.Min.Plus(by), r.Max.Plus(by)} }

// Scaled returns the rectangle scaled about the origin.
func (r Rect) Scaled(k float64) Rect { return Rect{r.Min.Times(k), r.Max.Times(k)} }

// Overlaps reports whether the two share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.Min.X < o.Max.X && o.Min.X < r.Max.X && r.Min.Y < o.Max.Y && o.Min.Y < r.Max.Y
}

// Holds reports whether o is wholly inside r.
func (r Rect) Holds(o Rect) bool {
	return r.Min.X <= o.Min.X && o.Max.X <= r.Max.X && r.Min.Y <= o.Min.Y && o.Max.Y <= r.Max.Y
}

// Corners returns the outline, clockwise.
func (r Rect) Corners() []Point { return []Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} }

// Tone is a colour of ink: Colour, with its red, green and blue in the low bytes. The zero value paints nothing, or
// black if it is text.
type Tone uint32

// Colour marks a Tone as one that paints.
const Colour Tone = 1 << 24

// The greys are few, to print well on a mono laser.
const (
	None  Tone = 0
	Black      = Colour
	Dark       = Colour | 0x5f5f5f
	Mid        = Colour | 0xa5a5a5
	Pale       = Colour | 0xdadada
	Faint      = Colour | 0xececec
	White      = Colour | 0xffffff
)

func (t Tone) rgb() (red, green, blue int) {
	return int(t >> 16 & 0xff), int(t >> 8 & 0xff), int(t & 0xff)
}

// Shape is a Path, a Text, a Label, a Stamp, a Picture or a Group.
type Shape interface{ shape() }

// Path is lines, or outlines if it is closed. Outlines inside others are holes in the fill.
type Path struct {
	Lines        [][]Point
	Closed       bool
	Fill, Stroke Tone
	Width        float64
	Dash         []float64
	Round        bool // caps and joins
	// Freehand paths are placed in a PDF only to a tenth of a point, and so take fewer bytes.
	Freehand bool
}

// Text is one run, starting At its baseline.
type Text struct {
	At   Point
	Text string
	Face Face
	Size float64
	Tone Tone
}

// Label is text on a backing, which is cropped with it.
type Label struct {
	Backing Path
	Text    Text
}

// Group is shapes that are scaled, then moved by Offset, and shown only inside Clip if it has one. A Scale of 0 is 1.
type Group struct {
	Offset Point
	Scale  float64
	Clip   [][]Point // in the group's own units
	Shapes []Shape
}

func (Path) shape()  {}
func (Text) shape()  {}
func (Label) shape() {}
func (Group) shape() {}

// Bounds returns the box that the text's capitals and descenders fill.
func (t Text) Bounds() Rect {
	return Rect{Point{t.At.X, t.At.Y - 0.72*t.Size}, Point{t.At.X + t.Face.Width(t.Text, t.Size), t.At.Y + 0.2*t.Size}}
}

// Centred returns the text moved so that its capitals are centred on a point.
func (t Text) Centred(on Point) Text {
	t.At = Point{on.X - t.Face.Width(t.Text, t.Size)/2, on.Y + 0.31*t.Size}
	return t
}

// Page is a sheet of a PDF, in points, or a picture, in pixels.
type Page struct {
	Size    Point
	Shapes  []Shape
	Links   []Link
	Anchors []Anchor
}

// Link is an area that leads to an anchor.
type Link struct {
	Area Rect
	To   string
}

// Anchor is a named height on a page. With a Title it is also a bookmark, Depth levels in.
type Anchor struct {
	Name  string
	Y     float64
	Title string
	Depth int
}
