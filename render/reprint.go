package render

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// The two books that a referee prints, and the pages of them that a change has altered. Those depend on two modules, so
// no recipe gives that file.
const (
	ModuleBook  = "module.pdf"
	PlayersBook = "players.pdf"
	ReprintFile = "reprint.pdf"
)

// Proofs have a fingerprint of each page of each book, by its file. They compare only within a release and a processor.
type Proofs map[string][]string

// Reprint lists the pages of a PDF, counted from 1, that are not as they were.
type Reprint struct {
	File string
	// Changed have something new on them. Moved differ from an earlier page only in their number.
	Changed, Moved []int
}

// ProofsOf sets a module's books and draws nothing. One that has no PDFs, or cannot be printed, has no proofs.
func ProofsOf(ctx context.Context, module *adventure.Module) Proofs {
	p, err := newPress(module)
	if err != nil || !slices.Contains(p.Formats, "pdf") {
		return nil
	}
	p.stopped = ctx.Err
	if p.books.module, err = p.setAndHold(p.book(), p.book, p.Paper); err != nil {
		return nil
	}
	if p.books.players, err = p.setAndHold(p.playersBook(), p.playersBook, p.Paper); err != nil {
		return nil
	}
	return p.books.proofs()
}

// books are those of the pdf format, once they are set.
type books struct{ module, players *galley }

func (b books) proofs() Proofs {
	if b.module == nil || b.players == nil {
		return nil
	}
	return Proofs{ModuleBook: b.module.proofs, PlayersBook: b.players.proofs}
}

func compare(file string, printed, now []string) Reprint {
	r := Reprint{File: file}
	for n, page := range now {
		switch {
		case n < len(printed) && page == printed[n]:
		case slices.Contains(printed, page):
			r.Moved = append(r.Moved, n+1)
		default:
			r.Changed = append(r.Changed, n+1)
		}
	}
	return r
}

// reprint makes the ReprintFile, if any page differs from the earlier books'. Each has a bookmark that says where it
// belongs, and no links to pages left behind.
func (p *press) reprint() (Output, []Reprint, error) {
	now := p.books.proofs()
	var reprints []Reprint
	for _, file := range []string{ModuleBook, PlayersBook} {
		if r := compare(file, p.Earlier[file], now[file]); p.Earlier[file] != nil && r.Changed != nil {
			reprints = append(reprints, r)
		}
	}
	if reprints == nil {
		return Output{}, nil, nil
	}
	output, err := p.deliverAll(large{name: ReprintFile, write: func(w io.Writer) error { return p.writeReprints(w, reprints) }})
	return output, reprints, err
}

func (p *press) writeReprints(w io.Writer, reprints []Reprint) error {
	galleys := map[string]*galley{ModuleBook: p.books.module, PlayersBook: p.books.players}
	document := ink.NewDocument(w)
	var pages []ink.Page
	for _, r := range reprints {
		g, first := galleys[r.File], len(pages)
		for _, n := range r.Changed {
			name := fmt.Sprintf("%s, %d", r.File, n)
			pages = append(pages, ink.Page{Size: g.pages[n-1].Size, Anchors: []ink.Anchor{{Name: name, Title: name}}})
		}
		isChanged := func(index int) bool { return slices.Contains(r.Changed, index+1) }
		place := func(next part) part { return part{first + slices.Index(r.Changed, next.index+1), next.Page} }
		if err := p.draw(document, g, isChanged, place); err != nil {
			return err
		}
	}
	return document.Close(p.info(), pages)
}
