package typeset

import (
	"strings"

	"github.com/delvepress/delvepress/internal/artwork"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// cover is measured: the title, a picture, a few lines to whet the appetite, and those that say whom it is for and by.
type cover struct {
	kind, title, party, blurb, author, extent []line
	figure                                    *draw.Figure
	own                                       *artwork.Print
}

// coverArea returns the part of the page that a cover fills, and the unit by which its type is sized and spaced.
func (p paper) coverArea() (area ink.Rect, unit float64) {
	area = ink.Rect{Max: p.size}.Grown(-p.text.Min.X)
	return area, area.Size().Y / 56
}

// measureCover shrinks each text until it takes no more lines than it may.
func measureCover(sheet paper, title string, c book.Cover, figures Figures) cover {
	area, unit := sheet.coverArea()
	width := area.Size().X
	small := func(text string, face book.Emphasis, size float64, most int) []line {
		return shrunk(book.Span{Text: text, Emphasis: face}, style{size: size * unit, leading: 1.28}, width*0.96, most)
	}
	// A title takes one line if it can do so and still be large.
	name := book.Span{Text: title, Emphasis: book.Bold}
	large := shrunk(name, style{size: unit * 5, leading: 1.04, display: true}, width, 1)
	if heightOf(large) < unit*3.3 || len(large) > 1 {
		large = shrunk(name, style{size: unit * 3.7, leading: 1.04, display: true}, width, 2)
	}
	return cover{
		kind:   small(strings.ToUpper(c.Kind), book.Plain, 0.72, 1),
		title:  large,
		party:  small(c.Party, book.Italic, 1.15, 1),
		blurb:  small(c.Blurb, book.Plain, 0.92, 4),
		author: small(c.Author, book.Bold, 1.05, 1),
		extent: small(c.Extent, book.Plain, 0.7, 2),
		figure: figures(c.Figure),
		own:    c.Own,
	}
}

// shrunk sets a text at the largest size, up to a style's, at which it takes so many lines, and evens out their lengths.
// The style's leading is a multiple of its size.
func shrunk(text book.Span, s style, width float64, most int) []line {
	const longest = 8 // lines, of a text that is too long even at the smallest size
	if text.Text == "" {
		return nil
	}
	spacing := s.leading
	set := func(width float64) []line {
		s.leading = s.size * spacing
		return wrap([]book.Span{text}, s, width)
	}
	s.size = max(s.size, textSize)
	for len(set(width)) > most && s.size > textSize {
		s.size = max(s.size*0.95, textSize)
	}
	lines := set(width)
	for narrower := width * 0.97; len(lines) > 1 && len(set(narrower)) == len(lines) && narrower > width/2; narrower *= 0.97 {
		lines = set(narrower)
	}
	return lines[:min(len(lines), longest)]
}

// paginateCover sets words down from the top and up from the foot, and gives the picture what is left.
func paginateCover(sheet paper, c cover) layout {
	area, unit := sheet.coverArea()
	laid := layout{pages: []page{{isBare: true}}}
	top := laid.centre(c.kind, area, area.Min.Y)
	top = laid.centre(c.title, area, top+unit*0.2)
	top = laid.centre(c.party, area, top+unit*0.55)

	foot := area.Max.Y - heightOf(c.extent)
	laid.centre(c.extent, area, foot)
	foot -= heightOf(c.author) * 1.15
	laid.centre(c.author, area, foot)
	laid.place(ornament{ink.Point{X: area.Centre().X, Y: foot - unit*0.65}, area.Size().X / 5})
	foot -= unit*1.3 + heightOf(c.blurb)
	laid.centre(c.blurb, area, foot)

	outer := ink.Rect{Min: ink.Point{X: area.Min.X, Y: top + unit*0.8}, Max: ink.Point{X: area.Max.X, Y: foot - unit*0.8}}.Grown(-1)
	box := outer.Grown(-unit / 3)
	if c.own != nil {
		own := centredIn(c.own, box)
		laid.place(own, frame{own.Area, 0.8}, frame{own.Area.Grown(unit / 3), unit / 6})
		return laid
	}
	laid.place(coverView(c.figure, box), frame{box, 0.8}, frame{outer, unit / 6})
	return laid
}

// coverView fills a box with a picture, and loses what it must from the sky or from both sides.
func coverView(drawn *draw.Figure, box ink.Rect) view {
	whole := drawn.Frame
	scale := max(box.Size().X/whole.Size().X, box.Size().Y/whole.Size().Y)
	size := box.Size().Times(1 / scale)
	corner := ink.Point{X: whole.Centre().X - size.X/2, Y: whole.Max.Y - size.Y}
	return view{figure: drawn, window: ink.Rect{Min: corner, Max: corner.Plus(size)}, at: box.Min, scale: scale}
}
