package render

import (
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// Reprint lists the pages of a PDF, counted from 1, that are not as they were.
type Reprint struct {
	File string
	// Changed have something new on them. Moved differ from an earlier page only in their number.
	Changed, Moved []int
}

// Reprints compares the module.pdf and players.pdf of a module before and after a change, if both recipes ask for them.
func Reprints(before, after *adventure.Module) (reprints []Reprint, err error) {
	old, err := newPress(before)
	if err != nil {
		return nil, err
	}
	now, err := newPress(after)
	if err != nil || !old.wants("pdf") || !now.wants("pdf") {
		return nil, err
	}
	for i, edit := range []func(*adventure.Module, *labels.Labels) book.Book{book.Of, book.Players} {
		r := Reprint{File: []string{"module.pdf", "players.pdf"}[i]}
		printed := old.pages(edit(before, old.labels), old.Paper)
		for n, page := range now.pages(edit(after, now.labels), now.Paper) {
			same := func(other ink.Page) bool { return reflect.DeepEqual(typeset.Body(page), typeset.Body(other)) }
			switch {
			case n < len(printed) && same(printed[n]):
			case slices.ContainsFunc(printed, same):
				r.Moved = append(r.Moved, n+1)
			default:
				r.Changed = append(r.Changed, n+1)
			}
		}
		if r.Changed != nil {
			reprints = append(reprints, r)
		}
	}
	return reprints, nil
}
