// Package typeset turns a book into pages, a chapter at a time and in three steps:
//
//   - measure breaks the text into lines, which know their height and what they must stay with;
//   - paginate decides what goes where, and returns a layout. It is pure, so a layout can be tried and thrown away;
//   - paint draws a layout, and decides nothing.
package typeset

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Figures returns a map by the name that a book gives it.
type Figures func(name string) *draw.Figure

// Pages sets a book on "a4", "letter" or "a5" paper.
func Pages(b book.Book, figures Figures, paperName string, l *labels.Labels) []ink.Page {
	return set(b, figures, paperNamed(paperName), l, func([]ink.Page) bool { return true })
}

// Each is Pages for a book that is never held whole. It shows use the shapes of each page as they are set, and again any
// that are added later, and returns the pages without them. It stops if use returns false.
func Each(b book.Book, figures Figures, paperName string, l *labels.Labels, use func(index int, page ink.Page) bool) []ink.Page {
	return set(b, figures, paperNamed(paperName), l, func(pages []ink.Page) bool {
		for n, page := range pages {
			if page.Shapes != nil && !use(n, ink.Page{Size: page.Size, Shapes: page.Shapes}) {
				return false
			}
			pages[n].Shapes = nil
		}
		return true
	})
}

// set hands over all the pages so far before each spread that opens a chapter, and once more when it has numbered the
// contents. Only a book with a cover is bound, and so has spreads.
func set(b book.Book, figures Figures, sheet paper, l *labels.Labels, soFar func([]ink.Page) bool) []ink.Page {
	p := painter{paper: sheet, labels: l, title: b.Title}
	ended := make(chan struct{})
	defer close(ended)
	measured := measureAhead(sheet, b, figures, l, ended)
	if b.Cover != nil {
		cover := measureCover(sheet, b.Title, *b.Cover, figures)
		p.paint(paginateCover(sheet, cover))
	}
	s := stretch{paper: sheet, start: spot{len(p.pages), sheet.text.Max.Y}}
	paint := func() {
		for i := range s.layouts {
			if b.Cover != nil {
				adorn(&s.layouts[i], s.chapters[i], i+1 < len(s.layouts) && s.layouts[i+1].runOn != nil, figures)
			}
			p.paint(s.layouts[i])
		}
	}
	for c := range measured {
		if s.needsLeft(c) {
			endsOnRight := s.endOnRight()
			if !endsOnRight && b.Cover != nil && s.afterFrontispiece() {
				p.paint(frontispiece(sheet, figures))
				endsOnRight = true
			}
			paint()
			if !endsOnRight {
				p.paint(notesPage(sheet, l.Say("notes-page"), s.end()))
			}
			if !soFar(p.pages) {
				return nil
			}
			s = stretch{paper: sheet, start: spot{len(p.pages), sheet.text.Max.Y}}
		}
		s.add(c)
	}
	paint()
	soFar(p.pages)
	p.numberContents()
	soFar(p.pages)
	return p.pages
}
