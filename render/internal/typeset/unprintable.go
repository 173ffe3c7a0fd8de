package typeset

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Unprintable says which of a book's letters the fonts lack, if any.
func Unprintable(b book.Book) string {
	lacking := ink.Bold.Lacks(b.Title)
	for _, chapter := range b.Chapters {
		lacking = append(lacking, ink.Display.Lacks(chapter.Title)...)
		for _, entry := range chapter.All() {
			for _, p := range entry.Paras {
				lacking = append(lacking, ink.Regular.Lacks(p.Text())...)
			}
		}
	}
	if lacking == nil {
		return ""
	}
	slices.Sort(lacking)
	lacking = slices.Compact(lacking)
	return fmt.Sprintf("the fonts lack %q, printed as ?", string(lacking[:min(len(lacking), 20)]))
}
