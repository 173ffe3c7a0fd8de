package people

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table"
)

// Given is what a founder is called on a second mention: "Hewe" for "Guildmaster Hewe Carrick". A name that does not
// look like a title and a person's, such as "the Iron Guild", stays whole.
func Given(r table.Roller, founder string) string {
	bare := r.Bare(founder)
	words := strings.Fields(bare)
	if len(words) < 2 || hasCapital(words[0]) && (bare != founder || !hasCapital(words[1])) {
		return founder
	}
	ends := table.Lookup[[]string](r, "plot-rules", "title-ends")
	for _, word := range words[1:] {
		if hasCapital(word) && !slices.Contains(ends, word) {
			return strings.TrimSuffix(word, ",")
		}
	}
	return founder
}

func hasCapital(word string) bool {
	first := string([]rune(word)[0])
	return first != strings.ToLower(first)
}

// Again returns what to call a founder after some text: the given name if the text has had the whole.
func Again(r table.Roller, founder, before string) string {
	if strings.Contains(strings.ToLower(before), strings.ToLower(r.Bare(founder))) {
		return Given(r, founder)
	}
	return founder
}
