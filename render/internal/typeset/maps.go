package typeset

import (
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Scales, in points a square.
const (
	largestScale = 24
	legendScale  = 11
)

// tileOverlap is the fewest squares that neighbouring sheets of a map share, so that nothing is cut on both.
const tileOverlap = 6

// plate is a map and its legend, fitted into a box.
type plate struct {
	scale  float64
	at     ink.Point
	legend ink.Group
	bottom float64
}

func scaleIn(size, space ink.Point) float64 { return min(space.X/size.X, space.Y/size.Y) }

// fitPlate puts the legend under the map or beside it, whichever leaves the map the larger.
func fitPlate(m *draw.Figure, box ink.Rect) plate {
	size, space := m.Frame.Size(), box.Size()
	shapes, height := m.Legend(space.X / legendScale)
	height *= legendScale
	best := plate{scale: min(scaleIn(size, space.Minus(ink.Point{Y: height + gutter/2})), largestScale)}
	best.at = ink.Point{X: box.Centre().X - size.X*best.scale/2, Y: box.Min.Y}
	best.legend = ink.Group{Offset: ink.Point{X: box.Min.X, Y: box.Min.Y + size.Y*best.scale + gutter/2}, Scale: legendScale, Shapes: shapes}
	best.bottom = best.legend.Offset.Y + height
	for _, width := range []float64{70, 130, 190} {
		shapes, height := m.Legend(width / legendScale)
		scale := min(scaleIn(size, space.Minus(ink.Point{X: width + gutter/2})), largestScale)
		if height *= legendScale; height <= space.Y && scale > best.scale*1.02 {
			tall := max(height, size.Y*scale)
			best = plate{scale, ink.Point{X: box.Min.X + (space.X-width-gutter/2-size.X*scale)/2, Y: box.Min.Y + (tall-size.Y*scale)/2},
				ink.Group{Offset: ink.Point{X: box.Max.X - width, Y: box.Min.Y + (tall-height)/2}, Scale: legendScale, Shapes: shapes}, box.Min.Y + tall}
		}
	}
	return best
}

// placeWhole sets a map from a height on the current page if it can be read there, and returns the height below it. It
// leaves room for the sections that belong beside it, or for as many as do not make it hard to read.
func (s *setter) placeWhole(m *draw.Figure, opening []line, top float64) (below float64, fits bool) {
	box := s.below(top)
	p := fitPlate(m, box)
	if p.scale < m.LeastScale {
		return top, false
	}
	for count := len(opening); count > 0; count = lastSection(opening[:count]) {
		box.Max.Y = s.text.Max.Y - heightOf(opening[:count])/float64(s.columns) - gutter/2
		for box.Size().Y > 0 && !fitsUnder(opening[:count], s.text.Max.Y-box.Max.Y-gutter/2-0.01, s.columns) {
			box.Max.Y -= leading / 2
		}
		if shared := fitPlate(m, box); shared.scale >= min(p.scale, m.LeastScale*1.15) {
			p = shared
			break
		}
	}
	s.placeWindow(m, m.Frame, p.at, p.scale)
	s.draw(p.legend)
	return p.bottom + gutter/2, true
}

// lastSection returns the line at which the last section starts.
func lastSection(lines []line) (start int) {
	for i, l := range lines {
		if l.entry != nil && l.entry.Paras[0].Kind == book.Section {
			start = i
		}
	}
	return start
}

func fitsUnder(lines []line, height float64, columns int) bool {
	return fits(lines, slices.Repeat([]float64{height}, columns))
}

// sheetSpace is what a sheet of a tiled map has left, between its heading and its legend.
func (s *setter) sheetSpace(m *draw.Figure) ink.Rect {
	_, legend := m.Legend(s.text.Size().X / legendScale)
	return ink.Rect{Min: s.text.Min.Plus(ink.Point{Y: 22}), Max: s.text.Max.Minus(ink.Point{Y: legend*legendScale + gutter/2})}
}

// tile cuts a map into as few sheets as can be read, each as full as the map allows.
func (s *setter) tile(m *draw.Figure) (windows []ink.Rect, scale float64) {
	space, size := s.sheetSpace(m).Size(), m.Frame.Size()
	sheets := func(length, room float64) float64 {
		return max(math.Ceil((length-tileOverlap)/max(room/m.LeastScale-tileOverlap, 1)), 1)
	}
	across, down := sheets(size.X, space.X), sheets(size.Y, space.Y)
	scale = scaleIn(ink.Point{X: (size.X-tileOverlap)/across + tileOverlap, Y: (size.Y-tileOverlap)/down + tileOverlap}, space)
	window := ink.Point{X: min(size.X, space.X/scale), Y: min(size.Y, space.Y/scale)}
	for row := range int(down) {
		for column := range int(across) {
			corner := m.Frame.Min.Plus(ink.Point{X: (size.X - window.X) * float64(column) / max(across-1, 1), Y: (size.Y - window.Y) * float64(row) / max(down-1, 1)})
			windows = append(windows, ink.Rect{Min: corner, Max: corner.Plus(window)})
		}
	}
	return windows, scale
}

func sheetAnchor(chapter book.Chapter, i int) string {
	return chapter.Anchor + "-sheet-" + strconv.Itoa(i+1)
}

// placeIndex sketches the whole of a map, ruled into the sheets that follow, and returns the height below it.
func (s *setter) placeIndex(chapter book.Chapter, m *draw.Figure, windows []ink.Rect, top float64) float64 {
	space := s.below(top).Size()
	if len(windows) <= 12 {
		space.Y *= 0.4
	}
	scale := scaleIn(m.Frame.Size(), space)
	offset := ink.Point{X: s.text.Centre().X - m.Frame.Centre().X*scale, Y: top - m.Frame.Min.Y*scale}
	s.draw(ink.Group{Offset: offset, Scale: scale, Shapes: m.Sketch})
	across := max(slices.IndexFunc(windows, func(w ink.Rect) bool { return w.Min.Y > m.Frame.Min.Y }), 0)
	if across == 0 {
		across = len(windows)
	}
	share := ink.Point{X: m.Frame.Size().X / float64(across), Y: m.Frame.Size().Y / float64(len(windows)/across)}
	for i := range windows {
		corner := m.Frame.Min.Plus(ink.Point{X: share.X * float64(i%across), Y: share.Y * float64(i/across)})
		area := ink.Rect{Min: corner, Max: corner.Plus(share)}.Scaled(scale).Moved(offset)
		s.draw(framed(area, 0.8))
		s.numbers = append(s.numbers, pendingNumber{page: len(s.pages) - 1, at: area.Centre(), anchor: sheetAnchor(chapter, i)})
		s.page().Links = append(s.page().Links, ink.Link{Area: area, To: sheetAnchor(chapter, i)})
	}
	return top + m.Frame.Size().Y*scale + gutter
}

func (s *setter) placeSheets(chapter book.Chapter, m *draw.Figure, windows []ink.Rect, scale float64) {
	space := s.sheetSpace(m)
	legend, _ := m.Legend(space.Size().X / legendScale)
	marks, links := m.Marks(scale)
	shapes := slices.Concat(m.Plan, marks)
	for i, window := range windows {
		s.newPage(chapter.Title)
		s.page().Anchors = append(s.page().Anchors, ink.Anchor{Name: sheetAnchor(chapter, i)})
		heading := s.labels.Say("map-sheet", "count", strconv.Itoa(i+1), "total", strconv.Itoa(len(windows)))
		s.draw(ink.Text{At: s.text.Min.Plus(ink.Point{Y: 12}), Face: ink.Display, Size: 12.5, Text: heading})
		size := window.Size().Times(scale)
		at := ink.Point{X: space.Centre().X - size.X/2, Y: space.Min.Y}
		s.placeView(shapes, links, window, at, scale)
		s.draw(framed(ink.Rect{Min: at, Max: at.Plus(size)}, 0.5), ink.Group{Offset: ink.Point{X: space.Min.X, Y: at.Y + size.Y + gutter/2}, Scale: legendScale, Shapes: legend})
	}
}

// placeWindow draws a part of a map, with its lettering.
func (s *setter) placeWindow(m *draw.Figure, window ink.Rect, at ink.Point, scale float64) {
	marks, links := m.Marks(scale)
	s.placeView(slices.Concat(m.Plan, marks), links, window, at, scale)
}

func (s *setter) placeView(shapes []ink.Shape, links []ink.Link, window ink.Rect, at ink.Point, scale float64) {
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

// placePlates sets a chapter's pictures two to a page, under their captions, to be cut apart.
func (s *setter) placePlates(c book.Chapter, top float64) {
	const caption = 18
	for i, p := range c.Plates {
		box := s.below(top + gutter/2)
		if i%2 == 0 {
			if i > 0 {
				box = s.below(s.newPage(c.Title))
			}
			box.Max.Y = box.Centre().Y - gutter/2
			s.draw(ink.Path{Lines: [][]ink.Point{{{X: box.Min.X, Y: box.Max.Y + gutter/2}, {X: box.Max.X, Y: box.Max.Y + gutter/2}}}, Stroke: ink.Mid, Width: 0.5, Dash: []float64{4, 3}})
		}
		s.page().Anchors = append(s.page().Anchors, ink.Anchor{Name: p.Figure, Y: box.Min.Y, Title: p.Caption, Depth: 1})
		s.draw(ink.Text{At: box.Min.Plus(ink.Point{Y: textSize}), Text: p.Caption, Face: ink.Display, Size: textSize, Tone: ink.Dark})
		m := s.figures(p.Figure)
		box.Min.Y += caption
		scale := scaleIn(m.Frame.Size(), box.Size())
		s.placeWindow(m, m.Frame, box.Centre().Minus(m.Frame.Size().Times(scale/2)), scale)
		top = box.Max.Y + gutter/2
	}
}
