// Package typeset turns a book into pages: it measures and breaks lines, fills columns and places maps.
package typeset

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/cartography"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

const gutter = 16

// paper is a page size, and the area of it that text may fill, in points.
type paper struct {
	size    ink.Point
	text    ink.Rect
	columns int
}

func paperNamed(name string) paper {
	p, margin := paper{size: ink.Point{X: 595.28, Y: 841.89}, columns: 2}, 40.0
	switch name {
	case "letter":
		p.size = ink.Point{X: 612, Y: 792}
	case "a5":
		p, margin = paper{size: ink.Point{X: 419.53, Y: 595.28}, columns: 1}, 32
	}
	p.text = ink.Rect{Min: ink.Point{X: margin, Y: margin + 12}, Max: p.size.Minus(ink.Point{X: margin, Y: margin})}
	return p
}

func (p paper) columnWidth() float64 {
	return (p.text.Size().X - gutter*float64(p.columns-1)) / float64(p.columns)
}

type setter struct {
	paper
	labels *labels.Labels
	title  string
	pages  []ink.Page
	// numbers are the places in the contents that wait for a page number.
	numbers []pendingNumber
}

type pendingNumber struct {
	page   int
	from   float64   // where the dotted leader starts
	at     ink.Point // the right-hand end of the baseline
	anchor string
}

// Pages sets a book on "a4", "letter" or "a5" paper. figures holds its maps, by the names that it gives them.
func Pages(b book.Book, figures map[string]*cartography.Figure, paperName string, l *labels.Labels) []ink.Page {
	s := setter{paper: paperNamed(paperName), labels: l, title: b.Title}
	if b.Cover != nil {
		s.cover(b, figures[b.CoverFigure])
	}
	for _, chapter := range b.Chapters {
		figure, top := figures[chapter.Figure], s.openChapter(chapter)
		if figure != nil {
			top = s.placeMap(chapter, figure, top)
		}
		s.flow(chapter, figure, top)
	}
	s.numberContents()
	return s.pages
}

func (s *setter) page() *ink.Page { return &s.pages[len(s.pages)-1] }

func (s *setter) draw(shapes ...ink.Shape) { s.page().Shapes = append(s.page().Shapes, shapes...) }

// newPage starts a page under a running head, and returns the top of its text.
func (s *setter) newPage(chapter string) float64 {
	s.pages = append(s.pages, ink.Page{Size: s.size})
	const size = 8
	y, room := s.text.Min.Y-14, s.text.Size().X/2-20
	number := ink.Text{Text: strconv.Itoa(len(s.pages)), Face: ink.Display, Size: size + 1}
	number.At = ink.Point{X: s.text.Max.X - number.Bounds().Size().X, Y: y}
	where := ink.Text{Text: shortened(chapter, size, room), Face: ink.Italic, Size: size, Tone: ink.Dark}
	where.At = ink.Point{X: number.At.X - 8 - where.Bounds().Size().X, Y: y}
	s.draw(ink.Text{At: ink.Point{X: s.text.Min.X, Y: y}, Text: shortened(s.title, size, room), Face: ink.Italic, Size: size, Tone: ink.Dark},
		where, number, rule(s.text.Min.X, s.text.Max.X, y+4, 0.4, ink.Mid))
	return s.text.Min.Y
}

func shortened(text string, size, width float64) string {
	head, tail := piece{text: ink.Italic.Printable(text), face: ink.Italic}.cut(width-size, size, true)
	if tail.text != "" {
		return head.text + "…"
	}
	return head.text
}

// openChapter starts a page with the chapter's title, and returns the height below it.
func (s *setter) openChapter(chapter book.Chapter) float64 {
	y := s.newPage("")
	s.page().Anchors = append(s.page().Anchors, ink.Anchor{Name: chapter.Anchor, Title: chapter.Title})
	lines := wrap([]book.Span{{Text: chapter.Title}}, style{size: 19, leading: 23, display: true}, s.text.Size().X)
	for _, l := range lines[:min(len(lines), 3)] {
		s.placeLine(l, ink.Point{X: s.text.Min.X, Y: y})
		y += l.height
	}
	return y + 8
}

// flow runs a chapter's entries through the columns, from a height on the current page. Each page that keys a room
// gets a small map, at the head of its last column.
func (s *setter) flow(chapter book.Chapter, figure *cartography.Figure, top float64) {
	var lines []line
	for i := range chapter.Entries {
		lines = append(lines, setEntry(&chapter.Entries[i], s.columnWidth())...)
	}
	insetHeight := s.text.Size().Y * 0.24
	wholePage := (s.text.Size().Y-3*leading)*float64(s.columns) - insetHeight - gutter
	for besideMap := figure != nil; len(lines) > 0; besideMap = false {
		heights := slices.Repeat([]float64{s.text.Max.Y - top}, s.columns)
		count, last := pageful(lines, heights, wholePage), s.columns-1
		withInset := !besideMap && len(roomsOn(lines[:count])) > 0
		if withInset {
			heights[last] -= insetHeight + gutter/2
			count = pageful(lines, heights, wholePage)
		}
		if count == 0 && top == s.text.Min.Y { // even a page of its own is too short for what is tied together
			for i := range lines[:min(len(lines), 200)] {
				lines[i].tied = false
			}
			_, count = fill(lines, heights)
		}
		rooms := roomsOn(lines[:count])
		rest := lines[:count]
		for column, n := range balance(rest, heights) {
			at := ink.Point{X: s.text.Min.X + float64(column)*(s.columnWidth()+gutter), Y: top}
			if column == last && withInset && len(rooms) > 0 {
				shapes, links := figure.Inset(rooms, ink.Rect{Min: at, Max: at.Plus(ink.Point{X: s.columnWidth(), Y: insetHeight})})
				s.draw(shapes...)
				s.page().Links, at.Y = append(s.page().Links, links...), at.Y+insetHeight+gutter/2
			}
			s.placeColumn(rest[:n], at)
			rest = rest[n:]
		}
		if lines = lines[count:]; len(lines) > 0 {
			top = s.newPage(chapter.Title)
		}
	}
}

func roomsOn(lines []line) []string {
	var rooms []string
	for _, l := range lines {
		if l.room != "" {
			rooms = append(rooms, l.room)
		}
	}
	return slices.Compact(rooms)
}

func (s *setter) placeColumn(lines []line, at ink.Point) {
	for i, l := range lines {
		if i > 0 {
			at.Y += l.above
		}
		s.placeLine(l, at)
		at.Y += l.height
	}
}

func (s *setter) placeLine(l line, at ink.Point) {
	page := s.page()
	page.Shapes = append(page.Shapes, ink.Group{Offset: at, Shapes: l.shapes})
	for _, link := range l.links {
		link.Area = link.Area.Moved(at)
		page.Links = append(page.Links, link)
		if l.pageOf != "" {
			end := ink.Point{X: at.X + s.columnWidth(), Y: at.Y + styleOf(book.Para{}).baseline()}
			s.numbers = append(s.numbers, pendingNumber{len(s.pages) - 1, link.Area.Max.X + 4, end, l.pageOf})
		}
	}
	if l.entry != nil && l.entry.Anchor != "" {
		page.Anchors = append(page.Anchors, ink.Anchor{Name: l.entry.Anchor, Y: at.Y, Title: l.entry.Title, Depth: 1})
	}
}

func (s *setter) numberContents() {
	pageOf := map[string]int{}
	for n, page := range s.pages {
		for _, anchor := range page.Anchors {
			pageOf[anchor.Name] = n + 1
		}
	}
	for _, pending := range s.numbers {
		number := ink.Text{At: pending.at, Text: strconv.Itoa(pageOf[pending.anchor]), Size: textSize}
		number.At.X -= number.Bounds().Size().X
		leader := ink.Path{
			Lines:  [][]ink.Point{{{X: number.At.X - 4, Y: pending.at.Y}, {X: pending.from, Y: pending.at.Y}}},
			Stroke: ink.Dark, Width: 0.7, Dash: []float64{0.7, 3},
		}
		s.pages[pending.page].Shapes = append(s.pages[pending.page].Shapes, leader, number)
	}
}
