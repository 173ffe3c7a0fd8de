package etch

import (
	"cmp"
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Tone says how dark a shape is, from 0 to 1, at a share of the way across it from the light and of the way down it.
type Tone func(u, v float64) float64

// Even is the same tone all over.
func Even(dark float64) Tone { return func(_, _ float64) float64 { return dark } }

// Graded is a tone that starts at the upper left, and grows by so much across and so much down.
func Graded(start, across, down float64) Tone {
	return func(u, v float64) float64 { return start + across*u + down*v }
}

// Hatching is a way of laying parallel strokes. Where the tone is lighter, more of them are left out.
type Hatching struct {
	Angle  float64 // in degrees, clockwise from the east
	Gap    float64
	Length float64 // of a stroke, if it is not to run right across
	Width  float64
	Tone   Tone
	Mottle float64   // how much the tone wanders
	Patch  ink.Point // the size of its wanderings
	White  bool
}

// Hatch shades an outline.
func (p Pen) Hatch(outline Line, h Hatching) {
	const stride = 2.5
	outline = p.placed(outline)
	bounds := draw.BoundsOf(outline)
	size, patch := bounds.Size(), cmp.Or(h.Patch, ink.Point{X: 14, Y: 14})
	toneAt := func(at ink.Point) float64 {
		tone := h.Tone((at.X-bounds.Min.X)/max(size.X, 1), (at.Y-bounds.Min.Y)/max(size.Y, 1))
		if h.Mottle > 0 {
			tone += h.Mottle * p.Swell(at.X/patch.X, at.Y/patch.Y)
		}
		return tone
	}
	var strokes []Line
	chords(outline, h.Angle, cmp.Or(h.Gap, 1.7), func(row int, from, to ink.Point) {
		length := to.Minus(from).Length()
		threshold := [4]float64{0.1, 0.4, 0.2, 0.5}[row&3] + p.About(0.09)
		for start := 0.0; start < length; start += stride {
			end, limit := start, min(start+cmp.Or(h.Length, 2*length)*p.Between(0.6, 1.4), length)
			if start == 0 && h.Length > 50 { // or long strokes would all swell in step
				limit *= p.Between(0.1, 1)
			}
			for end < limit && toneAt(Mix(from, to, end/length)) > threshold {
				end = min(end+stride, limit)
			}
			if end-start < 1.5 {
				continue
			}
			a, b := Mix(from, to, start/length), Mix(from, to, end/length)
			width := cmp.Or(h.Width, 0.8) * p.weight * (0.5 + 0.6*min(toneAt(Mix(a, b, 0.5)), 1))
			waver := across(a, b).Times(p.About(0.28))
			strokes = append(strokes, sliver(a.Plus(waver), b.Minus(waver), width))
			start = end - stride
		}
	})
	if h.White {
		p.slivers(ink.White, strokes)
		return
	}
	p.slivers(ink.Black, strokes)
}

// Stripe rules an outline with even lines, as an engraver would.
func (p Pen) Stripe(outline Line, degrees, gap, width float64) {
	path := ink.Path{Stroke: ink.Black, Width: width}
	chords(p.placed(outline), degrees, gap, func(_ int, from, to ink.Point) { path.Lines = append(path.Lines, Line{from, to}) })
	p.add(path, false)
}

// Powder sets dots in even rows.
func (p Pen) Powder(outline Line, gap, size float64) {
	path := ink.Path{Stroke: ink.Black, Width: size, Round: true}
	chords(p.placed(outline), 0, gap*0.87, func(row int, from, to ink.Point) {
		shift := float64(row&1) / 2
		for x := (math.Ceil(from.X/gap-shift) + shift) * gap; x < to.X; x += gap {
			path.Lines = append(path.Lines, Through(x, from.Y, x+0.05, from.Y))
		}
	})
	p.add(path, false)
}

// Stipple scatters dots, no closer than about a gap.
func (p Pen) Stipple(outline Line, gap float64, tone Tone) {
	outline = p.placed(outline)
	bounds := draw.BoundsOf(outline)
	path := ink.Path{Stroke: ink.Black, Width: 0.7 * p.weight, Round: true}
	chords(outline, 0, gap, func(_ int, from, to ink.Point) {
		for x := from.X + p.Between(0, gap); x < to.X; x += gap * p.Between(0.6, 1.4) {
			dark := tone((x-bounds.Min.X)/bounds.Size().X, (from.Y-bounds.Min.Y)/bounds.Size().Y)
			if p.Often(dark * (1 + 0.8*p.Swell(x/17, from.Y/8))) {
				y := from.Y + p.About(gap/2)
				path.Lines = append(path.Lines, Through(x, y, x+0.2, y))
			}
		}
	})
	p.add(path, false)
}

// Round models an outline, with strokes that start on its dark edge and die out a share of the way across.
func (p Pen) Round(outline Line, degrees, share float64) {
	var strokes []Line
	chords(p.placed(outline), degrees, 1.3+0.35*p.weight, func(row int, from, to ink.Point) {
		reach := share * p.Between(0.75, 1.15) * (1 - 0.3*float64(row&1))
		half := across(from, to).Times(0.5 * p.weight)
		if tip := Mix(to, from, min(reach, 1)); tip.Minus(to).Length() > 1 {
			strokes = append(strokes, Line{to.Plus(half), tip, to.Minus(half)})
		}
	})
	p.slivers(ink.Black, strokes)
}

// Body draws a rounded thing: cleared, outlined and modelled.
func (p Pen) Body(outline Line) {
	p.Flat(outline)
	p.Round(outline, 24, 0.4)
}

// Fringe hangs tapering strokes from a line. Reach gives each one's run and fall, by the share of the line behind it.
func (p Pen) Fringe(line Line, gap, width float64, reach func(t float64) (x, y float64)) {
	var strokes []Line
	Pace(p.placed(line), gap, func(at ink.Point, t float64) {
		x, y := reach(t)
		tip := at.Plus(ink.Point{X: x * p.scale.X, Y: y * p.scale.Y}.Times(p.Between(0.65, 1.2)))
		if half := across(at, tip).Times(width * p.weight / 2); tip.Minus(at).Length() > 1.2 {
			strokes = append(strokes, Line{at.Plus(half), tip, at.Minus(half)})
		}
	})
	p.slivers(ink.Black, strokes)
}

// Shadow lies on the ground round a point.
func (p Pen) Shadow(x, y, rx, ry float64) {
	p.Hatch(Oval(x, y, rx, ry), Hatching{Gap: 1.35, Width: 1.15, Tone: func(u, v float64) float64 {
		return 1.25 - 2*math.Hypot(u-0.42, (v-0.45)*0.6)
	}})
}

// Glow clears the dark round a flame, and sets rays there.
func (p Pen) Glow(x, y, radius float64) {
	var gaps, rays []Line
	centre := p.place(ink.Point{X: x, Y: y})
	for n := range 26 {
		way := ink.Polar(2*math.Pi*float64(n)/26, radius*p.size())
		side := across(ink.Point{}, way).Times(radius * p.size() * 0.07)
		inner := centre.Plus(way.Times(0.55))
		gaps = append(gaps, Line{inner.Plus(side), centre.Plus(way.Times(p.Between(1, 1.5))), inner.Minus(side)})
		rays = append(rays, sliver(inner, centre.Plus(way.Times(0.8+0.3*float64(n&1))), 0.5))
	}
	p.slivers(ink.White, gaps)
	p.White(Oval(x, y, radius*0.62, radius*0.62))
	p.slivers(ink.Black, rays)
}
