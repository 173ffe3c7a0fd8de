package typeset

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// piece is part of a word, in one face, or the mark before it. A word may have several: "(" and "12" and "),".
type piece struct {
	lettering
	text  string
	width float64
}

// lettering is what the pieces of one run of text have in common.
type lettering struct {
	link string
	face ink.Face
	size float64
	tone ink.Tone
	mark book.Mark
}

func (s style) lettering(span book.Span) lettering {
	l := lettering{link: span.Link, face: s.face(span), size: s.sizeOf(span)}
	if span.Emphasis == book.Quiet {
		l.tone = ink.Dark
	}
	return l
}

func (l lettering) piece(text string) piece { return piece{l, text, l.face.Width(text, l.size)} }

// words splits at ordinary spaces only, so a no-break space holds. It reuses the slice.
func words(spans []book.Span, s style) iter.Seq[[]piece] {
	return func(yield func([]piece) bool) {
		var word []piece
		for _, span := range spans {
			if span.Mark != book.NoMark {
				word = append(word, piece{lettering: lettering{mark: span.Mark}, width: s.size * 1.05})
			}
			letters, spaced := s.lettering(span), false
			for text := range strings.SplitSeq(letters.face.Printable(span.Text), " ") {
				if spaced && len(word) > 0 {
					if !yield(word) {
						return
					}
					word = word[:0]
				}
				if spaced = true; text != "" {
					word = append(word, letters.piece(text))
				}
			}
		}
		yield(word)
	}
}

// wrap fills lines greedily, and always gives at least one. It cuts a word only if it is longer than a whole line.
func wrap(spans []book.Span, s style, width float64) []line {
	var lines []line
	row := make([]piece, 0, 32)
	x, start := -s.outdent, s.indent-s.outdent
	flush := func() {
		lines = append(lines, lineOf(row, s, start))
		row, x, start = row[:0], 0, s.indent
	}
	room := func() float64 {
		if float64(len(lines))*s.leading < s.notch {
			return width - s.notch
		}
		return width
	}
	for word := range words(spans, s) {
		length := 0.0
		for _, p := range word {
			length += p.width
		}
		if len(row) > 0 && len(word) > 0 {
			space := spaceBetween(row[len(row)-1], word[0])
			if x+space.width+length > room() {
				flush()
			} else {
				row, x = append(row, space), x+space.width
			}
		}
		for _, p := range word {
			for x+p.width > room() && p.text != "" {
				var head piece
				head, p = p.cut(room()-x, len(row) == 0)
				row = append(row, head)
				flush()
			}
			row, x = append(row, p), x+p.width
		}
	}
	flush()
	return lines
}

func spaceBetween(before, after piece) piece {
	letters := before.lettering
	letters.mark = book.NoMark
	if before.link != after.link {
		letters.link = ""
	}
	return letters.piece(" ")
}

// cut splits off as much as fits in a width, and at least one character if it must.
func (p piece) cut(width float64, must bool) (head, tail piece) {
	head, tail = piece{lettering: p.lettering}, p
	for tail.text != "" {
		_, n := utf8.DecodeRuneInString(tail.text)
		next := p.face.Width(tail.text[:n], p.size)
		if head.width+next > width && (head.text != "" || !must) {
			break
		}
		head.text, head.width = head.text+tail.text[:n], head.width+next
		tail.text, tail.width = tail.text[n:], tail.width-next
	}
	return head, tail
}

// lineOf joins pieces into as few runs as it can, so that a search of the PDF finds whole phrases.
func lineOf(row []piece, s style, x float64) line {
	l := line{height: s.leading}
	for len(row) > 0 {
		run, n, letters := piece{lettering: row[0].lettering}, 0, make([]byte, 0, 128)
		for ; n < len(row) && row[n].lettering == run.lettering; n++ {
			letters, run.width = append(letters, row[n].text...), run.width+row[n].width
		}
		text := ink.Text{At: ink.Point{X: x, Y: s.baseline()}, Text: string(letters), Face: run.face, Size: run.size, Tone: run.tone}
		if run.mark != book.NoMark {
			l.shapes = append(l.shapes, drawMark(run.mark, text.At, s.size))
		} else {
			l.shapes = append(l.shapes, text)
		}
		if run.link != "" {
			l.links = append(l.links, ink.Link{Area: text.Bounds(), To: run.link})
		}
		x, row, l.width = x+run.width, row[n:], l.width+run.width
	}
	return l
}

// shortened cuts text to a width, and ends it with an ellipsis if any is lost.
func shortened(text string, face ink.Face, size, width float64) string {
	head, tail := lettering{face: face, size: size}.piece(face.Printable(text)).cut(width-size, true)
	if tail.text != "" {
		return head.text + "…"
	}
	return head.text
}
