package typeset

import (
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/cartography"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Scales, in points a square.
const (
	leastScale            = 7.0 // below which an 8 pt number no longer fits its square
	leastScaleForHundreds = 10
	largestScale          = 20
	legendScale           = 11.5
)

// tileOverlap is how many squares neighbouring sheets of a map share, so that nothing is cut on both.
const tileOverlap = 4

// placeMap sets a level's map and legend from a height on the current page, and returns the height below them. A map
// too large to read on one page runs over several.
func (s *setter) placeMap(chapter book.Chapter, m *cartography.Map, top float64) float64 {
	legend, legendHeight := m.Legend(s.text.Size().X / legendScale)
	legendHeight *= legendScale
	space := ink.Point{X: s.text.Size().X, Y: s.text.Max.Y - top - legendHeight - gutter/2}
	size := m.Frame.Size()
	least := leastScale
	if m.Rooms() >= 100 {
		least = leastScaleForHundreds
	}
	scale := min(space.X/size.X, space.Y/size.Y, largestScale)
	across, down := 1, 1
	if scale < least {
		sheets := func(length, room float64) int {
			return int(math.Ceil((length - tileOverlap) / (room/least - tileOverlap)))
		}
		across, down = sheets(size.X, space.X), sheets(size.Y, space.Y)
		size = ink.Point{X: (size.X-tileOverlap)/float64(across) + tileOverlap, Y: (size.Y-tileOverlap)/float64(down) + tileOverlap}
		scale = min(space.X/size.X, space.Y/size.Y)
	}
	marks, links := m.Marks(scale)
	shapes := slices.Concat(m.Plan, marks)
	bottom := top + size.Y*scale + gutter/2
	for tile := range across * down {
		column, row := tile%across, tile/across
		if tile > 0 {
			s.newPage(chapter.Title)
			s.draw(ink.Text{
				At: ink.Point{X: s.text.Min.X, Y: s.text.Min.Y + 14}, Face: ink.Display, Size: 12.5,
				Text: s.labels.Say("map-sheet", "row", strconv.Itoa(row+1), "column", strconv.Itoa(column+1)),
			})
		}
		corner := m.Frame.Min.Plus(ink.Point{X: float64(column) * (size.X - tileOverlap), Y: float64(row) * (size.Y - tileOverlap)})
		s.placeWindow(shapes, links, ink.Rect{Min: corner, Max: corner.Plus(size)}, ink.Point{X: s.text.Centre().X - size.X*scale/2, Y: top}, scale)
		s.draw(ink.Group{Offset: ink.Point{X: s.text.Min.X, Y: bottom}, Scale: legendScale, Shapes: legend})
	}
	return bottom + legendHeight + gutter/2
}

func (s *setter) placeWindow(shapes []ink.Shape, links []ink.Link, window ink.Rect, at ink.Point, scale float64) {
	view := ink.Cropped(shapes, window)
	view.Scale, view.Offset = scale, at.Minus(window.Min.Times(scale))
	s.draw(view)
	for _, link := range links {
		if window.Holds(link.Area) {
			link.Area = ink.Rect{Min: link.Area.Min.Times(scale).Plus(view.Offset), Max: link.Area.Max.Times(scale).Plus(view.Offset)}
			s.page().Links = append(s.page().Links, link)
		}
	}
}

// cover frames the title, the top level's plan and the lines that say whom it is for.
func (s *setter) cover(b book.Book, m *cartography.Map) {
	s.pages = append(s.pages, ink.Page{Size: s.size})
	frame := ink.Rect{Min: ink.Point{X: s.text.Min.X, Y: s.text.Min.X}, Max: s.text.Max}
	s.draw(ink.Path{Lines: [][]ink.Point{frame.Corners()}, Closed: true, Stroke: ink.Black, Width: 2.5},
		ink.Path{Lines: [][]ink.Point{frame.Grown(-5).Corners()}, Closed: true, Stroke: ink.Black, Width: 0.6})
	inner := frame.Grown(-26)
	y := inner.Min.Y + 8
	centred := func(text string, st style, emphasis book.Emphasis) {
		lines := wrap([]book.Span{{Text: text, Emphasis: emphasis}}, st, inner.Size().X)
		for st.size > textSize && len(lines) > 2 {
			st.size, st.leading = st.size*0.9, st.leading*0.9
			lines = wrap([]book.Span{{Text: text, Emphasis: emphasis}}, st, inner.Size().X)
		}
		for _, l := range lines[:min(len(lines), 16)] {
			for _, shape := range l.shapes {
				if run, ok := shape.(ink.Text); ok {
					s.draw(run.Centred(ink.Point{X: inner.Centre().X, Y: y + l.height/2}))
				}
			}
			y += l.height
		}
	}
	titleSize := inner.Size().X / 12
	centred(b.Title, style{size: titleSize, leading: titleSize * 1.15}, book.Bold)
	s.draw(rule(inner.Centre().X-40, inner.Centre().X+40, y+8, 1.2, ink.Black))
	y += 18
	centred(b.Cover[0], style{size: 14, leading: 20}, book.Italic)

	box := ink.Rect{Min: ink.Point{X: inner.Min.X, Y: y + 14}, Max: inner.Max.Minus(ink.Point{Y: 30})}
	scale := min(max(min(box.Size().X/m.Frame.Size().X, box.Size().Y/m.Frame.Size().Y), 6), 2*largestScale)
	half := box.Size().Times(0.5 / scale)
	window := ink.Rect{Min: m.Frame.Centre().Minus(half), Max: m.Frame.Centre().Plus(half)}
	view := ink.Cropped(m.Plan, window)
	view.Scale, view.Offset = scale, box.Min.Minus(window.Min.Times(scale))
	s.draw(view)

	y = box.Max.Y + 12
	for _, text := range b.Cover[1:] {
		centred(text, style{size: 11, leading: 15, display: true}, book.Plain)
	}
}
