package spells

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// All returns every spell, in the order of a language's alphabet.
func All(r table.Roller, lang string) (all []adventure.Spell) {
	for _, id := range ids(r) {
		all = append(all, withReverse(r, id))
	}
	sortByName(all, lang)
	return all
}

func sortByName(all []adventure.Spell, lang string) {
	alphabet := collate.New(language.Make(lang))
	slices.SortStableFunc(all, func(a, b adventure.Spell) int { return alphabet.CompareString(a.Name, b.Name) })
}

// Named returns the spell with this name or id, however it is spaced, accented or capitalised.
func Named(r table.Roller, typed string) (adventure.Spell, error) {
	all, wanted := ids(r), letters(typed)
	var names []string
	for _, id := range all {
		names = append(names, Name(r, id))
	}
	for _, words := range [][]string{names, all} {
		if i := slices.IndexFunc(words, func(word string) bool { return letters(word) == wanted }); i >= 0 {
			return withReverse(r, all[i]), nil
		}
	}
	if like := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.Contains(letters(name), wanted) }); len(like) > 0 && len(wanted) > 2 {
		names = like // few enough, as a rule, for the error to list
	}
	return adventure.Spell{}, suggest.Unknown("spell", typed, names)
}

// letters is all that matters in a typed name.
func letters(name string) string {
	name = strings.NewReplacer("œ", "oe", "iz", "is", "color", "colour").Replace(strings.ToLower(name))
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFD.String(name))
}

func withReverse(r table.Roller, id string) adventure.Spell {
	spell, opposite := describe(r, id), rulesOf(r, id).Reverses
	for _, row := range r.Table("magic-spells").Rows {
		if opposite == "" && table.Read[rules](r, row).Reverses == id {
			opposite = row.Key
		}
	}
	if opposite != "" {
		spell.Reverse = Name(r, opposite)
	}
	return spell
}
