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

// Booklet imposes pages two to a side, so that the sheets, printed on both sides and folded together, read in order.
func Booklet(pages []ink.Page) []ink.Page {
	size, count := pages[0].Size, (len(pages)+3)/4*4
	sides := make([]ink.Page, count/2)
	for i := range sides {
		pair := [2]int{count - 1 - i, i}
		if i%2 == 1 {
			pair = [2]int{i, count - 1 - i}
		}
		sides[i].Size = ink.Point{X: 2 * size.X, Y: size.Y}
		for half, n := range pair {
			if n < len(pages) {
				sides[i].Shapes = append(sides[i].Shapes, ink.Group{Offset: ink.Point{X: float64(half) * size.X}, Shapes: pages[n].Shapes})
			}
		}
	}
	return sides
}
