package cartography

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// countryHandout sketches the country between a hex and the nearest settlement, to fill a scrap.
func countryHandout(region *adventure.Region, spot hex.Hex, l *labels.Labels) (drawing, lettering []ink.Shape) {
	var way []ink.Point
	for _, h := range wayOverland(region, spot) {
		way = append(way, siteAt(h).Plus(ink.Polar(2*math.Pi*hexNoise(h, 70), 0.55)))
	}
	way[0], way[len(way)-1] = siteAt(hexUnder(way[0])), siteAt(spot)
	wanted := boundsOf(way)
	const clearance = 5.2 // between the way and the scrap's edge
	scale := min((scrapWidth-3*clearance)/max(wanted.Size().X, 1), (scrapHeight-2*clearance)/max(wanted.Size().Y, 1), 1.45)
	view := windowOn(wanted.Centre(), scrapArea().Size().Times(1/scale), extentOf(region).Grown(4/scale))

	c := newCountry(region, view.Grown(-0.2/scale), true, l)
	c.zoom, c.page = max(1.25/scale, 1), newPlot(view.Grown(-scrapMargin/scale))
	for h := range c.sites {
		if !c.page.within.Holds(squareAt(siteAt(h), 0.7*c.zoom)) {
			delete(c.sites, h)
		}
	}
	trail, line := trailMark(way, 1/scale)
	c.page.takeLine(line, 0.2/scale, 8)
	c.page.take(squareAt(siteAt(spot), 1.05/scale), forbidden)
	rivers, roads := c.rivers(), c.roads()
	ground := c.sketchWaters(rivers)
	var tracks [][]ink.Point
	for _, r := range roads {
		tracks = append(tracks, dashed(r.line, 0.7*c.zoom, 0.7)...)
	}
	places := slices.Concat(c.crossings(rivers, roads), c.icons())
	instruments := c.cornerInstruments(scale)
	c.nameSettlements()
	c.nameFeatures(rivers)
	drawing = slices.Concat(
		ground, inOneInk(slices.Concat(c.scenery(), []ink.Shape{ink.Path{Lines: tracks, Stroke: sepia, Width: 0.09}}), c.zoom),
		[]ink.Shape{trail}, inOneInk(places, 1.2*c.zoom), spotMark(siteAt(spot), 1.9/scale),
	)
	onScrap := func(shapes []ink.Shape) []ink.Shape {
		return []ink.Shape{ink.Group{Offset: view.Min.Times(-scale), Scale: scale, Shapes: shapes}}
	}
	return onScrap(drawing), onScrap(inOneInk(slices.Concat(c.names, instruments), 1))
}

// wayOverland returns the hexes from the nearest settlement to a spot, round water and mountains if that is not far.
func wayOverland(region *adventure.Region, spot hex.Hex) []hex.Hex {
	grid := hex.Grid{Width: region.Width, Height: region.Height}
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

// sketchWaters draws rivers, and shores with a line of ripples off them.
func (c *country) sketchWaters(rivers []reach) []ink.Shape {
	banks, streams := c.riverShapes(rivers)
	shapes := inOneInk(slices.Concat(banks, streams), 0.7)
	for _, terrain := range c.layers() {
		if !hasShore(terrain) {
			continue
		}
		rough, shores := c.shores(terrain)
		fill, seawards := blend(parchment, cream, 0.7), 0.5
		if terrain == "water" {
			fill, seawards = blend(parchment, granite, 0.2), -0.3
		}
		shapes = append(shapes, ink.Path{Lines: c.trimmed(shores), Closed: true, Fill: fill, Stroke: sepia, Width: 0.08 * c.zoom},
			ink.Path{Lines: c.trimmed(swollen(rough, seawards, 0.04)), Closed: true, Stroke: granite, Width: 0.035 * c.zoom, Dash: []float64{0.9, 0.25}})
	}
	return shapes
}

// cornerInstruments puts a compass and a scale each in the emptiest corner that is left.
func (c *country) cornerInstruments(scale float64) []ink.Shape {
	corner := func(size ink.Point) ink.Rect {
		var best ink.Rect
		least, half := math.Inf(1), size.Times(0.5/scale)
		for _, at := range (ink.Rect{Min: c.page.within.Min.Plus(half), Max: c.page.within.Max.Minus(half)}).Grown(-0.01).Corners() {
			if area := (ink.Rect{Min: at.Minus(half), Max: at.Plus(half)}); c.page.cost(area) < least {
				best, least = area, c.page.cost(area)
			}
		}
		c.page.take(best, forbidden)
		return best
	}
	rose := corner(ink.Point{X: 4.2, Y: 5.3})
	shapes := compassRose(rose.Centre().Plus(ink.Point{Y: 0.5 / scale}), 2/scale, c.labels.Say("compass-north"), 1/scale)
	hexes := int(math.Ceil(0.7 / scale))
	bar := corner(ink.Point{X: 2*float64(hexes)*hexHeight*scale + 2, Y: 1.7})
	return append(shapes, c.scaleBar(bar.Min.Plus(ink.Point{X: 0.2, Y: 1.2}.Times(1/scale)), 2, hexes, 0.9/scale)...)
}
