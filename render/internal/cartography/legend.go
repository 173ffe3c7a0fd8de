package cartography

import (
	"math"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Legend draws north, the scale and every symbol that the map uses, in rows of the given width, and returns its height.
func (m *Map) Legend(width float64) (shapes []ink.Shape, height float64) {
	const textSize, rowHeight = 0.68, 1.3
	symbols := slices.DeleteFunc(append([]string{"north", "square"}, m.symbols...), func(s string) bool { return !m.labels.Has("legend-" + s) })
	furniture := func(symbol string) string { // sorts last, by name
		if strings.HasPrefix(symbol, "furniture-") {
			return m.labels.Say("legend-" + symbol)
		}
		return ""
	}
	slices.SortStableFunc(symbols, func(a, b string) int { return strings.Compare(furniture(a), furniture(b)) })
	names, widest := make([]string, len(symbols)), 0.0
	for i, symbol := range symbols {
		names[i] = m.labels.Say("legend-"+symbol, "length", m.labels.Squares(1))
		widest = max(widest, ink.Regular.Width(names[i], textSize))
	}
	columns := max(int(width/(widest+1.9)), 1)
	rows := (len(symbols) + columns - 1) / columns
	for i, symbol := range symbols {
		item := m.symbol(symbol)
		item = append(item, ink.Text{At: ink.Point{X: 1.3, Y: 0.73}, Text: names[i], Size: textSize})
		shapes = append(shapes, ink.Group{Offset: ink.Point{X: float64(i/rows) * width / float64(columns), Y: float64(i%rows) * rowHeight}, Shapes: item})
	}
	return shapes, float64(rows) * rowHeight
}

// symbol draws a sample in the cell at the origin.
func (m *Map) symbol(symbol string) (shapes []ink.Shape) {
	p := pen{shapes: &shapes, turned: adventure.North}
	across := []adventure.Cell{{X: -1}, {}, {X: 1}}
	square := [][]ink.Point{ink.Rect{Max: ink.Point{X: 1, Y: 1}}.Corners()}
	switch kind := adventure.LinkKind(symbol); symbol {
	case "north":
		p.polygon(ink.White, 0, -0.5, 0.28, 0.45, 0, 0.22)
		p.polygon(ink.Black, 0, -0.5, -0.28, 0.45, 0, 0.22)
	case "square":
		p.add(ink.Path{Lines: square, Closed: true, Stroke: ink.Dark, Width: fine, Dash: []float64{0.07, 0.13}})
	case "water":
		p.add(ink.Path{Lines: square, Closed: true, Fill: ink.Faint})
		p.ripple()
	case "stream":
		p.add(ink.Group{Clip: square, Shapes: stream(across)})
	case "chasm":
		p.add(ink.Group{Clip: square, Shapes: []ink.Shape{chasm(across)}})
	case "stairs", "slope":
		p.turned = adventure.South
		p.flight(kind, 1)
	case "spiral":
		p.well(adventure.Stairs, false)
	case "shaft", "chute":
		p.well(kind, false)
	case "trap", "pit-trap":
		p.trap(symbol)
	default:
		if piece, found := strings.CutPrefix(symbol, "furniture-"); found {
			p.furnish(piece)
		} else {
			p.door(kind, m.labels.Say("map-secret"))
		}
	}
	return shapes
}

// maxPixels is the longest side of a picture.
const maxPixels = 10_000

// Sheet sets the map between its title and its legend, as a picture. It returns the pixels a square that it used,
// which is fewer than asked if a side would pass the limit.
func (m *Map) Sheet(title, subtitle string, pixelsPerSquare int) (ink.Page, int) {
	const margin, head = 1.5, 3.4
	width := max(m.Frame.Size().X, 22)
	legend, legendHeight := m.Legend(width)
	size := ink.Point{X: math.Ceil(width + 2*margin), Y: math.Ceil(head + m.Frame.Size().Y + 1 + legendHeight + 2*margin)}
	line := func(text string, face ink.Face, largest, y float64) ink.Shape {
		fitted := min(largest, width/max(face.Width(text, 1), 1))
		return ink.Text{Text: text, Face: face, Size: fitted}.Centred(ink.Point{X: size.X / 2, Y: y})
	}
	// The map's squares fall on whole multiples of the scale, so that a tabletop's grid can be laid over them.
	corner := ink.Point{X: (size.X - m.Frame.Size().X) / 2, Y: margin + head}.Minus(m.Frame.Min)
	marks, _ := m.Marks(math.Inf(1))
	shapes := []ink.Shape{
		line(title, ink.Display, 1.35, margin+0.6),
		line(subtitle, ink.Italic, 0.95, margin+2.1),
		ink.Group{Offset: ink.Point{X: math.Round(corner.X), Y: math.Round(corner.Y)}, Shapes: slices.Concat(m.Plan, marks)},
		ink.Group{Offset: ink.Point{X: (size.X - width) / 2, Y: size.Y - margin - legendHeight}, Shapes: legend},
	}
	scale := max(min(pixelsPerSquare, int(maxPixels/max(size.X, size.Y))), 1)
	return ink.Page{Size: size.Times(float64(scale)), Shapes: []ink.Shape{ink.Group{Scale: float64(scale), Shapes: shapes}}}, scale
}
