package typeset

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// adorn puts a vignette on the first of a chapter's pages that ends well short. Which one depends only on the
// chapter's place in the book, and a long key has none, so that a change elsewhere leaves the page as it was printed.
func adorn(laid *layout, c chapter, nextRunsOn bool, figures Figures) {
	const least, tallest = 115, 120
	for n := range laid.pages {
		free := laid.pages[n].free.Size()
		isInKey := laid.pages[n].keys != "" && len(laid.pages) > 2
		if isInKey || free.Y < least || free.X < least || nextRunsOn && n == len(laid.pages)-1 {
			continue
		}
		figure := figures(book.VignetteFigure(c.outdoors, c.number))
		if figure == nil {
			return
		}
		height := min(free.Y-2*gutter, tallest)
		half := ink.Point{X: 0.75 * height, Y: height / 2}
		centre := laid.pages[n].free.Centre()
		laid.pages[n].blocks = append(laid.pages[n].blocks, picture{figure, ink.Rect{Min: centre.Minus(half), Max: centre.Plus(half)}})
		return
	}
}

// notesPage is ruled for the referee's pencil. It comes before a spread that nothing else would bring to the left.
func notesPage(sheet paper, title string, last spot) layout {
	laid := layout{pages: []page{{}}, end: spot{last.number + 1, sheet.text.Max.Y}}
	h := heading{measureTitle(sheet, title), sheet.text.Min.Y}
	laid.place(h, ruling{sheet.below(h.bottom())})
	return laid
}

// frontispiece faces the contents, when the front of a book needs a page more.
func frontispiece(sheet paper, figures Figures) layout {
	const ruinedTower = 4
	laid := layout{pages: []page{{}}}
	half := sheet.text.Size().Times(0.3)
	if figure := figures(book.VignetteFigure(true, ruinedTower)); figure != nil {
		laid.place(picture{figure, ink.Rect{Min: sheet.text.Centre().Minus(half), Max: sheet.text.Centre().Plus(half)}})
	}
	return laid
}
