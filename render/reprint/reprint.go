// Package reprint finds the pages that must be printed again after a change.
//
// It serves gen's commands, and is no part of the Go API: any release may change it.
package reprint

import (
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// Pages lists those of a PDF, counted from 1, that are not as they were.
type Pages struct {
	File string
	// Changed have something new on them. Moved differ from an earlier page only in their number.
	Changed, Moved []int
}

// Between compares the module.pdf and players.pdf of a module before and after a change, if both recipes ask for them.
func Between(before, after *adventure.Module) (reprints []Pages, err error) {
	old, err := editionOf(before)
	if err != nil {
		return nil, err
	}
	now, err := editionOf(after)
	if err != nil || !old.hasPDFs() || !now.hasPDFs() {
		return nil, err
	}
	for _, pdf := range []struct {
		name string
		edit editor
	}{{"module.pdf", book.Of}, {"players.pdf", book.Players}} {
		if r := compare(pdf.name, old.pages(pdf.edit), now.pages(pdf.edit)); r.Changed != nil {
			reprints = append(reprints, r)
		}
	}
	return reprints, nil
}

func compare(file string, printed, now []ink.Page) Pages {
	r := Pages{File: file}
	for n, page := range now {
		same := func(other ink.Page) bool { return reflect.DeepEqual(typeset.Body(page), typeset.Body(other)) }
		switch {
		case n < len(printed) && same(printed[n]):
		case slices.ContainsFunc(printed, same):
			r.Moved = append(r.Moved, n+1)
		default:
			r.Changed = append(r.Changed, n+1)
		}
	}
	return r
}

// edition is one state of a module, ready to be set.
type edition struct {
	module *adventure.Module
	output adventure.OutputRecipe
	labels *labels.Labels
	atlas  atlas.Atlas
}

// editor makes one of a module's books.
type editor func(*adventure.Module, *labels.Labels) book.Book

func editionOf(m *adventure.Module) (edition, error) {
	if err := adventure.Validate(m); err != nil {
		return edition{}, err
	}
	recipe, err := m.Recipe.Checked()
	if err != nil {
		return edition{}, err
	}
	e := edition{module: m, output: recipe.Output}
	if !e.hasPDFs() {
		return e, nil
	}
	e.labels, err = labels.For(recipe)
	if err != nil {
		return edition{}, err
	}
	e.atlas = atlas.Of(m, e.output.MapStyle, e.labels)
	return e, nil
}

func (e edition) hasPDFs() bool { return slices.Contains(e.output.Formats, "pdf") }

func (e edition) pages(edit editor) []ink.Page {
	return typeset.Pages(edit(e.module, e.labels), e.atlas.Figure, e.output.Paper, e.labels)
}
