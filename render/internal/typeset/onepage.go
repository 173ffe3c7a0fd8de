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
		large := ink.Rect{Max: sheet.size}.Grown(-margin).Scaled(1 / reduction)
		s := setter{paper: paper{text: large, columns: sheet.columns + 1}, pages: []ink.Page{{Size: sheet.size}}}
		lines := setEntries(c.Entries, s.columnWidth())
		top := s.placeTitle(c.Title, large.Min.Y)
		least := m.LeastScale / reduction
		if size > 8 { // until the type is small, a handsome map counts for more
			least *= 1.3
		}
		if p, tops := s.aroundMap(m, lines, top); p.scale >= least {
			marks, _ := m.Marks(p.scale * reduction)
			s.placeView(slices.Concat(m.Plan, marks), nil, m.Frame, p.at, p.scale)
			s.draw(p.legend)
			for column, n := range balance(lines, s.heightsBelow(tops)) {
				s.placeColumn(lines[:n], ink.Point{X: s.columnLeft(column), Y: tops[column]})
				lines = lines[n:]
			}
			return ink.Page{
				Size: sheet.size, Shapes: []ink.Shape{ink.Group{Scale: reduction, Shapes: s.page().Shapes}},
				Anchors: []ink.Anchor{{Name: c.Anchor, Title: c.Title}},
			}, true
		}
	}
	return ink.Page{}, false
}

// aroundMap finds the largest map over the last columns that leaves room for the lines, and where each column starts.
func (s *setter) aroundMap(m *draw.Figure, lines []line, top float64) (best plate, bestTops []float64) {
	for first := range min(s.columns, 2) {
		for bottom := s.text.Max.Y; bottom > top; bottom -= leading {
			tops := slices.Repeat([]float64{top}, s.columns)
			for i := first; i < s.columns; i++ {
				tops[i] = bottom + gutter/2
			}
			if !fits(lines, s.heightsBelow(tops)) {
				continue
			}
			if p := fitPlate(m, ink.Rect{Min: ink.Point{X: s.columnLeft(first), Y: top}, Max: ink.Point{X: s.text.Max.X, Y: bottom}}); p.scale > best.scale {
				for i := first; i < s.columns; i++ {
					tops[i] = p.bottom + gutter/2
				}
				best, bestTops = p, tops
			}
			break
		}
	}
	return best, bestTops
}

func (s *setter) heightsBelow(tops []float64) (heights []float64) {
	for _, top := range tops {
		heights = append(heights, s.text.Max.Y-top)
	}
	return heights
}
