package typeset

import (
	"strings"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// cover frames the title, a map, a few lines to whet the appetite, and those that say whom it is for.
func (s *setter) cover(c book.Cover) {
	s.pages = append(s.pages, ink.Page{Size: s.size})
	frame := ink.Rect{Max: s.size}.Grown(-s.text.Min.X + 6)
	inner := frame.Grown(-frame.Size().X / 22)
	s.draw(framed(frame, 2.5), framed(frame.Grown(-4.5), 0.6))
	unit := inner.Size().X / 34
	fitted := func(text string, face book.Emphasis, size float64, most int) []line {
		st := style{size: max(size, textSize), display: face == book.Plain}
		for {
			st.leading = st.size * 1.2
			if lines := wrap([]book.Span{{Text: text, Emphasis: face}}, st, inner.Size().X); len(lines) <= most || st.size == textSize {
				return lines[:min(len(lines), 8)]
			}
			st.size = max(st.size*0.9, textSize)
		}
	}
	centred := func(lines []line, y float64) float64 {
		for _, l := range lines {
			s.placeLine(l, ink.Point{X: inner.Centre().X - l.width/2, Y: y})
			y += l.height
		}
		return y
	}
	y := centred(fitted(strings.ToUpper(c.Kind), book.Plain, unit*0.75, 1), inner.Min.Y)
	y = s.ornament(inner, y+unit*0.6)
	y = centred(fitted(s.title, book.Bold, unit*3.3, 2), y+unit*0.5)
	y = centred(fitted(c.Party, book.Italic, unit*1.1, 1), y+unit*0.3)

	blurb, extent := fitted(c.Blurb, book.Italic, unit*0.85, 5), fitted(c.Extent, book.Plain, unit*0.7, 2)
	foot := inner.Max.Y - heightOf(extent)
	centred(extent, foot)
	s.ornament(inner, foot-unit*0.8)
	foot -= unit*1.8 + heightOf(blurb)
	centred(blurb, foot)

	m := s.figures(c.Figure)
	box := ink.Rect{Min: ink.Point{X: inner.Min.X, Y: y + unit}, Max: ink.Point{X: inner.Max.X, Y: foot - unit}}
	scale := min(max(scaleIn(m.Frame.Size(), box.Size()), 8), 2*largestScale)
	half := box.Size().Times(0.5 / scale)
	s.placeView(m.Plan, nil, ink.Rect{Min: m.Frame.Centre().Minus(half), Max: m.Frame.Centre().Plus(half)}, box.Min, scale)
}

// ornament draws a rule with a lozenge in it.
func (s *setter) ornament(box ink.Rect, y float64) float64 {
	x, arm := box.Centre().X, box.Size().X/5
	lozenge := []ink.Point{{X: x - 5, Y: y}, {X: x, Y: y - 3}, {X: x + 5, Y: y}, {X: x, Y: y + 3}}
	s.draw(rule(x-arm, x-9, y, 0.7, ink.Black), rule(x+9, x+arm, y, 0.7, ink.Black), ink.Path{Lines: [][]ink.Point{lozenge}, Closed: true, Fill: ink.Black})
	return y + 3
}
