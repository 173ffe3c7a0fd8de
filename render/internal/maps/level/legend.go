package level

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
	"github.com/delvepress/delvepress/render/internal/maps/works"
)

// legend lists north and the scale, then the doors, the ways between levels, the traps and the water, and then the
// works and the furniture by name.
func (m *levelMap) legend() []draw.Key {
	order := []string{
		"square", "occupied", "mechanism", "door", "double", "steel", "stuck", "locked", "portcullis", "secret", "narrow", "steps", "stairs", "spiral", "slope", "shaft", "shaft-foot", "chute", "chute-foot",
		"trap", "water", "stream", "chasm", "work", "furniture",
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
	keys := []draw.Key{{Sample: draw.NorthArrow(), Name: m.labels.Say("legend-north")}}
	for _, symbol := range symbols {
		keys = append(keys, draw.Key{Sample: m.symbol(symbol), Name: name(symbol)})
	}
	return keys
}

// symbol draws a sample in the cell at the origin.
func (m *levelMap) symbol(symbol string) (shapes []ink.Shape) {
	p := draw.InCell(&shapes, adventure.Cell{}, adventure.North)
	across := []adventure.Cell{{X: -1}, {}, {X: 1}}
	square := [][]ink.Point{ink.Rect{Max: ink.Point{X: 1, Y: 1}}.Corners()}
	family, member, _ := strings.Cut(symbol, "-")
	switch kind := adventure.LinkKind(symbol); family {
	case "square":
		p.Add(ink.Path{Lines: square, Closed: true, Stroke: ink.Dark, Width: draw.Fine, Dash: gridDash()})
	case "occupied":
		p.Add(occupied(ink.Text{Text: "1", Face: ink.Bold, Size: 0.68}.Centred(p.Origin)))
	case "mechanism":
		symbols.Mechanism(p)
	case "work":
		p.Add(works.Sample(adventure.WorkKind(member)))
	case "water":
		p.Add(ink.Path{Lines: square, Closed: true, Fill: ink.Pale})
		symbols.Ripple(p)
	case "stream":
		if member != "" {
			return []ink.Shape{buriedStream(p.Through(-0.42, 0.15, -0.1, 0.1, 0.1, -0.1, 0.45, -0.15))}
		}
		p.Add(ink.Group{Clip: square, Shapes: stream(across)})
	case "chasm":
		p.Add(ink.Group{Clip: square, Shapes: chasm(across)})
	case "stairs", "slope":
		p.Turned = adventure.South
		symbols.Flight(p, kind, 1, true)
	case "spiral", "shaft", "chute":
		symbols.Well(p, symbol)
	case "double", "steel", "narrow", "steps":
		symbols.Form(p, adventure.Form(symbol))
	case "trap":
		symbols.Trap(p, member)
	case "furniture":
		symbols.Furniture(p, member)
	default:
		symbols.Door(p, kind)
	}
	return shapes
}
