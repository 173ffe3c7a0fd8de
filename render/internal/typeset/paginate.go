package typeset

import "slices"

// pager is a layout while it is decided.
type pager struct {
	paper
	layout
	head string // of each page but the first
}

// paginate lays out a title, the map with what belongs beside it, and then the rest, after a chapter that ended at some
// height. A map too large to read on one page is sketched there instead, and follows on sheets of its own.
//
// It draws nothing and changes nothing that it is given.
func paginate(sheet paper, c chapter, lastEnd float64) layout {
	p := pager{paper: sheet, head: c.title}
	top := p.placeHeading(c, lastEnd)
	p.end = sheet.text.Max.Y
	switch {
	case c.plates != nil && c.figure == nil:
		p.placePlates(c.plates, p.flow(slices.Concat(c.opening, c.entries), nil, top))
	case c.figure == nil:
		p.end = p.flow(slices.Concat(c.opening, c.entries), nil, top)
	default:
		p.placeMapAndKey(c, top)
	}
	return p.layout
}

// placeHeading starts a page, unless the chapter may run on and half of one is left. It returns the height below it.
func (p *pager) placeHeading(c chapter, lastEnd float64) float64 {
	top := lastEnd + 2*gutter
	runsOn := c.runsOn || p.columns == 1 && c.figure == nil && c.plates == nil // on small paper, many a chapter just spills over
	if !runsOn || top > p.text.Centre().Y {
		p.pages, top = append(p.pages, page{}), p.text.Min.Y
	}
	h := heading{c.heading, top}
	p.place(anchor{Name: c.anchor, Y: top - gutter, Title: c.title}, h)
	return h.bottom()
}

func (p *pager) placeMapAndKey(c chapter, top float64) {
	if whole, fits := p.fitWhole(c.figure, c.opening, top); fits {
		p.place(whole.view, whole.legend)
		p.flow(slices.Concat(c.opening, c.entries), c.figure, whole.bottom+gutter/2)
		return
	}
	windows, scale := p.tile(c.figure)
	p.flow(c.opening, nil, p.placeIndex(c, windows, top))
	p.placeSheets(c, windows, scale)
	p.flow(c.entries, c.figure, p.text.Max.Y)
}

// newPage returns the top of its text.
func (p *pager) newPage() float64 {
	p.pages = append(p.pages, page{head: p.head})
	return p.text.Min.Y
}
