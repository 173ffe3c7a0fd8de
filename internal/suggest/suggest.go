// Package suggest words the error for a name that is not among the valid ones.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// listed is the most choices that a message spells out.
const listed = 12

// Unknown returns an error that names what was given, the nearest valid word and, if they are few, all of them.
func Unknown[Word ~string](what string, given Word, valid []Word) error {
	message := fmt.Sprintf("unknown %s %q", what, given)
	if len(valid) > 1 && len(valid) <= listed {
		words := make([]string, len(valid))
		for i, word := range valid {
			words[i] = string(word)
		}
		message += " (the choices are " + strings.Join(words, ", ") + ")"
	}
	if len(valid) == 0 {
		return fmt.Errorf("%s", message)
	}
	return fmt.Errorf("%s; did you mean %q?", message, nearest(given, valid)) //nolint:staticcheck // A question for a person.
}

// nearest prefers a word that contains what was given, so that "dragon" finds a dragon and not a gorgon.
func nearest[Word ~string](given Word, valid []Word) Word {
	typed := strings.ToLower(string(given[:min(len(given), 100)]))
	best, least := valid[0], -1
	for _, word := range valid {
		lower := strings.ToLower(string(word))
		distance := 4 * levenshtein.ComputeDistance(typed, lower)
		if len(typed) > 3 && strings.Contains(lower, typed) {
			distance = min(distance, 4+distance/16)
		}
		if least < 0 || distance < least {
			best, least = word, distance
		}
	}
	return best
}
