package etch

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Rock stands a boulder, or a pillar of a cliff, on a point. It has a top, a face and a side in shadow.
func (p Pen) Rock(x, y, width, height float64) {
	p = p.At(x, y, 1)
	w, h := width, height
	brow := min(h*0.5, w*0.45)
	rough := func(xy ...float64) Line {
		return p.Rough(Through(xy...), max(min(w, h)/4, 5/p.size()), min(w, h, 45)/30)
	}
	shoulder := ink.Point{X: w * p.Between(-0.44, -0.28), Y: -h + brow*p.Between(0.15, 0.9)}
	peak := ink.Point{X: w * p.Between(0.16, 0.34), Y: -h + brow*p.Between(0, 0.5)}
	knee := ink.Point{X: w * p.Between(-0.02, 0.18), Y: -h + brow*p.Between(0.6, 1.1)}
	lit := rough(-w/2, 0, w*p.Between(-0.54, -0.4), -h*p.Between(0.3, 0.5), shoulder.X, shoulder.Y, w*p.Between(-0.2, 0.05), -h, peak.X, peak.Y)
	dark := rough(peak.X, peak.Y, w*p.Between(0.4, 0.52), -h*p.Between(0.45, 0.62), w*0.54, 0, w*0.2, brow*0.14)
	ridge := rough(w*0.2, brow*0.14, w*p.Between(0.05, 0.3), -h*0.4, knee.X, knee.Y)
	p.Flat(slices.Concat(lit, dark))
	side := slices.Concat(dark, ridge)
	p.Hatch(side, Hatching{Angle: p.Between(72, 108), Gap: 1.6, Width: 1.4, Length: 44, Tone: Even(0.95)})
	if w*p.size() < 12 {
		return
	}
	p.Hatch(side, Hatching{Angle: p.Between(25, 50), Gap: 2.2, Width: 1.1, Tone: Graded(0, 0.2, 0.7), Mottle: 0.5})
	face := slices.Concat(Through(-w*0.46, 0, shoulder.X, shoulder.Y), Back(ridge))
	p.Hatch(face, Hatching{Angle: p.Between(-70, -40), Gap: 2.2, Length: 14, Width: 0.75, Tone: Graded(-0.3, 0.25, 0.6), Mottle: 0.4})
	p.Stroke(1.1, ridge, rough(shoulder.X, shoulder.Y, knee.X, knee.Y))
	for level := knee.Y + w*p.Between(0.25, 0.7); level < -h*0.15; level += w * p.Between(0.35, 1.1) {
		ledge := rough(w*p.Between(-0.42, -0.2), level+w*p.Between(-0.25, 0.12), w*0.14, level)
		p.Stroke(1.3, ledge)
		p.Fringe(ledge, 2, 1, func(t float64) (float64, float64) { return 0, w * 0.25 * t })
	}
}

// Grass sets a tuft on a point.
func (p Pen) Grass(x, y, height float64) {
	var blades []Line
	root, tall := p.place(ink.Point{X: x, Y: y}), height*p.size()
	count, wind := min(3+tall/3, 11), p.Between(0, 0.3)
	for n := 0.0; n < count; n++ {
		lean := 2*n/count - 0.9
		foot := root.Plus(ink.Point{X: lean * tall * 0.35})
		tip := foot.Plus(ink.Point{X: (lean*0.6 + wind + p.About(0.15)) * tall, Y: -tall * p.Between(0.5, 1.1)})
		half := ink.Point{X: min(0.3+tall/45, 1)}
		if tall < 9 {
			blades = append(blades, Line{foot.Minus(half), tip, foot.Plus(half)})
			continue
		}
		bend := ink.Point{X: foot.X + (tip.X-foot.X)*0.3, Y: foot.Y + (tip.Y-foot.Y)*0.6}
		blades = append(blades, Line{foot.Minus(half), bend.Minus(half.Times(0.8)), tip, bend.Plus(half.Times(0.8)), foot.Plus(half)})
	}
	p.slivers(ink.Black, blades)
}

// leafy returns an oval with an edge of leaves.
func (p Pen) leafy(x, y, rx, ry float64) Line {
	corners := 2 * int(min(max(rx*p.size()*0.85, 5), 26))
	phase, n := p.Between(0, 99), 0
	return Trace(corners, func(t float64) (float64, float64) {
		n++
		reach := 0.92 + 0.2*p.Swell(phase+t*7, 0) + float64(n&1)*p.Between(1, 3.2)/max(rx*p.size(), 7)
		at := ink.Polar(2*math.Pi*(t+p.About(0.45)/float64(corners)), reach)
		return x + rx*at.X, y + ry*at.Y
	})[1:]
}

// Leaves draws one mass of foliage, lit from above.
func (p Pen) Leaves(x, y, radius float64) {
	p.Black(p.leafy(x+radius*0.08, y+radius*0.16, radius, radius*0.74))
	lit := p.leafy(x-radius*0.07, y-radius*0.06, radius*0.9, radius*0.62)
	p.Weighted(0.85).Thin(lit)
	if radius*p.size() < 6 {
		return
	}
	p.Hatch(lit, Hatching{Angle: p.Between(50, 70), Gap: 2.1, Length: 4, Width: 1.6, Tone: Graded(-0.5, 0.55, 0.95), Mottle: 0.35, Patch: ink.Point{X: 5, Y: 4}})
}

// Bush stands on a point.
func (p Pen) Bush(x, y, radius float64) {
	p.Leaves(x+p.About(radius/4), y-radius*0.8, radius*0.65)
	p.Leaves(x+radius*0.5, y-radius*0.4, radius*0.6)
	p.Leaves(x-radius*0.4, y-radius*0.35, radius*0.62)
}

// Ivy hangs from a point, in a mat that thins to strands.
func (p Pen) Ivy(x, y, width, drop float64) {
	for strand := -width / 2; strand < width/2; strand += 5 / p.size() {
		var leaves []Line
		length, phase := drop*p.Between(0.3, 1)*(1-math.Abs(strand)/width), p.Between(0, 99)
		for down := p.About(4); down < length; down += 2.3 / p.size() {
			at := p.place(ink.Point{X: x + strand, Y: y + down}).Plus(ink.Point{X: 3*p.Swell(phase+down/9, 0) + p.About(1.8)})
			turn, size := p.Between(0, 2), 3.1-1.5*down/drop
			leaves = append(leaves, Line{at.Plus(ink.Polar(turn, size)), at.Plus(ink.Polar(turn+2.2, size*0.8)), at.Plus(ink.Polar(turn+4.1, size*0.8))})
		}
		p.slivers(ink.Black, leaves)
	}
}

// Masonry draws a wall of old stone, whose joints show in patches. A course is so high.
func (p Pen) Masonry(outline Line, course float64) {
	outline = p.Rough(append(slices.Clip(outline), outline[0]), 7/p.size(), 0.4/p.size())
	p.Flat(outline)
	course = max(course*p.size(), 3)
	var joints, stains []Line
	top := draw.BoundsOf(p.placed(outline)).Min.Y
	chords(p.placed(outline), 0, course, func(_ int, from, to ink.Point) {
		for x := from.X; x < to.X; {
			next, y := min(x+course*p.Between(1.2, 2.5), to.X), from.Y
			if p.Swell(x/16, y/13)+p.About(0.5) > -0.35 {
				joints = append(joints, sliver(ink.Point{X: x, Y: y + p.About(0.3)}, ink.Point{X: next, Y: y + p.About(0.3)}, 0.95*p.weight))
				whole := y-course > top && next < to.X && draw.Encloses([]Line{outline}, p.unplace(ink.Point{X: next, Y: y - course}))
				if whole {
					joints = append(joints, Through(next-0.8*p.weight, y, next, y-course, next, y))
				}
				if whole && x > from.X && p.Often(0.14) {
					for s := x + 1; s < next-1; s += 1.4 {
						stains = append(stains, sliver(ink.Point{X: s, Y: y}, ink.Point{X: s + 1, Y: y - course}, 0.7))
					}
				}
			}
			x = next
		}
	})
	p.slivers(ink.Black, joints)
	p.slivers(ink.Black, stains)
}

func (p Pen) unplace(at ink.Point) ink.Point {
	return ink.Point{X: (at.X - p.origin.X) / p.scale.X, Y: (at.Y - p.origin.Y) / p.scale.Y}
}

// Arch sets wedges of stone round the upper half of a circle.
func (p Pen) Arch(x, y, radius, depth float64) {
	stones := 2*int(min(max(radius*p.size()/6, 2), 6)) + 1
	centre := ink.Point{X: x, Y: y}
	for n := range stones {
		from, to := math.Pi*(1+float64(n)/float64(stones)), math.Pi*(1+float64(n+1)/float64(stones))
		outer := radius + depth*p.Between(0.88, 1.12)
		if n == stones/2 {
			outer += depth * 0.3
		}
		stone := slices.Concat(draw.Arc(centre, radius, from, to, 2), draw.Arc(centre, outer, to, from, 1))
		p.Flat(stone)
		p.Round(stone, 50, p.Between(0.1, 0.45))
	}
}

// Beam lays a timber along a line.
func (p Pen) Beam(line Line, width float64) {
	line = divided(line, 12)
	timber := Ribbon(line, func(float64) float64 { return width * p.Between(0.9, 1.1) })
	p.Flat(timber)
	way := p.place(line[len(line)-1]).Minus(p.place(line[0]))
	p.Hatch(timber, Hatching{Angle: math.Atan2(way.Y, way.X) * 180 / math.Pi, Gap: 1.3, Length: 14, Width: 0.7, Tone: Graded(0.2, 0.3, 0.1), Mottle: 0.4})
}

// Rope lays twisted strands along a line.
func (p Pen) Rope(line Line, width float64) {
	thick := width * p.size() / p.weight
	p.Rule(thick+0.9, line)
	p.At(-0.25/p.size(), -0.3/p.size(), 1).Gleam(thick-0.9, line)
	var twists []Line
	var last ink.Point
	Pace(p.placed(line), thick*0.55, func(at ink.Point, _ float64) {
		if last != (ink.Point{}) {
			side := across(last, at).Times(thick * 0.45)
			twists = append(twists, sliver(last.Plus(side), at.Minus(side), 1.1))
		}
		last = at
	})
	p.slivers(ink.Black, twists)
}

// Chain hangs links of a length along a line.
func (p Pen) Chain(line Line, link float64) {
	var joints Line
	Pace(line, link, func(at ink.Point, _ float64) { joints = append(joints, at) })
	for _, edgeOn := range []int{0, 1} {
		for i := edgeOn; i+1 < len(joints); i += 2 {
			spine := Trace(6, func(t float64) (float64, float64) {
				at := Mix(joints[i], joints[i+1], 0.5-0.72*math.Cos(math.Pi*t))
				return at.X, at.Y
			})
			width := link * (0.85 - 0.58*float64(edgeOn))
			p.Flat(Ribbon(spine, func(t float64) float64 { return width * math.Sqrt(max(math.Sin(math.Pi*t), 0)) }))
			if edgeOn == 0 {
				p.Black(Ribbon(Line{joints[i], joints[i+1]}, func(float64) float64 { return link * 0.3 }))
			}
		}
	}
}

// Wheel is a cart's or a mill's, seen a little from the side.
func (p Pen) Wheel(x, y, rx, ry float64) {
	rim := Oval(x, y, rx, ry)
	var spokes []Line
	for i := 0; i < len(rim); i += 3 {
		spokes = append(spokes, Line{{X: x, Y: y}, rim[i]})
	}
	thick := max(ry*p.size()*0.17, 1.6) / p.weight
	rim = append(rim, rim[0])
	p.Gleam(thick*0.4+1.2, spokes...)
	p.Rule(thick*0.4, spokes...)
	p.Rule(thick+1.1, rim)
	p.Gleam(thick-0.4, rim)
	p.Flat(Oval(x, y, rx*0.17, ry*0.17))
}

// Smoke curls up from a point and drifts.
func (p Pen) Smoke(x, y, height float64) {
	phase := p.Between(0, 6)
	spine := Trace(18, func(t float64) (float64, float64) {
		return x - height*(0.45*t*t+0.09*t*math.Sin(phase+t*11)), y - height*t
	})
	plume := Ribbon(spine, func(t float64) float64 { return height * (0.03 + 0.2*t) * math.Sqrt(1-t*t) })
	p.White(plume)
	p.Stroke(0.7, plume[:15], plume[21:], spine[6:17])
}
