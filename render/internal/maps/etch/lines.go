package etch

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Through returns the points that are given as x, y, x, y.
func Through(xy ...float64) Line {
	line := make(Line, len(xy)/2)
	for i := range line {
		line[i] = ink.Point{X: xy[2*i], Y: xy[2*i+1]}
	}
	return line
}

// Curve is Through with its corners rounded away.
func Curve(xy ...float64) Line { return draw.Rounded(draw.Rounded(Through(xy...))) }

// Box is an upright oblong.
func Box(left, top, right, bottom float64) Line {
	return Through(left, top, right, top, right, bottom, left, bottom)
}

// Oval is an upright ellipse.
func Oval(x, y, rx, ry float64) Line {
	const corners = 28
	return Trace(corners, func(t float64) (float64, float64) {
		at := ink.Polar(2*math.Pi*t, 1)
		return x + rx*at.X, y + ry*at.Y
	})[1:]
}

// Trace follows a function from 0 to 1 in some steps.
func Trace(steps int, at func(t float64) (x, y float64)) Line {
	line := make(Line, steps+1)
	for i := range line {
		line[i].X, line[i].Y = at(float64(i) / float64(steps))
	}
	return line
}

// Mix returns the point a share of the way from one to another.
func Mix(a, b ink.Point, share float64) ink.Point { return a.Plus(b.Minus(a).Times(share)) }

// Along returns the point a share of the way through a line's points.
func Along(line Line, share float64) ink.Point {
	at := min(max(share, 0), 1) * float64(len(line)-1)
	i := min(int(at), len(line)-2)
	return Mix(line[i], line[i+1], at-float64(i))
}

// Back returns a line from its other end.
func Back(line Line) Line {
	back := slices.Clone(line)
	slices.Reverse(back)
	return back
}

// Down closes a skyline at a lower level.
func Down(line Line, y float64) Line {
	return slices.Concat(line, Through(line[len(line)-1].X, y, line[0].X, y))
}

// Ribbon returns the outline of a line that has a width at each share of its way.
func Ribbon(spine Line, width func(t float64) float64) Line {
	last := len(spine) - 1
	outline := make(Line, 2*len(spine))
	for i, at := range spine {
		half := across(spine[max(i-1, 0)], spine[min(i+1, last)]).Times(width(float64(i)/float64(last)) / 2)
		outline[i], outline[len(outline)-1-i] = at.Plus(half), at.Minus(half)
	}
	return outline
}

func across(from, to ink.Point) ink.Point { return draw.LeftOf(from, to) }

// Rough breaks a line into lengths of about a stride, and knocks each joint aside.
func (p Pen) Rough(line Line, stride, by float64) Line {
	rough := divided(line, stride)
	for i := 1; i < len(rough)-1; i++ {
		rough[i] = rough[i].Plus(ink.Point{X: p.About(by), Y: p.About(by)})
	}
	return rough
}

// divided returns a line with no step longer than a stride.
func divided(line Line, stride float64) Line {
	fine := Line{line[0]}
	for i, to := range line[1:] {
		steps := math.Ceil(to.Minus(line[i]).Length() / stride)
		for n := 1.0; n <= steps; n++ {
			fine = append(fine, Mix(line[i], to, n/steps))
		}
	}
	if len(fine) == 1 {
		return append(fine, line[0])
	}
	return fine
}

// thinned drops the points of a placed line that no printer would show.
func thinned(line Line) Line {
	const tolerance = 0.12
	kept := line[:1]
	for i := 1; i < len(line)-1; i++ {
		from, at, to := kept[len(kept)-1], line[i], line[i+1]
		turnsBack := at.Minus(from).Dot(to.Minus(at)) < 0
		if turnsBack || math.Abs(at.Minus(from).Dot(across(from, to))) > tolerance {
			kept = append(kept, at)
		}
	}
	return append(kept, line[len(line)-1])
}

// Pace visits points a stride apart along a line, with the share of its length that lies behind each.
func Pace(line Line, stride float64, visit func(at ink.Point, t float64)) {
	length := 0.0
	for i, to := range line[1:] {
		length += to.Minus(line[i]).Length()
	}
	gone, next := 0.0, stride/2
	for i, to := range line[1:] {
		step := to.Minus(line[i]).Length()
		for ; next < gone+step; next += stride {
			visit(Mix(line[i], to, (next-gone)/step), next/length)
		}
		gone += step
	}
}

// chords visits the stretches inside an outline of parallel lines, which run at an angle clockwise from the east.
func chords(outline Line, degrees, gap float64, visit func(row int, from, to ink.Point)) {
	along := ink.Polar(degrees*math.Pi/180, 1)
	down := ink.Point{X: -along.Y, Y: along.X}
	turned := make(Line, len(outline))
	for i, at := range outline {
		turned[i] = ink.Point{X: at.Dot(along), Y: at.Dot(down)}
	}
	bounds := draw.BoundsOf(turned)
	var cuts []float64
	for row := int(math.Ceil(bounds.Min.Y / gap)); float64(row)*gap < bounds.Max.Y; row++ {
		y, a := float64(row)*gap, turned[len(turned)-1]
		cuts = cuts[:0]
		for _, b := range turned {
			if (a.Y > y) != (b.Y > y) {
				cuts = append(cuts, a.X+(y-a.Y)/(b.Y-a.Y)*(b.X-a.X))
			}
			a = b
		}
		slices.Sort(cuts)
		for i := 0; i+1 < len(cuts); i += 2 {
			visit(row, along.Times(cuts[i]).Plus(down.Times(y)), along.Times(cuts[i+1]).Plus(down.Times(y)))
		}
	}
}
