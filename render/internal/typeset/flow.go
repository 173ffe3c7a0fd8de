package typeset

import (
	"slices"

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
func (p *pager) flow(lines []line, figure *draw.Figure, top float64) float64 {
	heightsFrom := func(top float64, withInset bool) []float64 {
		heights := slices.Repeat([]float64{p.text.Max.Y - top}, p.columns)
		if withInset {
			heights[p.columns-1] -= p.text.Size().Y*leastInset + gutter/2
		}
		return heights
	}
	hasInsets := figure != nil && figure.Inset != nil
	fresh := heightsFrom(p.text.Min.Y, hasInsets)
	for besideMap := true; len(lines) > 0; besideMap = false {
		heights := heightsFrom(top, false)
		count := pageful(lines, heights, fresh)
		withInset := hasInsets && !besideMap && len(placesOn(lines[:count])) > 0
		if withInset {
			heights = fresh
			count = p.steadyBreak(lines, pageful(lines, heights, fresh), spareOfKey)
		} else {
			count = p.steadyBreak(lines, count, spareOfText)
		}
		if count == 0 && !besideMap { // even a page of its own is too short for what is tied together
			lines = slices.Clone(lines)
			for i := range lines[:min(len(lines), 200)] {
				lines[i].tied = false
			}
			_, count = fill(lines, heights)
		}
		if places := placesOn(lines[:count]); withInset && len(places) > 0 {
			p.placeKeyPage(lines[:count], heights, figure, places)
			top = p.text.Max.Y
		} else {
			top = slices.Max(p.placeColumns(lines[:count], balance(lines[:count], heights), top))
		}
		lines = lines[count:]
		if len(lines) > 0 {
			top = p.newPage()
		}
	}
	return top
}

// placeKeyPage puts the small map under all the columns if the text is short, and otherwise under the last.
func (p *pager) placeKeyPage(lines []line, heights []float64, figure *draw.Figure, places []string) {
	height, box := p.text.Size().Y, p.text
	counts := balance(lines, slices.Repeat([]float64{height}, p.columns))
	across := tallest(lines, counts) < height*(1-leastInset*1.4)
	if !across {
		counts, _ = fill(lines, heights)
		box.Min.X = p.columnLeft(p.columns - 1)
	}
	ends := p.placeColumns(lines, counts, p.text.Min.Y)
	if across {
		box.Min.Y = slices.Max(ends) + gutter
		box.Max.Y = min(box.Max.Y, box.Min.Y+height*mostInset)
	} else {
		box.Min.Y = max(ends[p.columns-1]+gutter/2, box.Max.Y-height*mostInset)
	}
	p.place(inset{figure, places, box})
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
func (p *pager) placeColumns(lines []line, counts []int, top float64) (ends []float64) {
	for i, n := range counts {
		c := column{lines[:n], ink.Point{X: p.columnLeft(i), Y: top}}
		p.place(c)
		ends, lines = append(ends, c.bottom()), lines[n:]
	}
	return ends
}
