package typeset

import (
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// layout says where everything in a chapter goes. Nothing in it has been drawn.
type layout struct {
	runOn []block // that go on the page where the last chapter ended
	pages []page
	end   float64 // the height from which the last page is free
}

// page is blocks, in the order in which they are painted.
type page struct {
	head   string // the chapter that its running head names, if any
	isBare bool   // it has no running head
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
	return y + 13
}

// column is lines, from their top left corner down.
type column struct {
	lines []line
	at    ink.Point
}

func (c column) bottom() float64 {
	y := c.at.Y
	for i, l := range c.lines {
		if i > 0 {
			y += l.above
		}
		y += l.height
	}
	return y
}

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
