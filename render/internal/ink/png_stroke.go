package ink

import "math"

// stroker has the slices that are reused from stroke to stroke.
type stroker struct{ line, dash, outline []Point }

// stroke gives the scanner the outlines of a path's lines, as far as they come near the window.
func (c *canvas) stroke(p Path, at placement) {
	radius, period := p.Width*at.scale/2, 0.0
	for _, length := range p.Dash {
		period += length * at.scale
	}
	near := c.heights(at, 1.1*radius+1)
	for _, line := range p.Lines {
		if len(line) < 2 || near.missesAll(line) {
			continue
		}
		if p.Closed {
			c.stroker.line = append(append(c.stroker.line[:0], line...), line[0])
			line = c.stroker.line
		}
		if period > 0.1 {
			c.stroker.eachDash(line, p.Dash, func(dash []Point) {
				if !near.missesAll(dash) {
					c.widen(dash, at, radius, p.Round)
				}
			})
			continue
		}
		if p.Closed {
			line = append(line, runOn(line, 0.01/at.scale))
		}
		for start, end := 0, 1; end <= len(line); end++ {
			if end == len(line) || near.misses(line[end-1], line[end]) {
				if end-start > 1 {
					c.widen(line[start:end], at, radius, p.Round)
				}
				start = end
			}
		}
	}
}

// runOn returns a point just past the start of a closed line, to which it is drawn so that its last join is not missed.
func runOn(line []Point, by float64) Point {
	first := line[1].Minus(line[0])
	return line[0].Plus(first.Times(min(by/max(first.Length(), 1e-9), 1)))
}

func (h heights) missesAll(line []Point) bool {
	for i := 1; i < len(line); i++ {
		if !h.misses(line[i-1], line[i]) {
			return false
		}
	}
	return true
}

// widen gives the scanner the outline of one stroke.
func (c *canvas) widen(line []Point, at placement, radius float64, roundEnds bool) {
	outline := c.stroker.outline[:0]
	if len(line) == 2 && !roundEnds { // as are the tens of thousands in hatching and dotted grids
		from, to := at.point(line[0]), at.point(line[1])
		way := to.Minus(from)
		side := Point{way.Y, -way.X}.Times(radius / (way.Length() + 1e-9))
		outline = append(outline, from.Plus(side), to.Plus(side), to.Minus(side), from.Minus(side))
	} else {
		outline = widened(outline, line, at, radius, roundEnds)
	}
	from := outline[len(outline)-1]
	for _, to := range outline {
		c.scanner.edge(from, to, c.top, c.bottom)
		from = to
	}
	c.stroker.outline = outline
}

// eachDash visits the painted parts of a line. It reuses the slice.
func (s *stroker) eachDash(line []Point, pattern []float64, visit func(dash []Point)) {
	s.dash = append(s.dash[:0], line[0])
	n, left, dash := 0, pattern[0], s.dash
	for i, to := range line[1:] {
		at := line[i]
		for length := to.Minus(at).Length(); length > left; {
			at, length = at.Plus(to.Minus(at).Times(left/length)), length-left
			if n%2 == 0 {
				visit(append(dash, at))
			}
			n++
			left, dash = pattern[n%len(pattern)], append(dash[:0], at)
		}
		left, dash = left-to.Minus(at).Length(), append(dash, to)
	}
	if n%2 == 0 {
		visit(dash)
	}
	s.dash = dash
}

// widened appends the outline of a line, to be filled by the non-zero rule: out along one side and back along the other, with round joins.
func widened(outline, line []Point, place placement, radius float64, roundEnds bool) []Point {
	const tolerance = 0.15 // pixels
	stride := 2 * math.Sqrt(2*tolerance/max(radius, 0.5))
	sweep := func(centre, from Point, angle float64) {
		steps := math.Ceil(angle / stride)
		sin, cos := math.Sincos(angle / steps)
		for range int(steps) - 1 {
			from = Point{from.X*cos - from.Y*sin, from.X*sin + from.Y*cos}
			outline = append(outline, centre.Plus(from.Times(radius)))
		}
	}
	for _, step := range [2]int{1, -1} {
		first := (len(line) - 1) * (1 - step) / 2
		at, side := place.point(line[first]), Point{}
		for i := first + step; i >= 0 && i < len(line); i += step {
			to := place.point(line[i])
			way := to.Minus(at)
			length := way.Length()
			if length < 1e-6 {
				continue
			}
			next := Point{way.Y / length, -way.X / length}
			turn, alike := side.X*next.Y-side.Y*next.X, side.Dot(next)
			switch {
			case side == Point{}:
				outline = append(outline, at.Plus(next.Times(radius)))
			case alike > 0.9 && radius*(1-alike) < 4*tolerance && radius*math.Abs(turn) < length:
				outline = append(outline, at.Plus(side.Plus(next).Times(radius/(1+alike))))
			case turn >= 0:
				outline = append(outline, at.Plus(side.Times(radius)))
				sweep(at, side, math.Atan2(turn, alike))
				outline = append(outline, at.Plus(next.Times(radius)))
			default:
				outline = append(outline, at.Plus(side.Times(radius)), at, at.Plus(next.Times(radius)))
			}
			at, side = to, next
		}
		if side == (Point{}) { // no length, which with round ends is a dot
			side = Point{Y: float64(step)}
		}
		if outline = append(outline, at.Plus(side.Times(radius))); roundEnds {
			sweep(at, side, math.Pi)
		}
	}
	return outline
}
