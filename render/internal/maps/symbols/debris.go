package symbols

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// natural draws what grew, fell or was left.
func natural(p draw.Pen, kind string) bool {
	switch kind {
	case "pool":
		p.Outline(ink.White, draw.Smooth(draw.Smooth(p.Lump(0, 0, 0.58, 7), true), true))
		p.Add(ink.Path{Lines: [][]ink.Point{draw.Smooth(draw.Smooth(p.Lump(0, 0, 0.47, 7), true), true)}, Closed: true, Fill: ink.Pale, Stroke: ink.Dark, Width: draw.Hairline})
		Ripple(p.At(-0.03, -0.08, 1))
		Ripple(p.At(0.03, 0.09, 1))
	case "boulder":
		rock := p.Lump(-0.04, -0.02, 0.42, 8)
		p.Body(ink.White, rock)
		p.Inlay(ink.Mid, append(slices.Clone(rock[:4]), rock[2].Plus(p.Origin.Times(2)).Times(1.0/3), rock[0].Plus(p.Origin).Times(0.5)))
		p.Outline(ink.White, p.Lump(0.32, 0.3, 0.13, 6))
	case "rubble":
		for i := range 9 {
			at := ink.Polar(float64(i)*2.4+6*draw.Noise(p.Cell, 70), 0.46-0.036*float64(i))
			if i < 4 {
				p.Blot(ink.Black, p.Lump(at.X, at.Y, 0.035, 5))
			} else {
				p.Inlay([]ink.Tone{ink.Pale, ink.Mid}[i%2], p.Lump(at.X, at.Y, 0.04+0.0024*float64(i*i), 5))
			}
		}
	case "stalagmite":
		p.Turned = adventure.North
		side := math.Copysign(1, draw.Noise(p.Cell, 72)-0.5)
		for _, spike := range []draw.Pen{p.At(0.24*side, 0.26, 0.62), p.At(-0.04*side, 0.3, 0.85+0.15*draw.Noise(p.Cell, 73)), p.At(-0.28*side, 0.36, 0.45)} {
			spike.Outline(ink.White, spike.Through(-0.22, 0, -0.12, -0.26, -0.02, -0.74, 0.1, -0.3, 0.22, 0, 0, 0.05))
			spike.Blot(ink.Dark, spike.Through(-0.02, -0.7, 0.1, -0.3, 0.21, 0, 0.06, 0.03))
		}
	case "fungus":
		p.Turned = adventure.North
		side := math.Copysign(1, draw.Noise(p.Cell, 71)-0.5)
		for _, top := range []draw.Pen{p.At(-0.13*side, -0.1, 1), p.At(0.25*side, 0.18, 0.62)} {
			top.Inlay(ink.White, top.Through(-0.05, 0, 0.05, 0, 0.08, 0.32, -0.08, 0.32))
			top.Outline(ink.Dark, draw.Arc(top.Origin, 0.27*top.Size, math.Pi-0.1, 2*math.Pi+0.1, 9))
			top.Blot(ink.White, top.Ring(-0.1, -0.08, 0.05))
			top.Blot(ink.White, top.Ring(0.08, -0.14, 0.04))
		}
	case "bones":
		bones(p)
	case "web":
		p.Add(ink.Path{Lines: spokesAt(p.Origin, 7, 0.47*p.Size), Stroke: ink.Black, Width: draw.Hairline})
		for _, radius := range []float64{0.13, 0.25, 0.38} {
			thread := draw.Arc(p.Origin, radius*p.Size, -math.Pi/2, 1.5*math.Pi, 14)[:14]
			for i := 1; i < len(thread); i += 2 {
				thread[i] = thread[i].Times(0.8).Plus(p.Origin.Times(0.2))
			}
			p.Inlay(ink.None, thread)
		}
	default:
		return false
	}
	return true
}

func bones(p draw.Pen) {
	bone := p.At(0.08, 0.17, 1)
	for _, layer := range []struct {
		tone  ink.Tone
		width float64
	}{{ink.Black, 0.14}, {ink.White, 0.06}} {
		bone.Strokes(layer.tone, layer.width*p.Size, []float64{-0.27, 0.14, 0.25, -0.07},
			[]float64{-0.34, 0.11, -0.27, 0.14, -0.3, 0.21}, []float64{0.28, -0.14, 0.25, -0.07, 0.32, -0.04})
	}
	skull := p.At(-0.13, -0.17, 1)
	skull.Turned = adventure.North
	skull.Outline(ink.White, append(draw.Arc(skull.Origin, 0.18*p.Size, 0.72*math.Pi, 2.28*math.Pi, 12), skull.Through(0.09, 0.23, -0.09, 0.23)...))
	skull.Blot(ink.Black, skull.Ring(-0.07, 0.02, 0.048))
	skull.Blot(ink.Black, skull.Ring(0.07, 0.02, 0.048))
}

// Ripple is always level.
func Ripple(p draw.Pen) {
	wave := make([]ink.Point, 13)
	for i := range wave {
		wave[i] = p.Origin.Plus(ink.Point{X: float64(i-6) * 0.04, Y: 0.045 * math.Sin(float64(i)*math.Pi/3)})
	}
	p.Add(ink.Path{Lines: [][]ink.Point{wave}, Stroke: ink.Dark, Width: draw.Fine})
}
