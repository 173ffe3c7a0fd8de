package hexmap

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Sketch is a stretch of country as a traveller knows it: no hexes, and no sites but the settlements. It comes in layers,
// from the lowest up, for the caller to ink in a hand of its own.
type Sketch struct {
	Zoom      float64 // how much larger than usual its names and symbols are
	Rivers    []ink.Shape
	Shores    []Shore
	Scenery   []ink.Shape
	Tracks    [][]ink.Point // the dashes of the roads
	Places    []ink.Shape
	Lettering []ink.Shape // names, a compass and a scale
}

// Shore is the edge of lakes, or of islands or clouds.
type Shore struct {
	IsLake            bool
	Outlines, Ripples [][]ink.Point
}

// View is the part of a region that a Sketch shows.
type View struct {
	Area   ink.Rect
	Scale  float64 // by which it will be enlarged
	Margin float64 // that symbols and lettering leave, once it is enlarged
}

// WayThrough returns a wandering line through some hexes, from the site of the first to that of the last.
func WayThrough(hexes []hex.Hex) (way []ink.Point) {
	for _, h := range hexes {
		way = append(way, siteAt(h).Plus(ink.Polar(2*math.Pi*hexNoise(h, 70), 0.55)))
	}
	way[0], way[len(way)-1] = siteAt(hexes[0]), siteAt(hexes[len(hexes)-1])
	return way
}

// DrawSketch keeps clear of a trail, and leaves room at its end for a mark.
func DrawSketch(region *adventure.Region, view View, trail []ink.Point, l *labels.Labels) Sketch {
	c := newCountry(region, view.Area.Grown(-0.2/view.Scale), true, l)
	c.zoom, c.page = max(1.25/view.Scale, 1), newPlot(view.Area.Grown(-view.Margin/view.Scale))
	for h := range c.sites {
		if !c.page.within.Holds(draw.SquareAt(siteAt(h), 0.7*c.zoom)) {
			delete(c.sites, h)
		}
	}
	c.page.takeLine(trail, 0.2/view.Scale, 8)
	c.page.take(draw.SquareAt(trail[len(trail)-1], 1.05/view.Scale), forbidden)

	rivers, roads := c.rivers(), c.roads()
	banks, streams := c.riverShapes(rivers)
	s := Sketch{Zoom: c.zoom, Rivers: slices.Concat(banks, streams), Shores: c.sketchShores()}
	for _, r := range roads {
		s.Tracks = append(s.Tracks, draw.Dashed(r.line, 0.7*c.zoom, 0.7)...)
	}
	s.Places = slices.Concat(c.crossings(rivers, roads), c.icons())
	instruments := c.cornerInstruments(view.Scale)
	c.nameSettlements()
	c.nameFeatures(rivers)
	s.Scenery = c.scenery()
	s.Lettering = slices.Concat(c.names, instruments)
	return s
}

func (c *country) sketchShores() (shores []Shore) {
	for _, terrain := range c.layers() {
		if !hasShore(terrain) {
			continue
		}
		rough, outlines := c.shores(terrain)
		isLake, seawards := terrain == "water", 0.5
		if isLake {
			seawards = -0.3
		}
		shores = append(shores, Shore{isLake, c.trimmed(outlines), c.trimmed(draw.Swollen(rough, seawards, 0.04))})
	}
	return shores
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
	shapes := draw.CompassRose(rose.Centre().Plus(ink.Point{Y: 0.5 / scale}), 2/scale, c.labels.Say("compass-north"), 1/scale)
	hexes := int(math.Ceil(0.7 / scale))
	bar := corner(ink.Point{X: 2*float64(hexes)*hexHeight*scale + 2, Y: 1.7})
	return append(shapes, c.scaleBar(bar.Min.Plus(ink.Point{X: 0.2, Y: 1.2}.Times(1/scale)), 2, hexes, 0.9/scale)...)
}
