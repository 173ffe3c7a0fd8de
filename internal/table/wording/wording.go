// Package wording looks at the words of rows and of tables' names, knowing nothing of how they are rolled.
package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/spelling"
)

// Phrase is some words in a row: enough that two rows seldom share one, and few enough to fit between references.
type Phrase [4]string

// Literals returns what a row says between its references.
func Literals(node *yaml.Node) (texts []string) {
	for i, child := range node.Content {
		if node.Kind != yaml.MappingNode || i%2 == 1 {
			texts = append(texts, Literals(child)...)
		}
	}
	for i, part := range strings.Split(node.Value, "${") {
		if i > 0 {
			_, part, _ = strings.Cut(part, "}")
		}
		texts = append(texts, part)
	}
	return texts
}

// PlainWords returns the words of a text, in lower case.
func PlainWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// PhrasesIn returns each run of words that makes a phrase.
func PhrasesIn(words []string) (phrases []Phrase) {
	for ; len(words) >= len(Phrase{}); words = words[1:] {
		phrases = append(phrases, Phrase(words))
	}
	return phrases
}

// WithHeadings gives the cells of a row as one text.
func WithHeadings(headings, cells []string) string {
	if len(cells) == 1 {
		return cells[0]
	}
	text := ""
	for i, cell := range cells {
		switch {
		case cell == "":
			continue
		case text == "":
		case strings.ContainsAny(text[len(text)-1:], ".!?"):
			text += " "
		case headings[i] == "":
			text += ". "
		default:
			text += "; "
		}
		if headings[i] != "" {
			text += headings[i] + ": "
		}
		text += cell
	}
	return text
}

// IsEveryday reports whether a name might head a page of a diary, as Inn, Magic Weapons and Town Ruler might. One that
// is typed with hyphens, is long, or has a word of the tables' own jargon was taken from "gen tables list".
func IsEveryday(written string) bool {
	words := slices.DeleteFunc(strings.Split(spelling.Of(written), "-"), func(word string) bool { return word == "and" || word == "or" })
	if len(words) != 2 {
		return len(words) < 2
	}
	first := []string{"aftermath", "container", "detail", "encounters", "entrance", "hook", "jewel", "landmarks", "place", "ruins", "rumour", "trades", "trouble"}
	last := []string{"approach", "condition", "detail", "epithet", "hiding", "kind", "look", "manner", "name"}
	return strings.Contains(strings.TrimSpace(written), " ") && !slices.Contains(first, words[0]) && !slices.Contains(last, words[1])
}

// markup is what a row's text may have besides its own words, together with the word on either side, which grammar may alter.
var markup = regexp.MustCompile(`\S*\s*[{\[][^}\]]*[}\]]+\S*\s*\S*|^\S+`)

// LongestWords returns the longest part of a row's text that is always printed as it is written.
func LongestWords(text string) string {
	if first := strings.IndexAny(text, " \t\n\f\r"); first >= 0 && !strings.ContainsAny(text, "{[") { // most rows, and the pattern is slow
		return strings.TrimSpace(text[first:])
	}
	return strings.TrimSpace(slices.MaxFunc(markup.Split(text+" ", -1), func(a, b string) int { return len(a) - len(b) }))
}
