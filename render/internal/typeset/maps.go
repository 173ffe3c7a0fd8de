package typeset

import (
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Scales, in points a square.
const (
	largestScale = 28
	legendScale  = 12
)

// tileOverlap is the fewest squares that neighbouring sheets of a map share, so that nothing is cut on both.
const tileOverlap = 6

// fitted is a whole map and its legend, in a box.
type fitted struct {
	view   view
	legend legend
	bottom float64
}

func scaleIn(size, space ink.Point) float64 { return min(space.X/size.X, space.Y/size.Y) }

// fitter has measured a map's legend, to fit the two into boxes of one width.
type fitter struct {
	figure *draw.Figure
	under  float64     // the legend's height across the box
	beside []ink.Point // the sizes at which it can stand beside the map
}

func fitterOf(m *draw.Figure, width float64) fitter {
	f := fitter{figure: m, under: legendHeight(m, width)}
	for _, narrow := range []float64{70, 130, 190} {
		if legendFits(m, narrow) {
			f.beside = append(f.beside, ink.Point{X: narrow, Y: legendHeight(m, narrow)})
		}
	}
	return f
}

// fit puts the legend under the map or beside it, whichever leaves the map the larger.
func (f fitter) fit(box ink.Rect) fitted {
	m, height := f.figure, f.under
	size, space := m.Frame.Size(), box.Size()
	scale := min(scaleIn(size, space.Minus(ink.Point{Y: height + gutter/2})), largestScale)
	under := ink.Point{X: box.Min.X, Y: box.Min.Y + size.Y*scale + gutter/2}
	best := fitted{
		view:   wholeOf(m, ink.Point{X: box.Centre().X - size.X*scale/2, Y: box.Min.Y}, scale),
		legend: legend{m, under, space.X},
		bottom: under.Y + height,
	}
	for _, side := range f.beside {
		width, height := side.X, side.Y
		scale := min(scaleIn(size, space.Minus(ink.Point{X: width + gutter/2})), largestScale)
		if height <= space.Y && scale > best.view.scale*1.02 {
			tall := max(height, size.Y*scale)
			at := ink.Point{X: box.Min.X + (space.X-width-gutter/2-size.X*scale)/2, Y: box.Min.Y + (tall-size.Y*scale)/2}
			beside := ink.Point{X: box.Max.X - width, Y: box.Min.Y + (tall-height)/2}
			best = fitted{wholeOf(m, at, scale), legend{m, beside, width}, box.Min.Y + tall}
		}
	}
	return best
}

// legendFits reports whether its longest name can stand in a width.
func legendFits(m *draw.Figure, width float64) bool {
	shapes, _ := m.Legend(width / legendScale)
	return !slices.ContainsFunc(ink.Page{Shapes: shapes}.Texts(), func(name ink.Text) bool { return name.Bounds().Max.X*legendScale > width })
}

func wholeOf(m *draw.Figure, at ink.Point, scale float64) view {
	return view{figure: m, window: m.Frame, at: at, scale: scale, printedAt: scale}
}

// lowered moves a map and its legend down the page.
func (f fitted) lowered(by float64) fitted {
	f.view.at.Y += by
	f.legend.at.Y += by
	f.bottom += by
	return f
}

// lastSection returns the line at which the last section starts.
func lastSection(lines []line) (start int) {
	for i, l := range lines {
		if l.entry != nil && l.entry.IsSection() {
			start = i
		}
	}
	return start
}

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

// placePlates sets pictures two to a page, under their captions, to be cut apart.
func (p *pager) placePlates(plates []plate, top float64) {
	const captionHeight = 18
	for i, picture := range plates {
		box := p.below(top + gutter/2)
		if i%2 == 0 {
			if i > 0 {
				box = p.below(p.newPage())
			}
			box.Max.Y = box.Centre().Y - gutter/2
			p.place(cutLine{box.Max.Y + gutter/2})
		}
		p.place(anchor{Name: picture.anchor, Y: box.Min.Y, Title: picture.caption, Depth: 1}, caption{picture.caption, box.Min})
		box.Min.Y += captionHeight
		size := picture.figure.Frame.Size()
		scale := scaleIn(size, box.Size())
		p.place(wholeOf(picture.figure, box.Centre().Minus(size.Times(scale/2)), scale))
		top = box.Max.Y + gutter/2
	}
}
