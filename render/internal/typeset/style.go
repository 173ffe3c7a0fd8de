package typeset

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Sizes and distances, in points.
const (
	titleSize   = 27
	sectionSize = 14.5
	headingSize = 11
	textSize    = 9.5
	quietSize   = 8
	leading     = 11.5
	indent      = 11
)

// style is how a kind of paragraph is set.
type style struct {
	size, leading, above, indent float64
	display                      bool    // all of it is in the face of titles, if that can spell it
	bold                         bool    // all of it
	even                         bool    // its quiet words are no smaller
	outdent                      float64 // of its first line
	notch                        float64 // a square that is left clear at its top right
}

func styleOf(p book.Para) style {
	s := style{size: textSize, leading: leading, above: 2}
	switch p.Kind {
	case book.Section:
		s = style{size: sectionSize, leading: 16, above: 9, display: true}
	case book.Heading:
		s = style{size: headingSize, leading: 13.5, above: 7, bold: true}
		if p.Marker != "" {
			s.indent = plateWidth(p.Marker, s.size) + 5
		}
	case book.Item:
		s.above, s.indent = 0.8, indent
	case book.Numbered:
		s.above, s.indent = 0.6, afterNumber(p)
	case book.Inset, book.Stats:
		if s.above, s.indent = 0.5, indent; p.WidestMarker != "" { // it belongs to a numbered row
			s.indent = afterNumber(p)
		}
	case book.Under:
		s.above, s.indent = 0, indent
	case book.Hanging:
		s.indent, s.outdent = 7, 7
	case book.Keyed:
		s.outdent = -plateWidth(p.Marker, s.size) - 3
	case book.SmallPrint:
		s.size, s.leading, s.above = 6.5, 7.2, 1
	case book.Contents:
		s.leading = 12
		if len(p.Spans) > 0 && p.Spans[0].Emphasis == book.Plain {
			s.above, s.indent = 0, indent
		}
	default:
	}
	if p.Mark != book.NoMark {
		s.indent = max(s.indent, indent)
	}
	return s
}

// plateWidth is that of the black behind a room's number.
func plateWidth(number string, size float64) float64 {
	return max(ink.Bold.Width(number, size)+size/2, 1.3*size)
}

// onSheet closes a style up, and brings its text to some size, which its labels share.
func (s style) onSheet(p book.Para, size float64) style {
	if p.Kind == book.Section {
		return style{size: size * 1.35, leading: size * 1.45, above: 4, display: true}
	}
	s.size, s.leading, s.above, s.even = size, size*1.15, 1.2, true
	if p.Kind == book.Keyed {
		s.above, s.outdent = 3, -plateWidth(p.Marker, size)-2.5
	}
	return s
}

func afterNumber(p book.Para) float64 {
	return max(ink.Regular.Width(p.Marker, textSize), ink.Regular.Width(p.WidestMarker, textSize), textSize) + 8.5
}

func (s style) face(span book.Span) ink.Face {
	switch {
	case s.display:
		return ink.TitleFace(span.Text)
	case s.bold || span.Emphasis == book.Bold:
		return ink.Bold
	case span.Emphasis == book.Italic:
		return ink.Italic
	}
	return ink.Regular
}

// sizeOf is that of a span's letters.
func (s style) sizeOf(span book.Span) float64 {
	if span.Emphasis == book.Quiet && !s.even {
		return s.size * quietSize / textSize
	}
	return s.size
}

func (s style) baseline() float64 { return (s.leading + 0.55*s.size) / 2 }
