package works

import (
	"math"

	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// seating draws what is climbed, sat on or looked down from.
func (d drafter) seating() bool {
	switch d.Kind {
	case "steps":
		d.eachPart(d.steps)
	case "tiers":
		d.tiers(d.whole())
	case "stage":
		box := grid.Around(d.Cells...)
		d.stage(d.frameOf(box, d.front(box)))
	case "pews":
		d.eachPart(d.pews)
	case "gallery":
		edge := d.outline(0.12)
		d.fill(ink.Pale, 0, edge...)
		d.Shapes = append(d.Shapes, ink.Path{Lines: edge, Closed: true, Stroke: ink.Black, Width: draw.Medium, Dash: []float64{0.2, 0.13}})
	default:
		return false
	}
	return true
}

func (d drafter) steps(f frame) {
	tones := []ink.Tone{ink.Pale, ink.Faint, ink.White}
	f.Body(ink.White, f.Oblong(0, 0, 2*f.w-0.1, 2*f.h-0.1))
	for n, in := 0, 0.05; in < f.radius()-0.55; n, in = n+1, in+0.3 {
		w, h := f.w-in, f.h-in
		d.fill(tones[min(n/2, 2)], draw.Fine, f.Oblong(0, 0, 2*w, 2*h))
	}
}

// tiers make a whole ring if they are as long as they are wide, and otherwise the far half of one.
func (d drafter) tiers(f frame) {
	centre, outer := f.At(0, f.w-f.h, 1), f.w
	inner := outer
	for _, c := range d.Cells {
		inner = min(inner, max(draw.CentreOf(c).Minus(centre.Origin).Length()-0.3, outer/4))
	}
	sectors, aisle := [][2]float64{{-0.25, -0.085}, {-0.085, 0.085}, {0.085, 0.25}}, 0.22
	if f.h >= f.w {
		sectors, aisle = [][2]float64{{0, 0.25}, {0.25, 0.5}, {0.5, 0.75}, {0.75, 1}}, min(0.5, outer/10)
	}
	var seats, risers [][]ink.Point
	for _, s := range sectors {
		for radius := inner; radius < outer-0.3; radius += 0.55 {
			gap := aisle / (2 * math.Pi * radius)
			seats = append(seats, band(centre, radius, radius+0.36, s[0]+gap, s[1]-gap))
			risers = append(risers, band(centre, radius, min(radius+0.55, outer), s[0]+gap, s[1]-gap))
		}
	}
	d.fill(ink.Mid, 0, risers...)
	d.fill(ink.White, draw.Fine, seats...)
}

// stage has its footlights the way that the pen is turned, and its curtain at the back.
func (d drafter) stage(f frame) {
	boards := draw.Rounded(f.Through(-f.w, f.h, -f.w, 0.4-f.h, -f.w, 0.4-f.h, 0, -0.3-f.h, f.w, 0.4-f.h, f.w, 0.4-f.h, f.w, f.h))
	f.Body(ink.White, boards)
	var planks [][]ink.Point
	var curtain []ink.Point
	for x := 0.25 - f.w; x < f.w-0.1; x += 0.25 {
		planks = append(planks, f.Through(x, -f.h-0.3, x, f.h))
		curtain = append(curtain, f.Point(x, f.h-0.25-0.3*float64(len(curtain)%2)))
	}
	d.Shapes = append(d.Shapes, ink.Group{Clip: [][]ink.Point{boards}, Shapes: []ink.Shape{ink.Path{Lines: planks, Stroke: ink.Mid, Width: draw.Fine}}})
	d.stroke(ink.Black, 0.1, draw.Rounded(curtain))
	d.dot(ink.Black, 0.14, 0.5, draw.Rounded(f.Through(0.3-f.w, 0.62-f.h, 0, 0.05-f.h, f.w-0.3, 0.62-f.h)))
	for y := 1.2 - f.h; y < f.h-0.8; y += 0.7 { // the wings
		d.stroke(ink.Black, 0.11, f.Through(-f.w, y+0.2, 0.25*f.w-f.w, y), f.Through(f.w, y+0.2, 0.75*f.w, y))
	}
}

func (d drafter) pews(f frame) {
	var seats, backs [][]ink.Point
	for y := 0.25 - f.h; y < f.h; y += 0.5 {
		seats = append(seats, f.Oblong(0, y, 2*f.w-0.15, 0.24))
		backs = append(backs, f.Through(0.075-f.w, y+0.12, f.w-0.075, y+0.12))
	}
	d.fill(ink.White, draw.Fine, seats...)
	d.stroke(ink.Black, 0.08, backs...)
}
