package draw

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// Stamp draws a symbol of the open air, about a unit wide, whose details vary with where it stands.
type Stamp struct {
	Shapes  *[]ink.Shape
	At      ink.Point
	Size    float64
	variant int
}

// variants is how many drawings there are of a symbol at one size.
const variants = 4

// Variants has the drawings of a map's symbols, each made when it is first wanted.
type Variants map[variant]*ink.Symbol

type variant struct {
	name string
	size float64
	n    int
}

// Stamp returns one of a few drawings of the symbol of a name, chosen by where it stands. Its sizes should be few too.
func (v Variants) Stamp(name string, at ink.Point, size float64, draw func(Stamp)) ink.Stamp {
	return v.stamp(variant{name, size, int(variants * PointNoise(at, 77))}, at, draw)
}

// Same is Stamp for a symbol that does not vary.
func (v Variants) Same(name string, at ink.Point, size float64, draw func(Stamp)) ink.Stamp {
	return v.stamp(variant{name: name, size: size}, at, draw)
}

func (v Variants) stamp(key variant, at ink.Point, draw func(Stamp)) ink.Stamp {
	if v[key] == nil {
		var shapes []ink.Shape
		draw(Stamp{Shapes: &shapes, Size: key.size, variant: key.n + variants*int(key.size*100)})
		paths := make([]ink.Path, len(shapes))
		for i, shape := range shapes {
			paths[i], _ = shape.(ink.Path) // which is all that a Stamp draws
		}
		v[key] = ink.NewSymbol(paths...)
	}
	return ink.Stamp{Symbol: v[key], At: at}
}

// Vary returns a number from -1 to 1.
func (s Stamp) Vary(salt int) float64 { return 2*PointNoise(s.At, salt+100*s.variant) - 1 }

// Through places points that are given as x, y, x, y.
func (s Stamp) Through(xy ...float64) []ink.Point {
	line := make([]ink.Point, len(xy)/2)
	for i := range line {
		line[i] = s.At.Plus(ink.Point{X: xy[2*i], Y: xy[2*i+1]}.Times(s.Size))
	}
	return line
}

// Curve is Through with its corners rounded.
func (s Stamp) Curve(xy ...float64) []ink.Point {
	line := s.Through(xy...)
	cut := Smooth(line, false)
	cut[0], cut[len(cut)-1] = line[0], line[len(line)-1]
	return cut
}

// Ring returns the corners of a regular polygon.
func (s Stamp) Ring(x, y, radius float64, corners int) []ink.Point {
	return Arc(s.Through(x, y)[0], radius*s.Size, 0, 2*math.Pi, corners)[1:]
}

// Stroke draws some open lines.
func (s Stamp) Stroke(tone ink.Tone, width float64, lines ...[]ink.Point) {
	*s.Shapes = append(*s.Shapes, ink.Path{Lines: lines, Stroke: tone, Width: width})
}

// Patch fills some outlines, and draws round them.
func (s Stamp) Patch(fill, edge ink.Tone, outlines ...[]ink.Point) {
	*s.Shapes = append(*s.Shapes, ink.Path{Lines: outlines, Closed: true, Fill: fill, Stroke: edge, Width: 0.042})
}
