package section

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// elevation furnishes a chamber that is so many columns wide, from the middle of its floor.
func elevation(p draw.Pen, style adventure.Style, width int, height float64) {
	places := []float64{0}
	if width > 1 {
		places = []float64{-1.45, 0, 1.45}
	}
	for i, x := range places {
		q, luck := p.At(x, 0, 1), draw.Noise(p.Cell, 90+i)
		switch {
		case style == adventure.Caves && luck < 0.3:
			symbols.Furniture(q.At(0, -0.5, 1.2), "fungus")
		case style == adventure.Caves:
			symbols.Furniture(q.At(0, -0.45, 1+0.6*luck), "stalagmite")
		case x != 0:
			q.Inlay(ink.Pale, q.Through(-0.28, 0, -0.15, -0.22, -0.15, 0.45-height, -0.3, 0.2-height, -0.3, 0.08-height,
				0.3, 0.08-height, 0.3, 0.2-height, 0.15, 0.45-height, 0.15, -0.22, 0.28, 0))
		case style == adventure.Crypt && luck < 0.5:
			q.Inlay(ink.Pale, q.Oblong(0, -0.25, 1.2, 0.5))
			q.Inlay(ink.White, q.Through(-0.7, -0.5, -0.5, -0.72, 0.5, -0.72, 0.7, -0.5))
		default:
			pieceSide(q, (p.Cell.X+2*p.Cell.Y)%5)
		}
	}
	if style == adventure.Caves {
		for _, drip := range []draw.Pen{p.At(-0.3, -height, 0.6), p.At(0.2, -height, 0.9)} {
			drip.Blot(ink.Black, drip.Through(-0.22, -0.15, 0.22, -0.15, 0, 0.85))
		}
	}
}

// pieceSide draws a door, a statue, a brazier, some barrels or an altar.
func pieceSide(p draw.Pen, which int) {
	switch which {
	case 0:
		p.Inlay(ink.Pale, append(p.Through(0.4, 0, -0.4, 0), draw.Arc(p.Point(0, -0.9), 0.4, math.Pi, 2*math.Pi, 8)...))
		p.Dot(ink.Black, 0.22, -0.6, 0.05)
	case 1:
		p.Inlay(ink.Pale, p.Oblong(0, -0.16, 0.7, 0.32))
		p.Blot(ink.Dark, p.Through(-0.22, -0.32, -0.12, -0.85, -0.2, -1.15, 0.2, -1.15, 0.12, -0.85, 0.22, -0.32))
		p.Dot(ink.Dark, 0, -1.28, 0.12)
		p.Strokes(ink.Dark, draw.Medium, []float64{0.15, -1.08, 0.33, -0.92}, []float64{0.33, -1.55, 0.31, -0.34})
	case 2:
		p.Strokes(ink.Black, draw.Medium, []float64{-0.28, 0, 0, -0.6, 0.28, 0})
		symbols.Flame(p.At(0, -1.02, 1.3))
		p.Inlay(ink.Pale, p.Through(-0.38, -0.8, 0.38, -0.8, 0.2, -0.55, -0.2, -0.55))
	case 3:
		for _, barrel := range []draw.Pen{p.At(-0.3, -0.33, 1), p.At(0.3, -0.33, 1), p.At(0, -0.97, 1)} {
			barrel.Inlay(ink.Pale, barrel.Through(-0.2, -0.32, 0.2, -0.32, 0.27, -0.12, 0.27, 0.12, 0.2, 0.32, -0.2, 0.32, -0.27, 0.12, -0.27, -0.12))
			barrel.Strokes(ink.Black, draw.Hairline, []float64{-0.26, -0.12, 0.26, -0.12}, []float64{-0.26, 0.12, 0.26, 0.12})
		}
	default:
		p.Inlay(ink.Pale, p.Oblong(0, -0.28, 0.9, 0.56))
		p.Inlay(ink.White, p.Oblong(0, -0.62, 1.15, 0.14))
		p.Strokes(ink.Black, draw.Medium, []float64{-0.35, -0.7, -0.35, -1}, []float64{0.35, -0.7, 0.35, -1})
	}
}
