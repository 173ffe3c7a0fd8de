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

	closest float64   // that its pages may be closed up
	mayTurn []bool    // before each line
	rest    []float64 // the height of all from each line on
	needed  map[int]int
	briefs  map[brief][]line
}

// brief is the line that opens a paragraph, and the entry that has told its rule.
type brief struct {
	at   int
	told *book.Entry
}

// leaf is where a flow has got to, at the start of a page.
type leaf struct {
	from   int // the first line to be placed
	index  int // among the flow's pages
	number int // in the book
	top    float64
	told   inView
}

// turn is a place at which a page may end: after so many of its lines, and before one of the flow's.
type turn struct{ count, next int }

// prepared finds where the pages may end.
func (f flow) prepared() *flow {
	f.lines = slices.Clone(f.lines)
	f.closest = tight
	f.needed, f.briefs = map[int]int{}, map[brief][]line{}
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
	for i, l := range slices.Backward(f.lines) {
		f.rest[i] = f.rest[i+1] + l.above + l.height
	}
	return &f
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

// pageful returns the most lines that a page holds, with no rule told twice, and each place at which it may end.
func (f *flow) pageful(at leaf) (lines []line, turns []turn) {
	heights := closedUp(f.heights(at), f.closest)
	told, room := at.told.with(nil), sum(heights)+4*gutter
	for i := at.from; i < len(f.lines) && room > 0; {
		next, count := f.lines[i:i+1], 1
		if rule := f.lines[i].rule; rule != nil {
			count = rule.lines
			next = f.lines[i : i+count]
			if by, isTold := told[rule.para.Rule]; isTold {
				next = f.retold(brief{i, by}, next)
			} else {
				told[rule.para.Rule] = next[0].within
			}
		}
		lines, room, i = append(lines, next...), room-heightOf(next), i+count
		if f.mayTurn[i] {
			turns = append(turns, turn{len(lines), i})
		}
	}
	_, fit := fill(lines, heights, anyLine)
	turns = slices.DeleteFunc(turns, func(t turn) bool { return t.count > fit })
	if len(turns) == 0 && at.top == f.text.Min.Y { // the short form of a rule has run longer than the rule
		lines = f.lines[at.from:]
		_, fit = fill(lines, heights, anyLine)
		turns = []turn{{max(fit, 1), at.from + max(fit, 1)}}
	}
	return lines, turns
}

func (f *flow) retold(b brief, full []line) []line {
	if f.briefs[b] == nil {
		f.briefs[b] = retold(full, f.pointer(b.told), f.columnWidth())
	}
	return f.briefs[b]
}

// after returns the next page's start.
func (f *flow) after(at leaf, lines []line, end turn) leaf {
	next := leaf{from: end.next, index: at.index + 1, number: at.number + 1, top: f.text.Min.Y}
	if isLeft(at.number) {
		next.told = at.told.with(lines[:end.count])
	}
	return next
}

// fullest returns the last turn that a page has room for, which may be before its first line.
func fullest(at leaf, turns []turn) turn {
	if len(turns) == 0 {
		return turn{0, at.from}
	}
	return turns[len(turns)-1]
}

// isUsual is true of a page that depends on nothing but its first line: a whole one, with no rule in view yet.
func (f *flow) isUsual(at leaf) bool {
	return isLeft(at.number) && at.index >= max(f.beside, 2) && at.top == f.text.Min.Y
}

// fewestPages returns how many the rest of the lines need.
func (f *flow) fewestPages(at leaf) int {
	if at.from == len(f.lines) {
		return 0
	}
	isUsual := f.isUsual(at)
	if isUsual && f.needed[at.from] > 0 {
		return f.needed[at.from]
	}
	lines, turns := f.pageful(at)
	pages := 1 + f.fewestPages(f.after(at, lines, fullest(at, turns)))
	if isUsual {
		f.needed[at.from] = pages
	}
	return pages
}

// reach returns the first line that is left when some pages have been filled.
func (f *flow) reach(at leaf, pages int) int {
	for ; pages > 0 && at.from < len(f.lines); pages-- {
		lines, turns := f.pageful(at)
		at = f.after(at, lines, fullest(at, turns))
	}
	return at.from
}
