package typeset

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Sizes and distances, in points.
const (
	textSize = 9.5
	leading  = 11.4
	indent   = 11
)

// shortPara is the most lines that are never parted.
const shortPara = 7

// line is one line of a column, with its top left corner at the origin.
type line struct {
	above         float64 // space that is dropped at the head of a column
	height, width float64
	shapes        []ink.Shape
	links         []ink.Link
	shade         shade
	// tied keeps the line in the same column as the next.
	tied   bool
	opens  bool        // a paragraph
	entry  *book.Entry // that it opens
	place  string      // the room or hex that it belongs to
	pageOf string      // an anchor, whose page number ends the line
}

// shade is a tint behind a paragraph, from so far in to the column's edge.
type shade struct {
	tone ink.Tone
	from float64
}

// style is how a kind of paragraph is set.
type style struct {
	size, leading, above, indent float64
	display                      bool
}

func styleOf(p book.Para) style {
	s := style{size: textSize, leading: leading, above: 2.5}
	switch p.Kind {
	case book.Section:
		s = style{size: 12.5, leading: 17, above: 11, display: true}
	case book.Heading:
		if s = (style{size: 10.5, leading: 14.5, above: 9, display: true}); p.Marker != "" {
			s.indent = max(ink.Display.Width(p.Marker, s.size)+6, 15) + 5
		}
	case book.Item:
		s.above, s.indent = 1, indent
	case book.Numbered:
		s.above, s.indent = 0.6, max(ink.Bold.Width(p.Marker, textSize), ink.Bold.Width(p.WidestMarker, textSize), textSize)+9
	case book.Inset:
		s.above, s.indent = 0.5, indent
	case book.Stats:
		s.above, s.indent = 1.5, indent
	case book.Contents:
		if s.leading = 12.5; len(p.Spans) > 0 && p.Spans[0].Emphasis == book.Plain {
			s.above, s.indent = 0, indent
		}
	default:
	}
	return s
}

func (s style) face(span book.Span) ink.Face {
	if s.display {
		return ink.Display
	}
	return [...]ink.Face{book.Plain: ink.Regular, book.Bold: ink.Bold, book.Italic: ink.Italic, book.Title: ink.Display}[span.Emphasis]
}

func (s style) baseline() float64 { return (s.leading + 0.6*s.size) / 2 }

func measureEntries(entries []book.Entry, width float64) (lines []line) {
	for i := range entries {
		lines = append(lines, measureEntry(&entries[i], width)...)
	}
	return lines
}

// measureEntry breaks an entry into lines of a width. A heading stays with what follows, figures with their creature, and a
// table that is not long in one piece.
func measureEntry(entry *book.Entry, width float64) []line {
	const longTable = 480 // as tall as the smallest page allows
	var lines []line
	isTable := false
	for paras := entry.Paras; len(paras) > 0; {
		rows := book.Table(paras)
		if len(rows) > 0 {
			lines = append(lines, measureTable(rows, width)...)
		} else {
			if paras[0].Kind == book.Stats && len(lines) > 0 {
				lines[len(lines)-1].tied = true
			}
			lines = append(lines, measurePara(paras[0], width)...)
		}
		isTable, paras = isTable || len(rows) > 0 || paras[0].Kind == book.Numbered, paras[max(len(rows), 1):]
	}
	if len(lines) == 0 {
		return nil
	}
	if lines[0].entry = entry; entry.Paras[0].Kind != book.Contents && entry.Paras[0].Kind != book.Numbered {
		lines[0].above = max(lines[0].above, 3.5)
	}
	keyed, whole := entry.Room || entry.Hex, isTable && heightOf(lines) < longTable
	for i := range lines {
		if entry.Greyed {
			greyOut(lines[i].shapes)
		}
		if keyed {
			lines[i].place = entry.Anchor
		}
		lines[i].tied = lines[i].tied || i < len(lines)-1 && (whole || keyed && (i < 3 || i >= len(lines)-3))
	}
	return lines
}

// measurePara keeps a short paragraph whole, and leaves no line of a long one alone at the foot or head of a column.
func measurePara(p book.Para, width float64) []line {
	s := styleOf(p)
	aside := ink.Text{Text: shortened(p.Aside, ink.Italic, textSize, width/2), Face: ink.Italic, Size: textSize, Tone: ink.Dark}
	room := width - s.indent
	switch {
	case p.Aside != "":
		room -= aside.Bounds().Size().X + 6
	case p.Kind == book.Contents:
		room -= 30
	case p.Shaded || p.Kind == book.Stats:
		room -= 2
	}
	lines := wrap(p.Spans, s, room)
	for i := range lines {
		lines[i].tied = p.Kind == book.Section || p.Kind == book.Heading ||
			i < len(lines)-1 && (len(lines) <= shortPara || i == 0 || i == len(lines)-2)
		if p.Kind == book.Stats {
			lines[i].shade = shade{ink.Faint, indent - 3}
		} else if p.Shaded {
			lines[i].shade.tone = ink.Faint
		}
	}
	first, last := &lines[0], &lines[len(lines)-1]
	if first.above, first.opens = s.above, true; p.Aside != "" {
		aside.At = ink.Point{X: width - aside.Bounds().Size().X, Y: s.baseline()}
		first.shapes = append(first.shapes, aside)
	}
	switch p.Kind {
	case book.Section:
		last.shapes, last.height = append(last.shapes, rule(0, width, s.leading, 0.8, ink.Black)), s.leading+2.5
	case book.Contents:
		last.pageOf = p.Spans[0].Link
	default:
		first.shapes = append(marker(p, s), first.shapes...)
	}
	return lines
}

// marker draws a paragraph's bullet or number, in its indent.
func marker(p book.Para, s style) []ink.Shape {
	text := ink.Text{At: ink.Point{X: 2, Y: s.baseline()}, Text: p.Marker, Face: ink.Bold, Size: s.size}
	switch {
	case p.Marker == "":
		return nil
	case p.Kind == book.Heading:
		plate := ink.Rect{Min: ink.Point{Y: 0.6}, Max: ink.Point{X: s.indent - 5, Y: s.leading - 0.9}}
		text.Face, text.Tone = ink.Display, ink.White
		text.At.X = plate.Centre().X - text.Bounds().Size().X/2
		return []ink.Shape{draw.FillRect(plate, ink.Black), text}
	case p.Kind == book.Numbered:
		text.At.X = s.indent - 7 - text.Bounds().Size().X
		if len(p.Spans) > 0 && p.Spans[0].Emphasis == book.Bold { // which may be a number too
			return []ink.Shape{draw.FillRect(ink.Rect{Min: ink.Point{X: text.At.X - 3}, Max: ink.Point{X: s.indent - 4, Y: s.leading}}, ink.Pale), text}
		}
	}
	return []ink.Shape{text}
}
