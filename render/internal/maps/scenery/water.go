package scenery

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
)

// Stream winds along a line that comes nearer.
func Stream(p etch.Pen, spine etch.Line, width float64) {
	left, right := banks(p, spine, width)
	Water(p, slices.Concat(left, etch.Back(right)))
	p.Stroke(2.2, left)
	p.Stroke(1.2, right)
	p.Fringe(left, 1.5, 1.3, func(t float64) (float64, float64) { return 5 + 16*t, 0 })
}

// Water lies still inside an outline.
func Water(p etch.Pen, outline etch.Line) {
	p.White(outline)
	p.Hatch(outline, etch.Hatching{Gap: 1.8, Length: 34, Width: 0.9, Tone: etch.Graded(0.6, 0, -0.15), Mottle: 0.55, Patch: ink.Point{X: 30, Y: 4}})
}

// Pool is a patch of marsh water with reeds round it.
func Pool(p etch.Pen, x, y, width float64) {
	shore := p.Rough(etch.Oval(x, y, width/2, width/13), 9, 1.6)
	Water(p, shore)
	p.Stroke(1.7, shore[len(shore)/2:])
	for range 5 {
		at := etch.Along(shore, p.Between(0, 1))
		Reeds(p, at.X, at.Y, 36*Nearness(at.Y))
	}
}

// Reeds stand in a clump, some with heads.
func Reeds(p etch.Pen, x, y, height float64) {
	p.Grass(x, y, height*0.7)
	for range 3 {
		foot, lean, h := x+p.About(height/5), p.About(height/5), height*p.Between(0.8, 1.25)
		stem := etch.Curve(foot, y, foot+lean*0.2, y-h/2, foot+lean, y-h)
		p.Rule(0.4+height/110, stem)
		p.Rule(height/22+0.7, etch.Line{etch.Along(stem, 0.62), etch.Along(stem, 0.8)})
	}
}

// Waves are the rows of the sea between two levels.
func Waves(p etch.Pen, from, to float64) {
	for y := from; y < to; y += 3 + 22*Nearness(y) {
		size, phase := 1+20*Nearness(y)*Nearness(y), p.Between(0, 99)
		length := 18 + size*5.5
		turn := func(t float64) float64 { return phase + t*Width/length + 0.7*p.Swell(t*5, phase) }
		level := func(t float64) float64 {
			return y + size*(math.Abs(math.Sin(math.Pi*turn(t)))-1)*(0.8+0.5*p.Swell(t*7, phase)) + size*0.4*p.Swell(t*2.5, -phase)
		}
		row := func(drop float64) etch.Line {
			return etch.Trace(int(min(9*Width/length, 100)), func(t float64) (float64, float64) { return -5 + t*(Width+10), level(t) + drop })
		}
		crest := row(0)
		p.White(etch.Down(crest, y+size+14))
		p.Stroke(0.8+size/9, crest)
		// The lines under a crest follow it, and break where the water catches the light.
		for drop := 2.4; drop < size*0.7+4 && size > 2; drop += 2.4 {
			under, dark := row(drop), 1.9-1.3*drop/(size*0.7+4)
			for i := int(p.Between(0, 4)); i < len(under)-3; i += int(p.Between(5, 10)) {
				p.Stroke(dark*0.8, under[i:min(i+int(p.Between(3, 5+dark*2)), len(under))])
			}
		}
	}
}

// Surf breaks along a level.
func Surf(p etch.Pen, left, right, y float64) {
	for x := left; x < right; x += p.Between(22, 44) {
		foam := billow(p, x, y+p.About(4), p.Between(40, 62), p.Between(5, 15))
		p.White(foam)
		p.Rule(0.7, foam)
		p.Stipple(foam, 2.2, etch.Graded(0, 0, 0.5))
	}
}

// Roots is the underside of a rock that hangs in the air, and the turf on top of it.
func Roots(p etch.Pen, x, y, width, depth float64) {
	for _, rank := range []float64{1, 0.62, 0.3} {
		for at := p.Between(-0.46, -0.38); at < 0.46; at += p.Between(0.12, 0.2) {
			left, right := x+width*max(at-0.15, -0.5), x+width*min(at+0.15, 0.5)
			tip := ink.Point{X: x + width*at*0.85, Y: y + depth*rank*(1.1-1.9*math.Abs(at))*p.Between(0.85, 1.1)}
			fang := p.Rough(etch.Through(left, y-8, left*0.75+tip.X*0.25, (y+tip.Y)/2, tip.X, tip.Y, right*0.75+tip.X*0.25, (y+tip.Y)/2, right, y-8), 13, 2.6)
			p.Flat(fang)
			p.Hatch(fang, etch.Hatching{Angle: 96, Gap: 1.8, Length: 36, Width: 1.4, Tone: etch.Graded(-0.15, 1.3, 0), Mottle: 0.4})
			p.Round(fang, 30, 0.4)
		}
	}
	for range 10 {
		at, drop := x+p.About(width*0.48), p.Between(30, 85)
		root := p.Rough(etch.Through(at, y, at+p.About(8), y+drop), 7, 2)
		p.Gleam(2.8, root)
		p.Stroke(1.5, root)
	}
	turf := p.Rough(etch.Oval(x, y-10, width*0.52, 17), 8, 1.5)
	p.Flat(turf)
	p.Stipple(turf, 4, etch.Even(0.3))
	p.Fringe(turf[:len(turf)/2], 2, 2, func(float64) (float64, float64) { return 0, 10 })
}
