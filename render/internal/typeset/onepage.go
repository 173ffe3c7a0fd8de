package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

const (
	sheetMargin = 25
	sheetGutter = 9
	// smallestType is the least that can be read at a table.
	smallestType = 8
	// The shares of a sheet that its map should have, and that it may shrink to.
	handsomeMap = 0.27
	fairMap     = 0.18
)

// sheetTrial is one way to fill a sheet.
type sheetTrial struct {
	draft     int
	size      float64
	leastArea float64 // of the map, as a share of the page
}

// OnePage sets a level and its map on one side of a sheet, or on two, in the fullest draft that leaves the map large. It
// returns nil if even the tersest will not fit.
func OnePage(s book.Sheet, m *draw.Figure, paperName string, sides int) []ink.Page {
	trials := []sheetTrial{{0, textSize, handsomeMap * 1.3}, {0, 9, handsomeMap * 1.2}, {0, 8.5, handsomeMap}}
	for draft := range s.Drafts { // the more words have gone, the more of the map the rest are worth
		trials = append(trials, sheetTrial{draft, smallestType, max(handsomeMap-0.012*float64(draft), fairMap)})
	}
	trials = append(trials, sheetTrial{s.Drafts - 1, smallestType, 0})
	size := paperNamed(paperName).size
	for _, trial := range trials {
		if laid, fits := paginateSheet(s, m, size, sides, trial); fits {
			p := painter{paper: paper{size: size, columns: 1}}
			p.paint(laid)
			for n := range p.pages {
				p.pages[n].Links, p.pages[n].Anchors = nil, nil
			}
			p.pages[0].Anchors = []ink.Anchor{{Name: s.Figure, Title: s.Title + " " + book.Bullet + " " + s.Subtitle}}
			return p.pages
		}
	}
	return nil
}

// grid is the columns of a sheet.
type grid struct {
	area    ink.Rect
	columns int
}

func (g grid) width() float64 {
	return (g.area.Size().X+sheetGutter)/float64(g.columns) - sheetGutter
}

func (g grid) left(column int) float64 { return g.area.Min.X + float64(column)*(g.width()+sheetGutter) }

func paginateSheet(s book.Sheet, m *draw.Figure, size ink.Point, sides int, trial sheetTrial) (_ layout, fits bool) {
	top, key := s.Draft(trial.draft)
	area := ink.Rect{Max: size}.Grown(-sheetMargin)
	laid := layout{pages: []page{{isBare: true}}}
	laid.place(frame{area.Grown(8), 1.6}, frame{area.Grown(5.5), 0.4})
	credit := wrap([]book.Span{{Text: s.Credit, Emphasis: book.Italic}}, style{size: smallestType, leading: 9}, area.Size().X)
	area.Max.Y -= heightOf(credit) + 1
	laid.centre(credit, area, area.Max.Y+3)
	back := area
	area.Min.Y = laid.placeSheetTop(s, top, area, trial.size)

	var best sheetPlan
	most := int(area.Size().X / 130)
	for columns := max(most-1, 2); columns <= most; columns++ {
		g := grid{area, columns}
		plan := sheetPlan{grid: g, lines: gauge{width: g.width(), size: trial.size}.entries(key)}
		if sides > 1 {
			plan.back = slices.Repeat([]float64{back.Size().Y}, columns)
		}
		if plan = plan.aroundMap(m); plan.worth() > best.worth()*1.03 {
			best = plan
		}
	}
	covered := m.Frame.Size().Times(best.whole.view.scale)
	if best.whole.view.scale < m.LeastScale || covered.X*covered.Y < trial.leastArea*size.X*size.Y && best.whole.view.scale < largestScale*0.8 {
		return layout{}, false
	}
	laid.place(best.whole.view, best.whole.legend)
	rest := laid.placeAround(best)
	if sides > 1 {
		laid.pages = append(laid.pages, page{isBare: true})
		laid.place(frame{ink.Rect{Max: size}.Grown(8 - sheetMargin), 0.4})
		overleaf := sheetPlan{grid: grid{back, best.columns}, lines: rest, tops: slices.Repeat([]float64{back.Min.Y}, best.columns)}
		laid.placeAround(overleaf)
	}
	return laid, true
}

// placeSheetTop sets the title, and the hook and the villain between two rules. It returns the height below them.
func (l *layout) placeSheetTop(s book.Sheet, top []book.Entry, area ink.Rect, size float64) float64 {
	large := max(min(area.Size().X/18, 0.98*area.Size().X/ink.TitleFace(s.Title).Width(s.Title, 1)), sectionSize)
	title := wrap([]book.Span{{Text: s.Title}}, style{size: large, leading: large, display: true}, area.Size().X)
	y := l.centre(title[:min(len(title), 2)], area, area.Min.Y)
	subtitle := wrap([]book.Span{{Text: s.Subtitle, Emphasis: book.Italic}}, style{size: textSize, leading: leading}, area.Size().X)
	y = l.centre(subtitle[:1], area, y) + 3
	l.place(bar{area.Min.X, area.Max.X, y})
	g := grid{area, int(area.Size().X / 175)}
	lines := gauge{width: g.width(), size: size}.entries(top)
	if lines == nil {
		return y + 5
	}
	bottom := y
	for i, n := range balance(lines, slices.Repeat([]float64{heightOf(lines) + 1}, g.columns)) {
		c := column{lines: lines[:n], at: ink.Point{X: g.left(i), Y: y + 3}}
		l.place(c)
		bottom, lines = max(bottom, c.bottom()), lines[n:]
	}
	l.place(bar{area.Min.X, area.Max.X, bottom + 3})
	return bottom + 8
}

// sheetPlan is a map over some of a grid's columns, and the height at which the text starts in each.
type sheetPlan struct {
	grid
	lines []line
	back  []float64 // the heights of the columns overleaf
	whole fitted
	tops  []float64
}

// worth is the map's scale, which counts for a little more if it has its whole legend.
func (p sheetPlan) worth() float64 {
	if p.whole.legend.figure == p.whole.view.figure {
		return p.whole.view.scale * 1.12
	}
	return p.whole.view.scale
}

func (p sheetPlan) heights() (heights []float64) {
	for _, top := range p.tops {
		heights = append(heights, p.area.Max.Y-top)
	}
	return heights
}

// aroundMap finds the largest map that leaves room for the lines: across the top, to the right, or in the middle.
func (p sheetPlan) aroundMap(m *draw.Figure) (best sheetPlan) {
	plain := *m
	plain.Keys = m.Keys[:min(len(m.Keys), 2)] // north and the scale
	for _, span := range [][2]int{{0, p.columns}, {1, p.columns - 1}, {1, p.columns}} {
		under := func(bottom float64) []float64 {
			tops := slices.Repeat([]float64{p.area.Min.Y}, p.columns)
			for i := span[0]; i < span[1]; i++ {
				tops[i] = min(bottom+3, p.area.Max.Y)
			}
			return tops
		}
		for bottom := p.area.Max.Y; bottom > p.area.Min.Y && span[0] < span[1]; bottom -= smallestType {
			if p.tops = under(bottom); !fits(p.lines, slices.Concat(p.heights(), p.back)) {
				continue
			}
			box := ink.Rect{Min: ink.Point{X: p.left(span[0]), Y: p.area.Min.Y}, Max: ink.Point{X: p.left(span[1]) - sheetGutter, Y: bottom}}
			for _, figure := range []*draw.Figure{m, &plain} {
				p.whole = fitterOf(figure, box.Size().X).fit(box)
				p.whole.view.figure, p.tops = m, under(p.whole.bottom)
				if p.worth() > best.worth() {
					best = p
				}
			}
			break
		}
	}
	return best
}

// placeAround sets a plan's lines in its columns, and returns those that go overleaf.
func (l *layout) placeAround(p sheetPlan) []line {
	lines, heights := p.lines, p.heights()
	counts, fit := fill(lines, heights, paragraphs)
	if !fits(lines[fit:], p.back) || p.back == nil {
		counts, fit = fill(lines, heights, anyLine)
	}
	if fit == len(lines) {
		counts = balance(lines, heights)
	}
	for i, n := range counts {
		l.place(column{lines: lines[:n], at: ink.Point{X: p.left(i), Y: p.tops[i]}})
		lines = lines[n:]
	}
	return lines
}
