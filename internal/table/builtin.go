package table

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/yamlfile"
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
	return set, nil
}

func findAll(files fs.FS, pattern string) (map[string]*Table, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	layer := map[string]*Table{}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		for _, t := range unread(name, text) {
			if first := layer[t.Name]; first != nil {
				return nil, t.At.Errorf("there is already a table %s, at %s", t.Name, first.At)
			}
			layer[t.Name] = t
		}
	}
	return layer, nil
}

// passage is the lines of a file that hold one table.
type passage struct {
	text  []byte
	above int                        // how many lines come before it
	file  func() (*yaml.Node, error) // parses all of the file, once
}

// unread returns a file's tables with only their names, places and passages. Each runs from a name at the very start
// of a line to the next.
func unread(file string, text []byte) (tables []*Table) {
	whole := sync.OnceValues(func() (*yaml.Node, error) { return yamlfile.Parse(file, text) })
	current := &passage{text: text, file: whole}
	above, offset := 0, 0
	for line := range bytes.Lines(text) {
		if name := nameOpening(line); name != "" {
			if tables != nil {
				current.text = current.text[:len(current.text)-len(text[offset:])]
				current = &passage{text[offset:], above, whole}
			}
			tables = append(tables, &Table{Name: name, At: yamlfile.Place{File: file, Line: above + 1}, passage: current})
		}
		above, offset = above+1, offset+len(line)
	}
	return tables
}

func nameOpening(line []byte) string {
	if bytes.IndexByte([]byte(" #-\t\r\n"), line[0]) >= 0 {
		return ""
	}
	name, _, _ := bytes.Cut(line, []byte(":"))
	return string(name)
}

// parse returns a mapping that has the passage's table. One that does not stand alone either has a mistake or uses
// another table's anchor, and the whole file settles which.
func (p *passage) parse(file string) (*yaml.Node, error) {
	top, err := yamlfile.Parse(file, p.text)
	if err != nil {
		return p.file()
	}
	moveDown(top, p.above)
	return top, nil
}

func moveDown(node *yaml.Node, lines int) {
	node.Line += lines
	for _, child := range node.Content {
		moveDown(child, lines)
	}
}

// read fills in a table from its passage.
func (s *Set) read(t *Table) error {
	top, err := t.passage.parse(t.At.File)
	if err != nil {
		return err
	}
	for name, body := range yamlfile.Pairs(top) {
		if name.Value == t.Name {
			return yamlReader{t.At.File}.table(t, body)
		}
	}
	return t.At.Errorf("expected a table's name and a colon")
}

// ReadAhead parses some tables in the background, so that they are ready when they are wanted, until it is told to
// stop. A name that ends in a hyphen stands for all that start so. It changes no result.
func (s *Set) ReadAhead(names ...string) (stop func()) {
	var stopped atomic.Bool
	go func() {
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
	}()
	return func() { stopped.Store(true) }
}

// get returns the table that has exactly this name, or nil. One that cannot be read has no rows, and says why.
func (s *Set) get(name string) *Table {
	t := s.tables[name]
	if t != nil && t.passage != nil {
		t.reading.Do(func() {
			if t.unreadable = s.read(t); t.unreadable != nil {
				t.Form, t.Rows, t.Columns = Entries, nil, nil
			}
		})
	}
	return t
}
