package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The shares of a page's height that its small map may take.
const (
	leastInset = 0.21
	mostInset  = 0.4
)

// flow runs lines through the columns, from a height on the current page, and returns the height at which they end.
// Each later page that keys a place has a small map at its foot, which takes up the space that whole entries leave.
func (s *setter) flow(c book.Chapter, lines []line, figure *draw.Figure, top float64) float64 {
	heightsFrom := func(top float64, withInset bool) []float64 {
		heights := slices.Repeat([]float64{s.text.Max.Y - top}, s.columns)
		if withInset {
			heights[s.columns-1] -= s.text.Size().Y*leastInset + gutter/2
		}
		return heights
	}
	hasInsets := figure != nil && figure.Inset != nil
	fresh := heightsFrom(s.text.Min.Y, hasInsets)
	for besideMap := true; len(lines) > 0; besideMap = false {
		heights := heightsFrom(top, false)
		count := pageful(lines, heights, fresh)
		withInset := hasInsets && !besideMap && len(placesOn(lines[:count])) > 0
		if withInset {
			heights = fresh
			count = pageful(lines, heights, fresh)
		}
		if count == 0 && !besideMap { // even a page of its own is too short for what is tied together
			for i := range lines[:min(len(lines), 200)] {
				lines[i].tied = false
			}
			_, count = fill(lines, heights)
		}
		if places := placesOn(lines[:count]); withInset && len(places) > 0 {
			s.placeKeyPage(lines[:count], heights, figure, places)
			top = s.text.Max.Y
		} else {
			top = slices.Max(s.placeColumns(lines[:count], balance(lines[:count], heights), top))
		}
		if lines = lines[count:]; len(lines) > 0 {
			top = s.newPage(c.Title)
		}
	}
	return top
}

// placeKeyPage puts the small map under all the columns if the text is short, and otherwise under the last.
func (s *setter) placeKeyPage(lines []line, heights []float64, figure *draw.Figure, places []string) {
	page, box := s.text.Size().Y, s.text
	counts := balance(lines, slices.Repeat([]float64{page}, s.columns))
	across := tallest(lines, counts) < page*(1-leastInset*1.4)
	if !across {
		counts, _ = fill(lines, heights)
		box.Min.X = s.columnLeft(s.columns - 1)
	}
	ends := s.placeColumns(lines, counts, s.text.Min.Y)
	if across {
		box.Min.Y = slices.Max(ends) + gutter
		box.Max.Y = min(box.Max.Y, box.Min.Y+page*mostInset)
	} else {
		box.Min.Y = max(ends[s.columns-1]+gutter/2, box.Max.Y-page*mostInset)
	}
	shapes, links := figure.Inset(places, box)
	s.draw(shapes...)
	s.page().Links = append(s.page().Links, links...)
}

func placesOn(lines []line) []string {
	var places []string
	for _, l := range lines {
		if l.place != "" {
			places = append(places, l.place)
		}
	}
	return slices.Compact(places)
}

// placeColumns returns the height at which each column ends.
func (s *setter) placeColumns(lines []line, counts []int, top float64) (ends []float64) {
	for column, n := range counts {
		ends, lines = append(ends, s.placeColumn(lines[:n], ink.Point{X: s.columnLeft(column), Y: top})), lines[n:]
	}
	return ends
}

func (s *setter) placeColumn(lines []line, at ink.Point) float64 {
	for i, l := range lines {
		if i > 0 {
			at.Y += l.above
		}
		if l.shade.tone != ink.None && (i == 0 || l.opens) { // one tint for the paragraph, which shows no seams
			end := i + 1
			for end < len(lines) && !lines[end].opens {
				end++
			}
			far := ink.Point{X: at.X + s.columnWidth(), Y: at.Y + heightOf(lines[i:end])}
			s.draw(filled(ink.Rect{Min: at.Plus(ink.Point{X: l.shade.from}), Max: far}, l.shade.tone))
		}
		s.placeLine(l, at)
		at.Y += l.height
	}
	return at.Y
}
