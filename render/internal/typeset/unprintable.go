package typeset

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Unprintable says which of a book's letters the fonts lack, if any.
func Unprintable(b book.Book) string {
	lacking := ink.Bold.Lacks(b.Title)
	if b.Cover != nil {
		lacking = append(lacking, ink.Bold.Lacks(b.Cover.Author)...)
	}
	for _, chapter := range b.Chapters {
		lacking = append(lacking, ink.Bold.Lacks(chapter.Title)...)
		for _, entry := range chapter.All() {
			for _, p := range entry.Paras {
				lacking = append(lacking, ink.Regular.Lacks(p.Text()+p.Aside)...)
			}
		}
	}
	return ink.WarningOf(lacking)
}
