package typeset

import "github.com/delvepress/delvepress/render/internal/ink"

const gutter = 15

// paper is a page size, and the area of it that text may fill, in points.
type paper struct {
	size    ink.Point
	text    ink.Rect
	columns int
}

func paperNamed(name string) paper {
	p, margin := paper{size: ink.Point{X: 595.28, Y: 841.89}, columns: 2}, 34.0
	switch name {
	case "letter":
		p.size = ink.Point{X: 612, Y: 792}
	case "a5":
		p, margin = paper{size: ink.Point{X: 419.53, Y: 595.28}, columns: 1}, 28
	case halfLetter:
		p, margin = paper{size: ink.Point{X: 396, Y: 612}, columns: 1}, 27
	}
	p.text = ink.Rect{Min: ink.Point{X: margin, Y: margin + 14}, Max: p.size.Minus(ink.Point{X: margin, Y: margin})}
	return p
}

func (p paper) columnWidth() float64 {
	return (p.text.Size().X - gutter*float64(p.columns-1)) / float64(p.columns)
}

func (p paper) columnLeft(n int) float64 { return p.text.Min.X + float64(n)*(p.columnWidth()+gutter) }

// below returns the text area from a height down.
func (p paper) below(top float64) ink.Rect {
	return ink.Rect{Min: ink.Point{X: p.text.Min.X, Y: top}, Max: p.text.Max}
}

// isLeft reports whether the page of a number is on the left of its spread.
func isLeft(number int) bool { return number%2 == 0 }
