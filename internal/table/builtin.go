package table

import (
	"io/fs"
	"maps"

	"github.com/delvepress/delvepress/internal/table/builtin"
)

// Load finds the tables in the files that match each pattern. A table replaces one of the same name from an earlier
// pattern. A run needs few of them, so each is parsed when it is first used, and a mistake in it is an error then.
func Load(files fs.FS, patterns ...string) (*Set, error) {
	set := &Set{tables: map[string]*Table{}, spelt: map[string]*Table{}, lines: map[string][]string{}, warned: map[string]bool{}}
	for _, pattern := range patterns {
		layer, err := findAll(files, pattern)
		if err != nil {
			return nil, err
		}
		maps.Copy(set.tables, layer)
	}
	set.moreGenders = set.namesFrom("genders-")
	set.builtIn = maps.Clone(set.tables)
	return set, nil
}

func findAll(files fs.FS, pattern string) (map[string]*Table, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	layer := map[string]*Table{}
	for _, name := range names {
		excerpts, err := builtin.Cut(files, name)
		if err != nil {
			return nil, err
		}
		for _, p := range excerpts {
			t := &Table{Name: p.Name, At: p.At, excerpt: p}
			if first := layer[t.Name]; first != nil {
				return nil, t.At.Errorf("there is already a table %s, at %s", t.Name, first.At)
			}
			layer[t.Name] = t
		}
	}
	return layer, nil
}

// read fills in a table from its excerpt.
func (s *Set) read(t *Table) error {
	body, err := t.excerpt.Body()
	if err != nil {
		return err
	}
	return yamlReader{t.At.File}.table(t, body)
}

// get returns the table that has exactly this name, or nil. One that cannot be read has no rows, and says why.
func (s *Set) get(name string) *Table { return s.ready(s.tables[name]) }

// ready reads a built-in table, if that has not been done.
func (s *Set) ready(t *Table) *Table {
	if t != nil && t.excerpt != nil {
		t.reading.Do(func() {
			if t.unreadable = s.read(t); t.unreadable != nil {
				t.Form, t.Rows, t.Columns = Entries, nil, nil
			}
		})
	}
	return t
}
