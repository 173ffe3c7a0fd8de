package screen

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/render/internal/book"
)

// Hit is an entry that has the words sought. Its Match stands between Before and After.
type Hit struct {
	Link
	In                   string // the chapter's title
	Before, Match, After string
}

// Search returns the entries that have all of some words, whatever their capitals and accents. Those that are headed by
// the first word come first.
func (s *Screen) Search(query string) []Hit {
	words := strings.Fields(folded(query))
	if len(words) == 0 {
		return nil
	}
	var headed, others []Hit
	s.book().each(func(chapter book.Chapter, link Link, entry book.Entry) {
		text := plainText(entry.Paras)
		within := folded(text)
		for _, word := range words {
			if !strings.Contains(within, word) {
				return
			}
		}
		hit := excerpt([]rune(text), within, words[0])
		hit.Link, hit.In = link, chapter.Title
		if strings.HasPrefix(within, words[0]) {
			headed = append(headed, hit)
		} else {
			others = append(others, hit)
		}
	})
	return append(headed, others...)
}

// each visits every entry, with a link to it or, if it has no anchor, to the last before it that has.
func (b indexed) each(visit func(book.Chapter, Link, book.Entry)) {
	for _, chapter := range b.Chapters {
		link := Link{Chapter: chapter.Anchor, Title: chapter.Title}
		for _, entry := range chapter.All() {
			if len(entry.Paras) == 0 {
				continue
			}
			if first := entry.Paras[0]; entry.Anchor != "" {
				link.Entry, link.Title = entry.Anchor, titleOf(first)
			} else if first.Kind == book.Section {
				link.Entry, link.Title = "", titleOf(first)
			}
			visit(chapter, link, entry)
		}
	}
}

// titleOf takes a heading whole, and of any other paragraph its opening span.
func titleOf(p book.Para) string {
	title := p.Text()
	if p.Kind != book.Heading && p.Kind != book.Section && len(p.Spans) > 0 {
		title = strings.TrimRight(p.Spans[0].Text, ":.,\u00a0 ")
	}
	return strings.TrimSpace(p.Marker + " " + title)
}

// folded has one plain small letter for each of a text's, so that a match is at the same place in both.
func folded(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case unicode.IsSpace(r) || r == '\u202f':
			return ' '
		case r > unicode.MaxASCII:
			r = []rune(norm.NFD.String(string(r)))[0]
		}
		return unicode.ToLower(r)
	}, text)
}

func excerpt(text []rune, within, word string) Hit {
	const before, after = 70, 130
	lead, _, _ := strings.Cut(within, word)
	start := len([]rune(lead))
	end := start + len([]rune(word))
	hit := Hit{Before: string(text[max(start-before, 0):start]), Match: string(text[start:end]), After: string(text[end:min(end+after, len(text))])}
	if _, whole, cut := strings.Cut(hit.Before, " "); start > before && cut {
		hit.Before = "…" + whole
	}
	if last := strings.LastIndex(hit.After, " "); end+after < len(text) && last >= 0 {
		hit.After = hit.After[:last] + "…"
	}
	return hit
}
