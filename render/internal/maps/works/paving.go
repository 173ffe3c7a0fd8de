package works

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// paving draws what is laid in the floor, or grows on it.
func (d drafter) paving() bool {
	switch f := d.whole(); d.Kind {
	case "chequer":
		var tiles [][]ink.Point
		d.eachCell(func(p draw.Pen) {
			tiles = append(tiles, p.Oblong(-0.25, -0.25, 0.5, 0.5), p.Oblong(0.25, 0.25, 0.5, 0.5))
		})
		d.fill(ink.White, draw.Fine, d.outline(0)...)
		d.fill(ink.Mid, 0, tiles...)
	case "sand":
		d.fill(ink.White, 0, circle(f, f.radius()))
		var grains [][]ink.Point
		d.scatter(7, func(p draw.Pen) { grains = append(grains, p.Through(0, 0, 0.05, 0)) })
		d.stroke(ink.Dark, 0.05, grains...)
	case "lawn":
		d.fill(ink.Faint, draw.Fine, d.outline(0.04)...)
		var tufts [][]ink.Point
		d.scatter(2, func(p draw.Pen) {
			tufts = append(tufts, p.Through(-0.1, -0.1, -0.04, 0.05), p.Through(0, -0.15, 0, 0.05), p.Through(0.1, -0.1, 0.04, 0.05))
		})
		d.stroke(ink.Dark, draw.Hairline, tufts...)
	case "furrows":
		d.eachLengthwise(d.furrows)
	case "stars":
		d.stars(f)
	case "maze":
		d.maze(f)
	case "sigil":
		d.sigil(f)
	case "coin":
		d.coin(f)
	default:
		return false
	}
	return true
}

// scatter visits a few places in each cell, with an upright pen.
func (d drafter) scatter(count int, visit func(draw.Pen)) {
	for _, c := range d.Cells {
		for i := range count {
			visit(draw.InCell(&d.Shapes, c, adventure.North).At(0.7*draw.Noise(c, 100+i)-0.35, 0.7*draw.Noise(c, 120+i)-0.35, 1))
		}
	}
}

func (d drafter) furrows(f frame) {
	d.fill(ink.Faint, draw.Fine, f.Oblong(0, 0, 2*f.w-0.1, 2*f.h-0.1))
	rows := rungs(f, f.w-0.15, f.h, 1.0/3)
	d.stroke(ink.Mid, draw.Fine, rows...)
	d.dot(ink.Dark, 0.11, 0.27, rows...)
}

func (d drafter) stars(f frame) {
	d.fill(ink.Dark, draw.Medium, circle(f, f.radius()))
	d.dot(ink.White, 0.06, 0.4, circle(f, f.radius()-0.16))
	for n := range 8 {
		var figure []ink.Point
		for i := range 4 {
			turns := (float64(n) + float64(i)/4.6) / 8
			figure = append(figure, bearing(f.Pen, turns, f.radius()*(0.5+0.38*draw.Noise(f.Cell, 4*n+i))))
		}
		d.stroke(ink.Pale, draw.Hairline, figure)
		for _, at := range figure {
			draw.Upright(&d.Shapes, at, 1).Star(ink.White, 0.14+0.14*draw.PointNoise(at, 3))
		}
	}
}

// maze has one opening in each ring, with a wall beside it, so that the path goes all the way round every ring.
func (d drafter) maze(f frame) {
	const path = 0.55
	d.fill(ink.White, 0, circle(f, f.radius()))
	var walls [][]ink.Point
	for n, radius := 0, f.radius()-0.08; radius > 0.35; n, radius = n+1, radius-path {
		opening, half := 0.5+0.37*float64(n), path/2/(2*math.Pi*radius)
		walls = append(walls, arc(f.Pen, radius, opening+half, opening+1-half))
		if radius-path < min(1, f.radius()/3) {
			break
		}
		if between := opening + 0.18; n > 0 {
			walls = append(walls, []ink.Point{bearing(f.Pen, between, radius), bearing(f.Pen, between, radius-path)})
		}
	}
	d.stroke(ink.Dark, 0.15, walls...)
}

func (d drafter) sigil(f frame) {
	outer := f.radius() - 0.1
	inner := outer * 0.82
	d.fill(ink.White, 0.1, circle(f, outer))
	d.fill(ink.Faint, draw.Medium, circle(f, inner))
	var star, runes [][]ink.Point
	for i := range 5 {
		star = append(star, []ink.Point{bearing(f.Pen, 0.4*float64(i), inner), bearing(f.Pen, 0.4*float64(i+1), inner)})
		d.fill(ink.White, draw.Fine, draw.Arc(bearing(f.Pen, 0.2*float64(i)+0.1, 0.68*inner), 0.12*inner, 0, 2*math.Pi, 12))
	}
	for i := range 36 {
		var stave []ink.Point
		for n := range 4 {
			turns := (float64(i) + 0.6*draw.Noise(f.Cell, 200+4*i+n)) / 36
			stave = append(stave, bearing(f.Pen, turns, inner+(outer-inner)*[]float64{0.2, 0.8, 0.5, 0.25}[n]))
		}
		runes = append(runes, stave)
	}
	d.stroke(ink.Black, 0.09, star...)
	d.stroke(ink.Black, draw.Fine, runes...)
}

func (d drafter) coin(f frame) {
	radius := f.radius() - 0.05
	d.fill(ink.White, draw.Medium, circle(f, radius))
	d.stroke(ink.Black, draw.Hairline, spokes(f.Pen, int(24*radius), 0.9*radius, radius)...)
	d.fill(ink.Pale, draw.Fine, circle(f, 0.9*radius))
	d.dot(ink.Black, 0.06*radius, 0.14*radius, circle(f, 0.76*radius))
	crown := draw.Upright(&d.Shapes, f.Origin, radius)
	crown.Polygon(ink.White, -0.36, 0.3, -0.48, -0.25, -0.2, 0, 0, -0.4, 0.2, 0, 0.48, -0.25, 0.36, 0.3)
	crown.Line(draw.Medium, -0.39, 0.17, 0.39, 0.17)
}
