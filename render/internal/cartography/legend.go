package cartography

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// legend lists north and the scale, then the doors, the ways between levels, the traps and the water, and then the
// furniture by name.
func (m *levelMap) legend() []key {
	order := []string{
		"square", "door", "double", "steel", "stuck", "locked", "portcullis", "secret", "narrow", "steps", "stairs", "spiral", "slope", "shaft", "shaft-foot", "chute", "chute-foot",
		"trap", "water", "stream", "chasm", "furniture",
	}
	rank := func(symbol string) int {
		family, _, _ := strings.Cut(symbol, "-")
		return max(slices.Index(order, symbol), slices.Index(order, family))
	}
	name := func(symbol string) string { return m.labels.Say("legend-"+symbol, "length", m.labels.Squares(1)) }
	symbols := append([]string{"square"}, m.symbols...)
	slices.SortFunc(symbols, func(a, b string) int {
		if rank(a) != rank(b) {
			return rank(a) - rank(b)
		}
		return strings.Compare(norm.NFD.String(name(a)), norm.NFD.String(name(b))) // É goes with E
	})
	keys := []key{{northArrow(), m.labels.Say("legend-north")}}
	for _, symbol := range symbols {
		keys = append(keys, key{m.symbol(symbol), name(symbol)})
	}
	return keys
}

// symbol draws a sample in the cell at the origin.
func (m *levelMap) symbol(symbol string) (shapes []ink.Shape) {
	p := inCell(&shapes, adventure.Cell{}, adventure.North)
	across := []adventure.Cell{{X: -1}, {}, {X: 1}}
	square := [][]ink.Point{ink.Rect{Max: ink.Point{X: 1, Y: 1}}.Corners()}
	family, member, _ := strings.Cut(symbol, "-")
	switch kind := adventure.LinkKind(symbol); family {
	case "square":
		p.add(ink.Path{Lines: square, Closed: true, Stroke: ink.Dark, Width: fine, Dash: gridDash()})
	case "water":
		p.add(ink.Path{Lines: square, Closed: true, Fill: ink.Pale})
		p.ripple()
	case "stream":
		if member != "" {
			return []ink.Shape{buriedStream(p.through(-0.42, 0.15, -0.1, 0.1, 0.1, -0.1, 0.45, -0.15))}
		}
		p.add(ink.Group{Clip: square, Shapes: stream(across)})
	case "chasm":
		p.add(ink.Group{Clip: square, Shapes: chasm(across)})
	case "stairs", "slope":
		p.turned = adventure.South
		p.flight(kind, 1, true)
	case "spiral", "shaft", "chute":
		p.well(symbol)
	case "double", "steel", "narrow", "steps":
		p.form(adventure.Form(symbol))
	case "trap":
		p.trap(member)
	case "furniture":
		p.furnish(member)
	default:
		p.door(kind)
	}
	return shapes
}
