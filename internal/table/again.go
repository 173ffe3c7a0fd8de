package table

import (
	"slices"

	"github.com/delvepress/delvepress/internal/table/again"
)

// order is what a row of the referee's asks for, if it says "roll twice" or the like.
func (r *Row) order() again.Order {
	switch {
	case r == nil || !r.Own || !r.IsText():
		return again.Order{}
	case len(r.Cells) > 1:
		return again.Of(r.Cells...)
	}
	return again.Of(r.node.Value)
}

// IsResult reports whether a row gives something itself: it is not blank, and does not say to roll again.
func (r *Row) IsResult() bool { return r.Text() != "" && r.order().Times == 0 }

// Followed returns a row of a table or, if it says "roll twice" or the like, one made of what that gives: plain rows,
// and different ones if they can be had.
func (r Roller) Followed(t *Table, row *Row) *Row {
	order := row.order()
	var rows []*Row
	var texts []string
	for tries := 0; len(rows) < order.Times && tries < 400; tries++ {
		_, next, err := r.plainFitting(t)
		if err != nil {
			break
		}
		if next.order().Times == 0 && (tries > 200 || !slices.Contains(rows, next)) {
			rows, texts = append(rows, next), append(texts, next.Text())
		}
	}
	switch {
	case rows == nil:
		return row
	case len(rows) == 1 && order.Lead == "" || slices.ContainsFunc(rows, func(row *Row) bool { return !row.IsText() }):
		return rows[0]
	}
	joined := textRow(order.Give(texts), row.At)
	joined.Key = row.Key
	return joined
}
