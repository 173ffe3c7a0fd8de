package works

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// enclosure draws what divides a room.
func (d drafter) enclosure() bool {
	switch d.Kind {
	case "stacks":
		d.eachLengthwise(func(f frame) { d.bookcase(f.Oblong(0, 0, 0.72, 2*f.h-0.1), f.Through(0, 0.12-f.h, 0, f.h-0.12)) })
	case "ring-stacks":
		d.ringStacks(d.whole())
	case "cells":
		for _, box := range d.parts() {
			d.cells(d.frameOf(box, d.front(box)))
		}
	case "pens":
		d.pens()
	case "curtains":
		var drapes [][]ink.Point
		for _, c := range d.Cells {
			p := draw.InCell(nil, c, d.backOf(c))
			drapes = append(drapes, drape(p, -0.5), drape(p, 0.5))
		}
		d.stroke(ink.Black, draw.Medium, drapes...)
	case "hedge":
		d.hedge()
	case "arcade":
		d.fill(ink.White, draw.Fine, d.outline(0.38)...)
		d.eachCell(func(p draw.Pen) { p.Blot(ink.Black, p.Ring(0, 0, 0.21)) })
	case "rampart":
		d.eachPart(d.rampart)
	default:
		return false
	}
	return true
}

// bookcase is shelved on both sides of its spine.
func (d drafter) bookcase(outline, spine []ink.Point) {
	d.fill(ink.Mid, 0, draw.Displaced([][]ink.Point{outline}, ink.Point{X: 0.07, Y: 0.085})...)
	d.fill(ink.White, draw.Medium, outline)
	for i, books := range [][]float64{{0.09, 0.05, 0.06, 0.04, 0.11, 0.12}, {0.06, 0.3, 0.11, 0.19}} {
		d.Shapes = append(d.Shapes, ink.Path{Lines: [][]ink.Point{spine}, Stroke: ink.Dark, Width: 0.42 + 0.14*float64(i), Dash: books})
	}
	d.stroke(ink.White, 0.13, spine)
	d.stroke(ink.Black, draw.Medium, spine)
	d.block(outline)
}

func (d drafter) ringStacks(f frame) {
	for radius := f.radius() - 0.4; radius > 0.4*f.radius(); radius -= 1.25 {
		gap := min(0.55/(2*math.Pi*radius), 0.04)
		for quarter := range 4 {
			from, to := float64(quarter)/4+gap, float64(quarter+1)/4-gap
			d.bookcase(band(f.Pen, radius-0.34, radius+0.34, from, to), arc(f.Pen, radius, from, to))
		}
	}
}

// cells are a square wide each, with their bars the way that the pen is turned.
func (d drafter) cells(f frame) {
	d.fill(ink.Faint, 0, f.Oblong(0, 0, 2*f.w, 2*f.h))
	walls := [][]ink.Point{f.Through(-f.w, f.h, f.w, f.h)}
	for x := -f.w; x < f.w+0.1; x++ {
		walls = append(walls, f.Through(x, -f.h, x, f.h))
		if x < f.w-0.1 {
			f.Inlay(ink.White, f.Oblong(x+0.33, f.h-0.52, 0.3, 0.7))
			f.Inlay(ink.Mid, f.Oblong(x+0.33, f.h-0.62, 0.3, 0.5))
		}
	}
	d.stroke(ink.Black, 0.13, walls...)
	for _, wall := range walls {
		d.block(wall)
	}
	d.bars(f.Through(-f.w, 0.06-f.h, f.w, 0.06-f.h))
}

func (d drafter) bars(lines ...[]ink.Point) {
	d.stroke(ink.Black, draw.Medium, lines...)
	d.dot(ink.Black, 0.15, 0.25, lines...)
}

func (d drafter) pens() {
	fence := d.outline(0.1)
	d.fill(ink.Faint, 0, fence...)
	var straw [][]ink.Point
	d.scatter(2, func(p draw.Pen) { straw = append(straw, p.Through(-0.1, 0.2*draw.PointNoise(p.Origin, 4)-0.1, 0.1, 0)) })
	d.stroke(ink.Dark, draw.Hairline, straw...)
	for _, ring := range fence {
		d.bars(append(slices.Clip(ring), ring[0]))
	}
}

// backOf returns the way that the furniture in a cell has its back.
func (d drafter) backOf(c adventure.Cell) adventure.Direction {
	if i := slices.IndexFunc(d.room.Furniture, func(piece adventure.Furnishing) bool { return piece.At == c }); i >= 0 {
		return max(d.room.Furniture[i].Wall, adventure.North)
	}
	return adventure.North
}

func drape(p draw.Pen, x float64) (line []ink.Point) {
	for i := range 11 {
		line = append(line, p.Point(0.9*x+0.05*float64(1-2*(i%2)), 0.115*float64(i)-0.5))
	}
	return line
}

func (d drafter) hedge() {
	edge := d.outline(0.14)
	leaves := smoothed(ragged(edge, 0.25, 0.16))
	d.fill(ink.Mid, draw.Medium, leaves...)
	var sprigs [][]ink.Point
	d.scatter(3, func(p draw.Pen) {
		sprigs = append(sprigs, draw.Arc(p.Origin.Plus(draw.CentreOf(p.Cell).Times(0.6)).Times(1/1.6), 0.1, 0.3, 3, 3))
	})
	d.stroke(ink.Black, draw.Fine, sprigs...)
	for _, ring := range edge {
		d.block(ring)
	}
}

// rampart has its battlements towards the near end of the room.
func (d drafter) rampart(f frame) {
	f.Body(ink.White, f.Oblong(0, 0, 2*f.w+0.5, 2*f.h-0.1))
	d.dot(ink.Black, 0.3, 0.5, f.Through(-f.w-0.15, f.h-0.2, f.w+0.25, f.h-0.2))
	d.stroke(ink.Black, draw.Fine, f.Through(-f.w-0.25, f.h-0.36, f.w+0.25, f.h-0.36))
}
