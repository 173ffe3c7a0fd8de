// Package draw is what every kind of map is drawn with: pens, curves, lettering and legends, and the Figure that results.
// A map is drawn into ink once, for both the PNG and the PDF. Its unit is one dungeon square.
package draw

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// Figure is a drawn map of any kind.
type Figure struct {
	Frame  ink.Rect    // around all of it
	Plan   []ink.Shape // with no lettering
	Sketch []ink.Shape // its bare outlines, for an index
	// LeastScale is the fewest points to a unit at which it can be read.
	LeastScale float64
	// Marks returns its lettering, sized to be read at so many points to a unit, with links to what that names.
	Marks func(scale float64) ([]ink.Shape, []ink.Link)
	// Inset, if it is not nil, draws a plain map of some rooms to fill a box on a page.
	Inset func(rooms []string, box ink.Rect) ([]ink.Shape, []ink.Link)

	Keys []Key // of its legend
	// A map that can be drawn InBlue has a plan on solid rock, and an inset whose rock can be of any tone.
	Unhatched []ink.Shape
	InsetOn   func(rock ink.Tone, rooms []string, box ink.Rect) ([]ink.Shape, []ink.Link)
	paper     ink.Tone // of its Sheet and the words of its Legend, if they are not white and black
}

// Key is an item of a legend: a sample drawn in the unit square, and its name.
type Key struct {
	Sample []ink.Shape
	Name   string
}

// Legend sets out north, the scale and every symbol that the map uses, within a width, and returns its height.
func (f *Figure) Legend(width float64) (shapes []ink.Shape, height float64) {
	const rowHeight = 1.25
	if len(f.Keys) == 0 {
		return nil, 0
	}
	rows := 1
	widths, total := f.legendColumns(rows)
	for total > width && rows < len(f.Keys) {
		rows++
		widths, total = f.legendColumns(rows)
	}
	x, air := 0.0, min(max(width-total, 0)/float64(len(widths)), 3)
	for i, k := range f.Keys {
		if i > 0 && i%rows == 0 {
			x += widths[i/rows-1] + air
		}
		name := ink.Text{At: ink.Point{X: 1.3, Y: 0.73}, Text: k.Name, Size: legendText, Tone: f.paper}
		at := ink.Point{X: x, Y: float64(i%rows) * rowHeight}
		shapes = append(shapes, ink.Group{Offset: at, Shapes: append(slices.Clip(k.Sample), name)})
	}
	return shapes, float64(rows) * rowHeight
}

const legendText = 0.68

// legendColumns returns the width of each, if they have so many rows, and of them all.
func (f *Figure) legendColumns(rows int) (widths []float64, total float64) {
	for column := range slices.Chunk(f.Keys, rows) {
		widest := 0.0
		for _, k := range column {
			widest = max(widest, ink.Regular.Width(k.Name, legendText)+1.8)
		}
		widths, total = append(widths, widest), total+widest
	}
	return widths, total
}

// maxPixels is the longest side of a picture.
const maxPixels = 10_000

// The margin of a Sheet, and the room for its title.
const sheetMargin, sheetHead = 1.5, 3.4

// SheetLayout returns a Sheet's size in squares, and how far the map is moved on it. The map's squares fall on whole
// multiples of the scale, so that a tabletop's grid can be laid over them.
func (f *Figure) SheetLayout() (size, offset ink.Point) {
	_, legendHeight := f.Legend(f.sheetWidth())
	size = ink.Point{X: math.Ceil(f.sheetWidth() + 2*sheetMargin), Y: math.Ceil(sheetHead + f.Frame.Size().Y + 1 + legendHeight + 2*sheetMargin)}
	corner := ink.Point{X: (size.X - f.Frame.Size().X) / 2, Y: sheetMargin + sheetHead}.Minus(f.Frame.Min)
	return size, ink.Point{X: math.Round(corner.X), Y: math.Round(corner.Y)}
}

func (f *Figure) sheetWidth() float64 { return max(f.Frame.Size().X, 22) }

// SheetLinks returns the size of the map's Sheet, and where its links lie on that, in squares.
func (f *Figure) SheetLinks() (size ink.Point, links []ink.Link) {
	size, offset := f.SheetLayout()
	_, onMap := f.Marks(math.Inf(1))
	for _, link := range onMap {
		links = append(links, ink.Link{Area: link.Area.Moved(offset), To: link.To})
	}
	return size, links
}

// Sheet sets the map between its title and its legend, as a picture. It returns the pixels a square that it used,
// which is fewer than asked if a side would pass the limit.
func (f *Figure) Sheet(title, subtitle string, pixelsPerSquare int) (ink.Page, int) {
	const margin = sheetMargin
	width := f.sheetWidth()
	legend, legendHeight := f.Legend(width)
	size, offset := f.SheetLayout()
	line := func(text string, face ink.Face, largest, y float64) ink.Shape {
		fitted := min(largest, width/max(face.Width(text, 1), 1))
		heading := ink.Text{Text: text, Face: face, Size: fitted}
		if f.paper != ink.None {
			heading.Tone = ink.White
		}
		return heading.Centred(ink.Point{X: size.X / 2, Y: y})
	}
	marks, _ := f.Marks(math.Inf(1))
	shapes := []ink.Shape{
		line(title, ink.TitleFace(title), 1.6, margin+0.6),
		line(subtitle, ink.Italic, 0.95, margin+2.1),
		ink.Group{Offset: offset, Shapes: slices.Concat(f.Plan, marks)},
		ink.Group{Offset: ink.Point{X: (size.X - width) / 2, Y: size.Y - margin - legendHeight}, Shapes: legend},
	}
	if f.paper != ink.None {
		panel := ink.Rect{Min: ink.Point{X: margin, Y: size.Y - margin - legendHeight}, Max: size.Minus(ink.Point{X: margin, Y: margin + 0.3})}
		if len(legend) > 0 {
			shapes = slices.Insert(shapes, 0, ink.Shape(FillRect(panel.Grown(0.45), ink.White)))
		}
		shapes = slices.Insert(shapes, 0, ink.Shape(FillRect(ink.Rect{Max: size}, f.paper)))
	}
	scale := max(min(pixelsPerSquare, int(maxPixels/max(size.X, size.Y))), 1)
	return ink.Page{Size: size.Times(float64(scale)), Shapes: []ink.Shape{ink.Group{Scale: float64(scale), Shapes: shapes}}}, scale
}
