package typeset

import (
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// layout says where everything in a chapter goes. Nothing in it has been drawn.
type layout struct {
	runOn []block // that go on the page where the last chapter ended
	pages []page
	end   spot
}

// page is blocks, in the order in which they are painted.
type page struct {
	head   string   // the chapter that its running head names, if any
	keys   string   // the range of rooms or hexes on it
	free   ink.Rect // what its text leaves
	isBare bool     // it has no running head
	blocks []block
}

// place adds blocks to the last page.
func (l *layout) place(blocks ...block) {
	last := &l.runOn
	if len(l.pages) > 0 {
		last = &l.pages[len(l.pages)-1].blocks
	}
	*last = append(*last, blocks...)
}

// block is something that has its place on a page.
type block interface{ paint(*painter) }

// anchor is where links and bookmarks lead.
type anchor ink.Anchor

// heading is a chapter's title, over a double rule.
type heading struct {
	lines []line
	top   float64
}

func (h heading) bottom() float64 {
	y := h.top
	for _, l := range h.lines {
		y += l.height
	}
	return y + 10
}

// column is lines, from their top left corner down.
type column struct {
	lines []line
	at    ink.Point
	// It is closed up by a share of its height, which opens it out if it is negative, and has some points added before each heading.
	closed, added float64
}

// tops returns the height at which each line starts, and then that at which the last ends.
func (c column) tops() []float64 {
	tops, y := make([]float64, 0, len(c.lines)+1), c.at.Y
	for i, l := range c.lines {
		y += l.gap(i == 0) * (1 - c.closed)
		if i > 0 && stretches(c.lines[i-1], l) {
			y += c.added
		}
		tops = append(tops, y)
		y += l.height * (1 - c.closed)
	}
	return append(tops, y)
}

func (c column) bottom() float64 { return c.tops()[len(c.lines)] }

// picture is a drawing with no lettering, in the middle of a box.
type picture struct {
	figure *draw.Figure
	box    ink.Rect
}

// ruling is lines to write on.
type ruling struct{ box ink.Rect }

// view is a window on a map, with its top left corner at a point.
type view struct {
	figure *draw.Figure
	window ink.Rect
	at     ink.Point
	scale  float64
	// printedAt is the scale on the finished page, for which its lettering is sized. At 0 it has none.
	printedAt float64
}

// legend is a map's, set out within a width.
type legend struct {
	figure *draw.Figure
	at     ink.Point
	width  float64
}

// inset is a small map of the rooms or hexes that a page keys.
type inset struct {
	figure *draw.Figure
	places []string
	box    ink.Rect
}

// index is a sketch of a whole map, ruled into the sheets that follow.
type index struct {
	figure *draw.Figure
	offset ink.Point
	scale  float64
	sheets []ink.Link
}

// sheetHeading says which of a map's sheets a page is, counting from 1.
type sheetHeading struct{ number, total int }

// caption is a plate's, from its top left corner.
type caption struct {
	text string
	at   ink.Point
}

// cutLine shows, at a height, where to cut a page in two.
type cutLine struct{ y float64 }

// frame is a line round a box.
type frame struct {
	box   ink.Rect
	width float64
}

// ornament is a rule with a lozenge in it.
type ornament struct {
	centre ink.Point
	arm    float64
}

// bar is a rule across a sheet, at a height.
type bar struct{ from, to, y float64 }

// centre places lines in the middle of an area from a height down, and returns the height below them.
func (l *layout) centre(lines []line, area ink.Rect, y float64) float64 {
	for _, each := range lines {
		l.place(column{lines: []line{each}, at: ink.Point{X: area.Centre().X - each.width/2, Y: y}})
		y += each.height
	}
	return y
}
