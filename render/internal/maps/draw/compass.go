package draw

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// NorthArrow is the first sample of a legend.
func NorthArrow() (shapes []ink.Shape) {
	p := Upright(&shapes, ink.Point{X: 0.5, Y: 0.5}, 1)
	p.Polygon(ink.White, 0, -0.5, 0.28, 0.45, 0, 0.22)
	p.Polygon(ink.Black, 0, -0.5, -0.28, 0.45, 0, 0.22)
	return shapes
}

// CompassRose has eight points, each half in shadow, and a letter above the northern one.
func CompassRose(centre ink.Point, radius float64, north string, size float64) []ink.Shape {
	rings := [][]ink.Point{Arc(centre, 0.72*radius, 0, 2*math.Pi, 36)[1:], Arc(centre, 0.62*radius, 0, 2*math.Pi, 36)[1:]}
	shapes := []ink.Shape{ink.Path{Lines: rings, Closed: true, Stroke: Sepia, Width: 0.025 * radius}}
	for tier, length := range []float64{0.62, 1} {
		var halves [2][][]ink.Point
		for n := range 4 {
			angle := math.Pi * (float64(n)/2 + float64(1-tier)/4)
			for side := range halves {
				shoulder := ink.Polar(angle+math.Pi*(float64(side)/2-0.25), 0.23*radius)
				halves[side] = append(halves[side], []ink.Point{centre, centre.Plus(ink.Polar(angle, length*radius)), centre.Plus(shoulder)})
			}
		}
		for side, fill := range []ink.Tone{Cream, []ink.Tone{RoofRed, Sepia}[tier]} {
			shapes = append(shapes, ink.Path{Lines: halves[side], Closed: true, Fill: fill, Stroke: Sepia, Width: 0.025 * radius})
		}
	}
	return append(shapes, ink.Text{Text: north, Face: ink.Bold, Size: size, Tone: Sepia}.Centred(centre.Minus(ink.Point{Y: radius + 0.45*size})))
}
