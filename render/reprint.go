package render

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// ReprintFile has the pages that a change has altered. It depends on two modules, so no recipe gives it.
const ReprintFile = "reprint.pdf"

// Reprint lists the pages of a PDF, counted from 1, that are not as they were.
type Reprint struct {
	File string
	// Changed have something new on them. Moved differ from an earlier page only in their number.
	Changed, Moved []int
}

// keptPages are those of the two books, as they were set for their files.
type keptPages struct{ module, players []ink.Page }

// PrintAfter is Print for a module that replaces an earlier one. If both ask for PDFs, and any page of module.pdf or
// players.pdf differs, it adds the ReprintFile and says what is in it. An earlier module that is nil or cannot be
// printed has no pages to compare.
func PrintAfter(earlier, module *adventure.Module) (Output, []Reprint, error) {
	p, err := newPress(module)
	if err != nil {
		return Output{}, nil, err
	}
	old := pressOfPDFs(earlier)
	if old == nil || !slices.Contains(p.Formats, "pdf") {
		output, err := p.run()
		return output, nil, err
	}
	p.keepsPages = true
	if bytes.Equal(earlier.CoverPicture, module.CoverPicture) {
		old.cover = p.cover
	}
	output, err := p.run()
	if err != nil {
		return Output{}, nil, err
	}
	var reprints []Reprint
	var pages []ink.Page
	add := func(file string, printed book.Book, now []ink.Page) {
		r := compare(file, old.pages(printed, old.Paper), now)
		if r.Changed != nil {
			reprints, pages = append(reprints, r), append(pages, r.pick(now)...)
		}
	}
	add("module.pdf", old.book(), p.kept.module)
	add("players.pdf", chapters.Players(earlier, old.labels), p.kept.players)
	if pages == nil {
		return output, nil, nil
	}
	data, err := ink.PDF(p.info(), pages)
	output.Files = append(output.Files, File{Name: ReprintFile, Data: data})
	return output, reprints, err
}

// pressOfPDFs returns nil for a module that has none.
func pressOfPDFs(module *adventure.Module) *press {
	if module == nil {
		return nil
	}
	p, err := newPress(module)
	if err != nil || !slices.Contains(p.Formats, "pdf") {
		return nil
	}
	return p
}

func compare(file string, printed, now []ink.Page) Reprint {
	r := Reprint{File: file}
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

// pick returns the changed pages, each with a bookmark that says where it belongs, and no links to pages left behind.
func (r Reprint) pick(all []ink.Page) (pages []ink.Page) {
	for _, n := range r.Changed {
		name := fmt.Sprintf("%s, %d", r.File, n)
		pages = append(pages, ink.Page{Size: all[n-1].Size, Shapes: all[n-1].Shapes, Anchors: []ink.Anchor{{Name: name, Title: name}}})
	}
	return pages
}
