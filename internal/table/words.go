package table

import (
	"regexp"
	"strings"
)

func wholeWord(word string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|\PL)(` + regexp.QuoteMeta(word) + `)($|\PL)`)
}

// HasWord reports whether a text has a whole word, in any case.
func HasWord(text, word string) bool { return word != "" && wholeWord(word).MatchString(text) }

// Swapped is Reworded for a whole word, wherever it stands. One that had a capital keeps it.
func (r Roller) Swapped(text, old, fresh string) string {
	if old == fresh || !HasWord(text, old) {
		return text
	}
	const plain, capital = "\x00", "\x01"
	pattern := wholeWord(old)
	text = pattern.ReplaceAllStringFunc(text, func(found string) string {
		parts := pattern.FindStringSubmatch(found)
		if parts[2] != old {
			return parts[1] + capital + parts[3]
		}
		return parts[1] + plain + parts[3]
	})
	for strings.ContainsAny(text, plain+capital) {
		text = r.Reworded(r.Reworded(text, plain, fresh), capital, Capitalised(fresh))
	}
	return text
}
