package typeset

import (
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// cover is measured: the title, a map, a few lines to whet the appetite, and those that say whom it is for.
type cover struct {
	kind, title, party, blurb, extent []line
	figure                            *draw.Figure
}

// coverAreas returns a cover's frame, the area inside it, and the unit by which its type is sized and spaced.
func (p paper) coverAreas() (outer, inner ink.Rect, unit float64) {
	outer = ink.Rect{Max: p.size}.Grown(-p.text.Min.X + 6)
	inner = outer.Grown(-outer.Size().X / 22)
	return outer, inner, inner.Size().X / 34
}

// measureCover shrinks each text until it takes no more lines than it may.
func measureCover(sheet paper, title string, c book.Cover, figures Figures) cover {
	_, inner, unit := sheet.coverAreas()
	shrunk := func(text string, face book.Emphasis, size float64, most int) []line {
		s := style{size: max(size, textSize), display: face == book.Plain}
		for {
			s.leading = s.size * 1.2
			if lines := wrap([]book.Span{{Text: text, Emphasis: face}}, s, inner.Size().X); len(lines) <= most || s.size == textSize {
				return lines[:min(len(lines), 8)]
			}
			s.size = max(s.size*0.9, textSize)
		}
	}
	return cover{
		kind:   shrunk(strings.ToUpper(c.Kind), book.Plain, unit*0.75, 1),
		title:  shrunk(title, book.Bold, unit*3.3, 2),
		party:  shrunk(c.Party, book.Italic, unit*1.1, 1),
		blurb:  shrunk(c.Blurb, book.Italic, unit*0.85, 5),
		extent: shrunk(c.Extent, book.Plain, unit*0.7, 2),
		figure: figures(c.Figure),
	}
}

// paginateCover sets words down from the top and up from the foot, and gives the map what is left.
func paginateCover(sheet paper, c cover) layout {
	outer, inner, unit := sheet.coverAreas()
	laid := layout{pages: []page{{isBare: true}}, end: sheet.text.Max.Y}
	laid.place(frame{outer, 2.5}, frame{outer.Grown(-4.5), 0.6})
	centred := func(lines []line, y float64) float64 {
		for _, l := range lines {
			laid.place(column{[]line{l}, ink.Point{X: inner.Centre().X - l.width/2, Y: y}})
			y += l.height
		}
		return y
	}
	ornamentAt := func(y float64) float64 {
		laid.place(ornament{ink.Point{X: inner.Centre().X, Y: y}, inner.Size().X / 5})
		return y + 3
	}
	y := centred(c.kind, inner.Min.Y)
	y = ornamentAt(y + unit*0.6)
	y = centred(c.title, y+unit*0.5)
	y = centred(c.party, y+unit*0.3)

	foot := inner.Max.Y - heightOf(c.extent)
	centred(c.extent, foot)
	ornamentAt(foot - unit*0.8)
	foot -= unit*1.8 + heightOf(c.blurb)
	centred(c.blurb, foot)

	whole := c.figure.Frame
	box := ink.Rect{Min: ink.Point{X: inner.Min.X, Y: y + unit}, Max: ink.Point{X: inner.Max.X, Y: foot - unit}}
	scale := min(max(scaleIn(whole.Size(), box.Size()), 8), 2*largestScale)
	half := box.Size().Times(0.5 / scale)
	window := ink.Rect{Min: whole.Centre().Minus(half), Max: whole.Centre().Plus(half)}
	laid.place(view{figure: c.figure, window: window, at: box.Min, scale: scale})
	return laid
}
