package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/internal/spelling"
)

// add joins rows to the table that they were written for.
func (s *Set) add(extra *Table) error {
	t, err := s.Table(spelling.Of(extra.Name))
	switch {
	case err != nil:
		return extra.At.Wrap(err)
	case t.Form == Columns:
		return extra.At.Errorf("%s has columns; name one, like \"%s#%s\"", t.Name, t.Name, t.Columns[0].Key)
	case t.function != nil:
		return extra.At.Errorf("%s is a function, and has no rows to add to", t.Name)
	case extra.Rows != nil && (t.Form == Entries) != (extra.byKey != nil) && (t.Form != Rolled || t.Dice.IsZero()):
		return extra.At.Errorf("what is added to %s must be written as its own rows are; see them with: gen tables show %s", t.Name, shell.Word(t.Name))
	}
	t.additions = append(t.additions, extra)
	if !t.own {
		t.own, s.own = true, append(s.own, t)
	}
	gone, err := t.unwanted(extra)
	if err == nil && extra.Rows != nil {
		err = t.join(extra)
	}
	if err != nil || gone == nil {
		return err
	}
	return t.remove(gone, extra.At)
}

func (t *Table) join(extra *Table) error {
	switch {
	case t.Form == Entries:
		for _, row := range extra.Rows {
			t.Rows = append(slices.DeleteFunc(t.Rows, func(old *Row) bool { return old.Key == row.Key }), row)
			t.byKey[row.Key] = row
		}
	case t.Form == Chances:
		t.Rows = append(t.Rows, extra.Rows...)
	case extra.byKey != nil:
		return t.overlay(extra)
	default:
		return t.lengthen(extra)
	}
	return nil
}

// overlay gives the new rows their rolls, and leaves the old ones the rest.
func (t *Table) overlay(extra *Table) error {
	t.Dice, t.weighted = cmp.Or(extra.Dice, t.Dice), false
	for _, row := range extra.Rows { // which were read as entries, and those have no tags
		if err := row.untag(); err != nil {
			return err
		}
	}
	if err := t.number(extra.Rows); err != nil {
		return err
	}
	for _, taken := range extra.written() {
		for _, old := range t.Rows {
			var left []Span
			var keys []string
			for _, span := range old.spans {
				if span.Low < taken.Low {
					left = append(left, Span{Low: span.Low, High: min(span.High, taken.Low-1)})
				}
				if span.High > taken.High {
					left = append(left, Span{Low: max(span.Low, taken.High+1), High: span.High})
				}
			}
			for _, span := range left {
				keys = append(keys, span.String())
			}
			old.spans, old.Key = left, strings.Join(keys, ",")
		}
	}
	t.Rows = append(slices.DeleteFunc(t.Rows, func(row *Row) bool { return row.spans == nil }), extra.Rows...)
	t.sortRows()
	return nil
}

// lengthen gives the table's die more faces, for the new rows.
func (t *Table) lengthen(extra *Table) error {
	faces, flat := t.faces()
	if !flat {
		return extra.At.Errorf("%s is rolled on %s, so each added row needs its rolls, like \"%s: ...\"", t.Name, t.Dice, t.Rows[0].Key)
	}
	var weights []int
	t.Rows = nil
	for _, c := range t.claims {
		if size := min(c.High, faces) - max(c.Low, 1) + 1; size > 0 {
			t.Rows, weights = append(t.Rows, &Row{At: c.row.At, Cells: c.row.Cells, headings: c.row.headings, Own: c.row.Own, node: c.row.node, tags: c.row.tags, also: c.row.also, closer: c.row.closer, symbol: c.row.symbol}), append(weights, size)
		}
	}
	for _, c := range extra.claims {
		t.Rows, weights = append(t.Rows, c.row), append(weights, c.High-c.Low+1)
	}
	t.Dice = dice.Expr{}
	return t.weigh(weights)
}

// AsInstalled returns the table that rows were added to, for one that only adds them, and otherwise the table itself.
func (s *Set) AsInstalled(t *Table) *Table {
	if t != nil && t.adds {
		if whole, err := s.Table(spelling.Of(t.Name)); err == nil {
			return whole
		}
	}
	return t
}
