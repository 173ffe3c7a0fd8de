package cartography

import (
	"math"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// hexRadius is the distance from a hex's centre to its corners.
const hexRadius = 1.7

// country is a region while it is drawn.
type country struct {
	*adventure.Region
	grid   hex.Grid
	sites  map[hex.Hex]*adventure.Site // that this map shows
	labels *labels.Labels
	busy   map[hex.Hex][]ink.Point // along the rivers and roads in each hex, where no tree should stand
	used   []string                // symbols, for the legend
}

// DrawRegion draws the referee's map of a region or, forPlayers, one that shows no more than its settlements.
func DrawRegion(region *adventure.Region, forPlayers bool, l *labels.Labels) *Figure {
	c := &country{
		Region: region, grid: hex.Grid{Width: region.Width, Height: region.Height}, labels: l,
		sites: map[hex.Hex]*adventure.Site{}, busy: map[hex.Hex][]ink.Point{},
	}
	for i, h := range c.grid.All() {
		if site := region.Hexes[i].Site; site != nil && (!forPlayers || site.Kind.IsSettled()) {
			c.sites[h] = site
		}
	}
	border := c.outlines(c.grid.Has)
	rivers, roads := c.rivers(), c.roads()
	washes, water := c.washes()
	ground := slices.Concat(washes, c.riverShapes(rivers), water)
	edge := ink.Path{Lines: border, Closed: true, Stroke: ink.Black, Width: 0.09}
	f := &Figure{
		Frame:      ink.Rect{Min: hexCentre(hex.Hex{Col: 1, Row: 1}), Max: hexCentre(hex.Hex{Col: c.Width, Row: c.Height})}.Grown(hexRadius + 0.2),
		Sketch:     []ink.Shape{ink.Group{Clip: border, Shapes: ground}, edge},
		LeastScale: 8.5,
		Marks:      c.marks,
	}
	f.Frame.Max.Y = hexCentre(hex.Hex{Col: 2, Row: c.Height}).Y + hexRadius
	f.Plan = slices.Concat(f.Sketch, []ink.Shape{c.hexLines()}, c.scenery(), c.roadShapes(roads), c.crossings(rivers, roads), c.icons())
	f.keys = c.keys()
	return f
}

func (c *country) uses(symbol string) {
	if !slices.Contains(c.used, symbol) {
		c.used = append(c.used, symbol)
	}
}

func hexCentre(h hex.Hex) ink.Point {
	return ink.Point{X: 1.5 * float64(h.Col), Y: math.Sqrt(3) * (float64(h.Row) - 0.5*float64(h.Col&1))}.Times(hexRadius)
}

// corner returns the one at the start of a side, going clockwise from the northern side.
func corner(h hex.Hex, side int) ink.Point {
	return hexCentre(h).Plus(ink.Polar(math.Pi*float64(side-2)/3, hexRadius))
}

func hexNoise(h hex.Hex, salt int) float64 { return noise(adventure.Cell{X: h.Col, Y: h.Row}, salt) }

// terrainAt carries the ground on past the map's edge, so that it meets the border squarely.
func (c *country) terrainAt(h hex.Hex) string {
	return c.Hexes[c.grid.Index(hex.Hex{Col: min(max(h.Col, 1), c.Width), Row: min(max(h.Row, 1), c.Height)})].Terrain
}

// outlines traces the edge of the hexes that pass a test, on the map and one hex beyond it.
func (c *country) outlines(test func(hex.Hex) bool) [][]ink.Point {
	type side struct {
		hex.Hex
		n int
	}
	inside := func(h hex.Hex) bool {
		return h.Col >= 0 && h.Row >= 0 && h.Col <= c.Width+1 && h.Row <= c.Height+1 && test(h)
	}
	var rings [][]ink.Point
	traced := map[side]bool{}
	for _, h := range (hex.Grid{Width: c.Width + 2, Height: c.Height + 2}).All() {
		if h = (hex.Hex{Col: h.Col - 1, Row: h.Row - 1}); !inside(h) {
			continue
		}
		for n, beyond := range h.Around() {
			var ring []ink.Point
			for s := (side{h, n}); !inside(beyond) && !traced[s]; {
				ring, traced[s] = append(ring, corner(s.Hex, s.n)), true
				if next := s.Around()[(s.n+1)%6]; inside(next) {
					s = side{next, (s.n + 5) % 6}
				} else {
					s.n = (s.n + 1) % 6
				}
			}
			if ring != nil {
				rings = append(rings, ring)
			}
		}
	}
	return rings
}

// washes colours each terrain inside a soft outline. Open water comes apart, to be laid over the rivers' mouths.
func (c *country) washes() (land, water []ink.Shape) {
	var present []string
	for _, h := range c.Hexes {
		if !slices.Contains(present, h.Terrain) {
			present = append(present, h.Terrain)
		}
	}
	slices.Sort(present)
	base := map[string]string{"sea": "ocean", "sky": "air"}[c.Realm]
	land = []ink.Shape{ink.Path{Lines: c.outlines(func(hex.Hex) bool { return true }), Closed: true, Fill: wash(base)}}
	for _, terrain := range present {
		c.uses("terrain-" + terrain)
		// Shallows run on under the islands, and foothills under the peaks.
		under := map[string]string{"coast": "island", "hills": "mountains", "mist": "cloud"}[terrain]
		shape := ink.Path{Lines: c.outlines(func(h hex.Hex) bool { t := c.terrainAt(h); return t == terrain || t == under }), Closed: true, Fill: wash(terrain)}
		for i, ring := range shape.Lines {
			for j, at := range ring {
				spot := adventure.Cell{X: int(math.Round(at.X * 4)), Y: int(math.Round(at.Y * 4))}
				ring[j] = at.Plus(ink.Polar(2*math.Pi*noise(spot, 1), 0.3*noise(spot, 2)))
			}
			shape.Lines[i] = smooth(smooth(smooth(ring, true), true), true)
		}
		switch terrain {
		case base, "open":
		case "water", "island", "cloud":
			shape.Stroke, shape.Width = shoreline, 0.08
			water = append(water, shape)
		default:
			land = append(land, shape)
		}
	}
	return land, water
}

func (c *country) hexLines() ink.Shape {
	var lines [][]ink.Point
	for _, h := range c.grid.All() {
		for n, beyond := range h.Around() {
			if n < 3 && c.grid.Has(beyond) {
				lines = append(lines, []ink.Point{corner(h, n), corner(h, n+1)})
			}
		}
	}
	return ink.Path{Lines: lines, Stroke: hexLine, Width: 0.03}
}

// keys lists north and the scale, then the terrains, ways and sites that the map has.
func (c *country) keys() []key {
	middle := ink.Point{X: 0.5, Y: 0.5}
	hexagon := [][]ink.Point{arc(middle, 0.62, 0, 2*math.Pi, 6)[1:]}
	keys := []key{
		{northArrow(), c.labels.Say("legend-north")},
		{[]ink.Shape{ink.Path{Lines: hexagon, Closed: true, Stroke: ink.Dark, Width: fine}}, c.labels.Say("legend-hex", "length", c.labels.Measure("miles", c.HexMiles))},
	}
	across := [][]ink.Point{{{Y: 0.7}, {X: 0.35, Y: 0.4}, {X: 0.65, Y: 0.6}, {X: 1, Y: 0.3}}}
	for _, symbol := range slices.SortedStableFunc(slices.Values(c.used), func(a, b string) int { return -strings.Compare(a[:4], b[:4]) }) {
		var sample []ink.Shape
		switch group, kind, _ := strings.Cut(symbol, "-"); group {
		case "terrain":
			sample = []ink.Shape{ink.Path{Lines: hexagon, Closed: true, Fill: wash(kind), Stroke: hexLine, Width: 0.03}}
			upright(&sample, middle, 0.85).scenery(kind)
		case "site":
			upright(&sample, middle, 0.72).site(kind)
		case "crossing":
			upright(&sample, middle, 1).crossing(kind)
		case "flow":
			sample = c.riverShapes([]reach{{line: across[0], flow: 6}})
		default:
			sample = c.roadShapes([]reach{{line: across[0]}})
		}
		if c.labels.Has("legend-" + symbol) {
			keys = append(keys, key{sample, c.labels.Say("legend-" + symbol)})
		}
	}
	return keys
}
