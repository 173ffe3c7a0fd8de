package table

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/internal/suggest"
)

// Set is the tables of one run, by name. Once loaded it is safe for concurrent use.
type Set struct {
	tables   map[string]*Table
	decoding sync.Mutex // rows may share YAML anchors
}

// Load reads the files that match each pattern. A table replaces one of the same name from an earlier pattern.
func Load(files fs.FS, patterns ...string) (*Set, error) {
	set := &Set{tables: map[string]*Table{}}
	for _, pattern := range patterns {
		tables, err := readAll(files, pattern)
		if err != nil {
			return nil, err
		}
		layer := map[string]*Table{}
		for _, t := range tables {
			if first := layer[t.Name]; first != nil {
				return nil, t.At.Errorf("there is already a table %s, at %s", t.Name, first.At)
			}
			layer[t.Name] = t
		}
		maps.Copy(set.tables, layer)
	}
	return set, nil
}

func readAll(files fs.FS, pattern string) ([]*Table, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	tables := make([][]*Table, len(names))
	var readers errgroup.Group
	for i, name := range names {
		readers.Go(func() error {
			text, err := fs.ReadFile(files, name)
			if err == nil {
				tables[i], err = ReadYAML(name, text)
			}
			return err
		})
	}
	err = readers.Wait()
	return slices.Concat(tables...), err
}

// Names returns the names of the tables, sorted.
func (s *Set) Names() []string { return slices.Sorted(maps.Keys(s.tables)) }

// Has reports whether there is a table of this name.
func (s *Set) Has(name string) bool { return s.tables[name] != nil }

// Table returns a table by its name, or a column by "name#heading".
func (s *Set) Table(name string) (*Table, error) {
	name, heading, headed := strings.Cut(name, "#")
	t := s.tables[name]
	if t == nil {
		return nil, suggest.Unknown("table", name, s.Names())
	}
	if headed {
		return t.Column(heading)
	}
	return t, nil
}

// parts returns every table that has rows: each column, and each table without columns.
func (s *Set) parts() []*Table {
	var parts []*Table
	for _, name := range s.Names() {
		parts = append(parts, s.tables[name].Parts()...)
	}
	return parts
}

// Parts returns the table's columns, or the table itself if it has none.
func (t *Table) Parts() []*Table {
	if t.Form == Columns {
		return t.Columns
	}
	return []*Table{t}
}
