package table

import "sync/atomic"

// ReadAhead reads built-in tables in the background, in order, until it is told to stop. It changes no result.
func (s *Set) ReadAhead(names ...string) (stop func()) {
	var stopped atomic.Bool
	go func() {
		for _, name := range names {
			if !stopped.Load() {
				s.get(name)
			}
		}
	}()
	return func() { stopped.Store(true) }
}
