// Package scenery draws the open air in pen and ink: skies, distances, hills, cliffs, water and trees.
package scenery

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
)

// The size of a picture, and the level of the eye in it.
const (
	Width   = 500.0
	Height  = 540.0
	Horizon = 325.0
)

func sky() etch.Line { return etch.Box(-5, 0, Width+5, Horizon) }

// Day is a ruled sky with heaped clouds.
func Day(p etch.Pen) {
	p.Hatch(sky(), etch.Hatching{Gap: 2.3, Length: 150, Width: 0.6, Tone: etch.Graded(0.95, 0, -1), Mottle: 0.25, Patch: ink.Point{X: 120, Y: 14}})
	Cloud(p, p.Between(330, 440), p.Between(150, 190), 230, 80)
	Cloud(p, p.Between(90, 190), p.Between(215, 245), 290, 110)
	Cloud(p, p.Between(150, 330), p.Between(70, 105), 200, 46)
	Birds(p, p.Between(110, 220), p.Between(105, 150), 5)
}

// Night is a close-ruled sky, with a moon that wisps of cloud cross.
func Night(p etch.Pen, x, y float64) {
	radius := p.Between(30, 42)
	tone := func(u, v float64) float64 {
		return min(1.45-v*1.55, (math.Hypot(u*Width-x, v*Horizon-y)-radius*0.7)/55)
	}
	p.Hatch(sky(), etch.Hatching{Gap: 2.1, Length: 130, Width: 1, Tone: tone, Mottle: 0.15, Patch: ink.Point{X: 90, Y: 10}})
	for range 14 {
		p.At(p.Between(0, Width), p.Between(10, 170), p.Between(0.02, 0.045)).Draw("twinkle")
	}
	Moon(p, x, y, radius)
	Wisp(p, x+p.Between(20, 50), y+radius*0.7, 190)
	Wisp(p, p.Between(330, 450), p.Between(110, 170), 220)
	Wisp(p, p.Between(40, 140), y+radius+p.Between(30, 50), 240)
}

// Moon is full, with seas.
func Moon(p etch.Pen, x, y, radius float64) {
	disc := etch.Oval(x, y, radius, radius)
	p.Thin(disc)
	p.Stipple(disc, 1.9, etch.Graded(-0.2, 0.5, 0.25))
	for range 4 {
		at := ink.Polar(p.Between(0, 7), radius*p.Between(0.2, 0.65))
		size := radius * p.Between(0.1, 0.24)
		p.Stipple(etch.Oval(x+at.X, y+at.Y, size*1.2, size), 1.4, etch.Even(0.7))
	}
}

// Dawn is a low sun whose rays fill the sky.
func Dawn(p etch.Pen, x, y float64) {
	const rays = 190
	sun := ink.Point{X: x, Y: y}
	for n := range rays {
		angle := math.Pi * (0.93 + 1.14*float64(n)/rays)
		start := 40 + p.Between(0, 30) + 150*max(p.Swell(float64(n)/4, 3)+0.25*float64(n&1), 0)
		far := sun.Plus(ink.Polar(angle, 520))
		p.Black(etch.Line{sun.Plus(ink.Polar(angle, start)), far, far.Plus(ink.Polar(angle+math.Pi/2, 1.15))})
	}
	p.Thin(etch.Oval(x, y, 30, 30))
	Wisp(p, x+p.About(60), y-p.Between(45, 70), 200)
	Cloud(p, p.Between(340, 450), p.Between(150, 200), 250, 70)
	Wisp(p, p.Between(80, 220), p.Between(90, 130), 260)
	Birds(p, x+40, y-100, 4)
}

// Storm is banks of dark cloud, with rain and lightning under them.
func Storm(p etch.Pen) {
	p.Hatch(sky(), etch.Hatching{Angle: 112, Gap: 2, Length: 90, Width: 1.15, Tone: etch.Graded(1.75, 0, -1.6), Mottle: 0.4, Patch: ink.Point{X: 45, Y: 160}})
	x := p.Between(165, 205)
	bolt := p.Rough(etch.Through(x, 110, x-16, 175, x+4, 182, x-22, 235, x-8, 240, x-26, 290), 14, 3)
	p.Halo(etch.Ribbon(bolt, func(t float64) float64 { return 8 * (1 - t) }), 3.5)
	p.Flat(etch.Ribbon(bolt, func(t float64) float64 { return 10 * (1 - t) }))
	ceiling(p, 128, 70)
}

// Overcast is cloud that never parts.
func Overcast(p etch.Pen) {
	p.Hatch(sky(), etch.Hatching{Gap: 2.3, Length: 150, Width: 0.7, Tone: etch.Graded(2, 0, -2)})
	ceiling(p, 205, 140, 75)
}

// ceiling hangs banks of cloud at some levels, from the furthest to the nearest.
func ceiling(p etch.Pen, levels ...float64) {
	for _, y := range levels {
		for x := p.Between(-20, 60); x < Width+80; x += p.Between(150, 200) {
			bank := billow(p, x, -y+50+p.About(12), 280, 80)
			for i := range bank {
				bank[i].Y = -bank[i].Y
			}
			bank = append(bank, etch.Through(x+140, -5, x-140, -5)...)
			p.White(bank)
			p.Hatch(bank, etch.Hatching{Angle: -6, Gap: 2, Length: 60, Width: 1.2, Tone: etch.Graded(1.3, 0.3, -1.35), Mottle: 0.4, Patch: ink.Point{X: 30, Y: 12}})
			p.Rule(0.9, bank[:len(bank)-2])
		}
	}
}

// billow returns the top of a cloud, as arcs between points on a hump.
func billow(p etch.Pen, x, y, width, height float64) etch.Line {
	var top etch.Line
	phase := p.Between(0, 99)
	hump := func(t float64) ink.Point {
		rise := math.Pow(max(math.Sin(math.Pi*t), 0), 1.3) * (0.8 + 0.35*p.Swell(phase+t*4, 0))
		return ink.Point{X: x + width*(t-0.5), Y: y - height*rise}
	}
	for t := 0.0; t < 1; {
		next := min(t+p.Between(9, 28)/width, 1)
		from, to := hump(t), hump(next)
		out := ink.Point{X: to.Y - from.Y, Y: from.X - to.X}.Times(p.Between(0.22, 0.36))
		top = append(top, etch.Trace(5, func(s float64) (float64, float64) {
			at := etch.Mix(from, to, 0.5-0.5*math.Cos(math.Pi*s)).Plus(out.Times(math.Sin(math.Pi * s)))
			return at.X, at.Y
		})[:5]...)
		t = next
	}
	return append(top, hump(1))
}

// Cloud is heaped on a level base.
func Cloud(p etch.Pen, x, y, width, height float64) {
	for n, size := range []float64{1, 0.6, 0.45} {
		shift := []float64{0, 0.2, -0.2}[n] * width
		top := billow(p, x+shift, y+float64(n)*4, width*size, height*size)
		p.White(top)
		p.Hatch(top, etch.Hatching{Angle: -8, Gap: 2, Length: 22, Width: 0.6, Tone: etch.Graded(-0.6, 0.55, 0.8), Mottle: 0.3, Patch: ink.Point{X: 22, Y: 10}})
		p.Rule(0.6, top)
	}
}

// Wisp is a long, low cloud.
func Wisp(p etch.Pen, x, y, width float64) {
	top := billow(p, x, y, width, width/13)
	under := etch.Curve(x+width*0.62, y+1, x+width*0.2, y+7, x-width*0.1, y+3, x-width*0.3, y+6, x-width*0.62, y+1)
	p.White(append(top[:len(top):len(top)], under...))
	p.Rule(0.5, top)
	p.Stroke(0.8, under, etch.Through(x-width*0.3, y, x+width*0.25, y+1), etch.Through(x-width*0.1, y-3, x+width*0.35, y-2))
}

// Birds wheel round a point.
func Birds(p etch.Pen, x, y float64, count int) {
	for range count {
		p.At(x+p.About(45), y+p.About(24), p.Between(0.07, 0.14)).Stretched(etch.OneOf(p, 1.0, -1), p.Between(0.6, 1.3)).DrawClear("bird")
	}
}

// Stars is a cloudless sky, with so many in it.
func Stars(p etch.Pen, count int) {
	p.Hatch(sky(), etch.Hatching{Gap: 2.1, Length: 130, Width: 1, Tone: etch.Graded(1.3, 0, -1.2), Mottle: 0.15, Patch: ink.Point{X: 90, Y: 10}})
	for range count {
		p.At(p.Between(0, Width), p.Between(10, 200), p.Between(0.02, 0.05)).Draw("twinkle")
	}
}

// Planet is striped, and has a ring.
func Planet(p etch.Pen, x, y float64) {
	ring := func(from float64) etch.Line {
		arc := etch.Trace(24, func(t float64) (float64, float64) {
			at := ink.Polar(from+math.Pi*t, 1)
			return x + 108*at.X + 6*at.Y, y + 20*at.Y - 34*at.X
		})
		return etch.Ribbon(arc, func(t float64) float64 { return 11 - 5*math.Sin(math.Pi*t) })
	}
	world := etch.Oval(x, y, 56, 56)
	p.Thin(ring(math.Pi))
	p.Flat(world)
	p.Hatch(world, etch.Hatching{Angle: -17, Tone: etch.Even(0.25), Mottle: 0.5, Patch: ink.Point{X: 90, Y: 7}})
	p.Round(world, 30, 0.4)
	p.Thin(ring(0))
}

// Snow falls in front of everything.
func Snow(p etch.Pen) {
	for range 170 {
		x, y, size := p.Between(0, Width), p.Between(0, Height), p.Between(1, 2.1)
		p.White(etch.Through(x-size, y, x, y-size, x+size, y, x, y+size))
	}
}
