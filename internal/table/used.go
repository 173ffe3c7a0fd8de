package table

import (
	"regexp"
	"slices"
	"strings"
)

// markup is what a row's text may have besides its own words, together with the word on either side, which grammar may alter.
var markup = regexp.MustCompile(`\S*\s*[{\[][^}\]]*[}\]]+\S*\s*\S*|^\S+`)

// PutLast moves to the bottom of some decks the rows that a text has had already. It is for a change, whose decks are
// fresh. A table with dice keeps its odds.
func (d *Dealer) PutLast(told string, names ...string) {
	isTold := func(row *Row) bool {
		words := longestWords(row)
		return len(words) >= 12 && strings.Contains(told, words)
	}
	for _, name := range names {
		if !d.r.Has(name) || !d.r.Table(name).Dice.IsZero() {
			continue
		}
		var fresh, used [][]*Row
		deck := d.deck(name)
		for _, versions := range deck.cards {
			if slices.ContainsFunc(versions, isTold) {
				used = append(used, versions)
			} else {
				fresh = append(fresh, versions)
			}
		}
		deck.cards = append(fresh, used...)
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
