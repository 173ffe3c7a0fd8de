package hexmap

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// siteAt returns where a hex's site stands: a little low, to leave room for its number.
func siteAt(h hex.Hex) ink.Point { return hexCentre(h).Plus(ink.Point{Y: 0.1}) }

// siteSymbol names the symbol of a hex's site.
func (c *country) siteSymbol(h hex.Hex) string {
	if h.String() == c.Home {
		return "home"
	}
	return string(c.sites[h].Kind)
}

func (c *country) icons() []ink.Shape {
	var all batch
	for h := range c.inView {
		if c.sites[h] == nil {
			continue
		}
		var symbol []ink.Shape
		size, half := 1.15*c.zoom, ink.Point{X: 0.46, Y: 0.48}
		if kind := c.sites[h].Kind; kind == adventure.TownSite || kind == adventure.VillageSite || kind == adventure.DungeonSite {
			half.X = 0.62
		}
		if c.siteSymbol(h) == "home" { // its ring
			c.page.take(ink.Rect{Min: ink.Point{X: -0.76, Y: -0.2}, Max: ink.Point{X: 0.76, Y: 0.5}}.Scaled(size).Moved(siteAt(h)), forbidden)
			c.page.take(ink.Rect{Min: ink.Point{X: -0.5}, Max: ink.Point{X: 0.5, Y: 0.8}}.Scaled(size).Moved(siteAt(h)), forbidden)
		}
		c.uses("site-" + c.siteSymbol(h))
		c.page.take(ink.Rect{Min: half.Times(-size), Max: half.Times(size)}.Moved(siteAt(h)), forbidden)
		stampSite(draw.Stamp{Shapes: &symbol, At: siteAt(h), Size: size}, c.siteSymbol(h))
		all.add(symbol)
	}
	return all.shapes()
}

func stampHouse(s draw.Stamp, x, y, half float64) {
	s.Patch(ink.White, ink.Black, s.Through(x-half, y, x-half, y-half*1.2, x+half, y-half*1.2, x+half, y))
	s.Patch(draw.RoofRed, ink.Black, s.Through(x-half*1.25, y-half*1.1, x, y-half*2.3, x+half*1.25, y-half*1.1))
	s.Patch(ink.Black, ink.None, s.Through(x-half/4, y, x-half/4, y-half*0.7, x+half/4, y-half*0.7, x+half/4, y))
}

// stampSite draws a place as it looks from the road.
func stampSite(s draw.Stamp, kind string) {
	switch kind {
	case "village":
		stampHouse(s, 0.04, 0.06, 0.2)
		stampHouse(s, -0.33, 0.34, 0.2)
		stampHouse(s, 0.3, 0.42, 0.22)
	case "town", "home":
		wall := ink.White
		if kind == "home" {
			wall = ink.Colour | 0xf3cd62
			s.Patch(draw.Cream, draw.RoadRed, s.Ring(0, 0.08, 0.77, 24))
			s.Patch(ink.None, draw.RoadRed, s.Ring(0, 0.08, 0.7, 24))
		}
		s.Patch(ink.White, ink.Black, s.Through(-0.1, 0.2, -0.1, -0.2, 0.1, -0.2, 0.1, 0.2))
		s.Patch(draw.RoofRed, ink.Black, s.Through(-0.15, -0.2, 0, -0.54, 0.15, -0.2))
		stampHouse(s, -0.25, 0.16, 0.16)
		stampHouse(s, 0.25, 0.16, 0.16)
		s.Patch(wall, ink.Black, s.Through(-0.6, 0.46, -0.6, -0.04, -0.4, -0.04, -0.4, 0.14, 0.4, 0.14, 0.4, -0.04, 0.6, -0.04, 0.6, 0.46))
		s.Patch(draw.RoofRed, ink.Black, s.Through(-0.65, -0.04, -0.5, -0.28, -0.35, -0.04), s.Through(0.65, -0.04, 0.5, -0.28, 0.35, -0.04))
		s.Patch(ink.Black, ink.None, s.Through(-0.1, 0.46, -0.1, 0.29, 0, 0.21, 0.1, 0.29, 0.1, 0.46))
	case "stronghold":
		s.Patch(draw.Sepia, draw.Cream, s.Through(
			-0.4, 0.48, -0.3, -0.1, -0.42, -0.18, -0.42, -0.5, -0.23, -0.5, -0.23, -0.34, -0.1, -0.34, -0.1, -0.5,
			0.1, -0.5, 0.1, -0.34, 0.23, -0.34, 0.23, -0.5, 0.42, -0.5, 0.42, -0.18, 0.3, -0.1, 0.4, 0.48,
		))
		s.Patch(draw.Cream, ink.None, s.Through(-0.1, 0.46, -0.1, 0.22, 0, 0.12, 0.1, 0.22, 0.1, 0.46), s.Through(-0.03, 0, -0.03, -0.18, 0.03, -0.18, 0.03, 0))
	case "lair": // a paw's print
		s.Patch(draw.Cream, draw.RoadRed, s.Ring(0, 0, 0.46, 16))
		s.Patch(draw.RoadRed, ink.None, s.Through(-0.2, 0.2, -0.08, 0.01, 0.08, 0.01, 0.2, 0.2, 0.13, 0.3, 0, 0.26, -0.13, 0.3),
			s.Ring(-0.26, -0.04, 0.085, 7), s.Ring(-0.1, -0.21, 0.09, 7), s.Ring(0.1, -0.21, 0.09, 7), s.Ring(0.26, -0.04, 0.085, 7))
	case "ruin":
		s.Patch(paleStone, ink.Black, s.Through(-0.42, 0.42, -0.38, -0.44, -0.24, -0.44, -0.24, -0.33, -0.1, -0.36, -0.02, -0.12, 0.08, -0.08, 0.1, 0.14, 0.24, 0.18, 0.26, -0.06, 0.4, 0.02, 0.44, 0.42))
		s.Patch(ink.Black, ink.None, s.Through(-0.26, 0.42, -0.26, 0.18, -0.16, 0.08, -0.06, 0.18, -0.06, 0.42), s.Through(-0.27, -0.06, -0.27, -0.22, -0.18, -0.22, -0.18, -0.06))
	case "landmark":
		s.Patch(ink.White, ink.Black, s.Through(-0.3, 0.45, -0.3, 0.32, -0.17, 0.32, -0.11, -0.3, 0, -0.48, 0.11, -0.3, 0.17, 0.32, 0.3, 0.32, 0.3, 0.45))
		s.Patch(draw.Sepia, ink.None, s.Through(0, -0.48, 0.11, -0.3, 0.17, 0.32, 0.3, 0.32, 0.3, 0.45, 0.02, 0.45))
	case "dungeon":
		s.Patch(draw.RoofRed, ink.Black, s.Through(-0.6, 0.52, -0.6, -0.16, -0.34, -0.52, 0.34, -0.52, 0.6, -0.16, 0.6, 0.52))
		s.Patch(ink.Black, draw.Cream, s.Through(-0.36, 0.48, -0.36, -0.08, -0.19, -0.3, 0.19, -0.3, 0.36, -0.08, 0.36, 0.48))
		s.Stroke(draw.Cream, 0.07*s.Size, s.Through(-0.27, 0.34, 0.27, 0.34), s.Through(-0.18, 0.17, 0.18, 0.17), s.Through(-0.1, 0.01, 0.1, 0.01))
	}
}

func stampCrossing(s draw.Stamp, kind string) {
	switch kind {
	case "bridge":
		s.Patch(draw.Cream, ink.Black, s.Through(-0.38, 0.19, -0.38, -0.08, 0, -0.21, 0.38, -0.08, 0.38, 0.19, 0.19, 0.19, 0.12, 0.02, -0.12, 0.02, -0.19, 0.19))
	case "ford":
		s.Patch(draw.Cream, ink.Black, s.Ring(-0.26, 0, 0.11, 8), s.Ring(0, 0, 0.11, 8), s.Ring(0.26, 0, 0.11, 8))
	default:
		s.Patch(draw.Cream, shoreline, s.Ring(0, 0, 0.24, 12), s.Ring(0, 0, 0.1, 8))
	}
}
