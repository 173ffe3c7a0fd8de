package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

func (p *press) pages(b book.Book, paper string) []ink.Page {
	return typeset.Pages(b, p.atlas.Figure, paper, p.labels)
}

func (p *press) modulePDF() (Output, error) {
	return p.bookPDF("module.pdf", p.book(), &p.kept.module)
}

func (p *press) playersPDF() (Output, error) {
	return p.bookPDF("players.pdf", chapters.Players(p.module, p.labels), &p.kept.players)
}

func (p *press) bookPDF(name string, b book.Book, kept *[]ink.Page) (Output, error) {
	data, pages, err := typeset.PDF(b, p.atlas.Figure, p.Paper, p.labels, p.keepsPages)
	*kept = pages
	return made(File{name, data, typeset.Unprintable(b)}), err
}

func (p *press) bookletPDF() (Output, error) {
	b := p.book()
	info := p.info()
	info.Folded = true
	data, err := ink.PDF(info, typeset.Booklet(p.pages(b, typeset.HalfOf(p.Paper))))
	return made(File{"booklet.pdf", data, typeset.Unprintable(b)}), err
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
	data, err := ink.PDF(p.info(), pages)
	file := File{name, data, typeset.Unprintable(p.book())}
	if left != nil {
		file.Warning = strings.TrimSuffix(warning+"; "+file.Warning, "; ")
	}
	return made(file), err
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
