package hexmap

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The region's colours are muted, and differ in lightness too, so that a grey print keeps them apart.
const (
	hexLine   = ink.Colour | 0x999783
	shoreline = ink.Colour | 0x2f5873
	shallows  = ink.Colour | 0xd3e8ee
	riverBlue = ink.Colour | 0x4f86ad
	youngLeaf = ink.Colour | 0xa9c684
	leaf      = ink.Colour | 0x76a060
	deepLeaf  = ink.Colour | 0x45744c
	leafLine  = ink.Colour | 0x324d31
	grass     = ink.Colour | 0x8c9d5c
	frost     = ink.Colour | 0x8aa7bd
	thunder   = ink.Colour | 0x6f7b90
)

func (c *country) wash(terrain string) ink.Tone {
	if ground, isStrange := c.Ground(terrain); isStrange {
		return toneOf(ground)
	}
	switch terrain {
	case "woods":
		return ink.Colour | 0xcddfab
	case "jungle":
		return ink.Colour | 0x8fba8c
	case "hills":
		return ink.Colour | 0xe6d8ab
	case "mountains":
		return ink.Colour | 0xd2c5ae
	case "desert":
		return ink.Colour | 0xf9e6b4
	case "swamp":
		return ink.Colour | 0xc0d0bd
	case "arctic", "cloud":
		return ink.Colour | 0xfafcfe
	case "water", "ocean":
		return ink.Colour | 0xb2d2e2
	case "coast":
		return shallows
	case "mist", "peak":
		return ink.Colour | 0xdfe8f1
	case "reef":
		return ink.Colour | 0xbfe2d6
	case "storm", "tempest":
		return ink.Colour | 0xa3b3c6
	case "air":
		return ink.Colour | 0xc6def1
	case "island":
		return ink.Colour | 0xdde5b4
	case adventure.Unmapped:
		return draw.Cream
	}
	switch c.Climate {
	case "arid":
		return ink.Colour | 0xf0ebc8
	case "arctic":
		return ink.Colour | 0xe6ebd8
	}
	return ink.Colour | 0xeef0d0
}

// plainTerrain returns the one that the others are painted over.
func (c *country) plainTerrain() string {
	switch c.Realm {
	case "sea":
		return "ocean"
	case "sky":
		return "air"
	}
	return "open"
}

// layers returns the view's terrains in the order in which they are painted, without the plain one.
func (c *country) layers() (present []string) {
	for h := range c.inView {
		if terrain := c.terrainAt(h); !slices.Contains(present, terrain) {
			c.uses("terrain-" + terrain)
			present = append(present, terrain)
		}
	}
	slices.Sort(present)
	return slices.DeleteFunc(present, func(terrain string) bool { return terrain == c.plainTerrain() })
}

func hasShore(terrain string) bool {
	return terrain == "water" || terrain == "island" || terrain == "cloud"
}

// stretches outlines a terrain. Shallows run on under the islands, and foothills under the mountains.
func (c *country) stretches(terrain string) [][]ink.Point {
	under := map[string]string{"coast": "island", "hills": "mountains", "mist": "cloud"}[terrain]
	return c.outlines(func(t string) bool { return t == terrain || t == under && under != "" })
}

func (c *country) filled(rings [][]ink.Point, fill ink.Tone) ink.Path {
	return ink.Path{Lines: c.trimmed(rings), Closed: true, Fill: fill}
}

// washes colours each terrain in two coats, the first thinner and wider, so that one fades into the next.
func (c *country) washes() []ink.Shape {
	base := c.wash(c.plainTerrain())
	coats := [2][]ink.Shape{{ink.Path{Lines: [][]ink.Point{c.view.Corners()}, Closed: true, Fill: base}}}
	for _, terrain := range slices.DeleteFunc(c.layers(), hasShore) {
		rings := c.stretches(terrain)
		for i, by := range []float64{0.38, 0} {
			coats[i] = append(coats[i], c.filled(draw.Swollen(rings, by, 0.13), draw.Blend(base, c.wash(terrain), []float64{0.45, 1}[i])))
		}
	}
	return slices.Concat(coats[:]...)
}

// shores returns the edge of a terrain that has a sharp one, and keeps scenery off it.
func (c *country) shores(terrain string) (rough, shores [][]ink.Point) {
	rough = c.stretches(terrain)
	if terrain == "cloud" {
		shores = scalloped(rough)
	} else {
		shores = draw.Swollen(draw.Swollen(rough, 0.1, 0.2), 0, 0.1)
	}
	for _, ring := range shores {
		ring = append(slices.Clip(ring), ring[0])
		c.page.takeLine(ring, 0.07, 0.9)
		c.coasts.takeLine(ring, 0.18, 0) // wide enough to leave no gap
	}
	return rough, shores
}

// waters draws rivers, lakes, seas, islands and clouds. A river's banks stop at the shore, and its water runs through.
func (c *country) waters(rivers []reach) []ink.Shape {
	banks, streams := c.riverShapes(rivers)
	shapes := banks
	for _, terrain := range c.layers() {
		if !hasShore(terrain) {
			continue
		}
		rough, shores := c.shores(terrain)
		edged := ink.Path{Lines: c.trimmed(shores), Closed: true, Fill: c.wash(terrain), Stroke: c.water.shore, Width: 0.065}
		switch terrain {
		case "water":
			edged.Fill = c.water.shallows
			shapes = slices.Concat(shapes, []ink.Shape{edged}, streams, []ink.Shape{
				c.filled(draw.Swollen(rough, -0.26, 0.08), draw.Blend(c.water.shallows, c.wash(terrain), 0.5)), c.filled(draw.Swollen(rough, -0.6, 0.08), c.wash(terrain)),
			})
			streams = nil
		case "island":
			edged.Fill = c.wash("desert")
			shapes = append(shapes, c.filled(draw.Swollen(rough, 0.46, 0.05), draw.Blend(shallows, ink.White, 0.6)), edged, c.filled(draw.Swollen(rough, -0.2, 0.06), c.wash(terrain)))
		default:
			shapes = append(shapes, c.filled(draw.Swollen(rough, 0.42, 0.05), draw.Blend(c.wash("air"), frost, 0.3)), edged)
		}
	}
	return append(shapes, streams...)
}

// scalloped turns each side of some rings into a billow.
func scalloped(rings [][]ink.Point) (billows [][]ink.Point) {
	for _, ring := range rings {
		var line []ink.Point
		for i, from := range ring {
			to := ring[(i+1)%len(ring)]
			out := draw.LeftOf(from, to).Times(to.Minus(from).Length() * 0.36)
			for step := range 6 {
				sin, cos := math.Sincos(math.Pi * float64(step) / 6)
				line = append(line, from.Plus(to.Minus(from).Times((1-cos)/2)).Plus(out.Times(sin)))
			}
		}
		billows = append(billows, line)
	}
	return billows
}

// plain draws the ground, rivers and roads with few points, for a small map whose finest line has some width.
func (c *country) plain(rivers, roads []reach, width float64) []ink.Shape {
	shapes := []ink.Shape{ink.Path{Lines: [][]ink.Point{c.view.Corners()}, Closed: true, Fill: c.wash(c.plainTerrain())}}
	var shores []ink.Shape
	for _, terrain := range c.layers() {
		if shape := c.filled(c.stretches(terrain), c.wash(terrain)); hasShore(terrain) {
			shape.Stroke, shape.Width = c.water.shore, width
			shores = append(shores, shape)
		} else {
			shapes = append(shapes, shape)
		}
	}
	thinned := func(reaches []reach) (lines [][]ink.Point) {
		for _, r := range reaches {
			n := len(r.line) - 1
			lines = append(lines, []ink.Point{r.line[0], r.line[n/3], r.line[2*n/3], r.line[n]})
		}
		return lines
	}
	return slices.Concat(shapes, []ink.Shape{ink.Path{Lines: thinned(rivers), Stroke: c.water.river, Width: 1.8 * width, Round: true}}, shores,
		[]ink.Shape{ink.Path{Lines: thinned(roads), Stroke: draw.RoadRed, Width: 1.8 * width, Dash: []float64{4 * width, 2.4 * width}}})
}
