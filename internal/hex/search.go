package hex

import "slices"

// Blocked is the cost of a step that cannot be taken.
const Blocked = -1

// Search is the cheapest ways from one hex.
type Search struct {
	Cost map[Hex]int // of each hex that was reached
	from map[Hex]Hex
}

// Explore goes out from start, cheapest first, until it comes to a goal or can go no farther. Costs are small and
// above 0. goal may be nil.
func (g Grid) Explore(start Hex, cost func(from, to Hex) int, goal func(Hex) bool) (s Search, end Hex, found bool) {
	s = Search{Cost: make(map[Hex]int, 64), from: make(map[Hex]Hex, 64)}
	s.Cost[start] = 0
	byCost := [][]Hex{{start}}
	for spent := 0; spent < len(byCost); spent++ {
		for _, h := range byCost[spent] {
			if s.Cost[h] != spent {
				continue
			}
			if goal != nil && goal(h) {
				return s, h, true
			}
			for _, next := range h.Around() {
				if !g.Has(next) {
					continue
				}
				price := cost(h, next)
				if known, seen := s.Cost[next]; price == Blocked || seen && known <= spent+price {
					continue
				}
				for len(byCost) <= spent+price {
					byCost = append(byCost, nil)
				}
				s.Cost[next], s.from[next], byCost[spent+price] = spent+price, h, append(byCost[spent+price], next)
			}
		}
	}
	return s, end, false
}

// Path returns the cheapest way from start to a goal, or nil.
func (g Grid) Path(start Hex, cost func(from, to Hex) int, goal func(Hex) bool) []Hex {
	s, end, found := g.Explore(start, cost, goal)
	if !found {
		return nil
	}
	path := []Hex{end}
	for end != start {
		end = s.from[end]
		path = append(path, end)
	}
	slices.Reverse(path)
	return path
}
