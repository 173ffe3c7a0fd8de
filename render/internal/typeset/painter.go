package typeset

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// painter turns layouts into pages.
type painter struct {
	paper
	labels *labels.Labels
	title  string // the book's
	pages  []ink.Page
	// numbers are the places in the contents that wait for a page number.
	numbers []pendingNumber
	last    letteredMap
}

type pendingNumber struct {
	page   int
	from   float64   // where the dotted leader starts
	at     ink.Point // the right-hand end of the baseline
	anchor string
}

// letteredMap is a map's plan and marks at one scale.
type letteredMap struct {
	figure *draw.Figure
	scale  float64
	shapes []ink.Shape
	links  []ink.Link
}

func (p *painter) paint(laid layout) {
	for _, b := range laid.runOn {
		b.paint(p)
	}
	for _, page := range laid.pages {
		p.pages = append(p.pages, ink.Page{Size: p.size})
		if !page.isBare {
			p.runningHead(page.head, page.keys)
		}
		for _, b := range page.blocks {
			b.paint(p)
		}
	}
	p.last = letteredMap{} // a large map is too heavy to keep
}

func (p *painter) page() *ink.Page { return &p.pages[len(p.pages)-1] }

func (p *painter) draw(shapes ...ink.Shape) { p.page().Shapes = append(p.page().Shapes, shapes...) }

func (p *painter) link(links ...ink.Link) { p.page().Links = append(p.page().Links, links...) }

// lettered places a map's lettering once for all its sheets. At a scale of 0 it has none.
func (p *painter) lettered(m *draw.Figure, scale float64) letteredMap {
	if scale == 0 {
		return letteredMap{figure: m, shapes: m.Plan}
	}
	if p.last.figure != m || p.last.scale != scale {
		marks, links := m.Marks(scale)
		p.last = letteredMap{m, scale, slices.Concat(m.Plan, marks), links}
	}
	return p.last
}

// runningHead has the page's number at the outer edge, and then what the page keys.
func (p *painter) runningHead(chapter, keys string) {
	const size = 8.5
	y, room := p.text.Min.Y-13, p.text.Size().X/2-40
	number := ink.Text{Text: strconv.Itoa(len(p.pages)), Face: ink.Regular, Size: size + 1}
	where := ink.Text{Text: shortened(chapter, ink.Italic, size, room), Face: ink.Italic, Size: size, Tone: ink.Dark}
	title := ink.Text{Text: shortened(p.title, ink.Italic, size, room), Face: ink.Italic, Size: size, Tone: ink.Dark}
	place := func(text ink.Text, fromOuterEdge float64) ink.Text {
		text.At = ink.Point{X: p.text.Min.X + fromOuterEdge, Y: y}
		if len(p.pages)%2 == 1 {
			text.At.X = p.text.Max.X - fromOuterEdge - text.Bounds().Size().X
		}
		return text
	}
	keyed := ink.Text{Text: keys, Face: ink.Bold, Size: size + 1}
	inner := number.Bounds().Size().X + 8
	p.draw(ink.Group{Shapes: []ink.Shape{
		place(number, 0), place(where, inner), place(keyed, inner+where.Bounds().Size().X+6),
		place(title, p.text.Size().X-title.Bounds().Size().X), rule(p.text.Min.X, p.text.Max.X, y+4, 0.4, ink.Mid),
	}})
}

// Body returns a page's shapes without its running head, or a cover's without its first line, which is alike on all.
func Body(page ink.Page) []ink.Shape { return page.Shapes[1:] }

func (p *painter) line(l line, at ink.Point) {
	p.draw(ink.Group{Offset: at, Shapes: l.shapes})
	for _, link := range l.links {
		link.Area = link.Area.Moved(at)
		p.link(link)
		if l.pageOf != "" {
			end := ink.Point{X: at.X + p.columnWidth(), Y: at.Y + styleOf(book.Para{Kind: book.Contents}).baseline()}
			p.numbers = append(p.numbers, pendingNumber{len(p.pages) - 1, link.Area.Max.X + 4, end, l.pageOf})
		}
	}
	if l.entry != nil && l.entry.Anchor != "" {
		anchor{Name: l.entry.Anchor, Y: at.Y, Title: l.entry.Title, Depth: 1}.paint(p)
	}
}

func (p *painter) numberContents() {
	pageOf := map[string]int{}
	for n, page := range p.pages {
		for _, anchor := range page.Anchors {
			pageOf[anchor.Name] = n + 1
		}
	}
	for _, pending := range p.numbers {
		number := ink.Text{At: pending.at, Text: strconv.Itoa(pageOf[pending.anchor]), Size: textSize}
		if pending.from == 0 { // on an index of sheets
			number.Text, number.Face = p.labels.Say("map-page", "count", number.Text), ink.Bold
			number = number.Centred(pending.at)
			p.pages[pending.page].Shapes = append(p.pages[pending.page].Shapes, draw.FillRect(number.Bounds().Grown(2), ink.White), number)
			continue
		}
		number.At.X -= number.Bounds().Size().X
		leader := ink.Path{
			Lines:  [][]ink.Point{{{X: number.At.X - 4, Y: pending.at.Y}, {X: pending.from, Y: pending.at.Y}}},
			Stroke: ink.Dark, Width: 0.7, Dash: []float64{0.7, 3},
		}
		p.pages[pending.page].Shapes = append(p.pages[pending.page].Shapes, leader, number)
	}
}
