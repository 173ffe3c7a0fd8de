package typeset

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Scales, in points a square.
const (
	largestScale = 28
	legendScale  = 12
)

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
