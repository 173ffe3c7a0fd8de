package draw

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
	OverShore  = 0.3
	OverWall   = 0.6
	OverSymbol = 2
	OverText   = 1e4
)

// Clutter records what is drawn on each grain of each square, so that lettering can keep off it.
type Clutter map[adventure.Cell]*[grains * grains]float32

// eachGrain visits the grains of a square that lie under an area.
func eachGrain(square adventure.Cell, area ink.Rect, visit func(grain int)) {
	under := cellsUnder(area.Moved(ink.Point{X: -float64(square.X), Y: -float64(square.Y)}).Scaled(grains))
	for y := max(under.Min.Y, 0); y <= min(under.Max.Y, grains-1); y++ {
		for x := max(under.Min.X, 0); x <= min(under.Max.X, grains-1); x++ {
			visit(y*grains + x)
		}
	}
}

// Cover notes what it costs to hide an area.
func (c Clutter) Cover(area ink.Rect, cost float64) {
	for square := range cellsUnder(area).Cells {
		costs := c[square]
		if costs == nil {
			costs = new([grains * grains]float32)
			c[square] = costs
		}
		eachGrain(square, area, func(grain int) { costs[grain] = max(costs[grain], float32(cost)) })
	}
}

// Follow notes what it costs to hide any part of some outlines.
func (c Clutter) Follow(outlines [][]ink.Point, cost float64) {
	Pace(outlines, 1.0/grains, func(at, _ ink.Point) { c.Cover(ink.Rect{Min: at, Max: at}, cost) })
}

// Under adds up what an area would hide, until that passes a limit.
func (c Clutter) Under(area ink.Rect, limit float64) (cost float64) {
	for square := range cellsUnder(area).Cells {
		if costs := c[square]; costs != nil {
			eachGrain(square, area, func(grain int) { cost += float64(costs[grain]) })
		}
		if cost > limit {
			break
		}
	}
	return cost
}

// Nudges are the moves that lettering may make, the shortest first: by grains nearby, and more coarsely further off.
var Nudges = sync.OnceValue(func() []ink.Point { //nolint:gochecknoglobals // Made once, then only read.
	var moves []ink.Point
	for step := range grid.Around(adventure.Cell{}).Grown(7 * grains).Cells {
		if move := (ink.Point{X: float64(step.X), Y: float64(step.Y)}).Times(1.0 / grains); move.Length() < 2 || step.X%2 == 0 && step.Y%2 == 0 {
			moves = append(moves, move)
		}
	}
	slices.SortStableFunc(moves, func(a, b ink.Point) int { return cmp.Compare(a.Dot(a), b.Dot(b)) })
	return moves
})

// Clearest returns the best place near a point for a box of some size, and what it hides there. toll is the cost of a
// place apart from that and its distance.
func (c Clutter) Clearest(near, size ink.Point, toll func(ink.Rect) float64) (best ink.Rect, hides float64) {
	best, hides = RectAt(near, size), math.Inf(1)
	least := math.Inf(1)
	for _, move := range Nudges() {
		cost, area := move.Length(), RectAt(near.Plus(move), size)
		if cost >= least {
			break
		}
		if cost += toll(area); cost >= least {
			continue
		}
		if hidden := c.Under(area, least-cost); cost+hidden < least {
			best, hides, least = area, hidden, cost+hidden
		}
	}
	return best, hides
}
