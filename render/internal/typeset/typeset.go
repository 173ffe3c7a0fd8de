// Package typeset turns a book into pages: it measures and breaks lines, fills columns and places maps.
package typeset

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Figures returns a map by the name that a book gives it.
type Figures func(name string) *draw.Figure

type setter struct {
	paper
	figures Figures
	labels  *labels.Labels
	title   string
	pages   []ink.Page
	end     float64 // the height at which the last chapter ended, if another may follow it there
	// numbers are the places in the contents that wait for a page number.
	numbers []pendingNumber
}

type pendingNumber struct {
	page   int
	from   float64   // where the dotted leader starts
	at     ink.Point // the right-hand end of the baseline
	anchor string
}

// Pages sets a book on "a4", "letter" or "a5" paper.
func Pages(b book.Book, figures Figures, paperName string, l *labels.Labels) []ink.Page {
	return set(b, figures, paperName, l, func([]ink.Page) {})
}

// PDF is Pages as a file. It writes each chapter before it sets the next, so that a long book is never held whole.
func PDF(b book.Book, figures Figures, paperName string, l *labels.Labels) ([]byte, error) {
	var document ink.Document
	pages := set(b, figures, paperName, l, func(pages []ink.Page) {
		for n := range pages {
			if pages[n].Shapes != nil {
				document.Draw(n, pages[n])
				pages[n].Shapes = nil
			}
		}
	})
	return document.Close(b.Title, pages)
}

// set hands over all the pages so far after each chapter, and once more when it has numbered the contents.
func set(b book.Book, figures Figures, paperName string, l *labels.Labels, soFar func([]ink.Page)) []ink.Page {
	s := setter{paper: paperNamed(paperName), figures: figures, labels: l, title: b.Title}
	if b.Cover != nil {
		s.cover(*b.Cover)
	}
	for _, chapter := range b.Chapters {
		s.chapter(chapter)
		soFar(s.pages)
	}
	s.numberContents()
	soFar(s.pages)
	return s.pages
}

func (s *setter) page() *ink.Page { return &s.pages[len(s.pages)-1] }

func (s *setter) draw(shapes ...ink.Shape) { s.page().Shapes = append(s.page().Shapes, shapes...) }

// chapter sets a title, the map with what belongs beside it, and then the rest. A map too large to read on one page is
// sketched there instead, and follows on sheets of its own.
func (s *setter) chapter(c book.Chapter) {
	top := s.end + 2*gutter
	runsOn := c.RunsOn || s.columns == 1 && c.Figure == "" && c.Plates == nil // on small paper, many a chapter just spills over
	if !runsOn || s.end == 0 || top > s.text.Centre().Y {
		top = s.newPage("")
	}
	s.page().Anchors, s.end = append(s.page().Anchors, ink.Anchor{Name: c.Anchor, Y: top - gutter, Title: c.Title}), s.text.Max.Y
	top = s.placeTitle(c.Title, top)
	opening, rest := setEntries(c.Opening, s.columnWidth()), setEntries(c.Entries, s.columnWidth())
	if c.Figure == "" {
		s.end = s.flow(c, slices.Concat(opening, rest), nil, top)
		s.placePlates(c, s.end)
		return
	}
	figure := s.figures(c.Figure)
	if below, fits := s.placeWhole(figure, opening, top); fits {
		s.flow(c, slices.Concat(opening, rest), figure, below)
		return
	}
	windows, scale := s.tile(figure)
	s.flow(c, opening, nil, s.placeIndex(c, figure, windows, top))
	if s.placeSheets(c, figure, windows, scale); len(rest) > 0 {
		s.flow(c, rest, figure, s.text.Max.Y)
	}
}

// placeTitle returns the height below a chapter's title.
func (s *setter) placeTitle(title string, y float64) float64 {
	size := min(21, s.text.Size().X/20)
	lines := wrap([]book.Span{{Text: title}}, style{size: size, leading: size * 1.2, display: true}, s.text.Size().X)
	for _, l := range lines[:min(len(lines), 3)] {
		s.placeLine(l, ink.Point{X: s.text.Min.X, Y: y})
		y += l.height
	}
	s.draw(rule(s.text.Min.X, s.text.Max.X, y+2, 2, ink.Black), rule(s.text.Min.X, s.text.Max.X, y+4.8, 0.5, ink.Black))
	return y + 13
}

func (s *setter) placeLine(l line, at ink.Point) {
	page := s.page()
	page.Shapes = append(page.Shapes, ink.Group{Offset: at, Shapes: l.shapes})
	for _, link := range l.links {
		link.Area = link.Area.Moved(at)
		page.Links = append(page.Links, link)
		if l.pageOf != "" {
			end := ink.Point{X: at.X + s.columnWidth(), Y: at.Y + styleOf(book.Para{Kind: book.Contents}).baseline()}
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
		if pending.from == 0 { // on an index of sheets
			number.Text, number.Face = s.labels.Say("map-page", "count", number.Text), ink.Display
			number = number.Centred(pending.at)
			s.pages[pending.page].Shapes = append(s.pages[pending.page].Shapes, filled(number.Bounds().Grown(2), ink.White), number)
			continue
		}
		number.At.X -= number.Bounds().Size().X
		leader := ink.Path{
			Lines:  [][]ink.Point{{{X: number.At.X - 4, Y: pending.at.Y}, {X: pending.from, Y: pending.at.Y}}},
			Stroke: ink.Dark, Width: 0.7, Dash: []float64{0.7, 3},
		}
		s.pages[pending.page].Shapes = append(s.pages[pending.page].Shapes, leader, number)
	}
}
