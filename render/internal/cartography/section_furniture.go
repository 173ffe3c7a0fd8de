package cartography

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// elevation furnishes a chamber that is so many columns wide, from the middle of its floor.
func (p pen) elevation(style adventure.Style, width int, height float64) {
	places := []float64{0}
	if width > 1 {
		places = []float64{-1.45, 0, 1.45}
	}
	for i, x := range places {
		q, luck := p.at(x, 0, 1), noise(p.cell, 90+i)
		switch {
		case style == adventure.Caves && luck < 0.3:
			q.at(0, -0.5, 1.2).furnish("fungus")
		case style == adventure.Caves:
			q.at(0, -0.45, 1+0.6*luck).furnish("stalagmite")
		case x != 0:
			q.inlay(ink.Pale, q.through(-0.28, 0, -0.15, -0.22, -0.15, 0.45-height, -0.3, 0.2-height, -0.3, 0.08-height,
				0.3, 0.08-height, 0.3, 0.2-height, 0.15, 0.45-height, 0.15, -0.22, 0.28, 0))
		case style == adventure.Crypt && luck < 0.5:
			q.inlay(ink.Pale, q.oblong(0, -0.25, 1.2, 0.5))
			q.inlay(ink.White, q.through(-0.7, -0.5, -0.5, -0.72, 0.5, -0.72, 0.7, -0.5))
		default:
			q.pieceSide((p.cell.X + 2*p.cell.Y) % 5)
		}
	}
	if style == adventure.Caves {
		for _, drip := range []pen{p.at(-0.3, -height, 0.6), p.at(0.2, -height, 0.9)} {
			drip.blot(ink.Black, drip.through(-0.22, -0.15, 0.22, -0.15, 0, 0.85))
		}
	}
}

// pieceSide draws a door, a statue, a brazier, some barrels or an altar.
func (p pen) pieceSide(which int) {
	switch which {
	case 0:
		p.inlay(ink.Pale, append(p.through(0.4, 0, -0.4, 0), arc(p.point(0, -0.9), 0.4, math.Pi, 2*math.Pi, 8)...))
		p.dot(ink.Black, 0.22, -0.6, 0.05)
	case 1:
		p.inlay(ink.Pale, p.oblong(0, -0.16, 0.7, 0.32))
		p.blot(ink.Dark, p.through(-0.22, -0.32, -0.12, -0.85, -0.2, -1.15, 0.2, -1.15, 0.12, -0.85, 0.22, -0.32))
		p.dot(ink.Dark, 0, -1.28, 0.12)
		p.strokes(ink.Dark, medium, []float64{0.15, -1.08, 0.33, -0.92}, []float64{0.33, -1.55, 0.31, -0.34})
	case 2:
		p.strokes(ink.Black, medium, []float64{-0.28, 0, 0, -0.6, 0.28, 0})
		p.at(0, -1.02, 1.3).flame()
		p.inlay(ink.Pale, p.through(-0.38, -0.8, 0.38, -0.8, 0.2, -0.55, -0.2, -0.55))
	case 3:
		for _, barrel := range []pen{p.at(-0.3, -0.33, 1), p.at(0.3, -0.33, 1), p.at(0, -0.97, 1)} {
			barrel.inlay(ink.Pale, barrel.through(-0.2, -0.32, 0.2, -0.32, 0.27, -0.12, 0.27, 0.12, 0.2, 0.32, -0.2, 0.32, -0.27, 0.12, -0.27, -0.12))
			barrel.strokes(ink.Black, hairline, []float64{-0.26, -0.12, 0.26, -0.12}, []float64{-0.26, 0.12, 0.26, 0.12})
		}
	default:
		p.inlay(ink.Pale, p.oblong(0, -0.28, 0.9, 0.56))
		p.inlay(ink.White, p.oblong(0, -0.62, 1.15, 0.14))
		p.strokes(ink.Black, medium, []float64{-0.35, -0.7, -0.35, -1}, []float64{0.35, -0.7, 0.35, -1})
	}
}
