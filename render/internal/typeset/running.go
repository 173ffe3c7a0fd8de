package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// run places a flow from a height on the current page.
func (p *pager) run(f *flow, top float64) {
	at := leaf{isLeft: isLeft(p.end.number), top: top}
	p.end.y = min(top, p.text.Max.Y)
	steady := steadying{flow: f, packs: p.packs, best: map[prospect]choice{}}
	pages, k := f.counting.fewestPages(at), keyOf(f)
	if pages <= f.beside && !p.loose { // it is all in view of its map
		k = nil
	}
	if k != nil {
		at = p.placeBefore(k, at)
		if pages = k.pages(at); p.tight {
			pages = min(pages, f.counting.fewestPages(at))
		}
	}
	if p.loose {
		pages++
	}
	switch {
	case k != nil:
		steady.merit, steady.least = k.evenly(at, pages), leastFull
	case f.beside == 2:
		steady.merit, steady.least = f.byRank(len(p.chapter.opening)), f.leastOf(at, pages, p.packs)
	default:
		steady.merit, steady.least = f.byRank(0), f.leastOf(at, pages, p.packs)
	}
	for ; at.from < len(f.lines); pages-- {
		at = p.placeLeaf(f, at, steady.choose(at, pages).turn)
	}
}

// placeBefore places the pages before the one on which a key starts. That is not the one that faces a spread's map,
// unless it would be nearly empty.
func (p *pager) placeBefore(k *key, at leaf) leaf {
	for {
		leastShare := 0.3
		if p.tight {
			leastShare = 0
		} else if k.beside == 2 && at.index == 1 {
			leastShare = 0.6
		}
		end, found := k.before(at, leastShare)
		if !found {
			return at
		}
		at = p.placeLeaf(k.flow, at, end)
	}
}

// placeLeaf places one of a flow's pages, and returns the start of the next.
func (p *pager) placeLeaf(f *flow, at leaf, end turn) leaf {
	if at.index > 0 {
		p.newPage()
	}
	if end.count > 0 {
		lines, _ := f.setting.pageful(at)
		p.placePage(f, at, slices.Clone(lines[:end.count]), end.next == len(f.lines))
	}
	return f.after(at, end)
}

// placePage sets lines in columns, over the small map of the rooms that they key.
func (p *pager) placePage(f *flow, at leaf, lines []line, isLast bool) {
	heights, places := f.heights(at), placesOn(lines)
	hasInset := f.hasInset(at) && len(places) > 0
	keys := rangeOf(lines)
	var columns []column
	for i, n := range balance(lines, closedUp(heights, tightest)) {
		columns, lines = append(columns, column{lines: lines[:n], at: ink.Point{X: p.columnLeft(i), Y: at.top}}), lines[n:]
	}
	if isLast && p.packs { // the next chapter has a use for the space
		for i, c := range columns {
			heights[i] = min(heights[i], heightOf(c.lines))
		}
	}
	p.end.y = at.top
	for _, c := range justified(columns, heights) {
		p.place(c)
		p.end.y = max(p.end.y, c.bottom())
	}
	free := p.below(p.end.y)
	if hasInset {
		const leastRise = 3 * leading // for less it keeps level with those of other pages
		box := p.insetBox()
		if rise := box.Min.Y - gutter - columns[p.columns-1].bottom(); rise > leastRise {
			box = box.Moved(ink.Point{Y: -rise})
		}
		free = p.below(max(p.end.y, box.Max.Y))
		p.place(inset{f.figure, places, box})
		p.end.y = p.text.Max.Y
	}
	if len(p.pages) > 0 {
		last := &p.pages[len(p.pages)-1]
		last.keys, last.free = keys, free
	}
}

func placesOn(lines []line) []string {
	var places []string
	for _, l := range lines {
		if l.within != nil {
			places = append(places, l.within.Anchor)
		}
	}
	return slices.Compact(places)
}

// rangeOf gives the first and last of the rooms or hexes that some lines key, by their numbers.
func rangeOf(lines []line) string {
	var first, last string
	for _, l := range lines {
		if l.within == nil || len(l.within.Paras) == 0 {
			continue
		}
		if last = l.within.Paras[0].Marker; first == "" {
			first = last
		}
	}
	if first == last {
		return first
	}
	return first + "–" + last
}
