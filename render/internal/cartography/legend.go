package cartography

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// legend lists north and the scale, the ways and traps in the order met, and then the furniture by name.
func (m *levelMap) legend() []key {
	keys := []key{{northArrow(), m.labels.Say("legend-north")}}
	var furniture []key
	for _, symbol := range append([]string{"square"}, m.symbols...) {
		if !m.labels.Has("legend-" + symbol) {
			continue
		}
		if k := (key{m.symbol(symbol), m.labels.Say("legend-"+symbol, "length", m.labels.Squares(1))}); strings.HasPrefix(symbol, "furniture-") {
			furniture = append(furniture, k)
		} else {
			keys = append(keys, k)
		}
	}
	slices.SortFunc(furniture, func(a, b key) int { return strings.Compare(a.name, b.name) })
	return append(keys, furniture...)
}

// symbol draws a sample in the cell at the origin.
func (m *levelMap) symbol(symbol string) (shapes []ink.Shape) {
	p := inCell(&shapes, adventure.Cell{}, adventure.North)
	across := []adventure.Cell{{X: -1}, {}, {X: 1}}
	square := [][]ink.Point{ink.Rect{Max: ink.Point{X: 1, Y: 1}}.Corners()}
	switch kind := adventure.LinkKind(symbol); symbol {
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
