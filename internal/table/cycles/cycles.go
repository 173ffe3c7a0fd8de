// Package cycles finds the tables that can never end. One that rolls on itself but has another way out, as "roll twice"
// does, is sound.
package cycles

import "slices"

// call is a row, and how many of the tables that it needs are not yet known to end.
type call[T any] struct {
	from    T
	needs   []T
	waiting int
}

// Find returns each cycle that some tables lead to, with its first table again at its end. rows gives, for each row of a
// table, the tables that it cannot end without.
func Find[T comparable](starts []T, rows func(T) [][]T) (loops [][]T) {
	calls, callers, ends := map[T][]*call[T]{}, map[T][]*call[T]{}, map[T]bool{}
	var ended []T
	end := func(t T) {
		if !ends[t] {
			ends[t], ended = true, append(ended, t)
		}
	}
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		t := queue[0]
		if calls[t] != nil {
			continue
		}
		for _, needs := range rows(t) {
			c := &call[T]{from: t, needs: needs}
			if c.waiting, calls[t] = len(c.needs), append(calls[t], c); c.waiting == 0 {
				end(t)
			}
			for _, need := range c.needs {
				callers[need], queue = append(callers[need], c), append(queue, need)
			}
		}
	}
	for i := 0; i < len(ended); i++ {
		for _, c := range callers[ended[i]] {
			if c.waiting--; c.waiting == 0 {
				end(c.from)
			}
		}
	}
	for _, t := range starts {
		var path []T
		for ; !ends[t]; t = endless(calls[t][0].needs, ends, path) {
			ends[t], path = true, append(path, t) // so that each cycle is told once
		}
		if loop := slices.Index(path, t); loop >= 0 {
			loops = append(loops, append(path[loop:], t))
		}
	}
	return loops
}

// endless returns the need that keeps a row from ending.
func endless[T comparable](needs []T, ends map[T]bool, path []T) T {
	return needs[max(slices.IndexFunc(needs, func(t T) bool { return !ends[t] || slices.Contains(path, t) }), 0)]
}
