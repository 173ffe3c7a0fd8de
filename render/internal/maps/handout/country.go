package handout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/hexmap"
)

// countryHandout sketches the country between a hex and the nearest settlement, to fill a scrap.
func countryHandout(region *adventure.Region, spot hex.Hex, l *labels.Labels) (drawing, lettering []ink.Shape) {
	way := hexmap.WayThrough(wayOverland(region, spot))
	wanted := draw.BoundsOf(way)
	const clearance = 5.2 // between the way and the scrap's edge
	scale := min((scrapWidth-3*clearance)/max(wanted.Size().X, 1), (scrapHeight-2*clearance)/max(wanted.Size().Y, 1), 1.45)
	view := draw.WindowOn(wanted.Centre(), scrapArea().Size().Times(1/scale), hexmap.Extent(region).Grown(4/scale))
	trail, line := trailMark(way, 1/scale)
	s := hexmap.DrawSketch(region, hexmap.View{Area: view, Scale: scale, Margin: scrapMargin}, line, l)
	tracks := ink.Path{Lines: s.Tracks, Stroke: draw.Sepia, Width: 0.09}
	drawing = slices.Concat(
		inOneInk(s.Rivers, 0.7), shoresOf(s), inOneInk(append(s.Scenery, tracks), s.Zoom),
		[]ink.Shape{trail}, inOneInk(s.Places, 1.2*s.Zoom), spotMark(way[len(way)-1], 1.9/scale),
	)
	onScrap := func(shapes []ink.Shape) []ink.Shape {
		return []ink.Shape{ink.Group{Offset: view.Min.Times(-scale), Scale: scale, Shapes: shapes}}
	}
	return onScrap(drawing), onScrap(inOneInk(s.Lettering, 1))
}

// shoresOf draws each with a line of ripples off it.
func shoresOf(s hexmap.Sketch) (shapes []ink.Shape) {
	for _, shore := range s.Shores {
		fill := draw.Blend(parchment, draw.Cream, 0.7)
		if shore.IsLake {
			fill = draw.Blend(parchment, draw.Granite, 0.2)
		}
		shapes = append(shapes,
			ink.Path{Lines: shore.Outlines, Closed: true, Fill: fill, Stroke: draw.Sepia, Width: 0.08 * s.Zoom},
			ink.Path{Lines: shore.Ripples, Closed: true, Stroke: draw.Granite, Width: 0.035 * s.Zoom, Dash: []float64{0.9, 0.25}})
	}
	return shapes
}

// wayOverland returns the hexes from the nearest settlement to a spot, round water and mountains if that is not far.
func wayOverland(region *adventure.Region, spot hex.Hex) []hex.Hex {
	grid := region.Grid()
	way := grid.Path(spot, func(_, to hex.Hex) int {
		switch region.Hexes[grid.Index(to)].Terrain {
		case "water", adventure.Unmapped:
			return 12
		case "mountains":
			return 3
		}
		return 2
	}, func(h hex.Hex) bool {
		site := region.Hexes[grid.Index(h)].Site
		return h != spot && site != nil && site.Kind.IsSettled()
	})
	if way == nil {
		return []hex.Hex{spot}
	}
	slices.Reverse(way)
	return way
}
