package typeset

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// piece is part of a word, in one face. A word may have several: "(" and "12" and "),".
type piece struct {
	text, link string
	face       ink.Face
	width      float64
}

// words splits at ordinary spaces only, so a no-break space holds. It reuses the slice.
func words(spans []book.Span, s style) iter.Seq[[]piece] {
	return func(yield func([]piece) bool) {
		var word []piece
		for _, span := range spans {
			face, spaced := s.face(span), false
			for text := range strings.SplitSeq(face.Printable(span.Text), " ") {
				if spaced && len(word) > 0 {
					if !yield(word) {
						return
					}
					word = word[:0]
				}
				if spaced = true; text != "" {
					word = append(word, piece{text, span.Link, face, face.Width(text, s.size)})
				}
			}
		}
		yield(word)
	}
}

// wrap fills lines greedily, and always gives at least one. It cuts a word only if it is longer than a whole line.
func wrap(spans []book.Span, s style, room float64) []line {
	var lines []line
	row := make([]piece, 0, 32)
	x := 0.0
	flush := func() { lines, row, x = append(lines, lineOf(row, s)), row[:0], 0 }
	for word := range words(spans, s) {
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
			if x+space.width+width > room {
				flush()
			} else {
				row, x = append(row, space), x+space.width
			}
		}
		for _, p := range word {
			for x+p.width > room && p.text != "" {
				var head piece
				head, p = p.cut(room-x, s.size, len(row) == 0)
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

// lineOf joins pieces into as few runs as it can, so that a search of the PDF finds whole phrases.
func lineOf(row []piece, s style) line {
	l := line{height: s.leading}
	for x := s.indent; len(row) > 0; {
		run, n, letters := piece{face: row[0].face, link: row[0].link}, 0, make([]byte, 0, 128)
		for ; n < len(row) && row[n].face == run.face && row[n].link == run.link; n++ {
			letters, run.width = append(letters, row[n].text...), run.width+row[n].width
		}
		text := ink.Text{At: ink.Point{X: x, Y: s.baseline()}, Text: string(letters), Face: run.face, Size: s.size}
		if l.shapes = append(l.shapes, text); run.link != "" {
			l.links = append(l.links, ink.Link{Area: text.Bounds(), To: run.link})
		}
		x, row, l.width = x+run.width, row[n:], l.width+run.width
	}
	return l
}

// shortened cuts text to a width, and ends it with an ellipsis if any is lost.
func shortened(text string, face ink.Face, size, width float64) string {
	head, tail := piece{text: face.Printable(text), face: face}.cut(width-size, size, true)
	if tail.text != "" {
		return head.text + "…"
	}
	return head.text
}
