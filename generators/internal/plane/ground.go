package plane

import "slices"

// Buckets files things by where they are, so that finding those near a place costs the same however many there are.
type Buckets[T any] struct {
	shift int
	filed map[Point][]boxed[T]
}

type boxed[T any] struct {
	box   Box
	thing T
}

// NewBuckets returns some that are two to the power of shift across.
func NewBuckets[T any](shift int) Buckets[T] { return Buckets[T]{shift, map[Point][]boxed[T]{}} }

// Add files a thing that lies within a box.
func (b Buckets[T]) Add(box Box, thing T) {
	for x := box.Min.X >> b.shift; x <= box.Max.X>>b.shift; x++ {
		for y := box.Min.Y >> b.shift; y <= box.Max.Y>>b.shift; y++ {
			b.filed[Point{x, y}] = append(b.filed[Point{x, y}], boxed[T]{box, thing})
		}
	}
}

// Any tries each thing whose box meets another, once and in a fixed order, until one passes.
func (b Buckets[T]) Any(box Box, passes func(T) bool) bool {
	for x := box.Min.X >> b.shift; x <= box.Max.X>>b.shift; x++ {
		for y := box.Min.Y >> b.shift; y <= box.Max.Y>>b.shift; y++ {
			for _, e := range b.filed[Point{x, y}] {
				isFirst := max(e.box.Min.X, box.Min.X)>>b.shift == x && max(e.box.Min.Y, box.Min.Y)>>b.shift == y
				if isFirst && e.box.Meets(box) && passes(e.thing) {
					return true
				}
			}
		}
	}
	return false
}

// Each visits all that Any would try.
func (b Buckets[T]) Each(box Box, visit func(T)) {
	b.Any(box, func(thing T) bool {
		visit(thing)
		return false
	})
}

// Ground records what is taken: bands along lines, and convex plots.
type Ground struct{ taken Buckets[claim] }

type claim struct {
	a, b  Point
	reach int
	plot  Polygon
}

// NewGround returns one that is all free.
func NewGround() Ground { return Ground{NewBuckets[claim](8)} }

// Band takes all that is within some reach of a line, or of a point.
func (g Ground) Band(reach int, line ...Point) {
	for i := min(1, len(line)-1); i < len(line); i++ {
		a, b := line[max(i-1, 0)], line[i]
		g.taken.Add(BoxOf(a, b).Grown(reach), claim{a: a, b: b, reach: reach})
	}
}

// Plot takes a convex polygon.
func (g Ground) Plot(plot Polygon) { g.taken.Add(BoxOf(plot...), claim{plot: plot}) }

func (c claim) meets(plot Polygon) bool {
	if c.plot != nil {
		return c.plot.Overlaps(plot)
	}
	return plot.Nears(c.a, c.b, c.reach)
}

// Fits reports whether a convex polygon is all free.
func (g Ground) Fits(plot Polygon) bool {
	return len(plot) > 2 && !g.taken.Any(BoxOf(plot...), func(c claim) bool { return c.meets(plot) })
}

// Near reports whether a point is within some margin of a band.
func (g Ground) Near(p Point, margin int) bool {
	return g.taken.Any(BoxOf(p).Grown(margin), func(c claim) bool { return c.plot == nil && p.Within(c.reach+margin, p.Onto(c.a, c.b)) })
}

// Crossings counts how often the way from a to b crosses the middle of a band.
func (g Ground) Crossings(a, b Point) (count int) {
	g.taken.Each(BoxOf(a, b), func(c claim) {
		if c.plot == nil && Crosses(a, b, c.a, c.b) {
			count++
		}
	})
	return count
}

// Trim cuts from a convex polygon whatever is taken, and as little else as straight cuts allow.
func (g Ground) Trim(plot Polygon) Polygon {
	if plot == nil {
		return nil
	}
	var near []claim
	g.taken.Each(BoxOf(plot...), func(c claim) { near = append(near, c) })
	// Those that run along its sides go first, so that the ends of the rest have no corners left to blunt.
	middle := plot.Middle()
	slices.SortStableFunc(near, func(c, d claim) int { return c.distance(middle) - d.distance(middle) })
	for _, c := range near {
		if plot == nil || !c.meets(plot) {
			continue
		}
		var best Polygon
		for _, cut := range c.cuts(plot.Middle()) {
			if left := plot.Clip(cut); left.Area() > best.Area() {
				best = left
			}
		}
		plot = best
	}
	return plot
}

func (c claim) distance(from Point) int {
	if c.plot != nil {
		return from.To(c.plot[0])
	}
	return from.To(from.Onto(c.a, c.b)) - c.reach
}

// cuts returns halves that are clear of the claim, with something to spare for rounding.
func (c claim) cuts(from Point) (halves []Half) {
	const spare = 4
	for i := range c.plot {
		halves = append(halves, RightOf(c.plot.Side(i)).Other().Deeper(spare))
	}
	if c.plot != nil {
		return halves
	}
	if nearest := from.Onto(c.a, c.b); nearest != from && (nearest == c.a || nearest == c.b) {
		halves = append(halves, Beyond(nearest, from.Minus(nearest)).Deeper(c.reach+spare))
	}
	if c.a != c.b {
		halves = append(halves, RightOf(c.a, c.b).Deeper(c.reach+spare), RightOf(c.b, c.a).Deeper(c.reach+spare))
	}
	return halves
}
