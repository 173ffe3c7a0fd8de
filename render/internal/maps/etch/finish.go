package etch

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Figure returns what has been drawn inside a frame, mirrored if need be. Strokes that end up hidden are left out,
// since a PDF pays for each. The pen must not be used again.
func (p Pen) Figure(frame ink.Rect, mirrored bool) *draw.Figure {
	const small = 30 // so that if its edge is hidden, its middle is
	hidden := newMask(frame)
	var shapes []ink.Shape
	for _, m := range slices.Backward(p.plate.marks) {
		if m.opaque {
			if m.Width < 2 && draw.BoundsOf(m.Lines[0]).Size().Length() < small && hidden.hides(append(slices.Clip(m.Lines[0]), m.Lines[0][0])) {
				continue
			}
			hidden.add(m.Lines[0])
		} else {
			m.Lines = slices.DeleteFunc(m.Lines, hidden.hides)
		}
		for _, line := range m.Lines {
			for i := 0; mirrored && i < len(line); i++ {
				line[i].X = frame.Min.X + frame.Max.X - line[i].X
			}
		}
		if len(m.Lines) > 0 {
			shapes = append(shapes, m.Path)
		}
	}
	slices.Reverse(shapes)
	return &draw.Figure{Frame: frame, Plan: shapes, Marks: func(float64) ([]ink.Shape, []ink.Link) { return nil, nil }}
}

// mask is the units of a frame that something nearer has covered.
type mask struct {
	origin        ink.Point
	width, height int
	covered       []bool
}

func newMask(frame ink.Rect) mask {
	frame = frame.Grown(2)
	width, height := int(frame.Size().X), int(frame.Size().Y)
	return mask{frame.Min, width, height, make([]bool, width*height)}
}

func (m mask) add(outline Line) {
	chords(outline, 0, 1, func(row int, from, to ink.Point) {
		y := row - int(m.origin.Y)
		if y < 0 || y >= m.height {
			return
		}
		for x := max(int(from.X-m.origin.X)+2, 0); x < min(int(to.X-m.origin.X)-1, m.width); x++ {
			m.covered[y*m.width+x] = true
		}
	})
}

func (m mask) has(x, y int) bool {
	return x < 0 || y < 0 || x >= m.width || y >= m.height || m.covered[y*m.width+x]
}

func (m mask) hides(line Line) bool {
	for i, to := range line[1:] {
		steps := float64(int(to.Minus(line[i]).Length()/2) + 1)
		for n := 0.0; n <= steps; n++ {
			at := Mix(line[i], to, n/steps).Minus(m.origin)
			if x, y := int(at.X), int(at.Y); !m.has(x, y-1) || !m.has(x, y+2) {
				return false
			}
		}
	}
	return true
}
