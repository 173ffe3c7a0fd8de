package hexmap

import (
	"cmp"
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// nameSettlements names the home town and then the most hemmed in, each below its site if it can be, and however far off
// it must be.
func (c *country) nameSettlements() {
	var settled []hex.Hex
	urgency := map[hex.Hex]int{}
	for h := range c.inView {
		if site := c.sites[h]; site == nil || !site.Kind.IsSettled() {
			continue
		}
		if settled = append(settled, h); h.String() == c.Home {
			urgency[h] = 6
		}
		for _, near := range h.Around() {
			if c.sites[near] != nil {
				urgency[h]++
			}
		}
	}
	slices.SortStableFunc(settled, func(a, b hex.Hex) int { return urgency[b] - urgency[a] })
	for _, h := range settled {
		c.nameSettlement(h)
	}
}

func (c *country) nameSettlement(h hex.Hex) {
	style, site := ink.Text{Face: ink.Bold, Size: 0.74 * c.zoom, Tone: draw.Blend(draw.RoadRed, ink.Black, 0.35)}, siteAt(h)
	smallest := 0.66 * c.zoom
	if c.sites[h].Kind == adventure.TownSite { // whose name is larger than a village's
		style.Size, smallest = 0.9*c.zoom, 0.8*c.zoom
	}
	isDoubtful := func(area ink.Rect) bool { // as near to another settlement as to its own
		around, own := h.Around(), draw.NearestIn(area, site).Minus(site).Length()
		return slices.ContainsFunc(around[:], func(other hex.Hex) bool {
			if c.sites[other] == nil || !c.sites[other].Kind.IsSettled() {
				return false
			}
			theirs := siteAt(other).Minus(ink.Point{Y: 0.25})
			capsIt := area.Centre().Y < site.Y && area.Overlaps(draw.SquareAt(siteAt(other).Minus(ink.Point{Y: 1.7}), 0.3)) // just over its number
			return capsIt || draw.NearestIn(area, theirs).Minus(theirs).Length() < own+0.3
		})
	}
	overNumber := func(area ink.Rect) bool { // the best place left for a site that is hemmed in
		rise := hexCentre(h).Y - area.Max.Y
		return c.zoom == 1 && rise > 1.2 && rise < 1.55 && math.Abs(area.Centre().X-site.X) < 0.3
	}
	unsuited := func(area ink.Rect, limit float64) float64 {
		if overNumber(area) && !isDoubtful(area) {
			return 7
		}
		gap, off := draw.NearestIn(area, site).Minus(site).Length()/c.zoom, area.Centre().Minus(site).Times(1/c.zoom)
		cost := 3*gap + 0.35*math.Abs(off.X) + 0.4*max(-off.Y, 0)
		if gap > 1.2 {
			cost += 3
		}
		if cost < limit && gap > 1.2 && c.isBarred(area, site) {
			cost += 20
		}
		if cost < limit && isDoubtful(area) {
			cost += 10
		}
		return cost
	}
	name := c.sites[h].Name
	for _, search := range []struct {
		name  string
		rings int
		step  float64
	}{{name, 24, 0.11}, {name, 30, 0.25}, {hyphenated(name), 30, 0.11}} {
		ways := settings(style, search.name, smallest)
		if area, placed := c.placeName(ways, spotsNear(site, search.rings, search.step*c.zoom), unsuited); placed {
			c.tops.take(area.Grown(0.3*c.zoom), 8) // two names that touch read as one
			gap := 1.2
			if isDoubtful(area) {
				gap = 0.8
			} else if overNumber(area) {
				return
			}
			c.lead(area, site, gap*c.zoom, 0.5*c.zoom)
			return
		}
	}
	c.footnote(name, h)
}

// nameSites letters the dungeons, and the referee's labels on other sites that are no settlements.
func (c *country) nameSites() {
	for h := range c.inView {
		site, name := c.sites[h], c.hexAt(h).Label
		if site == nil || site.Kind.IsSettled() {
			continue
		}
		style, smallest := ink.Text{Face: ink.Italic, Size: 0.6, Tone: ink.Black}, 0.48
		if site.Kind == adventure.DungeonSite {
			name, style.Face, style.Size, smallest = cmp.Or(name, site.Name), ink.Bold, 0.74, 0.66
		}
		if name == "" {
			continue
		}
		foot := siteAt(h).Plus(ink.Point{Y: 0.9})
		area, placed := c.placeName(settings(style, name, smallest), spotsNear(foot, 28, 0.11), func(area ink.Rect, limit float64) float64 {
			cost := 4*area.Centre().Minus(foot).Length() + 2*max(area.Size().X-2*hexRadius, 0)
			if cost < limit && c.isBarred(area, siteAt(h)) {
				cost += 20
			}
			return cost
		})
		if !placed {
			c.footnote(name, h)
		} else if hexUnder(area.Centre()) != h {
			c.lead(area, siteAt(h), 0.9, 0.5)
		}
	}
}

// nameFeatures names the country, the smallest stretches first, for they have the fewest places to choose from.
func (c *country) nameFeatures(rivers []reach) {
	courses := map[hex.Hex][]ink.Point{}
	for _, r := range rivers {
		courses[r.hex] = append(courses[r.hex], r.line[len(r.line)/4], r.line[len(r.line)/2], r.line[len(r.line)*3/4])
	}
	for _, feature := range slices.SortedStableFunc(slices.Values(c.Features), func(a, b adventure.Feature) int { return len(a.Hexes) - len(b.Hexes) }) {
		hexes := slices.DeleteFunc(c.grid.Course(feature.Hexes), func(h hex.Hex) bool { return !c.page.within.Holds(draw.SquareAt(hexCentre(h), 0)) })
		if len(hexes) > 0 {
			c.nameFeature(feature, hexes, courses)
		}
	}
}

// nameFeature keeps a name on its own ground, or beside its own river, and near the middle.
func (c *country) nameFeature(feature adventure.Feature, hexes []hex.Hex, courses map[hex.Hex][]ink.Point) {
	style := ink.Text{Face: ink.Italic, Size: c.zoom * min(0.68+0.07*math.Sqrt(float64(len(hexes))), 1.15), Tone: draw.Blend(draw.Sepia, ink.Black, 0.3)}
	flows := feature.Kind == "river" || feature.Kind == "current"
	if flows {
		style.Size = 0.74 * c.zoom
	}
	if flows || feature.Kind == "sea" || feature.Kind == "lake" {
		style.Tone = draw.Blend(c.water.shore, ink.Black, 0.3)
	}
	var middle ink.Point
	own := map[hex.Hex]bool{}
	for _, h := range hexes {
		middle, own[h] = middle.Plus(hexCentre(h).Times(1/float64(len(hexes)))), true
	}
	slices.SortStableFunc(hexes, func(a, b hex.Hex) int {
		return cmp.Compare(hexCentre(a).Minus(middle).Length(), hexCentre(b).Minus(middle).Length())
	})
	var spots, anchors []ink.Point
	for _, h := range hexes[:min(len(hexes), 9)] {
		if flows && courses[h] != nil {
			spots, anchors = append(spots, spotsNear(hexCentre(h), 5, 0.31*c.zoom)...), append(anchors, courses[h]...)
		} else {
			spots, anchors = append(spots, spotsNear(hexCentre(h), 4, 0.27)...), append(anchors, hexCentre(h))
		}
	}
	nearest := func(area ink.Rect) (to ink.Point, gap float64) {
		gap = forbidden
		for _, anchor := range anchors {
			if d := draw.NearestIn(area, anchor).Minus(anchor); d.Dot(d) < gap {
				to, gap = anchor, d.Dot(d)
			}
		}
		return to, math.Sqrt(gap)
	}
	unsuited := func(area ink.Rect, limit float64) float64 {
		cost := 0.12 * area.Centre().Minus(middle).Length()
		if cost >= limit {
			return cost
		}
		to, gap := nearest(area)
		if gap > 1.1 && c.isBarred(area, to) {
			cost += 10
		}
		if flows {
			return cost + 4*gap
		}
		for n := range 6 { // along its top and bottom by turns
			if !own[hexUnder(area.Min.Plus(ink.Point{X: area.Size().X * float64(n) / 5, Y: area.Size().Y * (0.15 + 0.7*float64(n%2))}))] {
				cost += 1.8
			}
		}
		return cost + max(gap-1, 0)
	}
	ways := settings(style, feature.Name, max(style.Size*0.8, 0.68*c.zoom))
	area, placed := c.placeName(ways, spots, unsuited)
	if !placed {
		area, placed = c.placeName(ways, spotsNear(anchors[0], 30, 0.25*c.zoom), unsuited)
	}
	switch to, _ := nearest(area); {
	case !placed:
		c.footnote(feature.Name, hexes[0])
	case flows:
		c.lead(area, to, 1, 0.1)
	case !own[hexUnder(area.Centre())]:
		c.lead(area, to, 1.1, 0.7)
	}
}
