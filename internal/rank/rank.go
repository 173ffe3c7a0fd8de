// Package rank sorts by a score that is costly to work out.
package rank

import (
	"cmp"
	"slices"
)

// Lowest returns things from the lowest score to the highest, and equals in the order given. Each is scored once, in
// that order, so a score may roll dice.
func Lowest[T any](things []T, score func(T) int) []T {
	type entry struct{ score, index int }
	entries := make([]entry, len(things))
	for i, thing := range things {
		entries[i] = entry{score(thing), i}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.score, b.score), a.index-b.index) })
	sorted := make([]T, len(things))
	for i, e := range entries {
		sorted[i] = things[e.index]
	}
	return sorted
}
