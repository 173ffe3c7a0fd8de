package table

import (
	"strings"

	"github.com/delvepress/delvepress/internal/table/cycles"
	"github.com/delvepress/delvepress/internal/table/syntax"
)

// cycles finds the tables that can never end.
func (s *Set) cycles(tables []*Table) (faults []Fault) {
	var starts []*Table
	for _, t := range tables {
		starts = append(starts, t.Parts()...)
	}
	for _, loop := range cycles.Find(starts, s.needsByRow) {
		var names []string
		for _, step := range loop {
			names = append(names, step.Name)
		}
		faults = append(faults, Fault{At: loop[0].Rows[0].At, Message: "a cycle that never ends: " + strings.Join(names, " > ")})
	}
	return faults
}

func (s *Set) needsByRow(t *Table) (needs [][]*Table) {
	if t.Form != Rolled || t.function != nil {
		return [][]*Table{nil} // as one row that needs nothing
	}
	for _, row := range t.Rows {
		needs = append(needs, s.needs(row))
	}
	return needs
}

func (s *Set) needs(row *Row) (tables []*Table) {
	if t := s.known(row.Field("table")); t != nil {
		tables = append(tables, t)
	}
	for text := row.Text(); ; {
		before, inside, after, err := syntax.Cut(text)
		if err != nil || before == text {
			return tables
		}
		_, name := s.manners(inside)
		if t := s.known(name); t != nil {
			tables = append(tables, t)
		}
		text = after
	}
}

// known returns a table or nil, without the cost of wording an error for a name that is none.
func (s *Set) known(name string) *Table {
	if t, _ := s.find(name); t == nil {
		return nil
	}
	t, _ := s.Table(name) // nil for a column that it lacks
	return t
}
