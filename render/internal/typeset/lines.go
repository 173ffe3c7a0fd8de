package typeset

import (
	"strings"
	"unicode/utf8"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Sizes and distances, in points.
const (
	textSize = 9.5
	leading  = 11.6
	indent   = 11
)

// line is one line of a column, with its top left corner at the origin.
type line struct {
	above  float64 // space that is dropped at the head of a column
	height float64
	shapes []ink.Shape
	links  []ink.Link
	// tied keeps the line in the same column as the next.
	tied   bool
	entry  *book.Entry // that it opens
	room   string      // that it belongs to
	pageOf string      // an anchor, whose page number ends the line
}

// style is how a kind of paragraph is set.
type style struct {
	size, leading, above, indent float64
	display                      bool
}

func styleOf(p book.Para) style {
	switch p.Kind {
	case book.Section:
		return style{size: 12.5, leading: 18, above: 11, display: true}
	case book.Heading:
		s := style{size: 10.5, leading: 14.5, above: 9, display: true}
		if p.Marker != "" {
			s.indent = max(ink.Display.Width(p.Marker, s.size)+6, 15) + 5
		}
		return s
	case book.Item:
		return style{size: textSize, leading: leading, above: 1, indent: max(indent, ink.Bold.Width(p.Marker, textSize)+4)}
	case book.Inset:
		return style{size: textSize, leading: leading, above: 0.5, indent: indent}
	case book.Row:
		return style{size: textSize, leading: 14}
	default:
		return style{size: textSize, leading: leading, above: 2.5}
	}
}

func (s style) face(span book.Span) ink.Face {
	if s.display {
		return ink.Display
	}
	return [...]ink.Face{book.Plain: ink.Regular, book.Bold: ink.Bold, book.Italic: ink.Italic}[span.Emphasis]
}

func (s style) baseline() float64 { return (s.leading + 0.6*s.size) / 2 }

// setEntry breaks an entry into lines of a width. A heading stays with what follows, and no paragraph leaves a line
// alone at the foot or head of a column.
func setEntry(entry *book.Entry, width float64) []line {
	var lines []line
	for _, p := range entry.Paras {
		set := setPara(p, width)
		for i := range set {
			set[i].tied = p.Kind == book.Section || p.Kind == book.Heading || len(set) > 1 && (i == 0 || i == len(set)-2)
			if entry.Room {
				set[i].room = entry.Anchor
			}
		}
		lines = append(lines, set...)
	}
	if len(lines) > 0 {
		lines[0].entry, lines[0].above = entry, max(lines[0].above, 3.5)
	}
	for i := 0; (entry.Room || entry.Hex) && i < min(3, len(lines)-1); i++ {
		lines[i].tied = true
	}
	return lines
}

func setPara(p book.Para, width float64) []line {
	s := styleOf(p)
	if p.Kind == book.Row {
		return []line{setRow(p, s, width)}
	}
	aside := ink.Text{Text: p.Aside, Face: ink.Italic, Size: textSize, Tone: ink.Dark}
	measure := width - s.indent
	if p.Aside != "" {
		measure -= aside.Bounds().Size().X + 6
	} else if p.Kind == book.Contents {
		measure -= 30
	}
	lines := wrap(p.Spans, s, measure)
	first, last := &lines[0], &lines[len(lines)-1]
	first.above = s.above
	if p.Aside != "" {
		aside.At = ink.Point{X: width - aside.Bounds().Size().X, Y: s.baseline()}
		first.shapes = append(first.shapes, aside)
	}
	switch {
	case p.Kind == book.Section:
		last.shapes, last.height = append(last.shapes, rule(0, width, s.leading, 0.8, ink.Black)), s.leading+2
	case p.Kind == book.Contents:
		last.pageOf = p.Spans[0].Link
	case p.Kind == book.Heading && p.Marker != "":
		plate := ink.Rect{Min: ink.Point{Y: 0.6}, Max: ink.Point{X: s.indent - 5, Y: s.leading - 0.9}}
		first.shapes = append([]ink.Shape{
			ink.Path{Lines: [][]ink.Point{plate.Corners()}, Closed: true, Fill: ink.Black},
			ink.Text{At: ink.Point{X: plate.Centre().X - ink.Display.Width(p.Marker, s.size)/2, Y: s.baseline()}, Text: p.Marker, Face: ink.Display, Size: s.size, Tone: ink.White},
		}, first.shapes...)
	case p.Marker != "":
		first.shapes = append([]ink.Shape{ink.Text{At: ink.Point{Y: s.baseline()}, Text: p.Marker, Face: ink.Bold, Size: s.size}}, first.shapes...)
	}
	return lines
}

// setRow gives each cell an equal share, the first against the left and the rest against the right.
func setRow(p book.Para, s style, width float64) line {
	l := line{height: s.leading, shapes: []ink.Shape{rule(0, width, s.leading, 0.4, ink.Mid)}}
	for i, cell := range p.Spans {
		text := ink.Text{At: ink.Point{Y: s.baseline()}, Text: cell.Text, Face: s.face(cell), Size: s.size}
		if i > 0 {
			share := width / (float64(len(p.Spans)) - 0.7)
			text.At.X = width - share*float64(len(p.Spans)-1-i) - text.Bounds().Size().X
		}
		l.shapes = append(l.shapes, text)
	}
	return l
}

func rule(from, to, y, width float64, tone ink.Tone) ink.Shape {
	return ink.Path{Lines: [][]ink.Point{{{X: from, Y: y}, {X: to, Y: y}}}, Stroke: tone, Width: width}
}

// piece is part of a word, in one face. A word may have several: "(" and "12" and "),".
type piece struct {
	text, link string
	face       ink.Face
	width      float64
}

// words splits at ordinary spaces only, so a no-break space holds.
func words(spans []book.Span, s style) [][]piece {
	all := [][]piece{nil}
	for _, span := range spans {
		face := s.face(span)
		for i, text := range strings.Split(face.Printable(span.Text), " ") {
			if last := len(all) - 1; i > 0 && all[last] != nil {
				all = append(all, nil)
			}
			if text != "" {
				all[len(all)-1] = append(all[len(all)-1], piece{text, span.Link, face, face.Width(text, s.size)})
			}
		}
	}
	return all
}

// wrap fills lines greedily, and always gives at least one. It cuts a word only if it is longer than a whole line.
func wrap(spans []book.Span, s style, measure float64) []line {
	var lines []line
	var row []piece
	x := 0.0
	flush := func() { lines, row, x = append(lines, setLine(row, s)), nil, 0 }
	for _, word := range words(spans, s) {
		width := 0.0
		for _, p := range word {
			width += p.width
		}
		if len(row) > 0 && len(word) > 0 {
			last := row[len(row)-1]
			space := piece{text: " ", face: last.face, width: last.face.Width(" ", s.size)}
			if last.link == word[0].link {
				space.link = last.link
			}
			if x+space.width+width > measure {
				flush()
			} else {
				row, x = append(row, space), x+space.width
			}
		}
		for _, p := range word {
			for x+p.width > measure && p.text != "" {
				var head piece
				head, p = p.cut(measure-x, s.size, len(row) == 0)
				row = append(row, head)
				flush()
			}
			row, x = append(row, p), x+p.width
		}
	}
	flush()
	return lines
}

// cut splits off as much as fits in a width, and at least one character if it must.
func (p piece) cut(width, size float64, must bool) (head, tail piece) {
	head, tail = piece{link: p.link, face: p.face}, p
	for tail.text != "" {
		_, n := utf8.DecodeRuneInString(tail.text)
		next := p.face.Width(tail.text[:n], size)
		if head.width+next > width && (head.text != "" || !must) {
			break
		}
		head.text, head.width = head.text+tail.text[:n], head.width+next
		tail.text, tail.width = tail.text[n:], tail.width-next
	}
	return head, tail
}

// setLine joins pieces into as few runs as it can, so that a search of the PDF finds whole phrases.
func setLine(row []piece, s style) line {
	l := line{height: s.leading}
	for x := s.indent; len(row) > 0; {
		run, n := row[0], 1
		for ; n < len(row) && row[n].face == run.face && row[n].link == run.link; n++ {
			run.text, run.width = run.text+row[n].text, run.width+row[n].width
		}
		text := ink.Text{At: ink.Point{X: x, Y: s.baseline()}, Text: run.text, Face: run.face, Size: s.size}
		if l.shapes = append(l.shapes, text); run.link != "" {
			l.links = append(l.links, ink.Link{Area: text.Bounds(), To: run.link})
		}
		x, row = x+run.width, row[n:]
	}
	return l
}
