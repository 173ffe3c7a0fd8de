package typeset

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// chapter is one of a book's, measured for a paper.
type chapter struct {
	title, anchor    string
	heading          []line       // the title, at its size
	figure           *draw.Figure // the map that it opens with, if any
	opening, entries []line       // the opening belongs beside the map
	plates           []plate
	pointer          pointer
	number           int // of the chapters before it

	runsOn, spread, atAGlance, outdoors bool // as in the book
	packs                               bool // the next runs on
}

func (c chapter) length() int { return len(c.opening) + len(c.entries) }

// plate is a picture that stands alone.
type plate struct {
	figure          *draw.Figure
	anchor, caption string
}

// measureAhead measures a book's chapters, and so draws their maps, while those before are set and written. It keeps only a
// little ahead, since a large map is heavy.
func measureAhead(sheet paper, b book.Book, figures Figures, l *labels.Labels, ended <-chan struct{}) <-chan chapter {
	measured := make(chan chapter, 1)
	go func() {
		defer close(measured)
		for i, unmeasured := range b.Chapters {
			c := measure(sheet, unmeasured, figures, l)
			c.number, c.spread = i, c.spread && b.Cover != nil
			c.packs = i+1 < len(b.Chapters) && b.Chapters[i+1].RunsOn
			select {
			case measured <- c:
			case <-ended:
				return
			}
		}
	}()
	return measured
}

func measure(sheet paper, c book.Chapter, figures Figures, l *labels.Labels) chapter {
	g := gauge{width: sheet.columnWidth(), figures: figures}
	measured := chapter{
		title: c.Title, anchor: c.Anchor, heading: measureTitle(sheet, c.Title),
		runsOn: c.RunsOn, spread: c.Spread && c.Figure != "", atAGlance: c.AtAGlance, outdoors: c.Outdoors,
		opening: g.entries(c.Opening), entries: g.entries(c.Entries), pointer: pointerIn(l),
	}
	if c.Figure != "" {
		measured.figure = figures(c.Figure)
	}
	for _, p := range c.Plates {
		measured.plates = append(measured.plates, plate{figures(p.Figure), p.Figure, p.Caption})
	}
	return measured
}

func pointerIn(l *labels.Labels) pointer {
	return func(to *book.Entry) []book.Span {
		if to == nil {
			return []book.Span{{Text: " " + l.Say("rule-above"), Emphasis: book.Italic}}
		}
		return []book.Span{{Text: " " + l.Say("rule-in", "room", to.Paras[0].Marker), Emphasis: book.Italic, Link: to.Anchor}}
	}
}

// measureTitle keeps three lines at most.
func measureTitle(sheet paper, title string) []line {
	size := min(titleSize, sheet.text.Size().X/17)
	lines := wrap([]book.Span{{Text: title}}, style{size: size, leading: size * 1.05, display: true}, sheet.text.Size().X)
	return lines[:min(len(lines), 3)]
}

// withLegendApart leaves a map all of its page, or of its sheets, by making the legend the first of the text.
func (c chapter) withLegendApart(sheet paper) chapter {
	if len(c.figure.Keys) == 0 {
		return c
	}
	plain := *c.figure
	plain.Keys = nil
	c.figure, c.opening = &plain, append(legendLines(sheet, *c.figure, 0.8), c.opening...)
	return c
}

// legendLines sets a map's legend in a column, whole if that takes no more than a share of its height, or else in parts.
func legendLines(sheet paper, m draw.Figure, share float64) []line {
	const shareOfPart = 0.45
	shapes, height := m.Legend(sheet.columnWidth() / legendScale)
	if height*legendScale > share*sheet.text.Size().Y {
		first, second, half := m, m, len(m.Keys)/2
		first.Keys, second.Keys = m.Keys[:half], m.Keys[half:]
		return append(legendLines(sheet, first, shareOfPart), legendLines(sheet, second, shareOfPart)...)
	}
	// A column is closed up by moving its lines together, which does not shrink what they hold.
	key := line{height: height*legendScale/tightest + 4, opens: true, entry: &book.Entry{Paras: []book.Para{{}}}}
	key.shapes = []ink.Shape{ink.Group{Scale: legendScale, Shapes: shapes}}
	return []line{key}
}

// legendHeight is that of a map's legend within a width, both in points.
func legendHeight(m *draw.Figure, width float64) float64 {
	_, height := m.Legend(width / legendScale)
	return height * legendScale
}
