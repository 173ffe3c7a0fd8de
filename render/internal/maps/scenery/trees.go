package scenery

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
)

// Tree stands one of some kind on a point.
type Tree func(p etch.Pen, x, y, height float64)

// Oak is any tree with a round head.
func Oak(p etch.Pen, x, y, height float64) {
	p.Black(etch.Through(x-height*0.07, y, x-height*0.03, y-height*0.15, x-height*0.1, y-height*0.5, x, y-height*0.35, x+height*0.1, y-height*0.5, x+height*0.03, y-height*0.15, x+height*0.08, y))
	masses := min(max(height/8, 1.5), 10)
	for n := 0.0; n < masses; n++ {
		down := n / masses
		spread := height * 0.3 * math.Sqrt(down) * (1 - 2*math.Mod(n, 2)) * p.Between(0.3, 1)
		p.Leaves(x+spread, y-height*(0.82-0.5*down), height*(0.15+0.36/masses))
	}
}

// Pine is dark, with light on the tips of its boughs.
func Pine(p etch.Pen, x, y, height float64) {
	tiers := min(max(height/6, 4), 15)
	var left, right etch.Line
	var lights []etch.Line
	for n := 1.0; n <= tiers; n++ {
		level, step := y-height+height*0.88*n/tiers, height/tiers
		reach := height * 0.22 * (n + 0.4) / tiers
		l, r := reach*p.Between(0.7, 1.15), reach*p.Between(0.7, 1.15)
		left = append(left, etch.Through(x-l, level+p.About(step/4), x-l*0.4, level-step*0.15)...)
		right = append(right, etch.Through(x+r, level+p.About(step/4), x+r*0.4, level-step*0.15)...)
		if height > 28 {
			lights = append(lights, etch.Through(x-l*0.72, level-step*0.25, x-l*0.1, level-step*0.75), etch.Through(x-l*0.2, level-step*0.2, x+l*0.1, level-step*0.7))
		}
	}
	trunk := height * 0.02
	outline := append(append(etch.Back(left), ink.Point{X: x, Y: y - height}), right...)
	outline = append(outline, etch.Through(x+trunk, y-height*0.12, x+trunk, y, x-trunk, y, x-trunk, y-height*0.12)...)
	p.Halo(outline, 0.7)
	p.Black(outline)
	p.Gleam(0.8, lights...)
}

// Cypress is a dark flame.
func Cypress(p etch.Pen, x, y, height float64) {
	spine := etch.Trace(14, func(t float64) (float64, float64) { return x + height*0.03*t*t, y - height*t })
	flame := p.Rough(etch.Ribbon(spine, func(t float64) float64 { return height * 0.2 * math.Sin(math.Pi*math.Pow(0.03+0.97*t, 0.6)) }), 3, 0.8)
	p.Halo(flame, 1)
	p.Black(flame)
	p.Hatch(flame, etch.Hatching{Angle: 78, Length: 4, Width: 1.1, Tone: etch.Graded(0.9, -1.3, 0), Mottle: 0.4, Patch: ink.Point{X: 4, Y: 6}, White: true})
}

// Palm leans, and has a head of fronds.
func Palm(p etch.Pen, x, y, height float64) {
	lean := height * p.About(0.2)
	palm(p, etch.Curve(x, y, x+lean*0.1, y-height*0.45, x+lean, y-height*0.8), height*0.045, height*0.38)
}

func palm(p etch.Pen, spine etch.Line, girth, reach float64) {
	trunk := etch.Ribbon(spine, func(t float64) float64 { return girth * (1.2 - 0.5*t) })
	p.Flat(trunk)
	p.Round(trunk, -10, 0.75)
	if girth > 8 {
		etch.Pace(spine, 7, func(at ink.Point, t float64) {
			half := girth * (0.6 - 0.25*t)
			p.Stroke(1.5, etch.Curve(at.X-half, at.Y-1, at.X, at.Y+3, at.X+half, at.Y))
		})
	}
	head := spine[len(spine)-1]
	for n := range 9 {
		Frond(p, head, math.Pi*(0.88+1.24*float64(n)/8)+p.About(0.12), reach*p.Between(0.8, 1.1))
	}
}

// Frond arches out from a point, as a palm's or a fern's does.
func Frond(p etch.Pen, from ink.Point, angle, length float64) {
	way := ink.Polar(angle, length)
	rib := etch.Trace(9, func(t float64) (float64, float64) { return from.X + way.X*t, from.Y + way.Y*t + length*0.45*t*t })
	p.Stroke(0.7+length/90, rib)
	for _, side := range []float64{-1, 1} {
		p.Fringe(rib, 1.7+length/36, 1+length/55, func(t float64) (float64, float64) {
			leaf := ink.Polar(math.Atan2(way.Y+length*0.9*t, way.X)+side*0.75, length*0.22*math.Sin(math.Pi*(0.12+0.8*t)))
			return leaf.X, leaf.Y + length*0.07
		})
	}
}

// Fern is a clump of fronds.
func Fern(p etch.Pen, x, y, height float64) {
	for n := range 4 {
		Frond(p, ink.Point{X: x, Y: y}, math.Pi*(1.26+0.46*float64(n)/3)+p.About(0.08), height*p.Between(1, 1.5))
	}
}

// Snag is a dead tree.
func Snag(p etch.Pen, x, y, height float64) {
	bough(p, ink.Point{X: x, Y: y}, -math.Pi/2+p.About(0.2), height*0.42, height*0.085, nil)
}

// bough grows a crooked limb and all that forks from it. It tells tip where each twig ends.
func bough(p etch.Pen, from ink.Point, angle, length, girth float64, tip func(ink.Point)) {
	spine := etch.Line{from}
	for range 4 {
		angle += p.About(0.42) - 0.05*(angle+math.Pi/2) // towards the light
		spine = append(spine, spine[len(spine)-1].Plus(ink.Polar(angle, length/4)))
	}
	limb := etch.Ribbon(spine, func(t float64) float64 { return girth * (1 - 0.36*t) })
	if girth < 0.95 {
		p.Black(etch.Line{limb[0], limb[2], spine[4], limb[7], limb[9]})
		if tip != nil {
			tip(spine[4])
		}
		return
	}
	side := etch.OneOf(p, 1.0, -1)
	bough(p, spine[4], angle+side*p.Between(0.1, 0.4), length*0.78, girth*0.64, tip)
	bough(p, spine[etch.OneOf(p, 2, 3, 4)], angle-side*p.Between(0.55, 1), length*0.66, girth*0.45, tip)
	if girth > 9 { // thick enough to show its bark
		p.White(limb)
		p.Rule(1.6, limb[:5], limb[5:])
		for share := 0.2; share < 1; share += 0.2 {
			furrow := make(etch.Line, len(spine))
			for i := range furrow {
				furrow[i] = etch.Mix(limb[i], limb[len(limb)-1-i], share+p.About(0.07))
			}
			p.Stroke(0.6+girth*0.16*share, furrow)
		}
		p.Round(limb, 60, 0.5)
		return
	}
	p.Black(limb)
	if girth > 4 {
		p.Gleam(girth/9, p.Rough(etch.Line{etch.Mix(limb[1], spine[1], 0.5), etch.Mix(limb[2], spine[2], 0.5), etch.Mix(limb[3], spine[3], 0.5)}, 6, 0.5))
	}
}

// Trunk draws the bole of a near tree along a line from its foot, with furrowed bark and spreading roots.
func Trunk(p etch.Pen, spine etch.Line, girth float64) {
	spine = p.Rough(spine, 22, 1.3)
	phase := p.Between(0, 99)
	width := func(t float64) float64 { return girth * (1 - 0.4*t + 1.1*math.Exp(-t*14) + 0.1*p.Swell(phase+t*12, 0)) }
	bole := etch.Ribbon(spine, width)
	p.Halo(bole, 2)
	p.Weighted(1.7).Flat(bole)
	last := len(bole) - 1
	for share := 0.07; share < 1; share += 2.7 / girth {
		furrow := make(etch.Line, len(spine))
		for i := range furrow {
			furrow[i] = etch.Mix(bole[i], bole[last-i], min(max(share+0.11*p.Swell(phase+share*4, float64(i)/2.5), 0), 1))
		}
		for i := int(p.Between(0, 3)); i < len(furrow)-2; {
			end := min(i+int(p.Between(3, 8)), len(furrow))
			p.Stroke(0.6+2.8*share*share, furrow[i:end])
			i = end - int(share+0.5)
		}
	}
	p.Round(bole, 20, 0.5)
}

// GreatTree frames a picture from its left edge. It may be in leaf.
func GreatTree(p etch.Pen, x float64, leafy bool) {
	spine := etch.Curve(x+6, Height-8, x+p.Between(8, 26), 420, x-p.Between(4, 26), 300, x+p.Between(0, 22), 170, x-8, -10)
	var tips etch.Line
	for _, limb := range [][3]float64{{0.58, -1.1, 50}, {0.7, -0.7, 64}, {0.8, -0.35, 76}} {
		bough(p, etch.Along(spine, limb[0]), limb[1], limb[2], limb[2]/4.8, func(at ink.Point) { tips = append(tips, at) })
	}
	Trunk(p, spine, p.Between(32, 42))
	for n := 0.0; n < 26; n++ {
		across := math.Mod(n*0.618, 1)
		tips = append(tips, ink.Point{X: across * across * 220, Y: (1 - across*0.6) * (40 + n*5)})
	}
	for _, at := range tips {
		if leafy && at.X > -10 && at.Y > 12 && at.Y < 215-at.X*0.4 {
			spray(p, at)
		}
	}
}

// spray is near leaves round the end of a twig. Most are dark against the sky, and a few catch the light.
func spray(p etch.Pen, at ink.Point) {
	for n := range 8 {
		stalk := at.Plus(ink.Point{X: p.About(15), Y: p.About(10)})
		way := ink.Polar(p.Between(0, 2.2), p.Between(9, 14))
		side := ink.Point{X: way.Y, Y: -way.X}.Times(0.21)
		along := func(share float64) ink.Point { return stalk.Plus(way.Times(share)) }
		leaf := etch.Line{stalk, along(0.25).Plus(side), along(0.6).Plus(side), along(1.1), along(0.4).Minus(side.Times(0.7))}
		if n < 7 {
			p.Black(leaf)
		} else {
			p.Thin(leaf)
		}
	}
}

// Woods is the edge of a far forest, along a line.
func Woods(p etch.Pen, edge etch.Line, height float64) {
	var top etch.Line
	phase := p.Between(0, 99)
	etch.Pace(edge, height*0.55, func(at ink.Point, t float64) {
		rise := height * min(t*6+0.3, (1-t)*6+0.3, 1) * (0.85 + 0.4*p.Swell(phase+at.X/22, 0) + p.About(0.15))
		top = append(top, etch.Through(at.X-height*0.26, at.Y-rise*0.78, at.X-height*0.13, at.Y-rise, at.X+height*0.12, at.Y-rise*1.02)...)
	})
	outline := slices.Concat(top, etch.Back(edge))
	p.Thin(outline)
	p.Hatch(outline, etch.Hatching{Angle: 62, Gap: 1.8, Length: height * 0.7, Width: 1.6, Tone: etch.Even(0.55), Mottle: 0.5, Patch: ink.Point{X: height * 0.5, Y: height * 0.5}})
	p.Stroke(2.4, edge)
}

// GreatPine frames a picture from its left edge.
func GreatPine(p etch.Pen, x float64) {
	Trunk(p, etch.Curve(x, Height-8, x+6, 300, x-6, -10), 29)
	for y := p.Between(215, 250); y > 0; y -= p.Between(24, 46) {
		for _, side := range []float64{-0.4, 1} {
			reach, droop := side*p.Between(55, 95+(250-y)*0.3), p.Between(14, 40)
			limb := etch.Curve(x, y, x+reach*0.5, y+droop, x+reach, y+droop*p.Between(0.6, 1.1))
			p.Stroke(3.4, limb)
			etch.Pace(limb, 9, func(at ink.Point, t float64) {
				length := p.Between(16, 36) * (1.2 - 0.7*t)
				twig := etch.Through(at.X, at.Y-2, at.X+side*length*p.Between(0.1, 0.7)*(0.4+t), at.Y+length)
				for _, lean := range []float64{-1, 1} {
					p.Fringe(twig, 3.4, 2.6, func(s float64) (float64, float64) { return lean * 6.5 * (1.1 - s*0.7), 8 })
				}
			})
		}
	}
}

// GreatPalm frames a picture from its left edge.
func GreatPalm(p etch.Pen, x float64) {
	palm(p, etch.Curve(x-14, Height-10, x-30, 380, x-12, 240), 13, 85)
	palm(p, etch.Curve(x+6, Height-10, x-12, 320, x+p.Between(15, 40), p.Between(110, 140)), 19, 125)
}

// Lianas hang from the top of the picture.
func Lianas(p etch.Pen, left, right float64) {
	for x := left; x < right; x += p.Between(10, 40) {
		vine := etch.Curve(x, 0, x+p.About(22), 50, x+p.About(16), p.Between(50, 90)+(x-left)*0.6)
		p.Stroke(1.5, vine)
		spray(p, etch.Along(vine, 0.4))
		p.Fringe(vine, 6, 3.4, func(float64) (float64, float64) { return etch.OneOf(p, 7.0, -7), 6 })
	}
}

// HollowTree stands over the pen's origin. Its trunk is split, and between the halves is the way in.
func HollowTree(p etch.Pen, leafy bool) {
	var tips etch.Line
	p.Shadow(50, 3, 110, 10)
	for _, side := range []float64{-1, 1} {
		fork := ink.Point{X: side * p.Between(28, 38), Y: -p.Between(140, 160)}
		Trunk(p, etch.Curve(side*44, 4, side*38, -40, side*6, -80, side*12, -115, fork.X, fork.Y), 31)
		for _, spread := range []float64{0.1, 0.95} {
			bough(p, fork.Plus(ink.Point{X: -side * 4, Y: 7}), -math.Pi/2+side*spread, 46, 17, func(at ink.Point) { tips = append(tips, at) })
		}
		if side < 0 {
			p.Draw("burrow")
		}
	}
	p.Draw("roots")
	for i := 0; leafy && i < len(tips); i += 3 {
		spray(p, tips[i])
	}
}
