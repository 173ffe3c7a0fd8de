// Package arms draws coats of arms and badges, with the hatching by which engravers show tinctures.
package arms

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
)

// Both shapes are 100 across, about their middle, and are drawn to be printed at 30 points or so.
const (
	reach   = 52.0
	outline = 3.2 // times the pen's fine line
)

// Shield draws a stronghold's arms.
func Shield(a adventure.Arms) *draw.Figure {
	side := etch.Curve(44, -50, 45, -6, 36, 30, 12, 45, 0, 50)
	left := etch.Back(etch.Curve(-44, -50, -45, -6, -36, 30, -12, 45, 0, 50))
	return emblazon(a, slices.Concat(side, left), -6)
}

// Badge draws a faction's, on a roundel.
func Badge(a adventure.Arms) *draw.Figure {
	return emblazon(a, draw.Arc(ink.Point{}, 49, 0, 2*math.Pi, 48)[1:], 0)
}

// emblazon fills a shape whose charge looks central at some height.
func emblazon(a adventure.Arms, shape etch.Line, middle float64) *draw.Figure {
	frame := draw.SquareAt(ink.Point{}, reach)
	p := etch.New("").Weighted(outline)
	tint(p, frame.Corners(), a.Field)
	band := func(xy ...float64) { patch(p, etch.Through(xy...), a.Tincture) }
	places, size := etch.Through(0, middle), 0.72
	switch a.Design {
	case adventure.Three:
		places, size = etch.Through(-21, -27, 21, -27, 0, 17), 0.39
	case adventure.Chief:
		band(-60, -60, 60, -60, 60, -28, -60, -28)
		places, size = etch.Through(0, 6), 0.58
	case adventure.Bordure:
		tint(p, frame.Corners(), a.Tincture)
		inner := slices.Clone(shape)
		for i, at := range inner {
			inner[i] = ink.Point{X: at.X * 0.8, Y: at.Y*0.81 + middle/6}
		}
		patch(p, inner, a.Field)
		size = 0.6
	case adventure.Wavy:
		patch(p, etch.Down(etch.Trace(40, func(t float64) (float64, float64) { return 120*t - 60, 24 + 3*math.Cos(t*10*math.Pi) }), 60), a.Tincture)
		places, size = etch.Through(0, -15), 0.6
	case adventure.Chevron:
		band(-60, 38, 0, -24, 60, 38, 60, 60, 0, -2, -60, 60)
		places, size = etch.Through(-24, -30, 24, -30, 0, 27), 0.32
	case adventure.Fess:
		band(-60, -12, 60, -12, 60, 8, -60, 8)
		places, size = etch.Through(-21, -31, 21, -31, 0, 27), 0.32
	case adventure.Parted:
		patch(p, etch.Box(0, -60, 60, 60), a.Second)
	default:
	}
	for _, at := range places {
		charge(p.At(at.X, at.Y, size).Weighted(min(0.35+size, 1)), a)
	}
	figure := p.Figure(frame, false)
	edge := ink.Path{Lines: [][]ink.Point{shape}, Closed: true, Stroke: ink.Black, Width: 3}
	figure.Plan = []ink.Shape{ink.Group{Clip: edge.Lines, Shapes: figure.Plan}, edge}
	return figure
}

// tint fills an outline: dots for or, nothing for argent, solid ink for sable, and for each other colour lines of its own slant.
func tint(p etch.Pen, area etch.Line, t adventure.Tincture) {
	const gap, width = 5, 1
	slants := map[adventure.Tincture]float64{adventure.Azure: 0, adventure.Vert: 45, adventure.Gules: 90, adventure.Purpure: 135}
	if t == adventure.Sable {
		p.Black(area)
		return
	}
	p.White(area)
	if slant, hatched := slants[t]; hatched {
		p.Stripe(area, slant, gap, width)
	} else if t == adventure.Or {
		p.Powder(area, 7, 1.7)
	}
}

func patch(p etch.Pen, area etch.Line, t adventure.Tincture) {
	tint(p, area, t)
	p.Rule(0.55, append(slices.Clip(area), area[0]))
}

func charge(p etch.Pen, a adventure.Arms) {
	dark := a.Tincture == adventure.Sable
	layers := etch.Layers("charge-" + string(a.Charge))
	for _, layer := range layers { // a heavy edge parts it from the field's hatching
		for _, line := range layer.Lines {
			if layer.Verb == "flat" && !dark {
				p.Rule(1.25, append(slices.Clip(line), line[0]))
			}
		}
	}
	for _, layer := range layers {
		for _, line := range layer.Lines {
			switch {
			case layer.Verb == "flat":
				patch(p, line, a.Tincture)
			case layer.Verb == "black" && dark:
				p.White(line)
			case layer.Verb == "black":
				p.Black(line)
			case dark:
				p.Gleam(0.55, line)
			default:
				p.Rule(0.5, line)
			}
		}
	}
}
