// Package hexmap draws a region: whole, round a few of its hexes, or as a sketch of one journey.
package hexmap

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/emblems"
)

// leastRegionScale is the fewest points to a unit at which a keyed hex holds both its number and its site.
const leastRegionScale = 8.4

// country is a region, or a view of part of one, while it is drawn.
type country struct {
	*adventure.Region
	grid        hex.Grid
	corner      hex.Hex // the first column and row that are mapped
	labels      *labels.Labels
	view        ink.Rect
	first, last hex.Hex                     // the corners of a block of hexes that more than covers the view
	sites       map[hex.Hex]*adventure.Site // that this map shows
	zoom        float64                     // how much larger than usual names and symbols are
	page        *plot                       // what stands on the map so far
	tops        *plot                       // of the hexes, which names should leave for their numbers
	coasts      *plot                       // the shores alone
	clearings   *plot                       // round names and sites, where no scenery may even lean
	glossary    emblems.Glossary            // once it is wanted
	variants    draw.Variants
	names       []ink.Shape
	glades      [2][]ink.Shape // two coats of paler ground under names
	crowdedOut  []draw.Key     // names that have no room on the map, for the legend
	water       waterTones
	used        []string // symbols, for the legend
}

func newCountry(region *adventure.Region, view ink.Rect, forPlayers bool, l *labels.Labels) *country {
	c := &country{
		Region: region, grid: region.Grid(), corner: firstMapped(region), labels: l, view: view, zoom: 1, variants: draw.Variants{}, water: waterOf(region),
		first: hexUnder(view.Grown(3 * hexRadius).Min), last: hexUnder(view.Grown(3 * hexRadius).Max),
		sites: map[hex.Hex]*adventure.Site{}, page: newPlot(view), tops: newPlot(view), coasts: newPlot(view), clearings: newPlot(view),
	}
	for h := range c.inView {
		if site := c.hexAt(h).Site; site != nil && (!forPlayers || site.Kind.IsSettled()) {
			c.sites[h] = site
		}
	}
	return c
}

// Draw draws the referee's map of a region or, forPlayers, one that shows no more than its settlements. alsoKeyed
// is the ids of any hexes that are in the key though they have no site.
func Draw(region *adventure.Region, forPlayers bool, l *labels.Labels, alsoKeyed ...string) *draw.Figure {
	if forPlayers {
		alsoKeyed = nil
	}
	c := newCountry(region, Extent(region), forPlayers, l)
	rivers, roads := c.rivers(), c.roads()
	washes, waters := c.washes(), slices.Concat(c.waters(rivers), c.blanks())
	places := slices.Concat(c.crossings(rivers, roads), c.icons())

	// Lettering is placed before scenery, which keeps clear of it, so that names need no plates.
	numbers := c.numberKeyed(alsoKeyed)
	c.nameSettlements()
	c.nameSites()
	c.nameFeatures(rivers)
	numbers = c.numberRest(numbers)

	foot := ink.Rect{Min: ink.Point{X: c.view.Min.X, Y: c.view.Max.Y + borderWidth}, Max: c.view.Max.Plus(ink.Point{Y: borderWidth + footHeight})}
	instruments := c.instruments(foot)
	f := &draw.Figure{
		Frame:      ink.Rect{Min: c.view.Min, Max: foot.Max.Minus(ink.Point{Y: borderWidth})}.Grown(borderWidth + 0.05),
		Plan:       slices.Concat(washes, c.glades[0], c.glades[1], waters, []ink.Shape{c.hexLines()}, c.scenery(), c.roadShapes(roads), places, c.border()),
		LeastScale: leastRegionScale,
		Marks: func(scale float64) ([]ink.Shape, []ink.Link) {
			shapes, links := c.numberShapes(numbers, scale)
			return slices.Concat(shapes, c.names, instruments), links
		},
	}
	f.Sketch, f.Keys = c.plain(rivers, roads, 0.12), append(c.keys(), c.crowdedOut...)
	c.page, c.tops, c.coasts, c.clearings = nil, nil, nil, nil // the figure outlives them, and on a large map they are heavy
	return f
}

// Extent returns the least rectangle that holds all of a region's hexes.
func Extent(region *adventure.Region) ink.Rect {
	first, last := firstMapped(region), region.Grid().Last()
	return ink.Rect{
		Min: ink.Point{X: hexCentre(first).X - hexRadius, Y: hexHeight * float64(first.Row-1)},
		Max: ink.Point{X: hexCentre(last).X + hexRadius, Y: hexHeight * (float64(last.Row) + 0.5)},
	}
}

func (c *country) uses(symbol string) {
	if !slices.Contains(c.used, symbol) {
		c.used = append(c.used, symbol)
	}
}

// hexAt carries the ground on past the map's edge, so that it meets the border squarely.
func (c *country) hexAt(h hex.Hex) *adventure.Hex {
	last := c.grid.Last()
	return &c.Hexes[c.grid.Index(hex.Hex{Col: min(max(h.Col, c.corner.Col), last.Col), Row: min(max(h.Row, c.corner.Row), last.Row)})]
}

func (c *country) terrainAt(h hex.Hex) string { return c.hexAt(h).Terrain }

// block yields every hex in or near the view, on the map or not, in the order of their ids.
func (c *country) block(yield func(hex.Hex) bool) {
	for col := c.first.Col; col <= c.last.Col; col++ {
		for row := c.first.Row; row <= c.last.Row; row++ {
			if !yield(hex.Hex{Col: col, Row: row}) {
				return
			}
		}
	}
}

func (c *country) inBlock(h hex.Hex) bool {
	return h.Col >= c.first.Col && h.Row >= c.first.Row && h.Col <= c.last.Col && h.Row <= c.last.Row
}

// inView yields the map's hexes whose middles are in the view.
func (c *country) inView(yield func(hex.Hex) bool) {
	for h := range c.block {
		if c.isMapped(h) && c.view.Holds(draw.SquareAt(hexCentre(h), 0)) && !yield(h) {
			return
		}
	}
}
