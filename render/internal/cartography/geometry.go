package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

func centreOf(c adventure.Cell) ink.Point {
	return ink.Point{X: float64(c.X) + 0.5, Y: float64(c.Y) + 0.5}
}

func cellAt(p ink.Point) adventure.Cell {
	return adventure.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))}
}

func cellsUnder(area ink.Rect) grid.Box {
	return grid.Box{Min: cellAt(area.Min), Max: cellAt(area.Max)}
}

func unit(d adventure.Direction) ink.Point {
	step := adventure.Cell{}.Step(d, 1)
	return ink.Point{X: float64(step.X), Y: float64(step.Y)}
}

// wedge is positive if b points clockwise of a.
func wedge(a, b ink.Point) float64 { return a.X*b.Y - a.Y*b.X }

// rectAt returns a rectangle by its middle and its size.
func rectAt(centre, size ink.Point) ink.Rect {
	return ink.Rect{Min: centre.Minus(size.Times(0.5)), Max: centre.Plus(size.Times(0.5))}
}

// windowOn returns an area of some size that is as nearly centred on a point as it can be within a whole, or centred on
// the whole if it is larger.
func windowOn(centre, size ink.Point, whole ink.Rect) ink.Rect {
	half := size.Times(0.5)
	slack := ink.Point{X: max(whole.Size().X/2-half.X, 0), Y: max(whole.Size().Y/2-half.Y, 0)}
	centre = nearestIn(ink.Rect{Min: whole.Centre().Minus(slack), Max: whole.Centre().Plus(slack)}, centre)
	return ink.Rect{Min: centre.Minus(half), Max: centre.Plus(half)}
}

// displaced returns a copy of some lines, moved.
func displaced(lines [][]ink.Point, by ink.Point) [][]ink.Point {
	moved := make([][]ink.Point, len(lines))
	for i, line := range lines {
		moved[i] = make([]ink.Point, len(line))
		for j, at := range line {
			moved[i][j] = at.Plus(by)
		}
	}
	return moved
}

// coarsened returns outlines without the points that matter less than a tolerance. A cave's walls have thousands, and a
// PDF pays for each every time that they are painted.
func coarsened(outlines [][]ink.Point, tolerance float64) [][]ink.Point {
	coarse := make([][]ink.Point, len(outlines))
	for i, line := range outlines {
		from := 0
		coarse[i] = []ink.Point{line[0]}
		for to := 2; to <= len(line); to++ {
			chord := line[to%len(line)].Minus(line[from])
			if slices.ContainsFunc(line[from+1:to], func(at ink.Point) bool {
				offset := at.Minus(line[from])
				along := min(max(offset.Dot(chord)/max(chord.Dot(chord), 1e-9), 0), 1)
				return offset.Minus(chord.Times(along)).Length() > tolerance
			}) {
				from = to - 1
				coarse[i] = append(coarse[i], line[from])
			}
		}
	}
	return coarse
}

// encloses reports whether a point is inside an odd number of outlines.
func encloses(outlines [][]ink.Point, at ink.Point) (inside bool) {
	for _, line := range outlines {
		for i, a := range line {
			if b := line[(i+1)%len(line)]; (a.Y > at.Y) != (b.Y > at.Y) && at.X < a.X+(at.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				inside = !inside
			}
		}
	}
	return inside
}

// pace visits points round closed outlines, at most a stride apart, with the way that the outline runs there.
func pace(outlines [][]ink.Point, stride float64, visit func(at, heading ink.Point)) {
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

// roundedBox is the outline of a rectangle with round corners.
func roundedBox(r ink.Rect, radius float64) []ink.Point {
	var outline []ink.Point
	for i, corner := range r.Grown(-radius).Corners() {
		from := math.Pi * (1 + float64(i)/2)
		outline = append(outline, arc(corner, radius, from, from+math.Pi/2, 4)...)
	}
	return outline
}

// smooth cuts every corner of a line once.
func smooth(line []ink.Point, closed bool) []ink.Point {
	var cut []ink.Point
	for i, a := range line {
		if b := line[(i+1)%len(line)]; closed || i+1 < len(line) {
			cut = append(cut, a.Times(0.75).Plus(b.Times(0.25)), a.Times(0.25).Plus(b.Times(0.75)))
		}
	}
	return cut
}

func arc(centre ink.Point, radius, from, to float64, steps int) []ink.Point {
	points := make([]ink.Point, steps+1)
	for i := range points {
		points[i] = centre.Plus(ink.Polar(from+(to-from)*float64(i)/float64(steps), radius))
	}
	return points
}

// noise is a number from 0 to 1 that depends only on a place, so that one part of a map never changes another.
func noise(c adventure.Cell, salt int) float64 {
	h := uint64(c.X)*0x9e3779b97f4a7c15 ^ uint64(c.Y)*0xc2b2ae3d27d4eb4f ^ uint64(salt)*0x165667b19e3779f9
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return float64(h>>40) / (1 << 24)
}

func areaOf(box grid.Box) ink.Rect {
	return ink.Rect{Min: centreOf(box.Min), Max: centreOf(box.Max)}.Grown(0.5)
}

// rounded cuts a line's corners, and keeps its ends.
func rounded(line []ink.Point) []ink.Point {
	return slices.Concat(line[:1], smooth(line, false), line[len(line)-1:])
}
