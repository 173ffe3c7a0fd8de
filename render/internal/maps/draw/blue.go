package draw

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// classicBlue is the rock, and the ink, of a white-on-blue map.
const classicBlue = ink.Colour | 0x2a74b5

// InBlue returns a level or a section in white on blue. Any other map is returned as it is.
func (f *Figure) InBlue() *Figure {
	if f.Unhatched == nil {
		return f
	}
	blue := *f
	blue.Unhatched, blue.paper = nil, classicBlue
	blue.Plan, blue.Sketch = blued(f.Unhatched), blued(f.Sketch)
	blue.Marks = func(scale float64) ([]ink.Shape, []ink.Link) {
		shapes, links := f.Marks(scale)
		return blued(shapes), links
	}
	if f.Inset != nil {
		blue.Inset = func(rooms []string, box ink.Rect) ([]ink.Shape, []ink.Link) {
			shapes, links := f.InsetOn(ink.Black, rooms, box)
			return blued(shapes), links
		}
	}
	blue.Keys = slices.Clone(f.Keys)
	for i, k := range f.Keys {
		blue.Keys[i].Sample = blued(k.Sample)
	}
	return &blue
}

// blued returns a copy of some shapes with blue for black, and its tints for the greys.
func blued(shapes []ink.Shape) []ink.Shape {
	path := func(p ink.Path) ink.Path {
		p.Fill, p.Stroke = blueFor(p.Fill), blueFor(p.Stroke)
		return p
	}
	text := func(t ink.Text) ink.Text {
		t.Tone = blueFor(t.Tone | ink.Colour)
		return t
	}
	tinted := slices.Clone(shapes)
	for i, shape := range shapes {
		switch shape := shape.(type) {
		case ink.Path:
			tinted[i] = path(shape)
		case ink.Text:
			tinted[i] = text(shape)
		case ink.Label:
			tinted[i] = ink.Label{Backing: path(shape.Backing), Text: text(shape.Text)}
		case ink.Group:
			shape.Shapes = blued(shape.Shapes)
			tinted[i] = shape
		}
	}
	return tinted
}

func blueFor(grey ink.Tone) ink.Tone {
	if grey == ink.None {
		return grey
	}
	tint := ink.Colour
	for shift := 0; shift < 24; shift += 8 {
		full := classicBlue >> shift & 0xff
		tint |= (full + (0xff-full)*(grey&0xff)/0xff) << shift
	}
	return tint
}
