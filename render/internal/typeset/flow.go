package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// flow is lines that run through the columns of page after page. A page ends with a whole entry, unless that is longer
// than a page.
type flow struct {
	paper
	lines []line
	// figure gives each page that keys a room a small map, but for the first pages, which are beside the whole of it.
	figure  *draw.Figure
	beside  int
	pointer pointer

	mayTurn  []bool    // before each line
	rest     []float64 // the height of all from each line on
	nextRule []int     // the first line, from each on, that tells one
	briefs   map[brief][]line
	trial    []line // the last page that was tried
	// Pages are counted as if they were no closer than tight, and then set as close as tightest.
	counting, setting pitch
}

// pitch is the pages that a flow makes if they may be closed up to some share of their height.
type pitch struct {
	*flow
	closest float64
	turns   map[leaf][]turn
	needed  map[leaf]int
}

// brief is the line that opens a paragraph, and the entry that has told its rule.
type brief struct {
	at   int
	told *book.Entry
}

// leaf is where a flow has got to, at the start of a page.
type leaf struct {
	from   int // the first line to be placed
	spread int // the first that may tell a rule in view, on this page or the one that it faces
	index  int // among the flow's first pages, after which all are alike
	isLeft bool
	top    float64
}

// turn is a place at which a page may end: after so many of its lines, which have some height, and before one of the flow's.
type turn struct {
	count, next int
	height      float64
}

// prepare finds where the pages may end. The lines become the flow's own.
func (f *flow) prepare() {
	f.briefs = map[brief][]line{}
	f.counting = pitch{f, tight, map[leaf][]turn{}, map[leaf]int{}}
	f.setting = pitch{f, tightest, map[leaf][]turn{}, map[leaf]int{}}
	f.mayTurn, f.rest = make([]bool, len(f.lines)+1), make([]float64, len(f.lines)+1)
	fresh := closedUp(f.heights(leaf{index: f.beside, top: f.text.Min.Y}), tight)
	f.untie(slices.Min(fresh))
	start := 0
	for i := 1; i <= len(f.lines); i++ {
		if i < len(f.lines) && (f.lines[i].entry == nil || f.lines[i-1].tied) {
			continue
		}
		if !fits(f.lines[start:i], fresh) {
			for at := start + 1; at < i; at++ {
				f.mayTurn[at] = !f.lines[at-1].tied
			}
		}
		f.mayTurn[i], start = true, i
	}
	f.nextRule = slices.Repeat([]int{len(f.lines)}, len(f.lines)+1)
	for i := len(f.lines) - 1; i >= 0; i-- {
		f.rest[i] = f.rest[i+1] + f.lines[i].above + f.lines[i].height
		if f.nextRule[i] = f.nextRule[i+1]; f.lines[i].rule != nil {
			f.nextRule[i] = i
		}
	}
}

// untie frees lines whose run no column could hold.
func (f *flow) untie(height float64) {
	start := 0
	for i := range f.lines {
		if f.lines[i].tied && i < len(f.lines)-1 {
			continue
		}
		if heightOf(f.lines[start:i+1]) > height-2*leading {
			for at := start; at < i; at++ {
				f.lines[at].tied, f.lines[at].rule = false, nil
			}
		}
		start = i + 1
	}
}

func (f *flow) hasInset(at leaf) bool {
	return f.figure != nil && f.figure.Inset != nil && at.index >= f.beside
}

// insetBox is the same on every page.
func (p paper) insetBox() ink.Rect {
	const share = 0.2
	return ink.Rect{Min: ink.Point{X: p.columnLeft(p.columns - 1), Y: p.text.Max.Y - share*p.text.Size().Y}, Max: p.text.Max}
}

func (f *flow) heights(at leaf) []float64 {
	heights := slices.Repeat([]float64{f.text.Max.Y - at.top}, f.columns)
	if f.hasInset(at) {
		heights[f.columns-1] = f.insetBox().Min.Y - gutter/2 - at.top
	}
	return heights
}

// pageful returns a little more than a page's lines, with no rule told twice, and each place among them at which a page
// may end. The lines last until it is called again.
func (p pitch) pageful(at leaf) (lines []line, turns []turn) {
	heights := closedUp(p.heights(at), p.closest)
	room := sum(heights) + 4*gutter
	lines, turns = p.trial[:0], make([]turn, 0, 16)
	for i := at.from; i < len(p.lines) && room > 0; {
		next, count := p.lines[i:i+1], 1
		if rule := p.lines[i].rule; rule != nil {
			count = rule.lines
			next = p.inViewFrom(at.spread, i)
		}
		lines, room, i = append(lines, next...), room-heightOf(next), i+count
		if p.mayTurn[i] {
			turns = append(turns, turn{count: len(lines), next: i})
		}
	}
	p.trial = lines
	_, fit := fill(lines, heights, anyLine)
	turns = slices.DeleteFunc(turns, func(t turn) bool { return t.count > fit })
	if len(turns) == 0 && at.top == p.text.Min.Y { // the short form of a rule has run longer than the rule
		lines = p.lines[at.from:]
		_, fit = fill(lines, heights, anyLine)
		turns = []turn{{count: max(fit, 1), next: at.from + max(fit, 1)}}
	}
	if len(turns) == 0 {
		return nil, []turn{{next: at.from}}
	}
	height, count := 0.0, 0
	for i := range turns {
		for ; count < turns[i].count; count++ {
			height += lines[count].gap(count == 0) + lines[count].height
		}
		turns[i].height = height
	}
	return lines, turns
}

// inViewFrom returns the paragraph that a line opens, in its short form if its rule has been told since an earlier line.
func (f *flow) inViewFrom(first, at int) []line {
	rule := f.lines[at].rule
	full := f.lines[at : at+rule.lines]
	for i := f.nextRule[first]; i < at; i = f.nextRule[i+1] {
		if f.lines[i].rule.para.Rule == rule.para.Rule {
			b := brief{at, f.lines[i].within}
			if f.briefs[b] == nil {
				f.briefs[b] = retold(full, f.pointer(b.told), f.columnWidth())
			}
			return f.briefs[b]
		}
	}
	return full
}

// turnsOf returns the places at which a page may end. If it has room for nothing, that is before its first line.
func (p pitch) turnsOf(at leaf) []turn {
	if p.turns[at] == nil {
		_, p.turns[at] = p.pageful(at)
	}
	return p.turns[at]
}

// after returns the next page's start.
func (f *flow) after(at leaf, end turn) leaf {
	const alikeFrom = 2
	next := leaf{from: end.next, spread: end.next, index: min(at.index+1, alikeFrom), isLeft: !at.isLeft, top: f.text.Min.Y}
	if at.isLeft {
		next.spread = min(f.nextRule[at.from], end.next) // so that more pages are alike
	}
	return next
}

// afterFullest is after a page that holds all it can.
func (p pitch) afterFullest(at leaf) leaf {
	turns := p.turnsOf(at)
	return p.after(at, turns[len(turns)-1])
}

// fewestPages returns how many the rest of the lines need.
func (p pitch) fewestPages(at leaf) int {
	if at.from < len(p.lines) && p.needed[at] == 0 {
		p.needed[at] = 1 + p.fewestPages(p.afterFullest(at))
	}
	return p.needed[at]
}

// reach returns the first line that is left when some pages have been filled.
func (f *flow) reach(at leaf, pages int) int {
	for ; pages > 0 && at.from < len(f.lines); pages-- {
		at = f.counting.afterFullest(at)
	}
	return at.from
}
