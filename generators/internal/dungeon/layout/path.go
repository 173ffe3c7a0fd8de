package layout

import (
	"slices"

	"github.com/delvepress/delvepress/internal/grid"
)

// blocked is the cost of a cell that cannot be entered.
const blocked = -1

// easiestPath returns the cheapest way within a box from any start to a goal, or nil. Costs are small and above 0.
func easiestPath(box grid.Box, starts []cell, goal func(cell) bool, cost func(cell) int) []cell {
	type step struct {
		seen, first bool
		heading     int8 // by which it was entered
	}
	steps := make([]step, box.Width()*box.Height())
	byCost := [][]cell{nil}
	for _, c := range starts {
		if box.Has(c) {
			steps[box.Index(c)], byCost[0] = step{seen: true, first: true}, append(byCost[0], c)
		}
	}
	for spent := 0; spent < len(byCost); spent++ {
		for _, c := range byCost[spent] {
			if goal(c) {
				path := []cell{c}
				for !steps[box.Index(c)].first {
					c = c.Step(direction(steps[box.Index(c)].heading), -1)
					path = append(path, c)
				}
				slices.Reverse(path)
				return path
			}
			for _, d := range grid.Directions() {
				next := c.Step(d, 1)
				if !box.Has(next) || steps[box.Index(next)].seen {
					continue
				}
				steps[box.Index(next)] = step{seen: true, heading: int8(d)}
				if price := cost(next); price != blocked {
					for len(byCost) <= spent+price {
						byCost = append(byCost, nil)
					}
					byCost[spent+price] = append(byCost[spent+price], next)
				}
			}
		}
	}
	return nil
}

// hardness is noise from 1 to 17, mostly low: a path that avoids the hard spots winds.
func hardness(c cell, grain int) int {
	h := uint32(c.X)*0x9e3779b1 ^ uint32(c.Y)*0x85ebca6b ^ uint32(grain)*0xc2b2ae35
	h = (h ^ h>>15) * 0x2c1b3c6d
	n := int(h >> 16 % 5)
	return 1 + n*n
}
