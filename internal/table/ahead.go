package table

import (
	"slices"
	"strings"
	"sync/atomic"
)

// Ahead is work on built-in tables that can be done before they are wanted. It changes no result.
type Ahead func(s *Set, stopped *atomic.Bool)

// ReadAhead does some in the background, in order, until it is told to stop.
func (s *Set) ReadAhead(work ...Ahead) (stop func()) {
	var stopped atomic.Bool
	go func() {
		for _, ahead := range work {
			ahead(s, &stopped)
		}
	}()
	return func() { stopped.Store(true) }
}

// Named reads some tables. A name that ends in a hyphen stands for all that start so.
func Named(names ...string) Ahead {
	return func(s *Set, stopped *atomic.Bool) {
		all := s.Names()
		for _, wanted := range names {
			first, _ := slices.BinarySearch(all, wanted)
			for _, name := range all[first:] {
				if stopped.Load() || name != wanted && (!strings.HasSuffix(wanted, "-") || !strings.HasPrefix(name, wanted)) {
					break
				}
				s.get(name)
			}
		}
	}
}

// Records decodes each row of a table. A mistake is left to be met when the row is used.
func Records[T any](name string) Ahead {
	return func(s *Set, stopped *atomic.Bool) {
		r := s.Roller("")
		if t := s.get(name); t != nil {
			for _, row := range t.Rows {
				if !stopped.Load() && !row.Own {
					Read[T](r, row)
				}
			}
		}
	}
}
