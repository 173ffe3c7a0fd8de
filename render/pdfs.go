package render

import (
	"fmt"
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

func (p *press) pages(b book.Book, paper string) []ink.Page {
	return typeset.Pages(b, p.atlas.figure, paper, p.labels)
}

func (p *press) modulePDF() ([]File, error) {
	return p.bookPDF("module.pdf", book.Of(p.module, p.labels))
}

func (p *press) playersPDF() ([]File, error) {
	return p.bookPDF("players.pdf", book.Players(p.module, p.labels))
}

func (p *press) bookPDF(name string, b book.Book) ([]File, error) {
	data, err := typeset.PDF(b, p.atlas.figure, p.Paper, p.labels)
	return []File{{name, data, typeset.Unprintable(b)}}, err
}

func (p *press) bookletPDF() ([]File, error) {
	b := book.Of(p.module, p.labels)
	return pdfFile("booklet.pdf", b, typeset.Booklet(p.pages(b, typeset.HalfOf(p.Paper))))
}

// onePagePDF has a sheet for each level that fits on one, and warns of the rest.
func (p *press) onePagePDF() ([]File, error) {
	const name = "one-page.pdf"
	b := book.Book{Title: p.module.Title, Chapters: book.Sheets(p.module, p.labels)}
	if b.Chapters == nil {
		return []File{{Name: name, Warning: "not written: --one-page is for dungeon levels, and there is none"}}, nil
	}
	var pages []ink.Page
	var left []string
	for _, sheet := range b.Chapters {
		if page, fits := typeset.OnePage(sheet, p.atlas.figure(sheet.Figure), p.Paper); fits {
			pages = append(pages, page)
		} else {
			left = append(left, sheet.Figure)
		}
	}
	warning := fmt.Sprintf("%s will not fit on one page; a4 and letter hold about 12 rooms, and a5 about 4", strings.Join(left, ", "))
	if pages == nil {
		return []File{{Name: name, Warning: "not written: " + warning}}, nil
	}
	files, err := pdfFile(name, b, pages)
	if left != nil {
		files[0].Warning = strings.TrimSuffix(warning+"; "+files[0].Warning, "; ")
	}
	return files, err
}

func pdfFile(name string, b book.Book, pages []ink.Page) ([]File, error) {
	data, err := ink.PDF(b.Title, pages)
	return []File{{name, data, typeset.Unprintable(b)}}, err
}
