package statblock

import (
	"slices"
	"strings"
)

// ending is how a word ends in the singular and in the plural.
type ending struct{ one, many string }

func endings(french bool) []ending {
	if french {
		return []ending{{"eau", "eaux"}, {"al", "aux"}, {"eu", "eux"}, {"x", "x"}, {"z", "z"}, {"is", "is"}, {"", "s"}}
	}
	return []ending{
		{"human", "humans"}, {"shaman", "shamans"}, {"man", "men"}, {"olf", "olves"}, {"elf", "elves"}, {"arf", "arves"}, {"ief", "ieves"},
		{"mouse", "mice"}, {"louse", "lice"}, {"child", "children"}, {"folk", "folk"}, {"fish", "fish"}, {"dead", "dead"}, {"spawn", "spawn"},
		{"zombie", "zombies"}, {"ixie", "ixies"}, {"faerie", "faeries"}, {"brownie", "brownies"}, {"kelpie", "kelpies"},
		{"ey", "eys"}, {"ay", "ays"}, {"oy", "oys"}, {"y", "ies"},
		{"ss", "sses"}, {"us", "uses"}, {"ch", "ches"}, {"sh", "shes"}, {"x", "xes"}, {"", "s"},
	}
}

// inflect changes the words of a name that take its number: in English the last before "of", and in French all before
// "de" or the like.
func inflect(name string, french bool, change func(word string) string) string {
	words := strings.Fields(name)
	end := slices.IndexFunc(words, func(word string) bool {
		word = strings.ToLower(word)
		return slices.Contains([]string{"of", "from", "de", "des", "du", "à", "au", "aux", "en", "sans"}, word) ||
			strings.HasPrefix(word, "d'") || strings.HasPrefix(word, "d’")
	})
	if end < 1 {
		end = len(words)
	}
	for i := range end {
		if french || i == end-1 {
			words[i] = change(words[i])
		}
	}
	return strings.Join(words, " ")
}

func hasEnding(word, end string) bool {
	return len(word) >= len(end) && strings.EqualFold(word[len(word)-len(end):], end)
}

// Singular returns what one of some monsters is called, as nearly as spelling can tell.
func Singular(name string, french bool) string {
	return inflect(name, french, func(word string) string {
		if hasEnding(word, "ss") || !french && (hasEnding(word, "us") || hasEnding(word, "is")) || french && hasEnding(word, "eux") {
			return word
		}
		for _, e := range endings(french) {
			if hasEnding(word, e.many) && len(word) > 2 {
				return word[:len(word)-len(e.many)] + e.one
			}
		}
		return word
	})
}

// PluralOf returns what several of a monster are called, as nearly as spelling can tell.
func PluralOf(name string, french bool) string {
	return inflect(name, french, func(word string) string {
		for _, e := range endings(french) {
			if hasEnding(word, e.one) && (e.one != "" || !hasEnding(word, "s")) {
				return word[:len(word)-len(e.one)] + e.many
			}
		}
		return word
	})
}
