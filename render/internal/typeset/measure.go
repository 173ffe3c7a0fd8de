package typeset

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// chapter is one of a book's, measured for a paper.
type chapter struct {
	title, anchor    string
	heading          []line       // the title, at its size
	figure           *draw.Figure // the map that it opens with, if any
	opening, entries []line       // the opening belongs beside the map
	plates           []plate
	runsOn           bool
}

// plate is a picture that stands alone.
type plate struct {
	figure          *draw.Figure
	anchor, caption string
}

func measure(sheet paper, c book.Chapter, figures Figures) chapter {
	measured := chapter{
		title: c.Title, anchor: c.Anchor, runsOn: c.RunsOn, heading: measureTitle(sheet, c.Title),
		opening: measureEntries(c.Opening, sheet.columnWidth()), entries: measureEntries(c.Entries, sheet.columnWidth()),
	}
	if c.Figure != "" {
		measured.figure = figures(c.Figure)
	}
	for _, p := range c.Plates {
		measured.plates = append(measured.plates, plate{figures(p.Figure), p.Figure, p.Caption})
	}
	return measured
}

// measureTitle keeps three lines at most.
func measureTitle(sheet paper, title string) []line {
	size := min(21, sheet.text.Size().X/20)
	lines := wrap([]book.Span{{Text: title}}, style{size: size, leading: size * 1.2, display: true}, sheet.text.Size().X)
	return lines[:min(len(lines), 3)]
}

// legendHeight is that of a map's legend within a width, both in points.
func legendHeight(m *draw.Figure, width float64) float64 {
	_, height := m.Legend(width / legendScale)
	return height * legendScale
}
