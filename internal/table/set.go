package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table/links"
)

// Set is the tables of one run, by name. Once loaded it is safe for concurrent use.
type Set struct {
	tables map[string]*Table
	// namesakes are the referee's tables that have a built-in one's name, and cannot stand for it. References mean them.
	namesakes   map[string]*Table
	moreGenders []string          // the names of the tables that carry on "genders"
	builtIn     map[string]*Table // as they were before any was replaced

	own         []*Table          // the referee's, in the order given
	spelt       map[string]*Table // those again, by each spelling of a name and of "file#name"
	notes       links.Notes[*Table]
	lines       map[string][]string // of their files
	merged      sync.Map            // of looked-up tables, by world and name
	definitions []*Table            // those of them that define monsters or treasure
	memos       sync.Map
	warning     sync.Mutex
	warned      map[string]bool
	warnings    []error
}

// Names returns the names of the tables, sorted.
func (s *Set) Names() []string { return slices.Sorted(maps.Keys(s.tables)) }

// namesFrom returns those that start with a prefix, sorted.
func (s *Set) namesFrom(prefix string) (names []string) {
	for name := range s.tables {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Has reports whether there is a table of this name.
func (s *Set) Has(name string) bool { return s.tables[name] != nil }

// Table returns a table by its name, or a column by "name#heading". A referee's table may also be given as
// "file#name", in any spelling.
func (s *Set) Table(name string) (*Table, error) {
	t, heading := s.find(name)
	switch {
	case t == nil:
		first, _, _ := strings.Cut(name, "#")
		return nil, suggest.Unknown("table", first, s.Names())
	case t.unreadable != nil:
		return nil, t.unreadable
	case heading == "" || t.everyColumn:
		return t, nil
	}
	return t.Column(heading)
}

// find returns the table that a name means, and what is left of the name as a column's heading.
func (s *Set) find(name string) (t *Table, heading string) {
	first, heading, _ := strings.Cut(name, "#")
	if len(s.own) == 0 {
		return s.get(first), heading
	}
	if t = s.namesakes[spelling.Of(first)]; t != nil {
		return t, heading
	}
	if t = s.get(first); t != nil && heading == "" {
		return t, heading
	}
	if whole := s.spelt[spelling.Of(name)]; whole != nil {
		return whole, ""
	}
	if cut := strings.LastIndexByte(name, '#'); cut > len(first) && s.spelt[spelling.Of(name[:cut])] != nil {
		return s.spelt[spelling.Of(name[:cut])], name[cut+1:]
	}
	t = cmp.Or(t, s.get(spelling.Of(first)))
	if guess := s.notes.Guess(name); guess != nil && (t == nil || t.Columns == nil && !t.everyColumn) {
		return guess, ""
	}
	if t != nil {
		return t, heading
	}
	if t = s.spelt[spelling.Of(first)]; t != nil && t.Columns != nil {
		return t, heading
	}
	if slash := strings.LastIndexByte(first, '/'); slash >= 0 && !strings.Contains(name, "|") { // a note in a folder
		return s.find(name[slash+1:])
	}
	return nil, ""
}

func (s *Set) warn(err error) {
	s.warning.Lock()
	defer s.warning.Unlock()
	if !s.warned[err.Error()] {
		s.warned[err.Error()], s.warnings = true, append(s.warnings, err)
	}
}

// Warnings returns all that there has been to warn of, once each.
func (s *Set) Warnings() []error {
	s.warning.Lock()
	defer s.warning.Unlock()
	return slices.Clone(s.warnings)
}

// parts returns every table that has rows: each column, and each table without columns.
func (s *Set) parts() []*Table {
	var parts []*Table
	for _, name := range s.Names() {
		parts = append(parts, s.get(name).Parts()...)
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
