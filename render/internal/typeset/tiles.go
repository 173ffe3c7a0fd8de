package typeset

import (
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// tileOverlap is the fewest squares that neighbouring sheets of a map share, so that nothing is cut on both.
const tileOverlap = 6

// sheetSpace is what a sheet of a tiled map has left, between its heading and its legend.
func (p paper) sheetSpace(m *draw.Figure) ink.Rect {
	foot := legendHeight(m, p.text.Size().X) + gutter/2
	return ink.Rect{Min: p.text.Min.Plus(ink.Point{Y: 22}), Max: p.text.Max.Minus(ink.Point{Y: foot})}
}

// tile cuts a map into as few sheets as can be read, each as full as the map allows.
func (p paper) tile(m *draw.Figure) (windows []ink.Rect, scale float64) {
	space, size := p.sheetSpace(m).Size(), m.Frame.Size()
	sheets := func(length, room float64) float64 {
		return max(math.Ceil((length-tileOverlap)/max(room/m.LeastScale-tileOverlap, 1)), 1)
	}
	across, down := sheets(size.X, space.X), sheets(size.Y, space.Y)
	scale = scaleIn(ink.Point{X: (size.X-tileOverlap)/across + tileOverlap, Y: (size.Y-tileOverlap)/down + tileOverlap}, space)
	window := ink.Point{X: min(size.X, space.X/scale), Y: min(size.Y, space.Y/scale)}
	for row := range int(down) {
		for column := range int(across) {
			corner := m.Frame.Min.Plus(ink.Point{X: (size.X - window.X) * float64(column) / max(across-1, 1), Y: (size.Y - window.Y) * float64(row) / max(down-1, 1)})
			windows = append(windows, ink.Rect{Min: corner, Max: corner.Plus(window)})
		}
	}
	return windows, scale
}

func sheetAnchor(c chapter, i int) string {
	return c.anchor + "-sheet-" + strconv.Itoa(i+1)
}

// placeIndex sketches the whole of a map, ruled into the sheets that follow, and returns the height below it.
func (p *pager) placeIndex(c chapter, windows []ink.Rect, top float64) float64 {
	m, space := c.figure, p.below(top).Size()
	if len(windows) <= 12 {
		space.Y *= 0.4
	}
	scale := scaleIn(m.Frame.Size(), space)
	offset := ink.Point{X: p.text.Centre().X - m.Frame.Centre().X*scale, Y: top - m.Frame.Min.Y*scale}
	sketch := index{figure: m, offset: offset, scale: scale}
	across := max(slices.IndexFunc(windows, func(w ink.Rect) bool { return w.Min.Y > m.Frame.Min.Y }), 0)
	if across == 0 {
		across = len(windows)
	}
	share := ink.Point{X: m.Frame.Size().X / float64(across), Y: m.Frame.Size().Y / float64(len(windows)/across)}
	for i := range windows {
		corner := m.Frame.Min.Plus(ink.Point{X: share.X * float64(i%across), Y: share.Y * float64(i/across)})
		area := ink.Rect{Min: corner, Max: corner.Plus(share)}.Scaled(scale).Moved(offset)
		sketch.sheets = append(sketch.sheets, ink.Link{Area: area, To: sheetAnchor(c, i)})
	}
	p.place(sketch)
	return top + m.Frame.Size().Y*scale + gutter
}

func (p *pager) placeSheets(c chapter, windows []ink.Rect, scale float64) {
	space := p.sheetSpace(c.figure)
	for i, window := range windows {
		size := window.Size().Times(scale)
		at := ink.Point{X: space.Centre().X - size.X/2, Y: space.Min.Y}
		p.newPage()
		p.place(
			anchor{Name: sheetAnchor(c, i)},
			sheetHeading{i + 1, len(windows)},
			view{figure: c.figure, window: window, at: at, scale: scale, printedAt: scale},
			frame{ink.Rect{Min: at, Max: at.Plus(size)}, 0.5},
			legend{c.figure, ink.Point{X: space.Min.X, Y: at.Y + size.Y + gutter/2}, space.Size().X},
		)
	}
}
