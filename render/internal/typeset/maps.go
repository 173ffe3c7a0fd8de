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
	largestScale = 20
	legendScale  = 11.5
)

// tileOverlap is how many squares neighbouring sheets of a map share, so that nothing is cut on both.
const tileOverlap = 6

// placeMap sets a level's map and legend from a height on the current page, and returns the height below them. A map
// too large to read on one page runs over several, after an index to them.
func (s *setter) placeMap(chapter book.Chapter, m *cartography.Figure, top float64) float64 {
	legend, legendHeight := m.Legend(s.text.Size().X / legendScale)
	legendHeight *= legendScale
	space := ink.Point{X: s.text.Size().X, Y: s.text.Max.Y - top - legendHeight - gutter/2}
	size := m.Frame.Size()
	least := m.LeastScale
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
	windows := make([]ink.Rect, across*down)
	for i := range windows {
		corner := m.Frame.Min.Plus(ink.Point{X: float64(i%across) * (size.X - tileOverlap), Y: float64(i/across) * (size.Y - tileOverlap)})
		windows[i] = ink.Rect{Min: corner, Max: corner.Plus(size)}
	}
	if len(windows) > 1 {
		s.placeIndex(chapter, m, windows, ink.Rect{Min: ink.Point{X: s.text.Min.X, Y: top}, Max: s.text.Max})
	}
	for i, window := range windows {
		if len(windows) > 1 {
			s.newPage(chapter.Title)
			s.page().Anchors = append(s.page().Anchors, ink.Anchor{Name: sheetAnchor(chapter, i)})
			s.draw(ink.Text{At: ink.Point{X: s.text.Min.X, Y: s.text.Min.Y + 14}, Face: ink.Display, Size: 12.5, Text: s.labels.Count("map-sheet", i+1)})
		}
		s.placeWindow(shapes, links, window, ink.Point{X: s.text.Centre().X - size.X*scale/2, Y: top}, scale)
		s.draw(ink.Group{Offset: ink.Point{X: s.text.Min.X, Y: bottom}, Scale: legendScale, Shapes: legend})
	}
	return bottom + legendHeight + gutter/2
}

func sheetAnchor(chapter book.Chapter, i int) string {
	return chapter.Anchor + "-sheet-" + strconv.Itoa(i+1)
}

// placeIndex sketches the whole of a map in a box, ruled into the sheets that follow.
func (s *setter) placeIndex(chapter book.Chapter, m *cartography.Figure, windows []ink.Rect, box ink.Rect) {
	scale := min(box.Size().X/m.Frame.Size().X, box.Size().Y/m.Frame.Size().Y)
	offset := ink.Point{X: box.Centre().X - m.Frame.Centre().X*scale, Y: box.Min.Y - m.Frame.Min.Y*scale}
	s.draw(ink.Group{Offset: offset, Scale: scale, Shapes: m.Sketch})
	for i, window := range windows {
		area := window.Grown(-tileOverlap / 2).Scaled(scale).Moved(offset)
		label := ink.Text{Text: s.labels.Count("map-page", len(s.pages)+1+i), Face: ink.Display, Size: 8}.Centred(area.Centre())
		s.draw(ink.Path{Lines: [][]ink.Point{area.Corners()}, Closed: true, Stroke: ink.Black, Width: 0.8},
			ink.Path{Lines: [][]ink.Point{label.Bounds().Grown(2).Corners()}, Closed: true, Fill: ink.White}, label)
		s.page().Links = append(s.page().Links, ink.Link{Area: area, To: sheetAnchor(chapter, i)})
	}
}

func (s *setter) placeWindow(shapes []ink.Shape, links []ink.Link, window ink.Rect, at ink.Point, scale float64) {
	view := ink.Cropped(shapes, window)
	view.Scale, view.Offset = scale, at.Minus(window.Min.Times(scale))
	s.draw(view)
	for _, link := range links {
		if window.Holds(link.Area) {
			link.Area = link.Area.Scaled(scale).Moved(view.Offset)
			s.page().Links = append(s.page().Links, link)
		}
	}
}

// cover frames the title, a map and the lines that say whom it is for.
func (s *setter) cover(b book.Book, m *cartography.Figure) {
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
