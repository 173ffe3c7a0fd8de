package works

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// engine draws a great machine or vessel.
func (d drafter) engine() bool {
	switch d.Kind {
	case "furnace":
		d.eachPart(d.furnace)
	case "moulds":
		d.eachPart(d.moulds)
	case "vats":
		d.eachPart(d.vat)
	case "press":
		d.eachPart(d.press)
	case "orrery":
		d.orrery(d.whole())
	case "telescope":
		d.telescope(d.whole())
	default:
		return false
	}
	return true
}

// furnace is tapped towards the near end of the room.
func (d drafter) furnace(f frame) {
	radius := f.radius() - 0.05
	f.Body(ink.White, circle(f, radius))
	for i, share := range []float64{0.82, 0.64} {
		d.stroke(ink.Black, draw.Hairline, spokes(f.Pen, int(10*radius)-3*i, share*radius, (share+0.18)*radius)...)
		d.fill(ink.None, draw.Fine, circle(f, share*radius))
	}
	d.fill(ink.Pale, 0.1, circle(f, 0.6*radius))
	f.Box(ink.Dark, 0, 0.82*radius+0.05, 0.6, 0.44*radius+0.1)
	symbols.Flame(draw.Upright(&d.Shapes, f.Origin.Plus(ink.Point{Y: 0.05 * radius}), 2*radius))
	d.block(f.Ring(0, 0, radius))
}

func (d drafter) moulds(f frame) {
	d.fill(ink.Faint, draw.Fine, f.Oblong(0, 0, 2*f.w, 2*f.h-0.1))
	var pigs [][]ink.Point
	for x := 0.25 - f.w; x < f.w; x += 0.5 {
		pigs = append(pigs, f.Through(x, 0.2-f.h, x, f.h-0.2))
	}
	d.stroke(ink.Dark, 0.26, pigs...)
	d.stroke(ink.Dark, 0.18, f.Through(-f.w-0.1, 0, f.w+0.1, 0))
}

func (d drafter) vat(f frame) {
	radius := f.radius() - 0.05
	f.Body(ink.White, circle(f, radius))
	d.fill(ink.Mid, draw.Fine, circle(f, 0.8*radius))
	for i := range 4 {
		at := ink.Polar(1.7*float64(i)+6*draw.Noise(f.Cell, 9), 0.42*radius)
		f.Inlay(ink.White, f.Ring(at.X, at.Y, radius*(0.08+0.04*float64(i))))
	}
}

// press is a screw in a frame, under an arm with a ball at each end.
func (d drafter) press(f frame) {
	p, swing := f.At(0, 0, f.radius()), 0.08+0.34*draw.Noise(f.Cell, 10)
	d.Shapes = append(d.Shapes, ink.Path{Lines: [][]ink.Point{circle(f, 0.82*f.radius())}, Stroke: ink.Dark, Width: draw.Fine, Dash: []float64{0.15, 0.12}})
	p.Body(ink.Pale, p.Oblong(0, 0, 1.1, 0.6))
	ends := []ink.Point{bearing(p, swing, 0.8), bearing(p, swing+0.5, 0.8)}
	d.stroke(ink.Black, 0.1*f.radius(), ends)
	for _, end := range ends {
		d.fill(ink.Black, 0, draw.Arc(end, 0.19*f.radius(), 0, 2*math.Pi, 14))
	}
	p.Disc(ink.White, 0, 0, 0.2)
	p.Disc(ink.Black, 0, 0, 0.08)
}

func (d drafter) orrery(f frame) {
	const planets = 5
	outer := f.radius() - 0.4
	d.fill(ink.White, 0, circle(f, outer))
	d.stroke(ink.Black, draw.Fine, spokes(f.Pen, int(14*outer), outer, outer+0.25)...)
	for n := planets; n > 0; n-- {
		d.fill(ink.None, draw.Medium, circle(f, outer*float64(n+1)/(planets+1)))
	}
	for n := planets; n > 0; n-- {
		at := bearing(f.Pen, 0.38*float64(n)+draw.Noise(f.Cell, 11)+0.1*draw.Noise(f.Cell, 11+n), outer*float64(n+1)/(planets+1))
		d.stroke(ink.Dark, 0.12, []ink.Point{f.Origin, at})
		globe := draw.Upright(&d.Shapes, at, outer*[]float64{0.06, 0.08, 0.07, 0.12, 0.1}[n-1])
		globe.Body([]ink.Tone{ink.White, ink.Pale, ink.Mid, ink.White, ink.Black}[n-1], globe.Ring(0, 0, 1))
	}
	var rays []ink.Point
	for i := range 24 {
		rays = append(rays, bearing(f.Pen, float64(i)/24, outer*(0.26-0.1*float64(i%2))))
	}
	f.Outline(ink.White, rays)
	f.Disc(ink.Pale, 0, 0, 0.13*outer)
}

func (d drafter) telescope(f frame) {
	radius, aim := f.radius(), 0.06+0.13*draw.Noise(f.Cell, 20)
	d.fill(ink.Pale, draw.Medium, circle(f, 0.6*radius))
	d.stroke(ink.Black, draw.Fine, spokes(f.Pen, 30, 0.5*radius, 0.6*radius)...)
	for _, tube := range [][3]float64{{-1.15, -0.7, 0.08}, {-0.75, -0.1, 0.15}, {-0.2, 0.95, 0.22}, {0.9, 1.15, 0.28}} {
		from, to := bearing(f.Pen, aim, tube[0]*radius), bearing(f.Pen, aim, tube[1]*radius)
		across := draw.LeftOf(from, to).Times(tube[2] * radius)
		d.fill(ink.White, 0.08, []ink.Point{from.Plus(across), to.Plus(across), to.Minus(across), from.Minus(across)})
		d.stroke(ink.Mid, 0.4*tube[2]*radius, []ink.Point{from.Minus(across.Times(0.6)), to.Minus(across.Times(0.6))})
	}
}
