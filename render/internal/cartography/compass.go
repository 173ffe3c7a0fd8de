package cartography

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// barSquares is the length of a scale bar.
const barSquares = 5

// compass sets a rose and a scale bar in solid rock, in a corner or at a side. If there is no space, the legend's must serve.
func (m *levelMap) compass(size float64, busy clutter) (shapes []ink.Shape) {
	const rose, padding = 1.15, 0.35
	box := ink.Point{X: barSquares + 2*padding, Y: 2*rose + 2.2*size + 1.3}
	span := ink.Rect{Min: m.Frame.Min.Plus(box.Times(0.5)), Max: m.Frame.Max.Minus(box.Times(0.5))}.Grown(-0.1)
	corners := span.Corners()
	places := []ink.Point{corners[2], corners[3], corners[1], corners[0]}
	for y := span.Max.Y; y > span.Min.Y; y-- {
		places = append(places, ink.Point{X: span.Max.X, Y: y}, ink.Point{X: span.Min.X, Y: y})
	}
	for _, place := range places {
		area := rectAt(place, box)
		if !m.Frame.Holds(area) || m.plan.floor[cellAt(area.Centre())] || busy.under(area.Grown(0.7), 0) > 0 {
			continue
		}
		p := upright(&shapes, ink.Point{X: area.Centre().X, Y: area.Min.Y + padding + size + rose}, 1)
		p.blot(ink.White, roundedBox(area, padding))
		p.inlay(ink.None, p.ring(0, 0, 0.7))
		for _, point := range []float64{1, 3, 5, 7, 0, 2, 4, 6} {
			angle := point * math.Pi / 4
			tip := p.origin.Plus(ink.Polar(angle, rose*(1-0.45*math.Mod(point, 2))))
			p.inlay(ink.Black, []ink.Point{p.origin, tip, p.origin.Plus(ink.Polar(angle+math.Pi/4, 0.26))})
			p.inlay(ink.White, []ink.Point{p.origin, tip, p.origin.Plus(ink.Polar(angle-math.Pi/4, 0.26))})
		}
		p.letter(m.labels.Say("map-compass"), size, -rose-0.55*size)
		for n := range barSquares {
			p.inlay([]ink.Tone{ink.Black, ink.White}[n%2], p.oblong(float64(n-barSquares/2), rose+0.45, 1, 0.2))
		}
		p.letter(m.labels.Squares(barSquares), size, rose+0.75+0.5*size)
		break
	}
	return shapes
}
