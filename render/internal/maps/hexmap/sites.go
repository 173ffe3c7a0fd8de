package hexmap

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/alien"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/emblems"
)

// siteAt returns where a hex's site stands: a little low, to leave room for its number.
func siteAt(h hex.Hex) ink.Point { return hexCentre(h).Plus(ink.Point{Y: 0.1}) }

// isWild reports whether a site is drawn as what it is, and not as one of its kind.
func isWild(site *adventure.Site) bool {
	return !site.Kind.IsSettled() && site.Kind != adventure.DungeonSite
}

// icon stamps a hex's site, and notes what the legend must explain.
func (c *country) icon(h hex.Hex, at ink.Point, size float64) ink.Stamp {
	site, terrain := c.sites[h], c.terrainAt(h)
	kind := string(site.Kind)
	if h.String() == c.Home {
		kind = "home"
	}
	if kind == "home" || !isWild(site) {
		c.uses("site-" + kind)
		return c.variants.Same(kind, at, size, func(s draw.Stamp) { c.stampSite(s, kind) })
	}
	if c.glossary == nil {
		c.glossary = emblems.NewGlossary(c.labels)
	}
	symbol := c.glossary.Of(site, terrain)
	c.uses("symbol-" + string(symbol))
	return c.variants.Same(kind+" "+string(symbol)+" "+terrain, at, size, func(s draw.Stamp) {
		if site.Kind == adventure.LairSite {
			c.uses("site-ringed")
			s = emblems.Ring(s)
		}
		emblems.Draw(s, symbol)
		emblems.Wash(s, symbol, terrain)
	})
}

func (c *country) icons() (icons []ink.Shape) {
	for h := range c.inView {
		site := c.sites[h]
		if site == nil {
			continue
		}
		at, size, half := siteAt(h), 1.25*c.zoom, ink.Point{X: 0.62, Y: 0.48}
		switch {
		case h.String() == c.Home: // and its ring
			c.page.take(ink.Rect{Min: ink.Point{X: -0.76, Y: -0.2}, Max: ink.Point{X: 0.76, Y: 0.5}}.Scaled(size).Moved(at), forbidden)
			c.page.take(ink.Rect{Min: ink.Point{X: -0.5}, Max: ink.Point{X: 0.5, Y: 0.8}}.Scaled(size).Moved(at), forbidden)
		case isWild(site): // which has more detail to show
			at, size, half = at.Plus(ink.Point{Y: 0.12}), 1.3*c.zoom, ink.Point{X: 0.52, Y: 0.52}
			if site.Kind == adventure.LairSite {
				half = ink.Point{X: 0.6, Y: 0.62}
			}
			c.clearings.take(draw.SquareAt(at, 0.6*size), 0)
		case site.Kind == adventure.StrongholdSite:
			half.X = 0.46
		}
		c.page.take(ink.Rect{Min: half.Times(-size), Max: half.Times(size)}.Moved(at), forbidden)
		icons = append(icons, c.icon(h, at, size))
	}
	return icons
}

func stampHouse(s draw.Stamp, x, y, half float64) {
	s.Patch(ink.White, ink.Black, s.Through(x-half, y, x-half, y-half*1.2, x+half, y-half*1.2, x+half, y))
	s.Patch(draw.RoofRed, ink.Black, s.Through(x-half*1.25, y-half*1.1, x, y-half*2.3, x+half*1.25, y-half*1.1))
	s.Patch(ink.Black, ink.None, s.Through(x-half/4, y, x-half/4, y-half*0.7, x+half/4, y-half*0.7, x+half/4, y))
}

// stampSite draws a place as it looks from the road.
func (c *country) stampSite(s draw.Stamp, kind string) {
	if c.World != nil && (kind == "village" || kind == "town" || kind == "home") {
		alien.Settlement(s, c.World.Dwellings, kind)
		return
	}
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
	case "ringed":
		emblems.Ring(s)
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
