package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

func (p *press) pages(b book.Book, paper string) []ink.Page {
	return typeset.Pages(b, p.atlas.Figure, paper, p.labels)
}

func (p *press) modulePDF() (Output, error) {
	return p.bookPDF("module.pdf", book.Of(p.module, p.labels), &p.kept.module)
}

func (p *press) playersPDF() (Output, error) {
	return p.bookPDF("players.pdf", book.Players(p.module, p.labels), &p.kept.players)
}

func (p *press) bookPDF(name string, b book.Book, kept *[]ink.Page) (Output, error) {
	data, pages, err := typeset.PDF(b, p.atlas.Figure, p.Paper, p.labels, p.keepsPages)
	*kept = pages
	return made(File{name, data, typeset.Unprintable(b)}), err
}

func (p *press) bookletPDF() (Output, error) {
	b := book.Of(p.module, p.labels)
	data, err := ink.PDF(b.Title, typeset.Booklet(p.pages(b, typeset.HalfOf(p.Paper))))
	return made(File{"booklet.pdf", data, typeset.Unprintable(b)}), err
}

// onePagePDF has a sheet for each level that fits on one, and warns of the rest.
func (p *press) onePagePDF() (Output, error) {
	const name = "one-page.pdf"
	b := book.Book{Title: p.module.Title, Chapters: book.Sheets(p.module, p.labels)}
	if b.Chapters == nil {
		return notMade(name, "--one-page is for dungeon levels, and there is none"), nil
	}
	var pages []ink.Page
	var left []string
	for i, sheet := range b.Chapters {
		if sheet.IsBack && slices.Contains(left, b.Chapters[i-1].Figure) {
			continue
		}
		if page, fits := typeset.OnePage(sheet, p.atlas.Figure(sheet.Figure), p.Paper); fits {
			pages = append(pages, page)
		} else {
			left = append(left, sheet.Anchor)
		}
	}
	warning := fmt.Sprintf("%s will not fit on one page; a4 and letter hold about 12 rooms, and a5 about 4", strings.Join(left, ", "))
	if pages == nil {
		return notMade(name, warning), nil
	}
	data, err := ink.PDF(b.Title, pages)
	file := File{name, data, typeset.Unprintable(b)}
	if left != nil {
		file.Warning = strings.TrimSuffix(warning+"; "+file.Warning, "; ")
	}
	return made(file), err
}
