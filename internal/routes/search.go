package routes

import (
	"iter"

	"github.com/delvepress/delvepress/adventure"
)

// Distance is Steps for one area, and looks no farther than it must. It is 0 if the area cannot be reached.
func (m *Map) Distance(start, end string, passable func(*adventure.Link) bool) int {
	onward := func(link *adventure.Link, at string) bool { return passable(link) && (!link.OneWay || link.From == at) }
	for area, steps := range m.spread(start, onward) {
		if area == end {
			return steps
		}
	}
	return 0
}

// Approaches offers the areas from which one can be reached by passable links, with how many links away each is: itself
// first, and then the nearest.
func (m *Map) Approaches(end string, passable func(*adventure.Link) bool) iter.Seq2[string, int] {
	return m.spread(end, func(link *adventure.Link, at string) bool { return passable(link) && (!link.OneWay || link.To == at) })
}

// spread searches outward from an area for only as long as more is asked of it.
func (m *Map) spread(start string, crosses func(link *adventure.Link, at string) bool) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		steps := map[string]int{start: 0}
		for queue := []string{start}; len(queue) > 0 && yield(queue[0], steps[queue[0]]); queue = queue[1:] {
			at := queue[0]
			for _, link := range m.links[at] {
				next := Beyond(link, at)
				if _, seen := steps[next]; !seen && crosses(link, at) {
					steps[next], queue = steps[at]+1, append(queue, next)
				}
			}
		}
	}
}
