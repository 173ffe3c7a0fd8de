package town

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// instruments keeps the emptiest corners for the compass and the scale, and returns what draws them with lettering of some size.
func (s *sheet) instruments() func(size float64) []ink.Shape {
	length, caption := s.scaleLength()
	dial := s.emptiestCorner(ink.Point{X: 4.4, Y: 4.4})
	plate := s.emptiestCorner(ink.Point{X: length + 1.2, Y: 2})
	return func(size float64) []ink.Shape {
		shapes := append(compass(dial.Centre(), 2.1, s.labels.Say("compass-north"), size),
			ink.Path{Lines: lines{plate.Corners()}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: thin})
		for n := range 4 {
			corner := ink.Point{X: plate.Min.X + 0.6 + float64(n)*length/4, Y: plate.Max.Y - 0.65}
			piece := ink.Rect{Min: corner, Max: corner.Plus(ink.Point{X: length / 4, Y: 0.25})}
			shapes = append(shapes, ink.Path{Lines: lines{piece.Corners()}, Closed: true, Fill: []ink.Tone{ink.Black, ink.White}[n%2], Stroke: ink.Black, Width: thin})
		}
		return append(shapes, ink.Text{Text: caption, Size: size}.Centred(plate.Centre().Minus(ink.Point{Y: 0.3})))
	}
}

// scaleLength returns that of a round distance, about a sixth of the plan, and the distance in words.
func (s *sheet) scaleLength() (length float64, caption string) {
	feet := 20
	for _, round := range []int{40, 100, 200, 400, 1000, 2000} {
		if float64(round)*s.foot < across/4 {
			feet = round
		}
	}
	return float64(feet) * s.foot, s.labels.Measure("ft", feet)
}

func (s *sheet) emptiestCorner(size ink.Point) (best ink.Rect) {
	lowest, inside := math.Inf(1), s.view.Grown(-0.6)
	corners := inside.Corners()
	for _, corner := range []ink.Point{corners[3], corners[1], corners[2], corners[0]} {
		area := draw.WindowOn(corner, size, inside)
		if cost := 10*s.taken.share(area.Grown(0.6), lettering) + s.taken.share(area, built|paved) + 0.1*s.straddling(area); cost < lowest {
			best, lowest = area, cost
		}
	}
	s.taken.fill(lettering, lines{best.Corners()})
	return best
}

// compass is a rose on a white dial, with the letter for north at its head.
func compass(middle ink.Point, radius float64, north string, size float64) []ink.Shape {
	shapes := []ink.Shape{
		ink.Path{Lines: lines{circle(middle, radius)}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: thin},
		ink.Path{Lines: lines{circle(middle, radius*0.42), circle(middle, radius*0.92)}, Closed: true, Stroke: ink.Black, Width: hair},
	}
	for _, n := range []int{1, 3, 5, 7, 0, 2, 4, 6} {
		length := radius * []float64{0.86, 0.56}[n%2]
		if n == 6 { // which leaves room for the letter
			length = radius*0.88 - 0.85*size
		}
		point := ink.Polar(float64(n)*math.Pi/4, 1)
		for hand, fill := range []ink.Tone{ink.White, ink.Black} {
			half := framed(middle, point, right(point), 0, 0, length, 0, 0.14*radius, 0.14*radius*float64(2*hand-1))
			shapes = append(shapes, ink.Path{Lines: lines{half}, Closed: true, Fill: fill, Stroke: ink.Black, Width: hair})
		}
	}
	return append(shapes, ink.Text{Text: north, Face: ink.Bold, Size: size}.Centred(middle.Minus(ink.Point{Y: radius*0.88 - 0.45*size})))
}

// keys lists the numbered buildings, and then each symbol that the plan uses.
func (s *sheet) keys() (keys []draw.Key) {
	for _, b := range s.shown {
		name := b.Name
		if !b.IsPublic() && len(b.People) > 0 { // whom the referee will be looking for
			name = b.People[0]
		}
		keys = append(keys, draw.Key{Sample: []ink.Shape{badge(b.Number(), ink.Point{X: 0.5, Y: 0.5}, 0.72)}, Name: shortened(labels.Capital(book.Public(name)))})
	}
	for _, symbol := range slices.Backward(s.used) {
		keys = append(keys, draw.Key{Sample: sample(symbol), Name: s.labels.Say("plan-" + symbol)})
	}
	return append(keys, s.strangeKeys...)
}

// sample draws a symbol in the unit square.
func sample(symbol string) []ink.Shape {
	middle := ink.Point{X: 0.5, Y: 0.5}
	box, span := draw.RectAt(middle, ink.Point{X: 1, Y: 0.8}).Corners(), lines{{{Y: 0.5}, {X: 1, Y: 0.5}}}
	s := &sheet{variants: draw.Variants{}}
	switch symbol {
	case "gate":
		return gate(ink.Point{X: 0.15, Y: 0.5}, ink.Point{X: 0.85, Y: 0.5}, 0.2)
	case "palisade":
		return palisade(span, 0.15)
	case "aqueduct":
		return aqueduct(span, 0.22)
	case "woods":
		return []ink.Shape{s.tree(middle, 0.42)}
	case "orchard":
		s.patch(ground, ink.Dark, hair, lines{box})
		return append(s.shapes, s.tree(ink.Point{X: 0.27, Y: 0.5}, 0.18), s.tree(ink.Point{X: 0.73, Y: 0.5}, 0.18))
	case "wall":
		s.stroke(ink.Black, 0.2, span)
		s.patch(ink.White, ink.Black, 0.1, lines{circle(middle, 0.24)})
	case "old-wall":
		s.stroke(ink.Dark, 0.14, span, 0.45, 0.15, 0.15, 0.1)
	case "road":
		s.stroke(ink.Black, thin, lines{{{Y: 0.32}, {X: 1, Y: 0.32}}, {{Y: 0.68}, {X: 1, Y: 0.68}}})
	case "seaway":
		s.stroke(ink.Black, thin, span, 0.3, 0.2)
	case "water":
		s.patch(waters, ink.Black, thin, lines{box})
	case "bridge":
		s.patch(waters, ink.None, 0, lines{draw.RectAt(middle, ink.Point{X: 0.6, Y: 1}).Corners()})
		s.stroke(ink.Black, 0.42, span)
		s.stroke(ink.White, 0.42-2*bold, span)
	case "ford":
		s.patch(waters, ink.None, 0, lines{box})
		s.stroke(ink.Black, 0.3, span, 0.16, 0.13)
	case "field":
		s.patch(ink.None, ink.Mid, thin, lines{box})
		s.stroke(ink.Mid, hair, furrows(box, 0.2))
	case "deck":
		s.stroke(ink.Mid, hair, hatch(box, ink.Point{X: 1}, 0.2))
		s.patch(ink.None, ink.Black, bold, lines{box})
	case "cliff":
		s.stroke(ink.Black, bold, span)
		s.stroke(ink.Black, hair*1.3, cliffs(span, 0.4)[7:])
	case "graveyard":
		s.patch(ink.None, ink.Black, thin, lines{box})
		s.stroke(ink.Black, hair*1.2, append(grave(ink.Point{X: 0.3, Y: 0.42}, 0.14), grave(ink.Point{X: 0.7, Y: 0.56}, 0.14)...))
	case "stalls":
		s.patch(ink.White, ink.Black, thin, lines{shrunk(box, 0.4)})
	case "turret":
		s.patch(ink.White, ink.Black, bold, lines{shrunk(box, 0.7)})
		s.stroke(ink.Black, hair, spokes(shrunk(box, 0.7)))
	case "boat", "airship":
		hull, rigging := boat(span[0][0], span[0][1], 0.36, symbol == "airship")
		s.patch(ink.White, ink.Black, thin, lines{hull})
		s.stroke(ink.Black, hair, rigging)
	default:
		s.stroke(ink.Dark, hair*1.4, wild(symbol, middle, 0.52))
	}
	return s.shapes
}
