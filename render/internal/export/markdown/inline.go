package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/render/internal/book"
)

var (
	// markup is what CommonMark, GitHub or Obsidian would act on anywhere in a line, and opener what they would at its start.
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$^@]|%%|==|://|www\\.")
	opener = regexp.MustCompile(`^[-+]|^\d+[.)]`)
)

// Escape leaves no character of a text to be taken for markup.
func Escape(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	return markup.ReplaceAllStringFunc(text, func(found string) string {
		if found == "www." {
			return `www\.`
		}
		return `\` + strings.Join(strings.Split(found, ""), `\`)
	})
}

// Line returns spans as Markdown.
func (w *Page) Line(spans []book.Span) string { return w.inline(spans, false) }

// Cell is Line for a table.
func (w *Page) Cell(spans []book.Span) string { return w.inline(spans, true) }

// linked returns a span's text, as a link if it leads anywhere.
func (w *Page) linked(span book.Span, inCell bool) string {
	if w.Link != nil && span.Link != "" {
		return w.Link(span.Text, span.Link, inCell)
	}
	text := Escape(span.Text)
	if heading, found := w.headings[span.Link]; found {
		return "[" + text + "](#" + fragment(heading) + ")"
	}
	return text
}

// inline sets the marks of emphasis tight against their words, as Markdown needs.
func (w *Page) inline(spans []book.Span, inCell bool) string {
	var line strings.Builder
	for len(spans) > 0 {
		var run strings.Builder
		emphasis := spans[0].Emphasis
		for ; len(spans) > 0 && spans[0].Emphasis == emphasis; spans = spans[1:] {
			text := w.linked(spans[0], inCell)
			if stem, exclaims := strings.CutSuffix(text, "!"); exclaims { // which would make a picture of a link
				text = stem + `\!`
			}
			if strings.HasPrefix(text, "(") && strings.HasSuffix(line.String()+run.String(), "]]") { // or an address of what follows one
				text = `\` + text
			}
			run.WriteString(text)
		}
		before, after := line.String(), ""
		if len(spans) > 0 {
			after = spans[0].Text
		}
		line.WriteString(emphasised(run.String(), emphasis, before, after))
	}
	return opener.ReplaceAllStringFunc(strings.TrimSpace(line.String()), func(found string) string {
		return found[:len(found)-1] + `\` + found[len(found)-1:]
	})
}

// emphasised leaves the marks out where they would be printed and not obeyed: against a letter, or another mark.
func emphasised(text string, emphasis book.Emphasis, before, after string) string {
	words := strings.TrimSpace(text)
	start := strings.Index(text, words)
	before, after = before+text[:start], text[start+len(words):]+after
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	apart := func(r rune) bool {
		return r == utf8.RuneError || r != '*' && (unicode.IsSpace(r) || unicode.IsPunct(r))
	}
	if words == "" || !apart(last) || !apart(next) {
		return text
	}
	mark := [...]string{book.Plain: "", book.Bold: "**", book.Italic: "*", book.Quiet: ""}[emphasis]
	return text[:start] + mark + words + mark + text[start+len(words):]
}
