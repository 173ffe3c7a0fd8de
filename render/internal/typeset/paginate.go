package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// spot is where a chapter has ended: on the page of a number, which is free from a height down.
type spot struct {
	number int
	y      float64
}

// setting is a way to lay a chapter out.
type setting struct {
	tight bool // it runs on if it can, and its map gives way to its text
	loose bool // its text is spread over one page more
	packs bool // the next chapter runs on
}

// pager is a layout while it is decided.
type pager struct {
	paper
	layout
	setting
	chapter chapter
	fitter  fitter // of its map
}

// paginate lays out a title, the map with what belongs beside it, and then the rest, after a chapter that ended at some
// spot. A map too large to read on one page is sketched there instead, and follows on sheets of its own.
//
// It draws nothing and changes nothing that it is given.
func paginate(sheet paper, c chapter, last spot, how setting) layout {
	p := pager{paper: sheet, setting: how, chapter: c, layout: layout{end: last}}
	if c.figure == nil {
		p.placeText()
		return p.layout
	}
	top := p.placeHeading(false)
	p.fitter = fitterOf(c.figure, sheet.text.Size().X)
	if !p.isLegible(top) {
		c = c.withLegendApart(sheet)
		p.chapter, p.fitter = c, fitterOf(c.figure, sheet.text.Size().X)
	}
	switch {
	case !p.isLegible(top):
		p.placeTiledMap(top)
	case c.spread:
		p.placeSpread(p.flowOf(2, c.opening, c.entries), top)
	default:
		whole := p.shareWith(c.opening, top)
		p.place(whole.view, whole.legend)
		p.run(p.flowOf(1, c.opening, c.entries), whole.bottom+gutter/2)
	}
	return p.layout
}

// placeText lays out a chapter that has no map.
func (p *pager) placeText() {
	c := p.chapter
	f := p.flowOf(0, c.opening, c.entries)
	p.run(f, p.placeHeading(c.plates == nil && p.runsOn(f)))
	if c.plates != nil {
		p.placePlates(c.plates, p.end.y)
		p.end.y = p.text.Max.Y
	}
}

// isLegible reports whether the whole map can be read on the page, from a height down.
func (p *pager) isLegible(top float64) bool {
	return p.fitter.fit(p.below(top)).view.scale >= p.chapter.figure.LeastScale
}

// placeHeading starts a page, unless the chapter runs on. It returns the height below it.
func (p *pager) placeHeading(runsOn bool) float64 {
	c, h := p.chapter, p.runOnHeading()
	if !runsOn {
		h.top = p.newPage()
		p.pages[0].head = ""
	}
	p.place(anchor{Name: c.anchor, Y: h.top - gutter, Title: c.title}, h)
	return h.bottom()
}

func (p *pager) runOnHeading() heading { return heading{p.chapter.heading, p.end.y + 1.5*gutter} }

// runsOn reports whether the chapter's text should start on the page where the last one ended.
func (p *pager) runsOn(f *flow) bool {
	const leastLeft, nearlyEmpty = 0.22, 0.4
	c, top := p.chapter, p.runOnHeading().bottom()
	if top > p.text.Max.Y-leastLeft*p.text.Size().Y {
		return false
	}
	fitting := f.reach(leaf{top: top}, 1)
	switch {
	case fitting == 0 || c.atAGlance && !p.tight:
		return false
	case c.runsOn || p.tight:
		return true
	case p.columns > 1 && p.end.y > p.text.Min.Y+nearlyEmpty*p.text.Size().Y: // on small paper, many a chapter is short
		return false
	}
	return fitting == len(f.lines) || f.reach(leaf{top: heading{c.heading, p.text.Min.Y}.bottom()}, 1) < len(f.lines) // one page stays whole
}

// flowOf joins some lines, whose first pages may be beside the whole of the chapter's map.
func (p *pager) flowOf(beside int, parts ...[]line) *flow {
	f := &flow{paper: p.paper, lines: slices.Concat(parts...), beside: beside, pointer: p.chapter.pointer}
	if slices.ContainsFunc(f.lines, func(l line) bool { return l.within != nil && l.within.Room }) {
		f.figure = p.chapter.figure
	}
	f.prepare()
	return f
}

// aim is so many lines that a spread should hold, and the shares of its page that the map may have for their sake.
type aim struct {
	lines       int
	most, least float64
}

// aims are in order: the whole chapter on the spread, or else its opening.
func (p *pager) aims(f *flow) []aim {
	all, opening := aim{len(f.lines), 1, 0.6}, aim{len(p.chapter.opening), 1, 0.7}
	switch {
	case p.loose:
		return []aim{opening}
	case p.tight:
		return []aim{all, {most: 0.8}}
	}
	return []aim{all, opening}
}

// placeSpread gives the map its whole page, unless a little less meets an aim.
func (p *pager) placeSpread(f *flow, top float64) {
	const step, worthFilling = 0.04, 0.25
	box := p.below(top)
	whole := p.fitter.fit(box)
	under := func(m fitted) leaf {
		at := leaf{isLeft: isLeft(p.end.number), top: m.bottom + gutter/2}
		if m.view.scale == whole.view.scale && box.Max.Y-at.top < worthFilling*box.Size().Y {
			at.top = box.Max.Y
		}
		return at
	}
	largest := func() fitted {
		for _, a := range p.aims(f) {
			for share := a.most; share > a.least; share -= step {
				m := p.fitter.fit(ink.Rect{Min: box.Min, Max: ink.Point{X: box.Max.X, Y: top + share*box.Size().Y}})
				if m.view.scale >= m.view.figure.LeastScale && f.reach(under(m), 2) >= a.lines {
					return m
				}
			}
		}
		return whole
	}
	m := largest()
	start := under(m).top
	if start == box.Max.Y {
		m = m.lowered((box.Max.Y - m.bottom) / 2)
	}
	p.place(m.view, m.legend)
	p.run(f, start)
}

func (p *pager) placeTiledMap(top float64) {
	c := p.chapter
	windows, scale := p.tile(c.figure)
	how := p.setting
	p.setting = setting{}
	p.run(p.flowOf(1, c.opening), p.placeIndex(c, windows, top))
	p.placeSheets(c, windows, scale)
	p.setting = how
	p.run(p.flowOf(1, c.entries), p.text.Max.Y)
}

// newPage returns the top of its text.
func (p *pager) newPage() float64 {
	p.pages = append(p.pages, page{head: p.chapter.title})
	p.end = spot{p.end.number + 1, p.text.Max.Y}
	return p.text.Min.Y
}

// shareWith fits the map on a page from a height down. It leaves room for the sections that belong beside it, or for as
// many as do not make it hard to read.
func (p *pager) shareWith(opening []line, top float64) fitted {
	m, box := p.chapter.figure, p.below(top)
	if p.tight {
		box.Max.Y = top + 0.6*box.Size().Y
	}
	alone := p.fitter.fit(box)
	if alone.view.scale < m.LeastScale {
		alone = p.fitter.fit(p.below(top))
	}
	for count := len(opening); count > 0; count = lastSection(opening[:count]) {
		if shared, isLegible := p.over(opening[:count], top, min(alone.view.scale, m.LeastScale*1.15)); isLegible && shared.view.scale <= alone.view.scale {
			return shared
		}
	}
	return alone
}

// over fits the map above some lines, and reports whether that leaves it at least some scale.
func (p *pager) over(lines []line, top, least float64) (fitted, bool) {
	box := p.below(top)
	box.Max.Y -= heightOf(lines)/float64(p.columns) + gutter/2
	for box.Size().Y > 0 && !fits(lines, slices.Repeat([]float64{p.text.Max.Y - box.Max.Y - gutter/2 - 0.01}, p.columns)) {
		box.Max.Y -= leading / 2
	}
	shared := p.fitter.fit(box)
	return shared, shared.view.scale >= least
}
