package hexmap

import (
	"cmp"
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The size of a tag that gives a hex's symbol and number on an inset, in points.
const (
	tagWidth  = 31
	tagHeight = 11.5
	tagGap    = 7
)

// hexInset draws the country round some hexes, to fill a box on a page. The hexes are ringed, and tags on either side
// of their columns give their numbers, so that it can be read however many rows there are. Its units are points.
func hexInset(region *adventure.Region, forPlayers bool, l *labels.Labels, ids []string, box ink.Rect) ([]ink.Shape, []ink.Link) {
	grid := region.Grid()
	hexes := grid.Course(slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		_, found := grid.Find(id)
		return !found
	}))
	if len(hexes) == 0 {
		return nil, nil
	}
	var centres []ink.Point
	for _, h := range hexes {
		centres = append(centres, hexCentre(h))
	}
	wanted, whole := draw.BoundsOf(centres).Grown(hexRadius), Extent(region)
	rows := max(int((box.Size().Y-2)/tagHeight), 1)
	flank := float64((len(hexes)+2*rows-1)/(2*rows))*(tagWidth+1) + tagGap
	scale := max(min((box.Size().X-2*flank)/wanted.Size().X, box.Size().Y/min(wanted.Size().Y+hexHeight, whole.Size().Y), 7), 0.05)

	// The window slides to show as much of the map as it can, but leaves room for the tags.
	window := draw.WindowOn(wanted.Centre(), box.Size().Times(1/scale), whole)
	slide := min(wanted.Min.X-flank/scale-window.Min.X, 0) + max(wanted.Max.X+flank/scale-window.Max.X, 0)
	window = window.Moved(ink.Point{X: slide})
	const mostColumns = 22 // on each side, which bounds the cost on a large map
	near := wanted.Grown(mostColumns * 1.5 * hexRadius)
	c := newCountry(region, ink.Rect{Min: draw.NearestIn(near, draw.NearestIn(whole, window.Min)), Max: draw.NearestIn(near, draw.NearestIn(whole, window.Max))}, forPlayers, l)
	offset := box.Min.Minus(window.Min.Times(scale))
	west, east := min(c.view.Min.X, wanted.Min.X-flank/scale), max(c.view.Max.X, wanted.Max.X+flank/scale)
	offset.X = box.Centre().X - (west+east)/2*scale
	shapes := []ink.Shape{ink.Group{Offset: offset, Scale: scale, Shapes: c.locator(hexes, scale)}}
	band := wanted.Scaled(scale).Moved(offset)
	tags, links := c.tags(hexes, func(h hex.Hex) ink.Point { return hexCentre(h).Times(scale).Plus(offset) }, band, box, hexRadius*scale)
	return append(shapes, tags...), links
}

// locator is a plain map, with its settlements as dots and some hexes picked out.
func (c *country) locator(hexes []hex.Hex, scale float64) []ink.Shape {
	shapes := append(c.plain(c.rivers(), c.roads(), 0.4/scale), c.blanks()...)
	if scale > 2 {
		lines := c.hexLines()
		lines.Width = 0.15 / scale
		shapes = append(shapes, lines)
	}
	var rings, dots [][]ink.Point
	for _, h := range hexes {
		rings = append(rings, draw.Arc(hexCentre(h), hexRadius*0.94, 0, 2*math.Pi, 6)[1:])
	}
	shapes = append(shapes, ink.Path{Lines: rings, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: 0.8 / scale})
	for h := range c.inView {
		switch site := c.sites[h]; {
		case site == nil:
		case h.String() == c.Home || site.Kind == adventure.DungeonSite || scale > 3 && slices.Contains(hexes, h):
			size := min(1.9, 11/scale)
			shapes = append(shapes, c.smallSite(h, hexCentre(h), size))
		case site.Kind.IsSettled():
			dots = append(dots, draw.Arc(hexCentre(h), min(1.7/scale, 0.9), 0, 2*math.Pi, 6)[1:])
		}
	}
	return append(shapes, ink.Path{Lines: dots, Closed: true, Fill: draw.Sepia}, ink.Path{Lines: [][]ink.Point{c.view.Corners()}, Closed: true, Stroke: draw.Sepia, Width: 0.6 / scale})
}

// smallSite draws a hex's site at any size, with its lines in proportion.
func (c *country) smallSite(h hex.Hex, at ink.Point, size float64) ink.Shape {
	var symbol []ink.Shape
	if c.sites[h] != nil {
		stampSite(draw.Stamp{Shapes: &symbol, Size: 0.8}, c.siteSymbol(h))
	}
	return ink.Group{Offset: at, Scale: size / 0.8, Shapes: symbol}
}

// tags sets the western half of the hexes' tags west of their band and the rest east, each as level with its hex as
// the others allow.
func (c *country) tags(hexes []hex.Hex, place func(hex.Hex) ink.Point, band, box ink.Rect, radius float64) (shapes []ink.Shape, links []ink.Link) {
	hexes = slices.SortedStableFunc(slices.Values(hexes), func(a, b hex.Hex) int { return cmp.Or(a.Col-b.Col, a.Row&1-b.Row&1) })
	rows := max(int((box.Size().Y-2)/tagHeight), 1)
	var leaders [][]ink.Point
	for side, half := range [][]hex.Hex{hexes[:len(hexes)/2], hexes[len(hexes)/2:]} {
		for lane, group := range slices.Collect(slices.Chunk(half, rows)) {
			slices.SortStableFunc(group, func(a, b hex.Hex) int { return cmp.Compare(place(a).Y, place(b).Y) })
			x, y := band.Max.X+tagGap-1+float64(lane)*(tagWidth+1), box.Min.Y+1-tagHeight
			if side == 0 {
				x = band.Min.X - tagGap + 2 - float64(lane+1)*(tagWidth+1)
			}
			for i, h := range group {
				y = min(max(place(h).Y-tagHeight/2, y+tagHeight), box.Max.Y-1-float64(len(group)-i)*tagHeight)
				tag := ink.Rect{Min: ink.Point{X: x, Y: y + 0.5}, Max: ink.Point{X: x + tagWidth, Y: y + tagHeight - 0.5}}
				from := ink.Point{X: draw.NearestIn(tag, place(h)).X, Y: tag.Centre().Y}
				way := from.Minus(place(h))
				leaders = append(leaders, []ink.Point{from, place(h).Plus(way.Times(0.85 * radius / max(way.Length(), 1)))})
				symbol := 7.0
				if h.String() == c.Home { // whose ring is half as large again
					symbol = 4.6
				}
				shapes = append(shapes, ink.Path{Lines: [][]ink.Point{tag.Corners()}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: 0.5},
					c.smallSite(h, ink.Point{X: x + 6.5, Y: tag.Centre().Y}, symbol),
					ink.Text{Text: h.String(), Face: ink.Bold, Size: keyedPoints}.Centred(ink.Point{X: x + 21, Y: tag.Centre().Y}))
				links = append(links, ink.Link{Area: tag, To: h.String()})
			}
		}
	}
	return slices.Insert(shapes, 0, ink.Shape(ink.Path{Lines: leaders, Stroke: ink.Black, Width: 0.5})), links
}
