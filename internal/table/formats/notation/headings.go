package notation

import (
	"slices"
	"strings"
)

// IsRollHeading reports whether a cell can only be the heading of a column of rolls or weights.
func IsRollHeading(text string) bool {
	d, rest := CutDie(text)
	return d.Text != "" && rest == "" && !strings.HasPrefix(text, "${") || IsRollWord(text) || IsWeightHeading(text)
}

// IsRollWord reports whether a heading is a word such as "roll" or "die".
func IsRollWord(text string) bool {
	return len(text) < 12 && slices.Contains([]string{"roll", "die", "dice", "die roll", "dice roll", "#", "d", "dé", "jet", "wurf"},
		strings.ToLower(text))
}

// IsWeightHeading reports whether a heading is one such as "weight" or "%".
func IsWeightHeading(text string) bool {
	return len(text) < 20 && (text == "%" || slices.Contains([]string{"weight", "weights", "weighting", "chance", "percent", "probability", "poids"},
		strings.Trim(strings.ToLower(text), " (%)")))
}

// IsMistypedKey reports whether text is too short and too full of digits to be anything but a roll.
func IsMistypedKey(text string) bool {
	d, _ := CutDie(text)
	return d.Text == "" && text != "" && text[0] >= '0' && text[0] <= '9' && len(text) <= 6
}

// IsNothing reports whether a cell is empty or holds the dash that stands for that.
func IsNothing(text string) bool { return strings.Trim(text, "-–—−") == "" }
