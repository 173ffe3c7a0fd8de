package markdown

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/render/internal/book"
)

// fragment is the id of a heading. GitHub finds it on the anchor that stands before the heading. Obsidian compares it
// with the heading as that is written, taking any punctuation but ' _ and - for a space. So full stops part its words.
func fragment(heading string) string {
	words := strings.FieldsFunc(Escape(heading), func(r rune) bool {
		return unicode.IsSpace(r) || r < utf8.RuneSelf && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("'_-", r)
	})
	return strings.ToLower(strings.Join(words, "."))
}

func headingOf(p book.Para) string { return strings.TrimSpace(p.Marker + " " + p.Text()) }

// runsIn is true of a paragraph that, if it has an anchor, opens with a name in place of a heading.
func runsIn(p book.Para) bool { return p.Kind == book.Body || p.Kind == book.Hanging }

// headings gives each anchor a heading that no earlier one has, since Obsidian goes to the first with a link's words.
func headings(b book.Book) map[string]string {
	all, taken := map[string]string{}, map[string]bool{"": true, fragment(b.Title): true}
	name := func(anchor, text string) {
		all[anchor] = text
		if letter, isDungeon := strings.CutPrefix(anchor, "dungeon-"); isDungeon && taken[fragment(text)] { // it often gives the book its title
			all[anchor] = text + " (" + letter + ")"
		}
		for n := 2; taken[fragment(all[anchor])]; n++ {
			all[anchor] = text + " (" + strconv.Itoa(n) + ")"
		}
		taken[fragment(all[anchor])] = true
	}
	for _, chapter := range b.Chapters {
		name(chapter.Anchor, chapter.Title)
		for _, entry := range chapter.All() {
			for i, p := range entry.Paras {
				isHeading, isAnchored := p.Kind == book.Section || p.Kind == book.Heading, i == 0 && entry.Anchor != ""
				switch {
				case isAnchored && (entry.Room || entry.Hex):
					name(entry.Anchor, entry.Anchor+" "+p.Text())
				case isAnchored && (isHeading || runsIn(p)):
					name(entry.Anchor, cmp.Or(entry.Title, Lead(p)))
				case isHeading:
					taken[fragment(headingOf(p))] = true
				}
			}
		}
	}
	return all
}

// Lead is the name that a paragraph opens with.
func Lead(p book.Para) string {
	if len(p.Spans) == 0 {
		return ""
	}
	return strings.TrimRight(p.Spans[0].Text, ":. \u00a0")
}
