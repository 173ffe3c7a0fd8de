package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// modulePDF writes each page as it is set, since nearly every change alters one.
func (p *press) modulePDF() (Output, error) {
	b := p.book()
	return p.deliverAll(large{name: ModuleBook, warning: typeset.Unprintable(b), write: func(w io.Writer) (err error) {
		document := ink.NewDocument(w)
		draw := func(next part) { document.Draw(next.index, next.Page) }
		mayBeNew := func(proof string) bool { return p.Earlier != nil && !slices.Contains(p.Earlier[ModuleBook], proof) }
		if p.books.module, err = p.set(b, p.book, p.Paper, draw, mayBeNew); err != nil {
			return err
		}
		return document.Close(p.infoOf(b), p.books.module.pages)
	}})
}

func (p *press) playersPDF() (Output, error) {
	b := p.playersBook()
	g, err := p.setAndHold(b, p.playersBook, p.Paper)
	if p.books.players = g; err != nil {
		return Output{}, err
	}
	info := p.infoOf(b)
	return p.deliverAll(large{PlayersBook, typeset.Unprintable(b), g.inputs(info), func(w io.Writer) error {
		document := ink.NewDocument(w)
		if err := p.draw(document, g, everyPage, func(next part) part { return next }); err != nil {
			return err
		}
		return document.Close(info, g.pages)
	}})
}

func (p *press) bookletPDF() (Output, error) {
	b, info := p.book(), p.info()
	info.Folded = true
	g, err := p.setAndHold(b, p.book, typeset.HalfOf(p.Paper))
	if err != nil {
		return Output{}, err
	}
	booklet := typeset.Booklet(len(g.pages))
	impose := func(next part) part {
		side, half := booklet.Impose(next.index, next.Page)
		return part{side, half}
	}
	return p.deliverAll(large{"booklet.pdf", typeset.Unprintable(b), g.inputs(info), func(w io.Writer) error {
		document := ink.NewDocument(w)
		if err := p.draw(document, g, everyPage, impose); err != nil {
			return err
		}
		for index := len(g.pages); index < booklet.Sides(); index++ { // behind a single page
			document.Draw(booklet.Impose(index, ink.Page{Size: g.pages[0].Size}))
		}
		return document.Close(info, make([]ink.Page, booklet.Sides()))
	}})
}

// oneSideHolds is the most rooms that keep to one side of a sheet. A larger level takes both.
const oneSideHolds = 12

// onePagePDF has a sheet for each level that fits on one, and warns of the rest.
func (p *press) onePagePDF() (Output, error) {
	const name = "one-page.pdf"
	sheets := chapters.Sheets(p.module, p.labels)
	if sheets == nil {
		return notMade(name, "--one-page is for dungeon levels, and there is none"), nil
	}
	pages, left := p.sheetPages(sheets)
	warning := fmt.Sprintf("%s will not fit on one sheet; both sides of a4 or letter hold about 60 rooms, and of a5 about 20", strings.Join(left, ", "))
	if pages == nil {
		return notMade(name, warning), nil
	}
	info := p.info()
	file := large{name, typeset.Unprintable(p.book()), []any{info, pages}, func(w io.Writer) error { return ink.WritePDF(w, info, pages) }}
	if left != nil {
		file.warning = strings.TrimSuffix(warning+"; "+file.warning, "; ")
	}
	return p.deliverAll(file)
}

// sheetPages gives every level two sides if any needs them, so that each starts a sheet when both sides are printed.
func (p *press) sheetPages(sheets []book.Sheet) (pages []ink.Page, left []string) {
	sides := 1
	if slices.ContainsFunc(sheets, func(s book.Sheet) bool { return s.Rooms > oneSideHolds }) {
		sides = 2
	}
	for ; sides <= 2; sides++ {
		pages, left = nil, nil
		for _, sheet := range sheets {
			set := typeset.OnePage(sheet, p.atlas.Figure(sheet.Figure), p.Paper, sides)
			if pages = append(pages, set...); set == nil {
				left = append(left, sheet.Figure)
			}
		}
		if left == nil {
			break
		}
	}
	return pages, left
}
