// Package etch draws in pen and ink: swelling lines, hatching and stipple, laid from the back of a picture to its front.
// The light always comes from the upper left. Whatever is uneven takes its variety from a hash of the plate's seed.
package etch

import (
	"hash/fnv"
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// Line is points in order. As an outline, its last is joined to its first.
type Line = []ink.Point

// plate is a picture while it is drawn. Its unit is about a printer's point, at the size that it is meant for.
type plate struct {
	marks []mark
	seed  uint64
	asked uint64 // how many hashes have been taken
}

// mark is a path, and whether it hides what lies behind it.
type mark struct {
	ink.Path
	opaque bool
}

// Pen draws on a plate in a frame of its own. Its lines and hatching keep their size whatever the frame's.
type Pen struct {
	plate  *plate
	origin ink.Point
	scale  ink.Point
	weight float64
}

// New returns a pen for a blank plate.
func New(seed string) Pen {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(seed)) // which cannot fail
	return Pen{plate: &plate{seed: hash.Sum64()}, scale: ink.Point{X: 1, Y: 1}, weight: 1}
}

// At returns a pen whose origin is at a point, and which draws larger or smaller.
func (p Pen) At(x, y, size float64) Pen {
	p.origin, p.scale = p.place(ink.Point{X: x, Y: y}), p.scale.Times(size)
	return p
}

// Stretched returns a pen that draws wider or taller. A negative factor mirrors.
func (p Pen) Stretched(x, y float64) Pen {
	p.scale = ink.Point{X: p.scale.X * x, Y: p.scale.Y * y}
	return p
}

// Weighted returns a pen with a broader nib, for what is near, or a finer one.
func (p Pen) Weighted(by float64) Pen {
	p.weight *= by
	return p
}

// size is how many of the plate's units make one of the pen's.
func (p Pen) size() float64 { return math.Abs(p.scale.Y) }

func (p Pen) place(at ink.Point) ink.Point {
	return ink.Point{X: p.origin.X + at.X*p.scale.X, Y: p.origin.Y + at.Y*p.scale.Y}
}

func (p Pen) placed(line Line) Line {
	on := make(Line, len(line))
	for i, at := range line {
		on[i] = p.place(at)
	}
	return on
}

func (p Pen) hash(a, b uint64) float64 {
	h := p.plate.seed ^ a*0x9e3779b97f4a7c15 ^ b*0xc2b2ae3d27d4eb4f
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return float64(h>>40) / (1 << 24)
}

// Between returns a number in a range, a different one each time.
func (p Pen) Between(low, high float64) float64 {
	p.plate.asked++
	return low + (high-low)*p.hash(p.plate.asked, 0x5eed)
}

// About returns a number within some distance of nothing.
func (p Pen) About(most float64) float64 { return p.Between(-most, most) }

// Often is true for a share of the times that it is asked.
func (p Pen) Often(share float64) bool { return p.Between(0, 1) < share }

// OneOf returns one of some things.
func OneOf[T any](p Pen, things ...T) T { return things[int(p.Between(0, float64(len(things))))] }

// Swell is a number from -1 to 1 that changes smoothly with a place, and wholly in about a unit.
func (p Pen) Swell(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	u, v := x-left, y-top
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	i, j := uint64(int64(left)), uint64(int64(top))
	upper := p.hash(i, j)*(1-u) + p.hash(i+1, j)*u
	lower := p.hash(i, j+1)*(1-u) + p.hash(i+1, j+1)*u
	return 2*(upper*(1-v)+lower*v) - 1
}

func (p Pen) add(path ink.Path, opaque bool) {
	if len(path.Lines) > 0 {
		path.Freehand = true
		p.plate.marks = append(p.plate.marks, mark{path, opaque})
	}
}

// slivers fills small shapes that are already placed.
func (p Pen) slivers(tone ink.Tone, shapes []Line) {
	p.add(ink.Path{Lines: shapes, Fill: tone, Closed: true}, false)
}

// Black fills an outline with ink.
func (p Pen) Black(outline Line) {
	p.add(ink.Path{Lines: []Line{thinned(p.placed(outline))}, Closed: true, Fill: ink.Black}, true)
}

// White clears an outline.
func (p Pen) White(outline Line) {
	p.add(ink.Path{Lines: []Line{thinned(p.placed(outline))}, Closed: true, Fill: ink.White}, true)
}

// Halo clears an outline and a margin round it.
func (p Pen) Halo(outline Line, margin float64) {
	p.add(ink.Path{Lines: []Line{thinned(p.placed(outline))}, Closed: true, Fill: ink.White, Stroke: ink.White, Width: 2 * margin}, true)
}

// Thin clears an outline and draws finely round it.
func (p Pen) Thin(outline Line) {
	p.add(ink.Path{Lines: []Line{thinned(p.placed(outline))}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: 0.55 * p.weight}, true)
}

// Flat is Thin with a line that thickens on the side away from the light.
func (p Pen) Flat(outline Line) {
	heavy := p
	heavy.origin = p.origin.Plus(ink.Point{X: 0.95, Y: 0.7}.Times(p.weight))
	heavy.Black(outline)
	p.Weighted(1.25).Thin(outline)
}

// Rule draws lines of an even width.
func (p Pen) Rule(width float64, lines ...Line) { p.rule(ink.Black, width, lines) }

// Gleam is Rule in white, for what catches the light in a shadow.
func (p Pen) Gleam(width float64, lines ...Line) { p.rule(ink.White, width, lines) }

func (p Pen) rule(tone ink.Tone, width float64, lines []Line) {
	path := ink.Path{Stroke: tone, Width: width * p.weight, Round: true}
	for _, line := range lines {
		path.Lines = append(path.Lines, thinned(p.placed(line)))
	}
	p.add(path, false)
}

// Stroke draws lines that swell from a point and die away again, as a nib's do.
func (p Pen) Stroke(width float64, lines ...Line) {
	for _, line := range lines {
		spine := divided(thinned(p.placed(line)), 14)
		if len(spine) == 2 {
			p.slivers(ink.Black, []Line{sliver(spine[0], spine[1], width*p.weight)})
			continue
		}
		phase := p.Between(0, 99)
		stroke := Ribbon(spine, func(t float64) float64 {
			pressure := 1 + 0.45*p.Swell(phase+t*float64(len(spine))/3, 0)
			return width * p.weight * pressure * math.Sqrt(4*t*(1-t))
		})
		p.slivers(ink.Black, []Line{thinned(stroke[1:])})
	}
}

// sliver is the cheapest stroke that tapers at both ends.
func sliver(from, to ink.Point, width float64) Line {
	return Line{from, Mix(from, to, 0.45).Plus(across(from, to).Times(width)), to}
}
