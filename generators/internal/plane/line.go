package plane

import "slices"

// Line is a way through some points.
type Line []Point

// Rounded cuts the corners some number of times, and keeps the ends.
func (l Line) Rounded(times int) Line {
	if times == 0 || len(l) < 3 {
		return l
	}
	cut := Line{l[0]}
	for i := 1; i < len(l)-1; i++ {
		cut = append(cut, l[i].Towards(l[i-1], 1, 4), l[i].Towards(l[i+1], 1, 4))
	}
	return append(cut, l[len(l)-1]).Rounded(times - 1)
}

// Rounded cuts each corner once, unless it is to be kept.
func (g Polygon) Rounded(kept func(Point) bool) (cut Polygon) {
	for i, p := range g {
		before, _ := g.Side(i + len(g) - 1)
		_, after := g.Side(i)
		if kept != nil && kept(p) {
			cut = append(cut, p)
		} else {
			cut = append(cut, p.Towards(before, 1, 4), p.Towards(after, 1, 4))
		}
	}
	return cut
}

// Closed returns the way round a polygon.
func (g Polygon) Closed() Line { return Line(slices.Concat(g, g[:1])) }

// Pace visits points a stride apart along the line, with the way that it runs there.
func (l Line) Pace(stride int, visit func(at, heading Point)) {
	next := stride / 2
	for i := 1; i < len(l); i++ {
		length := l[i].To(l[i-1])
		for ; next < length; next += stride {
			visit(l[i-1].Towards(l[i], next, length), l[i].Minus(l[i-1]))
		}
		next -= length
	}
}

// Where returns the stretches of the line that pass a test, which is made at every stride.
func (l Line) Where(stride int, passes func(Point) bool) (stretches []Line) {
	var open Line
	var last Point
	end := func() {
		if open != nil && open[len(open)-1] != last {
			open = append(open, last)
		}
		if len(open) > 1 {
			stretches = append(stretches, open)
		}
		open = nil
	}
	for i := 1; i < len(l); i++ {
		steps := l[i].To(l[i-1])/stride + 1
		for n := min(i-1, 1); n <= steps; n++ {
			at := l[i-1].Towards(l[i], n, steps)
			if !passes(at) {
				end()
				continue
			}
			if last = at; open == nil || n == steps {
				open = append(open, at)
			}
		}
	}
	end()
	return stretches
}

// Length returns the distance along the line.
func (l Line) Length() (length int) {
	for i := 1; i < len(l); i++ {
		length += l[i].To(l[i-1])
	}
	return length
}
