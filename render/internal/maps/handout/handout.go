// Package handout draws the treasure maps that the players find.
package handout

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The size of a treasure map, the margin that its tears may take, and how far its drawing may stray beyond it.
const (
	scrapWidth  = 35.5
	scrapHeight = 25
	scrapMargin = 1.9
	scrapBleed  = 0.45
)

const parchment = ink.Colour | 0xf6edd5

// Draw draws the treasure map that leads to a room or hex, as the players find it. It shows nothing secret but
// the spot. A map to a place that the module lacks is a blank scrap.
func Draw(m *adventure.Module, to string, l *labels.Labels) *draw.Figure {
	var drawing, lettering []ink.Shape
	if m.Region != nil {
		if h, found := m.Region.Grid().Find(to); found {
			drawing, lettering = countryHandout(m.Region, h, l)
		}
	}
	for i := range m.Dungeons {
		if ways := routes.Of(&m.Dungeons[i]); ways.Room(to) != nil {
			drawing, lettering = roomHandout(ways, to, l)
		}
	}
	salt := 0
	for _, letter := range to {
		salt = (salt*31 + int(letter)) % 100_003
	}
	under, over := scrap(salt)
	return &draw.Figure{
		Frame: scrapArea().Grown(scrapBleed), Plan: slices.Concat(under, drawing, over), Sketch: over, LeastScale: 9,
		Marks: func(float64) ([]ink.Shape, []ink.Link) { return lettering, nil },
	}
}

func scrapArea() ink.Rect { return ink.Rect{Max: ink.Point{X: scrapWidth, Y: scrapHeight}} }

// scrap returns the parchment, with its stains and folds, and the torn edge that hides what is drawn beyond it.
func scrap(salt int) (under, over []ink.Shape) {
	vary := func(a, b int) float64 { return draw.Noise(adventure.Cell{X: a, Y: b}, salt) }
	var edge, worn []ink.Point
	corners := scrapArea().Grown(-0.1).Corners()
	for side, from := range corners {
		way := corners[(side+1)%4].Minus(from)
		inwards, steps := draw.LeftOf(from, from.Plus(way)).Times(-1), int(way.Length()/0.3)
		for step := 4; step < steps-3; step++ {
			share := float64(step%11) / 11
			depth := 0.2 + 0.85*(vary(side, step/11)*(1-share)+vary(side, step/11+1)*share) + 0.2*vary(side+4, step)
			at := from.Plus(way.Times(float64(step) / float64(steps)))
			worn = append(worn, at.Plus(inwards.Times(depth+0.3+0.2*vary(side+8, step/3))))
			if vary(side+12, step) < 0.025 { // a nick
				depth += 0.6
			}
			edge = append(edge, at.Plus(inwards.Times(depth)))
		}
	}
	under = []ink.Shape{ink.Path{Lines: [][]ink.Point{edge}, Closed: true, Fill: draw.Blend(parchment, draw.Sand, 0.22)}, ink.Path{Lines: [][]ink.Point{worn}, Closed: true, Fill: parchment}}
	for n := range 3 {
		ring := draw.Arc(ink.Point{X: 5 + (scrapWidth-10)*vary(20, n), Y: 5 + (scrapHeight-10)*vary(21, n)}, 1+1.8*vary(22, n), 0, 2*math.Pi, 9)[1:]
		under = append(under, ink.Path{Lines: draw.Swollen(draw.Swollen([][]ink.Point{ring}, 0, 0.5), 0, 0.1), Closed: true, Fill: draw.Blend(parchment, draw.Sand, 0.07)})
	}
	folds := [][]ink.Point{{{X: scrapWidth/2 - 0.3, Y: 0.2}, {X: scrapWidth/2 + 0.2, Y: scrapHeight - 0.2}}, {{X: 0.2, Y: scrapHeight/2 + 0.3}, {X: scrapWidth - 0.2, Y: scrapHeight/2 - 0.2}}}
	return append(under, ink.Path{Lines: folds, Stroke: draw.Blend(parchment, draw.Sand, 0.2), Width: 0.07}), []ink.Shape{
		ink.Path{Lines: [][]ink.Point{scrapArea().Grown(scrapBleed).Corners(), edge}, Closed: true, Fill: ink.White},
		ink.Path{Lines: [][]ink.Point{edge}, Closed: true, Stroke: draw.Blend(draw.Sepia, draw.Sand, 0.4), Width: 0.07},
	}
}

// spotMark is the X, in two strokes of a loaded brush.
func spotMark(at ink.Point, size float64) (shapes []ink.Shape) {
	s := draw.Stamp{Shapes: &shapes, At: at, Size: size}
	s.Patch(draw.RoadRed, ink.None, s.Through(-0.54, -0.4, -0.38, -0.54, 0.1, -0.06, 0.54, 0.48, 0.46, 0.52, -0.06, 0.1))
	s.Patch(draw.RoadRed, ink.None, s.Through(0.38, -0.56, 0.54, -0.42, 0.06, 0.1, -0.5, 0.54, -0.55, 0.47, -0.09, -0.07))
	return shapes
}

// trailMark is the dotted way to the X.
func trailMark(through []ink.Point, size float64) (ink.Shape, []ink.Point) {
	line := draw.Rounded(draw.Rounded(through))
	return ink.Path{Lines: draw.Dashed(line, 0.55*size, 0.3), Stroke: draw.RoadRed, Width: 0.17 * size, Round: true}, line
}

// darkness runs from 0 for white to 1 for black.
func darkness(t ink.Tone) float64 { return 1 - float64(t>>16&0xff+2*(t>>8&0xff)+t&0xff)/(4*255) }

// inOneInk redraws coloured shapes as a pen would: every colour is a wash of the same ink.
func inOneInk(shapes []ink.Shape, weight float64) []ink.Shape {
	redrawn := make([]ink.Shape, len(shapes))
	for i, shape := range shapes {
		switch s := shape.(type) {
		case ink.Path:
			if s.Fill != ink.None {
				s.Fill = draw.Blend(parchment, draw.Sepia, min(max(2*darkness(s.Fill)-0.62, 0), 1))
			}
			if s.Stroke != ink.None {
				s.Stroke, s.Width = draw.Blend(parchment, draw.Sepia, min(1.45*darkness(s.Stroke), 1)), s.Width*weight
			}
			shape = s
		case ink.Stamp: // a scrap has too few of each symbol to gain by stamping them
			var paths []ink.Shape
			for _, path := range s.Paths() {
				paths = append(paths, path)
			}
			shape = ink.Group{Shapes: inOneInk(paths, weight)}
		case ink.Text:
			s.Tone = draw.Sepia
			shape = s
		case ink.Label:
			s.Text.Tone, s.Backing.Stroke = draw.Sepia, parchment
			shape = s
		}
		redrawn[i] = shape
	}
	return redrawn
}
