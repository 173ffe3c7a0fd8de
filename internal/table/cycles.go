package table

import (
	"slices"
	"strings"
)

// call is a row, and the tables that it cannot end without.
type call struct {
	from    *Table
	row     *Row
	needs   []*Table
	waiting int
}

// cycles finds the tables that can never end. One that rolls on itself but has another way out, as "roll twice" does,
// is sound.
func (s *Set) cycles(tables []*Table) (faults []Fault) {
	calls, callers, ends := map[*Table][]*call{}, map[*Table][]*call{}, map[*Table]bool{}
	var starts, ended []*Table
	for _, t := range tables {
		starts = append(starts, t.Parts()...)
	}
	end := func(t *Table) {
		if !ends[t] {
			ends[t], ended = true, append(ended, t)
		}
	}
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		t := queue[0]
		if calls[t] != nil {
			continue
		}
		if t.Form != Rolled || t.function != nil {
			end(t)
			continue
		}
		for _, row := range t.Rows {
			c := &call{from: t, row: row, needs: s.needs(row)}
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
		var path []*Table
		for ; !ends[t]; t = endless(calls[t][0].needs, ends, path) {
			ends[t], path = true, append(path, t) // so that each cycle is told once
		}
		if loop := slices.Index(path, t); loop >= 0 {
			var names []string
			for _, step := range append(path[loop:], t) {
				names = append(names, step.Name)
			}
			faults = append(faults, Fault{At: t.Rows[0].At, Message: "a cycle that never ends: " + strings.Join(names, " > ")})
		}
	}
	return faults
}

// endless returns the need that keeps a row from ending.
func endless(needs []*Table, ends map[*Table]bool, path []*Table) *Table {
	return needs[max(slices.IndexFunc(needs, func(t *Table) bool { return !ends[t] || slices.Contains(path, t) }), 0)]
}

func (s *Set) needs(row *Row) (tables []*Table) {
	if t := s.known(row.Field("table")); t != nil {
		tables = append(tables, t)
	}
	for text := row.Text(); ; {
		before, inside, after, err := cutReference(text)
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
