package hexmap

import (
	"math"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// rivers draws each reach once, however many rivers share it.
func (c *country) rivers() []reach {
	var passages [][3]hex.Hex
	flow, drawn := map[hex.Hex]int{}, map[[3]hex.Hex]bool{}
	for _, ids := range c.Rivers {
		course, own := c.grid.Course(ids), 0
		for i, h := range course {
			if flow[h] == 0 {
				own++
			}
			flow[h] += max(own, 1)
			before, after := course[max(i-1, 0)], course[min(i+1, len(course)-1)]
			if after == h && c.terrainAt(h) != "water" {
				after = c.offTheMap(before, h)
			}
			if passage := [3]hex.Hex{before, h, after}; c.inBlock(h) && !drawn[passage] {
				passages, drawn[passage] = append(passages, passage), true
			}
			if !c.isMapped(after) { // on to the border
				passages, flow[after] = append(passages, [3]hex.Hex{h, after, c.offTheMap(h, after)}), flow[h]
			}
		}
	}
	reaches := make([]reach, len(passages))
	for i, p := range passages {
		reaches[i] = c.through(p[0], p[1], p[2], true)
		if reaches[i].flow = [2]int{flow[p[0]], flow[p[1]]}; p[0] == p[1] {
			reaches[i].flow[0] = 0
		}
	}
	return c.shown(reaches, func(r reach) float64 { return riverHalf(r.flow[1]) + 0.05 }, 2)
}

// offTheMap returns the hex beyond the edge that a river leaves for, or its last if that is not on the edge.
func (c *country) offTheMap(before, last hex.Hex) hex.Hex {
	best, middle := last, Extent(c.Region).Centre()
	merit := func(h hex.Hex) float64 {
		return float64(hex.Distance(before, h)) + hexCentre(h).Minus(middle).Length()/100
	}
	for _, beyond := range last.Around() {
		if !c.isMapped(beyond) && (best == last || merit(beyond) > merit(best)) {
			best = beyond
		}
	}
	return best
}

// riverHalf is half the width of a river with so many hexes above it.
func riverHalf(flow int) float64 { return min(0.02+0.042*math.Sqrt(float64(flow)), 0.27) }

// riverShapes returns rivers as dark bands that widen downstream, and the paler water to lay over them. Off the land
// they are currents, which have arrows and no banks.
func (c *country) riverShapes(reaches []reach) (banks, water []ink.Shape) {
	var currents [][]ink.Point
	for _, r := range reaches {
		if c.IsOverland() {
			c.uses("flow-river")
			banks = append(banks, ink.Path{Lines: r.band(0), Closed: true, Fill: c.water.bank})
			if riverHalf(r.flow[1]) > 0.08 {
				water = append(water, ink.Path{Lines: r.band(0.055), Closed: true, Fill: c.water.stream})
			}
			continue
		}
		c.uses("flow-current")
		tip, back := r.line[len(r.line)/2], r.line[len(r.line)/2-1]
		angle := math.Atan2(back.Y-tip.Y, back.X-tip.X)
		currents = append(currents, r.line, []ink.Point{tip.Plus(ink.Polar(angle+0.5, 0.42)), tip, tip.Plus(ink.Polar(angle-0.5, 0.42))})
	}
	return append(banks, ink.Path{Lines: currents, Stroke: riverBlue, Width: 0.09, Round: true}), water
}

// band outlines a reach of river, less a bank on each side. Its ends overlap the next, so that no seam shows.
func (r reach) band(bank float64) [][]ink.Point {
	last := len(r.line) - 1
	ring := make([]ink.Point, 2*len(r.line))
	for i, at := range r.line {
		share, left := float64(i)/float64(last), draw.LeftOf(r.line[max(i-1, 0)], r.line[min(i+1, last)])
		half := max(riverHalf(r.flow[0])*(1-share)+riverHalf(r.flow[1])*share-bank, 0)
		if i == 0 || i == last {
			at = at.Plus(ink.Point{X: -left.Y, Y: left.X}.Times((share - 0.5) * (0.06 + bank)))
		}
		ring[i], ring[len(ring)-1-i] = at.Plus(left.Times(half)), at.Minus(left.Times(half))
	}
	return [][]ink.Point{ring}
}
