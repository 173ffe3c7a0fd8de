package ink

import "cmp"

// placement takes a group's units to the page's.
type placement struct {
	offset Point
	scale  float64
}

func (at placement) point(p Point) Point { return p.Times(at.scale).Plus(at.offset) }

// lines leaves out any that is a single point.
func (at placement) lines(lines [][]Point) [][]Point {
	placed, total := make([][]Point, 0, len(lines)), 0
	for _, line := range lines {
		total += len(line)
	}
	all := make([]Point, total) // hatching is thousands of short lines
	for _, line := range lines {
		if len(line) < 2 {
			continue
		}
		points := all[:len(line):len(line)]
		all = all[len(line):]
		for i, p := range line {
			points[i] = at.point(p)
		}
		placed = append(placed, points)
	}
	return placed
}

// pen places a path's width and dashes, and not its lines.
func (at placement) pen(p Path) Path {
	dash := make([]float64, len(p.Dash))
	for i, length := range p.Dash {
		dash[i] = length * at.scale
	}
	p.Width, p.Dash = p.Width*at.scale, dash
	return p
}

func (at placement) path(p Path) Path {
	p.Lines = at.lines(p.Lines)
	return at.pen(p)
}

// surface is what a back end provides. Text comes placed already.
type surface interface {
	path(Path, placement)
	stamp(*Symbol, placement)
	text(Text)
	clip(outlines [][]Point, at placement)
	unclip()
}

func paint(s surface, shapes []Shape, at placement) {
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case Path:
			s.path(shape, at)
		case Stamp:
			s.stamp(shape.Symbol, placement{at.point(shape.At), at.scale})
		case Text:
			shape.At, shape.Size, shape.Text = at.point(shape.At), shape.Size*at.scale, shape.Face.Printable(shape.Text)
			write(s, shape)
		case Picture:
			if page, isPDF := s.(*sheet); isPDF {
				page.picture(Picture{shape.Area.Scaled(at.scale).Moved(at.offset), shape.Print})
			}
		case Label:
			paint(s, []Shape{shape.Backing, shape.Text}, at)
		case Group:
			inner := placement{at.point(shape.Offset), at.scale * cmp.Or(shape.Scale, 1)}
			if len(shape.Clip) > 0 {
				s.clip(shape.Clip, inner)
			}
			paint(s, shape.Shapes, inner)
			if len(shape.Clip) > 0 {
				s.unclip()
			}
		}
	}
}

// Texts returns every run of text on the page, where it is painted.
func (p Page) Texts() []Text {
	var found textCollector
	paint(&found, p.Shapes, placement{scale: 1})
	return found
}

type textCollector []Text

func (c *textCollector) text(t Text)             { *c = append(*c, t) }
func (*textCollector) path(Path, placement)      {}
func (*textCollector) stamp(*Symbol, placement)  {}
func (*textCollector) clip([][]Point, placement) {}
func (*textCollector) unclip()                   {}
