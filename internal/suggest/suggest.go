// Package suggest words the error for a name that is not among the valid ones.
package suggest

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// listed is the most choices that a message spells out.
const listed = 12

// Unknown returns an error that names what was given, the valid word that is near it, if one is, and, if they are few, all of them.
func Unknown[Word ~string](what string, given Word, valid []Word) error {
	message := fmt.Sprintf("unknown %s %q", what, given)
	if len(valid) > 1 && len(valid) <= listed {
		words := make([]string, len(valid))
		for i, word := range valid {
			words[i] = string(word)
		}
		message += " (the choices are " + strings.Join(words, ", ") + ")"
	}
	if word, found := Nearest(given, valid); found {
		return UnknownError{string(given), string(word), fmt.Sprintf("%s; did you mean %q?", message, word)}
	}
	return UnknownError{Given: string(given), message: message}
}

// UnknownError has the word that was Given, and the one that was Meant if any is likely, for other languages to tell.
type UnknownError struct{ Given, Meant, message string }

func (e UnknownError) Error() string { return e.message }

// Nearest returns the valid word that was most likely meant, unless none is likely. It prefers one that contains what
// was given, so that "dragon" finds a dragon and not a gorgon.
func Nearest[Word ~string](given Word, valid []Word) (best Word, found bool) {
	typed := plain(string(given[:min(len(given), 100)]))
	least := 0
	for _, word := range valid {
		lower := plain(string(word))
		slips := levenshtein.ComputeDistance(typed, lower)
		distance := 4 * slips
		isPart := len(typed) > 3 && strings.Contains(lower, typed)
		if isPart {
			distance = min(distance, 4+distance/16)
		}
		if (!found || distance < least) && (len(valid) == 1 || isPart || isSlip(typed, lower, slips)) {
			best, least, found = word, distance, true
		}
	}
	return best, found
}

func plain(word string) string {
	return strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(word))
}

// isSlip reports whether one word could be typed for another, so many letters away from it. In a name of several words
// each must be so by itself, since a mire hound is no hellhound.
func isSlip(typed, word string, slips int) bool {
	typedParts, parts := strings.Split(typed, "-"), strings.Split(word, "-")
	if len(parts) > 1 && len(parts) == len(typedParts) {
		for i, part := range parts {
			if !isSlip(typedParts[i], part, levenshtein.ComputeDistance(typedParts[i], part)) {
				return false
			}
		}
		return true
	}
	length := max(utf8.RuneCountInString(typed), utf8.RuneCountInString(word))
	isShuffled := slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(word))))
	isCut := min(len(typed), len(word)) > 0 && slips <= 3 && (strings.HasPrefix(word, typed) || len(word) > 2 && strings.HasPrefix(typed, word))
	return slips == 0 || slips == 1 && length > 1 || slips == 2 && (isShuffled || length > 5 && typed[0] == word[0]) || slips == 3 && length > 11 || isCut
}
