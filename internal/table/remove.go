package table

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/table/removal"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// unwanted returns the rows of a table that another's "remove" names.
func (t *Table) unwanted(extra *Table) (gone []*yaml.Node, err error) {
	if extra.removes != nil && t.Form == Entries {
		return nil, extra.At.Errorf("%s is looked up by other tables, so remove from those that roll its entries; \"without\" keeps a monster out of all of them", t.Name)
	}
	rows := make([]removal.Row, len(t.Rows))
	for i, row := range t.Rows {
		rows[i].Node = row.node
		rows[i].Rolls = row.spans
	}
	for _, written := range extra.removes {
		meant, err := removal.Meant(yamlfile.Resolved(written).Value, rows)
		if err != nil {
			return nil, yamlfile.Place{File: extra.At.File, Line: written.Line}.Errorf("cannot remove from %s: %w", t.Name, err)
		}
		gone = append(gone, meant...)
	}
	return gone, nil
}

// remove takes rows out, and the rest keep their odds among themselves: one die is shortened, and several are rolled again.
func (t *Table) remove(gone []*yaml.Node, at yamlfile.Place) error {
	isGone := func(row *Row) bool { return slices.Contains(gone, row.node) }
	if !slices.ContainsFunc(t.Rows, func(row *Row) bool { return !isGone(row) }) {
		return at.Errorf("this would leave %s with no rows; add some, or replace the table", t.Name)
	}
	t.claims = slices.DeleteFunc(t.claims, func(c claim) bool { return isGone(c.row) })
	if _, flat := t.faces(); flat && t.Form == Rolled {
		return t.lengthen(&Table{})
	}
	t.Rows, t.pruned = slices.DeleteFunc(t.Rows, isGone), true
	return nil
}
