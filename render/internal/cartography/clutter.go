package cartography

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// grains is how many steps to a square lettering is placed in.
const grains = 6

// What it costs to put lettering over one grain of each thing.
const (
	overShore  = 0.3
	overWall   = 0.6
	overSymbol = 2
	overText   = 1e4
)

// clutter records what is drawn where, so that lettering can keep off it. Its cells are grains.
type clutter map[adventure.Cell]float64

func (c clutter) cover(area ink.Rect, cost float64) {
	for grain := range cellsUnder(area.Scaled(grains)).Cells {
		c[grain] = max(c[grain], cost)
	}
}

func (c clutter) follow(outlines [][]ink.Point, cost float64) {
	pace(outlines, 1.0/grains, func(at, _ ink.Point) { c.cover(ink.Rect{Min: at, Max: at}, cost) })
}

// under adds up what an area would hide, until that passes a limit.
func (c clutter) under(area ink.Rect, limit float64) (cost float64) {
	for grain := range cellsUnder(area.Scaled(grains)).Cells {
		if cost += c[grain]; cost > limit {
			break
		}
	}
	return cost
}

// nudges are the moves that lettering may make, the shortest first: by grains nearby, and more coarsely further off.
var nudges = sync.OnceValue(func() []ink.Point { //nolint:gochecknoglobals // Made once, then only read.
	var moves []ink.Point
	for step := range grid.Around(adventure.Cell{}).Grown(7 * grains).Cells {
		if move := (ink.Point{X: float64(step.X), Y: float64(step.Y)}).Times(1.0 / grains); move.Length() < 2 || step.X%2 == 0 && step.Y%2 == 0 {
			moves = append(moves, move)
		}
	}
	slices.SortStableFunc(moves, func(a, b ink.Point) int { return cmp.Compare(a.Dot(a), b.Dot(b)) })
	return moves
})

// clearest returns the best place near a point for a box of some size, and what it hides there. toll is the cost of a
// place apart from that and its distance.
func (c clutter) clearest(near, size ink.Point, toll func(ink.Rect) float64) (best ink.Rect, hides float64) {
	best, hides = rectAt(near, size), math.Inf(1)
	least := math.Inf(1)
	for _, move := range nudges() {
		cost, area := move.Length(), rectAt(near.Plus(move), size)
		if cost >= least {
			break
		}
		if cost += toll(area); cost >= least {
			continue
		}
		if hidden := c.under(area, least-cost); cost+hidden < least {
			best, hides, least = area, hidden, cost+hidden
		}
	}
	return best, hides
}
