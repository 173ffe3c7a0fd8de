package plane

import "slices"

// fine is the length of a Half's normal.
const fine = 1 << 14

// Half is all that lies on one side of a line.
type Half struct {
	normal Point
	offset int
}

// Beyond returns the half that a direction points into from a point.
func Beyond(at, direction Point) Half {
	normal := direction.Sized(fine)
	return Half{normal, normal.Dot(at)}
}

// RightOf returns the half to the right of the way from a to b, which is the inside of a Polygon's side.
func RightOf(a, b Point) Half { return Beyond(a, b.Minus(a).Right()) }

// Depth returns how far into the half a point is.
func (h Half) Depth(p Point) int { return divide(h.normal.Dot(p)-h.offset, fine) }

// Deeper returns the part of the half that is at least some depth in.
func (h Half) Deeper(by int) Half { return Half{h.normal, h.offset + by*fine} }

// Other returns the other half.
func (h Half) Other() Half { return Half{Point{}.Minus(h.normal), -h.offset} }

// Polygon is an outline, clockwise.
type Polygon []Point

// Oblong returns a rectangle by its middle, and its length along a direction and breadth across it.
func Oblong(middle, along Point, length, breadth int) Polygon {
	u, v := along.Sized(length), along.Right().Sized(breadth)
	first := middle.Minus(u.Plus(v).Scaled(1, 2))
	return Polygon{first, first.Plus(u), first.Plus(u).Plus(v), first.Plus(v)}
}

// Disc returns a regular polygon.
func Disc(middle Point, radius, corners int) (disc Polygon) {
	for i := range corners {
		disc = append(disc, middle.Plus(Polar((360*i+180)/corners, radius)))
	}
	return disc
}

// Side returns the ends of the side that starts at a corner.
func (g Polygon) Side(i int) (from, to Point) { return g[i%len(g)], g[(i+1)%len(g)] }

// Area is negative for an outline that runs anticlockwise.
func (g Polygon) Area() (area int) {
	for i := range g {
		a, b := g.Side(i)
		area += a.Cross(b)
	}
	return area / 2
}

// Middle returns the centre of gravity.
func (g Polygon) Middle() Point {
	var sum Point
	weight := 0
	for i := range g {
		a, b := g.Side(i)
		a, b = a.Minus(g[0]), b.Minus(g[0])
		sum, weight = sum.Plus(a.Plus(b).Scaled(a.Cross(b), 1)), weight+3*a.Cross(b)
	}
	return g[0].Plus(sum.Scaled(1, weight))
}

// Has reports whether a point is inside, whether or not the polygon is convex.
func (g Polygon) Has(p Point) (inside bool) {
	for i := range g {
		a, b := g.Side(i)
		if (a.Y > p.Y) != (b.Y > p.Y) && (b.Minus(a).Cross(p.Minus(a)) > 0) == (b.Y > a.Y) {
			inside = !inside
		}
	}
	return inside
}

// Holds reports whether all of another's corners are inside.
func (g Polygon) Holds(other Polygon) bool {
	return !slices.ContainsFunc(other, func(p Point) bool { return !g.Has(p) })
}

// Clip returns the part that lies in a half, or nil.
func (g Polygon) Clip(h Half) Polygon {
	depth := func(p Point) int { return h.normal.Dot(p) - h.offset }
	if !slices.ContainsFunc(g, func(p Point) bool { return depth(p) < 0 }) {
		return g
	}
	kept := make(Polygon, 0, len(g)+1)
	for i := range g {
		a, b := g.Side(i)
		if depth(a) >= 0 {
			kept = append(kept, a)
		}
		if (depth(a) >= 0) != (depth(b) >= 0) {
			kept = append(kept, a.Towards(b, depth(a), depth(a)-depth(b)))
		}
	}
	return kept.Tidied(4)
}

// Tidied drops each corner that is nearer than some distance to the last, and gives nil if no area is left.
func (g Polygon) Tidied(least int) Polygon {
	kept := g[:0]
	for _, p := range g {
		if len(kept) == 0 || !p.Within(least, kept[len(kept)-1]) {
			kept = append(kept, p)
		}
	}
	if len(kept) > 1 && kept[0].Within(least, kept[len(kept)-1]) {
		kept = kept[:len(kept)-1]
	}
	if len(kept) < 3 {
		return nil
	}
	return kept
}

// Inset returns the part that is some way in from every side. It is convex.
func (g Polygon) Inset(by int) Polygon {
	inner := g
	for i := range g {
		if a, b := g.Side(i); !a.Within(12, b) { // a shorter side's direction is mostly rounding
			inner = inner.Clip(RightOf(a, b).Deeper(by))
		}
	}
	return inner
}

// Span returns the least and the greatest depth of its corners in a half.
func (g Polygon) Span(h Half) (least, most int) {
	least, most = h.Depth(g[0]), h.Depth(g[0])
	for _, p := range g {
		least, most = min(least, h.Depth(p)), max(most, h.Depth(p))
	}
	return least, most
}

// Longest returns the ends of the longest side.
func (g Polygon) Longest() (from, to Point) {
	for i := range g {
		if a, b := g.Side(i); !a.Within(from.To(to), b) {
			from, to = a, b
		}
	}
	return from, to
}

// Breadth returns how far the polygon reaches from its longest side.
func (g Polygon) Breadth() int {
	if len(g) == 0 {
		return 0
	}
	_, most := g.Span(RightOf(g.Longest()))
	return most
}

// Overlaps reports whether two convex polygons share any area.
func (g Polygon) Overlaps(other Polygon) bool { return !g.shuts(other) && !other.shuts(g) }

// shuts reports whether one of the polygon's sides has all of another outside it.
func (g Polygon) shuts(other Polygon) bool {
	for i := range g {
		a, b := g.Side(i)
		inside := func(p Point) bool { return b.Minus(a).Cross(p.Minus(a)) > 0 }
		outside := func(p Point) bool { return b.Minus(a).Cross(p.Minus(a)) < 0 }
		if !slices.ContainsFunc(other, inside) && !slices.ContainsFunc(g, outside) {
			return true
		}
	}
	return false
}

// Nears reports whether any of the polygon is nearer than some distance to the segment from a to b.
func (g Polygon) Nears(a, b Point, distance int) bool {
	for i := range g {
		c, d := g.Side(i)
		if c.Within(distance, c.Onto(a, b)) || a.Within(distance, a.Onto(c, d)) || b.Within(distance, b.Onto(c, d)) || Crosses(a, b, c, d) {
			return true
		}
	}
	return g.Has(a)
}

// Swollen returns the outline moved outwards, or inwards for less than 0.
func (g Polygon) Swollen(by int) Polygon {
	moved := make(Polygon, len(g))
	for i, p := range g {
		before, _ := g.Side(i + len(g) - 1)
		_, after := g.Side(i)
		out := before.Minus(p).Sized(256).Plus(p.Minus(after).Sized(256)).Right()
		moved[i] = p.Plus(out.Scaled(by*512, max(out.Dot(out), 256*256*2)))
	}
	return moved
}

// Hull returns the least convex polygon that holds some points.
func Hull(points []Point) (hull Polygon) {
	sorted := slices.SortedFunc(slices.Values(points), func(a, b Point) int { return (a.X-b.X)<<24 + a.Y - b.Y })
	for range 2 {
		start := len(hull)
		for _, p := range sorted {
			for n := len(hull); n >= start+2 && hull[n-1].Minus(hull[n-2]).Cross(p.Minus(hull[n-2])) <= 0; n-- {
				hull = hull[:n-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(sorted)
	}
	return hull
}
