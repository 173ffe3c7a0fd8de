package typeset

import (
	"strconv"

	"github.com/delvepress/delvepress/render/internal/ink"
)

const gutter = 16

// paper is a page size, and the area of it that text may fill, in points.
type paper struct {
	size    ink.Point
	text    ink.Rect
	columns int
}

func paperNamed(name string) paper {
	p, margin := paper{size: ink.Point{X: 595.28, Y: 841.89}, columns: 2}, 40.0
	switch name {
	case "letter":
		p.size = ink.Point{X: 612, Y: 792}
	case "a5":
		p, margin = paper{size: ink.Point{X: 419.53, Y: 595.28}, columns: 1}, 30
	case halfLetter:
		p, margin = paper{size: ink.Point{X: 396, Y: 612}, columns: 1}, 28
	}
	p.text = ink.Rect{Min: ink.Point{X: margin, Y: margin + 14}, Max: p.size.Minus(ink.Point{X: margin, Y: margin})}
	return p
}

func (p paper) columnWidth() float64 {
	return (p.text.Size().X - gutter*float64(p.columns-1)) / float64(p.columns)
}

func (p paper) columnLeft(n int) float64 { return p.text.Min.X + float64(n)*(p.columnWidth()+gutter) }

// below returns the text area from a height down.
func (p paper) below(top float64) ink.Rect {
	return ink.Rect{Min: ink.Point{X: p.text.Min.X, Y: top}, Max: p.text.Max}
}

// newPage starts a page under a running head, and returns the top of its text. The number is at the outer edge.
func (s *setter) newPage(chapter string) float64 {
	s.pages = append(s.pages, ink.Page{Size: s.size})
	const size = 8
	y, room := s.text.Min.Y-14, s.text.Size().X/2-20
	number := ink.Text{Text: strconv.Itoa(len(s.pages)), Face: ink.Display, Size: size + 1}
	where := ink.Text{Text: shortened(chapter, ink.Italic, size, room), Face: ink.Italic, Size: size, Tone: ink.Dark}
	title := ink.Text{Text: shortened(s.title, ink.Italic, size, room), Face: ink.Italic, Size: size, Tone: ink.Dark}
	place := func(text ink.Text, fromOuterEdge float64) ink.Text {
		if text.At = (ink.Point{X: s.text.Min.X + fromOuterEdge, Y: y}); len(s.pages)%2 == 1 {
			text.At.X = s.text.Max.X - fromOuterEdge - text.Bounds().Size().X
		}
		return text
	}
	s.draw(ink.Group{Shapes: []ink.Shape{
		place(number, 0), place(where, number.Bounds().Size().X+8), place(title, s.text.Size().X-title.Bounds().Size().X),
		rule(s.text.Min.X, s.text.Max.X, y+4, 0.4, ink.Mid),
	}})
	return s.text.Min.Y
}

// Body returns a page's shapes without its running head, or a cover's without its frame.
func Body(page ink.Page) []ink.Shape { return page.Shapes[1:] }

func shortened(text string, face ink.Face, size, width float64) string {
	head, tail := piece{text: face.Printable(text), face: face}.cut(width-size, size, true)
	if tail.text != "" {
		return head.text + "…"
	}
	return head.text
}

func rule(from, to, y, width float64, tone ink.Tone) ink.Shape {
	return ink.Path{Lines: [][]ink.Point{{{X: from, Y: y}, {X: to, Y: y}}}, Stroke: tone, Width: width}
}

func filled(box ink.Rect, tone ink.Tone) ink.Shape {
	return ink.Path{Lines: [][]ink.Point{box.Corners()}, Closed: true, Fill: tone}
}

func framed(box ink.Rect, width float64) ink.Shape {
	return ink.Path{Lines: [][]ink.Point{box.Corners()}, Closed: true, Stroke: ink.Black, Width: width}
}
