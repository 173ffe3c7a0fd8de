package draw

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// Displaced returns a copy of some lines, moved.
func Displaced(lines [][]ink.Point, by ink.Point) [][]ink.Point {
	moved := make([][]ink.Point, len(lines))
	for i, line := range lines {
		moved[i] = make([]ink.Point, len(line))
		for j, at := range line {
			moved[i][j] = at.Plus(by)
		}
	}
	return moved
}

// Coarsened returns outlines without the points that matter less than a tolerance. A cave's walls have thousands, and a
// PDF pays for each every time that they are painted.
func Coarsened(outlines [][]ink.Point, tolerance float64) [][]ink.Point {
	coarse := make([][]ink.Point, len(outlines))
	for i, line := range outlines {
		from := 0
		coarse[i] = []ink.Point{line[0]}
		for to := 2; to <= len(line); to++ {
			chord := line[to%len(line)].Minus(line[from])
			if slices.ContainsFunc(line[from+1:to], func(at ink.Point) bool {
				offset := at.Minus(line[from])
				along := ink.Within(offset.Dot(chord)/(chord.Dot(chord)+1e-12), 0, 1)
				return offset.Minus(chord.Times(along)).Length() > tolerance
			}) {
				from = to - 1
				coarse[i] = append(coarse[i], line[from])
			}
		}
	}
	return coarse
}

// Encloses reports whether a point is inside an odd number of outlines.
func Encloses(outlines [][]ink.Point, at ink.Point) (inside bool) {
	for _, line := range outlines {
		for i, a := range line {
			if b := line[(i+1)%len(line)]; (a.Y > at.Y) != (b.Y > at.Y) && at.X < a.X+(at.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				inside = !inside
			}
		}
	}
	return inside
}

// Pace visits points round closed outlines, at most a stride apart, with the way that the outline runs there.
func Pace(outlines [][]ink.Point, stride float64, visit func(at, heading ink.Point)) {
	for _, line := range outlines {
		for i, from := range line {
			along := line[(i+1)%len(line)].Minus(from)
			steps := math.Ceil(along.Length() / stride)
			for n := range int(steps) {
				visit(from.Plus(along.Times(float64(n)/steps)), along.Times(1/along.Length()))
			}
		}
	}
}

// RoundedBox is the outline of a rectangle with round corners.
func RoundedBox(r ink.Rect, radius float64) []ink.Point {
	var outline []ink.Point
	for i, corner := range r.Grown(-radius).Corners() {
		from := math.Pi * (1 + float64(i)/2)
		outline = append(outline, Arc(corner, radius, from, from+math.Pi/2, 4)...)
	}
	return outline
}

// Smooth cuts every corner of a line once.
func Smooth(line []ink.Point, closed bool) []ink.Point {
	var cut []ink.Point
	for i, a := range line {
		if b := line[(i+1)%len(line)]; closed || i+1 < len(line) {
			cut = append(cut, a.Times(0.75).Plus(b.Times(0.25)), a.Times(0.25).Plus(b.Times(0.75)))
		}
	}
	return cut
}

// Arc returns points along a part of a circle, with both its ends. Angles run clockwise from the east.
func Arc(centre ink.Point, radius, from, to float64, steps int) []ink.Point {
	points := make([]ink.Point, steps+1)
	for i := range points {
		points[i] = centre.Plus(ink.Polar(from+(to-from)*float64(i)/float64(steps), radius))
	}
	return points
}

// Rounded cuts a line's corners, and keeps its ends.
func Rounded(line []ink.Point) []ink.Point {
	return slices.Concat(line[:1], Smooth(line, false), line[len(line)-1:])
}

// Swollen moves rings outwards, each point by up to ragged more or less, and rounds them.
func Swollen(rings [][]ink.Point, by, ragged float64) [][]ink.Point {
	moved := make([][]ink.Point, len(rings))
	for i, ring := range rings {
		line := make([]ink.Point, len(ring))
		for j, at := range ring {
			out := LeftOf(ring[(j+len(ring)-1)%len(ring)], ring[(j+1)%len(ring)])
			line[j] = at.Plus(out.Times(by + ragged*(2*PointNoise(at, 3+int(by*50))-1)))
		}
		moved[i] = Smooth(line, true)
	}
	return moved
}

// Dashed cuts a line into a whole number of dashes, with half a gap at each end, so that lines join evenly.
func Dashed(line []ink.Point, period, inked float64) (dashes [][]ink.Point) {
	far := make([]float64, len(line))
	for i := 1; i < len(line); i++ {
		far[i] = far[i-1] + line[i].Minus(line[i-1]).Length()
	}
	length := far[len(far)-1]
	along := func(distance float64) ink.Point {
		i, _ := slices.BinarySearch(far, distance)
		i = min(max(i, 1), len(line)-1)
		return line[i-1].Plus(line[i].Minus(line[i-1]).Times((distance - far[i-1]) / max(far[i]-far[i-1], 1e-9)))
	}
	count := math.Round(length / period)
	for n := 0.5; n < count; n++ {
		dashes = append(dashes, []ink.Point{along((n - inked/2) * length / count), along((n + inked/2) * length / count)})
	}
	return dashes
}
