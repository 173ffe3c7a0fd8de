package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// natural draws what grew, fell or was left.
func (p pen) natural(kind string) bool {
	switch kind {
	case "pool":
		p.outline(ink.White, smooth(smooth(p.lump(0, 0, 0.58, 7), true), true))
		p.add(ink.Path{Lines: [][]ink.Point{smooth(smooth(p.lump(0, 0, 0.47, 7), true), true)}, Closed: true, Fill: ink.Pale, Stroke: ink.Dark, Width: hairline})
		p.at(-0.03, -0.08, 1).ripple()
		p.at(0.03, 0.09, 1).ripple()
	case "boulder":
		rock := p.lump(-0.04, -0.02, 0.42, 8)
		p.body(ink.White, rock)
		p.inlay(ink.Mid, append(slices.Clone(rock[:4]), rock[2].Plus(p.origin.Times(2)).Times(1.0/3), rock[0].Plus(p.origin).Times(0.5)))
		p.outline(ink.White, p.lump(0.32, 0.3, 0.13, 6))
	case "rubble":
		for i := range 9 {
			at := ink.Polar(float64(i)*2.4+6*noise(p.cell, 70), 0.46-0.036*float64(i))
			if i < 4 {
				p.blot(ink.Black, p.lump(at.X, at.Y, 0.035, 5))
			} else {
				p.inlay([]ink.Tone{ink.Pale, ink.Mid}[i%2], p.lump(at.X, at.Y, 0.04+0.0024*float64(i*i), 5))
			}
		}
	case "stalagmite":
		p.turned = adventure.North
		side := math.Copysign(1, noise(p.cell, 72)-0.5)
		for _, spike := range []pen{p.at(0.24*side, 0.26, 0.62), p.at(-0.04*side, 0.3, 0.85+0.15*noise(p.cell, 73)), p.at(-0.28*side, 0.36, 0.45)} {
			spike.outline(ink.White, spike.through(-0.22, 0, -0.12, -0.26, -0.02, -0.74, 0.1, -0.3, 0.22, 0, 0, 0.05))
			spike.blot(ink.Dark, spike.through(-0.02, -0.7, 0.1, -0.3, 0.21, 0, 0.06, 0.03))
		}
	case "fungus":
		p.turned = adventure.North
		side := math.Copysign(1, noise(p.cell, 71)-0.5)
		for _, top := range []pen{p.at(-0.13*side, -0.1, 1), p.at(0.25*side, 0.18, 0.62)} {
			top.inlay(ink.White, top.through(-0.05, 0, 0.05, 0, 0.08, 0.32, -0.08, 0.32))
			top.outline(ink.Dark, arc(top.origin, 0.27*top.size, math.Pi-0.1, 2*math.Pi+0.1, 9))
			top.blot(ink.White, top.ring(-0.1, -0.08, 0.05))
			top.blot(ink.White, top.ring(0.08, -0.14, 0.04))
		}
	case "bones":
		p.bones()
	case "web":
		p.add(ink.Path{Lines: spokesAt(p.origin, 7, 0.47*p.size), Stroke: ink.Black, Width: hairline})
		for _, radius := range []float64{0.13, 0.25, 0.38} {
			thread := arc(p.origin, radius*p.size, -math.Pi/2, 1.5*math.Pi, 14)[:14]
			for i := 1; i < len(thread); i += 2 {
				thread[i] = thread[i].Times(0.8).Plus(p.origin.Times(0.2))
			}
			p.inlay(ink.None, thread)
		}
	default:
		return false
	}
	return true
}

func (p pen) bones() {
	bone := p.at(0.08, 0.17, 1)
	for _, layer := range []struct {
		tone  ink.Tone
		width float64
	}{{ink.Black, 0.14}, {ink.White, 0.06}} {
		bone.strokes(layer.tone, layer.width*p.size, []float64{-0.27, 0.14, 0.25, -0.07},
			[]float64{-0.34, 0.11, -0.27, 0.14, -0.3, 0.21}, []float64{0.28, -0.14, 0.25, -0.07, 0.32, -0.04})
	}
	skull := p.at(-0.13, -0.17, 1)
	skull.turned = adventure.North
	skull.outline(ink.White, append(arc(skull.origin, 0.18*p.size, 0.72*math.Pi, 2.28*math.Pi, 12), skull.through(0.09, 0.23, -0.09, 0.23)...))
	skull.blot(ink.Black, skull.ring(-0.07, 0.02, 0.048))
	skull.blot(ink.Black, skull.ring(0.07, 0.02, 0.048))
}
