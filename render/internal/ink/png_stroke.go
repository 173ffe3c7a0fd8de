package ink

import (
	"math"
	"slices"
)

// eachStroke visits the dashes or pieces of a path's lines. It reuses the slice.
func eachStroke(p Path, visit func(piece []Point)) {
	period := 0.0
	for _, length := range p.Dash {
		period += length
	}
	var ring []Point
	for _, line := range p.Lines {
		if p.Closed {
			ring = append(slices.Grow(ring[:0], len(line)+2), line...)
			ring = append(ring, line[0])
			line = ring
		}
		if period > 0.1 {
			eachDash(line, p.Dash, visit)
			continue
		}
		// A long line goes in pieces, which share a segment so that no join is missed. So does a closed one.
		if p.Closed {
			line = append(line, line[0].Plus(line[1].Minus(line[0]).Times(min(1/max(line[1].Minus(line[0]).Length(), 1e-9), 1))))
		}
		for start := 0; start == 0 || start < len(line)-2; start += strokeBatch - 2 {
			visit(line[start:min(start+strokeBatch, len(line))])
		}
	}
}

// eachDash visits the painted parts of a line. It reuses the slice.
func eachDash(line []Point, pattern []float64, visit func(dash []Point)) {
	n, left, dash := 0, pattern[0], []Point{line[0]}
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
}

// widened appends the outline of a line, to be filled by the non-zero rule: out along one side and back along the other, with round joins.
func widened(outline, line []Point, radius float64, roundEnds bool) []Point {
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
		at, side := line[first], Point{}
		for i := first + step; i >= 0 && i < len(line); i += step {
			way := line[i].Minus(at)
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
			at, side = line[i], next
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
