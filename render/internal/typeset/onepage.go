package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// OnePage sets a chapter and its map on a single sheet, in the largest type down to 7 pt that lets them fit.
func OnePage(c book.Chapter, m *draw.Figure, paperName string) (ink.Page, bool) {
	const margin = 24
	sheet := paperNamed(paperName)
	for _, size := range []float64{9.5, 9, 8.5, 8, 7.5, 7} {
		// The usual type is set on a larger page, which is then reduced.
		reduction := size / textSize
		large := paper{text: ink.Rect{Max: sheet.size}.Grown(-margin).Scaled(1 / reduction), columns: sheet.columns + 1}
		least := m.LeastScale / reduction
		if size > 8 { // until the type is small, a handsome map counts for more
			least *= 1.3
		}
		measured := chapter{heading: measureTitle(large, c.Title), entries: measureEntries(c.Entries, large.columnWidth()), figure: m}
		laid, fits := paginateOnePage(large, measured, least, reduction)
		if !fits {
			continue
		}
		p := painter{paper: large}
		p.paint(laid)
		return ink.Page{
			Size: sheet.size, Shapes: []ink.Shape{ink.Group{Scale: reduction, Shapes: p.page().Shapes}},
			Anchors: []ink.Anchor{{Name: c.Anchor, Title: c.Title}},
		}, true
	}
	return ink.Page{}, false
}

// paginateOnePage lays out a page that will be reduced, if that leaves its map at least some scale.
func paginateOnePage(large paper, c chapter, least, reduction float64) (_ layout, fits bool) {
	h := heading{c.heading, large.text.Min.Y}
	whole, tops := large.aroundMap(c.figure, c.entries, h.bottom())
	if whole.view.scale < least {
		return layout{}, false
	}
	whole.view.printedAt = whole.view.scale * reduction
	laid := layout{pages: []page{{isBare: true}}, end: large.text.Max.Y}
	laid.place(h, whole.view, whole.legend)
	lines := c.entries
	for i, n := range balance(lines, large.heightsBelow(tops)) {
		laid.place(column{lines[:n], ink.Point{X: large.columnLeft(i), Y: tops[i]}})
		lines = lines[n:]
	}
	return laid, true
}

// aroundMap finds the largest map over the last columns that leaves room for the lines, and where each column starts.
func (p paper) aroundMap(m *draw.Figure, lines []line, top float64) (best fitted, bestTops []float64) {
	for first := range min(p.columns, 2) {
		for bottom := p.text.Max.Y; bottom > top; bottom -= leading {
			tops := slices.Repeat([]float64{top}, p.columns)
			for i := first; i < p.columns; i++ {
				tops[i] = bottom + gutter/2
			}
			if !fits(lines, p.heightsBelow(tops)) {
				continue
			}
			box := ink.Rect{Min: ink.Point{X: p.columnLeft(first), Y: top}, Max: ink.Point{X: p.text.Max.X, Y: bottom}}
			if whole := fitMap(m, box); whole.view.scale > best.view.scale {
				for i := first; i < p.columns; i++ {
					tops[i] = whole.bottom + gutter/2
				}
				best, bestTops = whole, tops
			}
			break
		}
	}
	return best, bestTops
}

func (p paper) heightsBelow(tops []float64) (heights []float64) {
	for _, top := range tops {
		heights = append(heights, p.text.Max.Y-top)
	}
	return heights
}
