package works

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// hollow draws what is sunk in the floor, and what crosses or floats on it.
func (d drafter) hollow() bool {
	switch d.Kind {
	case adventure.DeepWater:
		d.water()
	case "slag":
		d.fill(ink.Dark, draw.Medium, d.bank(0.1)...)
		var crust [][]ink.Point
		d.scatter(2, func(p draw.Pen) { crust = append(crust, p.Lump(0, 0, 0.1, 5)) })
		d.fill(ink.White, 0, crust...)
	case "gulf":
		d.fill(ink.Mid, draw.Medium, ragged(d.outline(0), 0.4, 0.2)...)
		d.fill(ink.Dark, 0, ragged(d.outline(0.25), 0.4, 0.22)...)
		d.fill(ink.Black, 0, ragged(d.outline(0.6), 0.4, 0.25)...)
	case "ditch":
		d.fill(ink.Pale, draw.Medium, d.outline(0)...)
		var stakes [][]ink.Point
		d.scatter(3, func(p draw.Pen) { stakes = append(stakes, p.Through(-0.06, 0.12, 0, -0.15, 0.06, 0.12)) })
		d.stroke(ink.Black, draw.Medium, stakes...)
	case adventure.GreatShaft:
		d.shaft(d.whole())
	case "oubliettes":
		d.eachCell(grating)
	case "bridge":
		for _, box := range d.parts() {
			d.bridge(d.frameOf(box, d.spanOf(box)))
		}
	case "boat":
		d.eachLengthwise(d.boat)
	default:
		return false
	}
	return true
}

// bank is the edge of something that flows, which is worn or rounded like the walls of its room.
func (d drafter) bank(inset float64) [][]ink.Point {
	switch d.room.Shape {
	case adventure.Cave:
		return smoothed(ragged(d.outline(inset-0.05), 1.1, 0.38))
	case adventure.Round:
		return [][]ink.Point{circle(d.whole(), d.whole().radius())}
	default:
		return d.outline(inset)
	}
}

func (d drafter) water() {
	bank := d.bank(0)
	if d.room.Shape != adventure.Cave { // a kerb
		d.fill(ink.None, 0.26, bank...)
		d.Shapes = append(d.Shapes, ink.Path{Lines: bank, Closed: true, Stroke: ink.White, Width: 0.19})
	}
	d.fill(draw.Blend(ink.Pale, ink.Mid, 0.5), draw.Medium, bank...)
	var waves [][]ink.Point
	d.scatter(1, func(p draw.Pen) {
		if p.Origin = p.Origin.Plus(draw.CentreOf(p.Cell)).Times(0.5); draw.Encloses(bank, p.Origin) {
			waves = append(waves, draw.Rounded(p.Through(-0.28, 0.05, -0.14, -0.09, 0, 0.07, 0.14, -0.09, 0.28, 0.05)))
		}
	})
	d.stroke(ink.White, draw.Medium, waves...)
}

func (d drafter) shaft(f frame) {
	radius := f.radius()
	d.fill(ink.White, draw.Medium, circle(f, radius))
	d.stroke(ink.Black, draw.Fine, spokes(f.Pen, int(12*radius), 0.88*radius, radius)...)
	d.fill(ink.Mid, draw.Medium, circle(f, 0.88*radius))
	d.fill(ink.Dark, 0, circle(f, 0.74*radius))
	d.fill(ink.Black, 0, circle(f, 0.56*radius))
	f.Box(ink.White, 0, 0, 2.1*radius, 0.1*radius)
	f.Disc(ink.White, 0, 0, 0.16*radius)
	f.Spokes(6, 0, 0.16*radius)
}

func grating(p draw.Pen) {
	p.Disc(ink.White, 0, 0, 0.58)
	p.Disc(ink.Black, 0, 0, 0.47)
	for _, at := range []float64{-0.24, 0, 0.24} {
		reach := math.Sqrt(0.46*0.46 - at*at)
		p.Strokes(ink.White, 0.05, []float64{at, -reach, at, reach}, []float64{-reach, at, reach, at})
	}
}

// spanOf returns the way that a bridge runs: along its length, or else across what it has on each hand.
func (d drafter) spanOf(box grid.Box) adventure.Direction {
	if box.Width() > box.Height() || box.Width() == box.Height() && slices.Contains(d.room.Covered(), box.Min.Step(adventure.North, 1)) ||
		box.Width() == box.Height() && slices.Contains(d.room.Covered(), box.Max.Step(adventure.South, 1)) {
		return adventure.East
	}
	return adventure.North
}

func (d drafter) bridge(f frame) {
	w, h := f.w-0.1, f.h+0.2
	f.Body(ink.White, f.Oblong(0, 0, 2*w, 2*h))
	d.stroke(ink.Black, draw.Hairline, rungs(f, w, h, 0.2)...)
	d.stroke(ink.Black, 0.09, f.Through(-w-0.1, -h-0.1, -w, -h, -w, h, -w-0.1, h+0.1), f.Through(w+0.1, -h-0.1, w, -h, w, h, w+0.1, h+0.1))
}

func (d drafter) boat(f frame) {
	hull := func(w, h float64) []ink.Point {
		return draw.Smooth(f.Through(0, -h, 0, -h, 0.8*w, -0.6*h, w, 0.1*h, 0.65*w, h, 0.65*w, h, -0.65*w, h, -0.65*w, h, -w, 0.1*h, -0.8*w, -0.6*h), true)
	}
	w := min(0.6, f.h/2)
	d.fill(ink.White, 0.08, hull(w, f.h-0.05))
	d.fill(ink.Pale, draw.Hairline, hull(w-0.13, f.h-0.22))
	for _, y := range []float64{-0.3, 0.15, 0.55} {
		f.Inlay(ink.White, f.Oblong(0, y*f.h, 1.5*w, 0.16))
	}
}
