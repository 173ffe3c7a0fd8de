package typeset

import "github.com/delvepress/delvepress/render/internal/ink"

const halfLetter = "half-letter"

// HalfOf names the paper whose pages go two to a sheet.
func HalfOf(paperName string) string {
	if paperName == "letter" {
		return halfLetter
	}
	return "a5"
}

// Booklet is a book of so many pages, two to a side, so that the sheets, printed on both sides and folded together, read
// in order.
type Booklet int

// Sides counts the blank ones too.
func (b Booklet) Sides() int { return (int(b) + 3) / 4 * 2 }

// Impose returns the side that a page goes on, and the page as half of it.
func (b Booklet) Impose(index int, page ink.Page) (side int, half ink.Page) {
	side = min(index, 2*b.Sides()-1-index)
	offset := ink.Point{X: float64(1-index%2) * page.Size.X}
	return side, ink.Page{Size: ink.Point{X: 2 * page.Size.X, Y: page.Size.Y}, Shapes: []ink.Shape{ink.Group{Offset: offset, Shapes: page.Shapes}}}
}
