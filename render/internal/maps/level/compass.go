package level

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// barSquares is the length of a scale bar.
const barSquares = 5

// compass sets a rose and a scale bar in solid rock, in a corner or at a side. If there is no space, the legend's must serve.
func (m *levelMap) compass(size float64, busy draw.Clutter) (shapes []ink.Shape) {
	const rose, padding = 1.15, 0.35
	box := ink.Point{X: barSquares + 2*padding, Y: 2*rose + 2.2*size + 1.3}
	span := ink.Rect{Min: m.Frame.Min.Plus(box.Times(0.5)), Max: m.Frame.Max.Minus(box.Times(0.5))}.Grown(-0.1)
	corners := span.Corners()
	places := []ink.Point{corners[2], corners[3], corners[1], corners[0]}
	for y := span.Max.Y; y > span.Min.Y; y-- {
		places = append(places, ink.Point{X: span.Max.X, Y: y}, ink.Point{X: span.Min.X, Y: y})
	}
	for _, place := range places {
		area := draw.RectAt(place, box)
		if !m.Frame.Holds(area) || m.plan.floor[draw.CellAt(area.Centre())] || busy.Under(area.Grown(0.7), 0) > 0 {
			continue
		}
		p := draw.Upright(&shapes, ink.Point{X: area.Centre().X, Y: area.Min.Y + padding + size + rose}, 1)
		p.Blot(ink.White, draw.RoundedBox(area, padding))
		p.Inlay(ink.None, p.Ring(0, 0, 0.7))
		for _, point := range []float64{1, 3, 5, 7, 0, 2, 4, 6} {
			angle := point * math.Pi / 4
			tip := p.Origin.Plus(ink.Polar(angle, rose*(1-0.45*math.Mod(point, 2))))
			p.Inlay(ink.Black, []ink.Point{p.Origin, tip, p.Origin.Plus(ink.Polar(angle+math.Pi/4, 0.26))})
			p.Inlay(ink.White, []ink.Point{p.Origin, tip, p.Origin.Plus(ink.Polar(angle-math.Pi/4, 0.26))})
		}
		p.Letter(m.labels.Say("map-compass"), size, -rose-0.55*size)
		for n := range barSquares {
			p.Inlay([]ink.Tone{ink.Black, ink.White}[n%2], p.Oblong(float64(n-barSquares/2), rose+0.45, 1, 0.2))
		}
		p.Letter(m.labels.Squares(barSquares), size, rose+0.75+0.5*size)
		break
	}
	return shapes
}
