package obsidian

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/render/internal/book"
)

// finder has names by their first word, the longest first.
type finder map[string][]name

type name struct{ text, anchor string }

func isWordy(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) || r == '-' }

func firstWord(text string) string {
	if end := strings.IndexFunc(text, func(r rune) bool { return !isWordy(r) }); end >= 0 {
		return text[:end]
	}
	return text
}

func (f finder) add(text, anchor string) {
	if word := firstWord(text); word != "" {
		f[word] = append(f[word], name{text, anchor})
		slices.SortStableFunc(f[word], func(a, b name) int { return len(b.text) - len(a.text) })
	}
}

// next returns the first name that stands as whole words in a text, and where, or -1.
func (f finder) next(text string) (name, int) {
	for at := 0; at < len(text); {
		word := firstWord(text[at:])
		for _, n := range f[word] {
			if rest, opens := strings.CutPrefix(text[at:], n.text); opens && firstWord(rest) == "" {
				return n, at
			}
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		at += max(len(word), size)
	}
	return name{}, -1
}

// linked makes a link of each name. A cell of a table cannot be split, and so leads as a whole to its first.
func (f finder) linked(span book.Span, isCell bool) (spans []book.Span) {
	for span.Link == "" {
		n, at := f.next(span.Text)
		if at < 0 {
			break
		}
		if isCell {
			span.Link = n.anchor
			break
		}
		spans = append(spans, book.Span{Text: span.Text[:at], Emphasis: span.Emphasis}, book.Span{Text: n.text, Emphasis: span.Emphasis, Link: n.anchor})
		span.Text = span.Text[at+len(n.text):]
	}
	return slices.DeleteFunc(append(spans, span), func(s book.Span) bool { return s.Text == "" && !isCell })
}

// withLinks links the people and factions that a paragraph names, and the monsters if it is one that brings them on.
func (v *binder) withLinks(p book.Para) book.Para {
	if p.Kind == book.Section || p.Kind == book.Heading {
		return p
	}
	var spans []book.Span
	isCell := p.Kind == book.Row
	for i, span := range p.Spans {
		for _, part := range v.names.linked(span, isCell) {
			if i == 0 && (isCell || span.Emphasis == book.Bold && (p.Mark == book.MonsterMark || p.Kind == book.Numbered)) {
				spans = append(spans, v.beasts.linked(part, isCell)...)
			} else {
				spans = append(spans, part)
			}
		}
	}
	p.Spans = spans
	return p
}
