// Package plane is geometry in whole numbers, so that every processor lays out the same map. y grows southwards.
package plane

import "math"

// Point is a position or a step.
type Point struct{ X, Y int }

// Plus returns p moved by q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the step from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scaled returns p times a fraction.
func (p Point) Scaled(n, of int) Point { return Point{divide(p.X*n, of), divide(p.Y*n, of)} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) int { return p.X*q.X + p.Y*q.Y }

// Cross is positive if q points clockwise of p.
func (p Point) Cross(q Point) int { return p.X*q.Y - p.Y*q.X }

// Right returns p turned a quarter clockwise.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

// Length returns the distance from the origin.
func (p Point) Length() int { return Root(p.Dot(p)) }

// To returns the distance to another point.
func (p Point) To(q Point) int { return p.Minus(q).Length() }

// Sized returns a step of some length in p's direction.
func (p Point) Sized(length int) Point { return p.Scaled(length<<8, Root(p.Dot(p)<<16)) }

// Towards returns the point that is a fraction of the way to q.
func (p Point) Towards(q Point, n, of int) Point { return p.Plus(q.Minus(p).Scaled(n, of)) }

// Onto returns the nearest point of the segment from a to b.
func (p Point) Onto(a, b Point) Point {
	way := b.Minus(a)
	whole := way.Dot(way)
	return a.Towards(b, min(max(p.Minus(a).Dot(way), 0), whole), whole)
}

// Within reports whether a point is nearer than some distance to another.
func (p Point) Within(distance int, of Point) bool {
	step := p.Minus(of)
	return step.Dot(step) < distance*distance
}

// Polar returns a step of some length on a bearing, in degrees clockwise from the north.
func Polar(degrees, length int) Point {
	return Point{sine(degrees), -sine(degrees + 90)}.Sized(length)
}

// sine is Bhaskara's, in 4096ths.
func sine(degrees int) int {
	degrees = (degrees%360 + 360) % 360
	if degrees > 180 {
		return -sine(degrees - 180)
	}
	product := degrees * (180 - degrees)
	return 4 * 4096 * product / (40500 - product)
}

// Root returns a square root, rounded down.
func Root(n int) int {
	if n <= 0 {
		return 0
	}
	root := int(math.Sqrt(float64(n))) + 1 // only a first guess, so no processor's rounding can show
	for root*root > n {
		root--
	}
	return root
}

// divide rounds to the nearest, and gives 0 for a divisor of 0.
func divide(n, by int) int {
	switch {
	case by == 0:
		return 0
	case (n < 0) != (by < 0):
		return (n - by/2) / by
	}
	return (n + by/2) / by
}

// Crosses reports whether the segments from a to b and from c to d cut each other.
func Crosses(a, b, c, d Point) bool {
	parts := func(p, q, r, s Point) bool {
		return (q.Minus(p).Cross(r.Minus(p)) > 0) != (q.Minus(p).Cross(s.Minus(p)) > 0)
	}
	return parts(a, b, c, d) && parts(c, d, a, b)
}

// Box is an upright rectangle.
type Box struct{ Min, Max Point }

// BoxOf returns the least box that holds some points.
func BoxOf(points ...Point) Box {
	box := Box{points[0], points[0]}
	for _, p := range points {
		box = Box{Point{min(box.Min.X, p.X), min(box.Min.Y, p.Y)}, Point{max(box.Max.X, p.X), max(box.Max.Y, p.Y)}}
	}
	return box
}

// Grown returns the box with a margin all round.
func (b Box) Grown(by int) Box { return Box{b.Min.Minus(Point{by, by}), b.Max.Plus(Point{by, by})} }

// Has reports whether a point is in the box.
func (b Box) Has(p Point) bool {
	return p.X >= b.Min.X && p.X <= b.Max.X && p.Y >= b.Min.Y && p.Y <= b.Max.Y
}

// Meets reports whether two boxes share a point.
func (b Box) Meets(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

// Outline returns the corners, clockwise.
func (b Box) Outline() Polygon { return Polygon{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}} }
