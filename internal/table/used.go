package table

import (
	"regexp"
	"slices"
	"strings"
)

// markup is what a row's text may have besides its own words, together with the word on either side, which grammar may alter.
var markup = regexp.MustCompile(`\S*\s*[{\[][^}\]]*[}\]]+\S*\s*\S*|^\S+`)

// ToldIn returns a test, for Dealer.Spend, of whether a text was made with a row.
func ToldIn(text string) func(*Row) bool {
	const telltale = 16 // letters, fewer than which could be another row's
	return func(row *Row) bool {
		words := longestWords(row)
		return len(words) >= telltale && strings.Contains(text, words)
	}
}

// longestWords returns the longest part of a row's text that is always printed as it is written.
func longestWords(row *Row) string {
	text := row.Field("text")
	if row.IsText() {
		text = row.Text()
	}
	return strings.TrimSpace(slices.MaxFunc(markup.Split(text+" ", -1), func(a, b string) int { return len(a) - len(b) }))
}
