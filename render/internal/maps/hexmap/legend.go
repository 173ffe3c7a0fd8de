package hexmap

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/emblems"
)

// keys lists the terrains, sites and ways that the map has.
func (c *country) keys() (keys []draw.Key) {
	middle := ink.Point{X: 0.5, Y: 0.5}
	hexagon := [][]ink.Point{draw.Arc(middle, 0.62, 0, 2*math.Pi, 6)[1:]}
	across := bend(ink.Point{Y: 0.7}, ink.Point{X: 0.6, Y: -0.8}, ink.Point{X: 1, Y: 0.3}, ink.Point{X: 0.6, Y: -0.8})
	rank := func(symbol string) int {
		group, kind, _ := strings.Cut(symbol, "-")
		return 100*slices.Index([]string{"terrain", "road", "flow", "crossing", "site", "symbol"}, group) +
			slices.Index([]string{"home", "town", "village", "stronghold", "dungeon", "ringed"}, kind) +
			slices.Index(adventure.Symbols(), adventure.Symbol(kind))
	}
	for _, symbol := range slices.SortedFunc(slices.Values(c.used), func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) }) {
		var sample []ink.Shape
		s := draw.Stamp{Shapes: &sample, At: middle, Size: 0.85}
		switch group, kind, _ := strings.Cut(symbol, "-"); group {
		case "terrain":
			sample = []ink.Shape{ink.Path{Lines: hexagon, Closed: true, Fill: c.wash(kind), Stroke: hexLine, Width: 0.03}}
			if cover := c.coverOf(kind); cover != nil {
				s.Size = min(cover[0].size*1.1, 0.85)
				cover[0].draw(s)
			}
		case "site":
			s.Size = 0.76
			c.stampSite(s, kind)
		case "symbol":
			s.Size = 1.05
			emblems.Draw(s, adventure.Symbol(kind))
		case "crossing":
			stampCrossing(s, kind)
		case "flow":
			banks, water := c.riverShapes([]reach{{line: across, flow: [2]int{4, 12}}})
			sample = slices.Concat(banks, water)
		default:
			sample = c.roadShapes([]reach{{line: across}})
		}
		if ground, isStrange := c.Ground(strings.TrimPrefix(strings.TrimPrefix(symbol, "terrain-"), "flow-")); isStrange {
			keys = append(keys, draw.Key{Sample: sample, Name: shortened(ground.Name)})
		} else if c.labels.Has("legend-" + symbol) {
			keys = append(keys, draw.Key{Sample: sample, Name: c.labels.Say("legend-" + symbol)})
		}
	}
	return keys
}
