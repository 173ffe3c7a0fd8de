package table

import (
	"path"
	"strings"
	"sync/atomic"
)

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

// NamesIn returns the tables of some built-in files, file by file. A file goes by its name without folder or extension.
func (s *Set) NamesIn(files ...string) (names []string) {
	byFile := map[string][]string{}
	for name, t := range s.tables {
		if t.excerpt != nil {
			file := strings.TrimSuffix(path.Base(t.excerpt.At.File), ".yaml")
			byFile[file] = append(byFile[file], name)
		}
	}
	for _, file := range files {
		names = append(names, byFile[file]...)
	}
	return names
}
