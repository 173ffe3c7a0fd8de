package hexmap

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The border round a region, and the band below it that holds the compass and the scale.
const (
	borderWidth = 0.3
	footHeight  = 3.1
)

// border is a double rule, chequered in lengths of a hex.
func (c *country) border() []ink.Shape {
	inner, outer := c.view, c.view.Grown(borderWidth)
	var chequers [][]ink.Point
	for x := inner.Min.X; x < inner.Max.X; x += 2 * hexHeight {
		for _, y := range []float64{outer.Min.Y, inner.Max.Y} {
			chequers = append(chequers, ink.Rect{Min: ink.Point{X: x, Y: y}, Max: ink.Point{X: min(x+hexHeight, inner.Max.X), Y: y + borderWidth}}.Corners())
		}
	}
	for y := inner.Min.Y; y < inner.Max.Y; y += 2 * hexHeight {
		for _, x := range []float64{outer.Min.X, inner.Max.X} {
			chequers = append(chequers, ink.Rect{Min: ink.Point{X: x, Y: y}, Max: ink.Point{X: x + borderWidth, Y: min(y+hexHeight, inner.Max.Y)}}.Corners())
		}
	}
	rules := [][]ink.Point{inner.Corners(), outer.Corners()}
	return []ink.Shape{
		ink.Path{Lines: rules, Closed: true, Fill: draw.Cream},
		ink.Path{Lines: chequers, Closed: true, Fill: draw.Granite},
		ink.Path{Lines: rules, Closed: true, Stroke: draw.Sepia, Width: 0.08},
	}
}

// hexMiles returns the distance across a hex, which a module made by hand may leave out.
func (c *country) hexMiles() int { return cmp.Or(max(c.HexMiles, 0), 6) }

// instruments sets a compass at the west end of a band, and a scale at the east.
func (c *country) instruments(band ink.Rect) []ink.Shape {
	radius := (band.Size().Y - 0.9) / 2
	rose := draw.CompassRose(ink.Point{X: band.Min.X + radius, Y: band.Max.Y - radius}, radius, c.labels.Say("compass-north"), 0.75)
	hexes := min(max(int((band.Size().X-2*radius-2.2)/hexHeight), 1), 4)
	start := ink.Point{X: band.Max.X - 1.6 - float64(hexes)*hexHeight, Y: band.Min.Y + 1.55}
	caption := ink.Text{Text: c.labels.Say("legend-hex", "length", c.labels.Measure("miles", c.hexMiles())), Face: ink.Italic, Size: 0.78, Tone: draw.Sepia}
	return slices.Concat(rose, c.scaleBar(start, hexes, 1, 0.75), []ink.Shape{caption.Centred(start.Plus(ink.Point{X: float64(hexes) * hexHeight / 2, Y: 0.95}))})
}

// scaleBar draws some lengths, each of so many hexes, eastwards from a point, with their distances above them.
func (c *country) scaleBar(start ink.Point, lengths, hexes int, size float64) (shapes []ink.Shape) {
	step := ink.Point{X: hexHeight * float64(hexes)}
	for n := range lengths + 1 {
		at := start.Plus(step.Times(float64(n)))
		if n < lengths {
			piece := ink.Rect{Min: at, Max: at.Plus(step).Plus(ink.Point{Y: 0.36 * size})}
			shapes = append(shapes, ink.Path{Lines: [][]ink.Point{piece.Corners()}, Closed: true, Fill: []ink.Tone{draw.Sepia, draw.Cream}[n%2], Stroke: draw.Sepia, Width: 0.06 * size})
		}
		if n == lengths || n > 0 && lengths > 2 && n%2 == lengths%2 {
			text := ink.Text{Text: c.labels.Measure("miles", n*hexes*c.hexMiles()), Size: size, Tone: draw.Sepia}
			shapes = append(shapes, text.Centred(at.Minus(ink.Point{Y: 0.7 * size})))
		}
	}
	return shapes
}
