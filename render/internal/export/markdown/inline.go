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

func escape(text string) string {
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

// fragment is a heading as a link names it. Obsidian takes any punctuation in one for a space.
func fragment(heading string) string {
	return strings.Join(strings.FieldsFunc(heading, func(r rune) bool {
		return unicode.IsSpace(r) || r < utf8.RuneSelf && !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-'
	}), " ")
}

// text writes spans, with the marks of emphasis tight against their words, as Markdown needs.
func (w *writer) text(spans []book.Span) string {
	var line strings.Builder
	for len(spans) > 0 {
		var run strings.Builder
		emphasis := spans[0].Emphasis
		for ; len(spans) > 0 && spans[0].Emphasis == emphasis; spans = spans[1:] {
			text := escape(spans[0].Text)
			if stem, exclaims := strings.CutSuffix(text, "!"); exclaims { // which would make a picture of a link
				text = stem + `\!`
			}
			if heading, found := w.headings[spans[0].Link]; found {
				text = "[" + text + "](#" + strings.ReplaceAll(fragment(heading), " ", "%20") + ")"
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
	mark := [...]string{book.Plain: "", book.Bold: "**", book.Italic: "*", book.Title: "**"}[emphasis]
	return text[:start] + mark + words + mark + text[start+len(words):]
}
