package grounds

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// work is one with the line that is drawn for it, in squares. If that is closed it runs clockwise.
type work struct {
	adventure.Groundwork
	line   []ink.Point
	closed bool
	box    ink.Rect
}

func pointOf(at adventure.Peg) ink.Point {
	return ink.Point{X: float64(at.X), Y: float64(at.Y)}.Times(1.0 / adventure.Tenths)
}

func outlined(stored adventure.Groundwork) work {
	w := work{Groundwork: stored, closed: true}
	for _, at := range stored.Line {
		w.line = append(w.line, pointOf(at))
	}
	switch isCourse := slices.Contains([]adventure.GroundKind{adventure.GroundTrack, adventure.GroundDitch, adventure.GroundMoat, adventure.GroundBridge}, w.Kind); {
	case w.Radius > 0:
		w.line = draw.Arc(w.line[0], w.radius(), 0, 2*math.Pi, 16+min(w.Radius, 60))[1:]
	case isCourse || len(w.line) < 3:
		if w.closed = len(w.line) > 3 && w.line[0] == w.line[len(w.line)-1]; w.closed {
			w.line = draw.Smooth(draw.Smooth(w.line[1:], true), true)
		} else {
			w.line = draw.Rounded(draw.Rounded(w.line))
		}
	case w.Kind == adventure.GroundCavern || w.Kind == adventure.GroundCrag || w.Kind == adventure.GroundIsle:
		w.line = shaken(draw.Smooth(shaken(draw.Smooth(w.line, true), 0.14), true), 0.04)
	case w.Kind == adventure.GroundClearing || w.Kind == adventure.GroundPond || w.Kind == adventure.GroundMound || w.Kind == adventure.GroundThicket:
		w.line = draw.Smooth(draw.Smooth(w.line, true), true)
	}
	if w.closed && twiceArea(w.line) < 0 {
		slices.Reverse(w.line)
	}
	w.box = draw.BoundsOf(w.line)
	return w
}

func (w work) radius() float64 { return float64(w.Radius) / adventure.Tenths }

func (w work) lines() [][]ink.Point { return [][]ink.Point{w.line} }

// path is the line with both its ends, even if they are one.
func (w work) path() []ink.Point {
	if w.closed {
		return append(slices.Clone(w.line), w.line[0])
	}
	return w.line
}

func shaken(line []ink.Point, reach float64) []ink.Point {
	for i, at := range line {
		line[i] = at.Plus(ink.Polar(2*math.Pi*draw.PointNoise(at, 9), reach))
	}
	return line
}

func twiceArea(line []ink.Point) (area float64) {
	for i, a := range line {
		area += draw.Wedge(a, line[(i+1)%len(line)])
	}
	return area
}

// nearest returns the point of a work's line that is nearest to another, and the way that the line runs there.
func (w work) nearest(to ink.Point) (at, heading ink.Point) {
	least := math.Inf(1)
	for i, a := range w.line {
		if i == len(w.line)-1 && !w.closed {
			break
		}
		along := w.line[(i+1)%len(w.line)].Minus(a)
		length := max(along.Length(), 1e-9)
		foot := a.Plus(along.Times(min(max(to.Minus(a).Dot(along)/length/length, 0), 1)))
		if off := foot.Minus(to); off.Dot(off) < least {
			at, heading, least = foot, along.Times(1/length), off.Dot(off)
		}
	}
	return at, heading
}

// isNear reports whether a point is within some distance of a work's line.
func (w work) isNear(to ink.Point, distance float64) bool {
	if !w.box.Grown(distance).Overlaps(draw.SquareAt(to, 1e-6)) {
		return false
	}
	at, _ := w.nearest(to)
	return at.Minus(to).Length() < distance
}

func (w work) encloses(at ink.Point) bool {
	return w.closed && w.box.Overlaps(draw.SquareAt(at, 1e-6)) && draw.Encloses(w.lines(), at)
}

// covers is encloses for a point that is not on the line itself.
func (w work) covers(at ink.Point) bool { return w.encloses(at) && !w.isNear(at, 0.03) }

// cut returns the stretches of a line at which a test does not hold.
func cut(line []ink.Point, isGone func(ink.Point) bool) (kept [][]ink.Point) {
	const stride = 0.04
	var run []ink.Point
	for i, from := range line[:len(line)-1] {
		along := line[i+1].Minus(from)
		steps := max(math.Ceil(along.Length()/stride), 1)
		for n := range int(steps) {
			a, b := from.Plus(along.Times(float64(n)/steps)), from.Plus(along.Times(float64(n+1)/steps))
			switch gone := isGone(a.Plus(b).Times(0.5)); {
			case gone && run != nil:
				kept, run = append(kept, run), nil
			case gone:
			case run == nil:
				run = []ink.Point{a, b}
			case n == 0:
				run = append(run, b)
			default:
				run[len(run)-1] = b
			}
		}
	}
	if run == nil {
		return kept
	}
	if len(kept) > 0 && kept[0][0] == line[0] && line[0] == line[len(line)-1] {
		kept[0] = append(run, kept[0][1:]...)
		return kept
	}
	return append(kept, run)
}

// pace visits points along open lines, about a stride apart, with the way out of a clockwise outline there.
func pace(lines [][]ink.Point, stride float64, visit func(at, out ink.Point)) {
	for _, line := range lines {
		for _, dash := range draw.Dashed(line, stride, 0.2) {
			visit(dash[0].Plus(dash[1]).Times(0.5), draw.LeftOf(dash[0], dash[1]))
		}
	}
}

func stroke(lines [][]ink.Point, tone ink.Tone, width float64) ink.Path {
	return ink.Path{Lines: lines, Stroke: tone, Width: width}
}

func fill(lines [][]ink.Point, tone ink.Tone) ink.Path {
	return ink.Path{Lines: lines, Closed: true, Fill: tone}
}

func outline(lines [][]ink.Point, inside, edge ink.Tone, width float64) ink.Path {
	return ink.Path{Lines: lines, Closed: true, Fill: inside, Stroke: edge, Width: width, Round: true}
}

// shadow falls to the south-east of what stands so many squares high.
func shadow(lines [][]ink.Point, height float64) ink.Path {
	return fill(draw.Displaced(lines, ink.Point{X: 0.8 * height, Y: height}), ink.Pale)
}
