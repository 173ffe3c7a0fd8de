// Package grammar fits names into sentences: articles, agreement, elision and contraction, by a language's tables.
package grammar

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lexicon is a language's tables of grammar. It has only those that it needs.
type Lexicon interface {
	Has(table string) bool
	// Word returns an entry, or nothing.
	Word(table, key string) string
	// Entries gives each key of a table with its word, in the order written.
	Entries(table string) iter.Seq2[string, string]
	// Gender returns a noun's m, f, mp or fp, or nothing.
	Gender(noun string) string
	Warn(err error)
}

// Language applies a lexicon.
type Language struct{ Lexicon }

// The forms of a word that agrees with a noun, in the order in which ${room~...} lists them.
const (
	masculine = iota
	feminine
	plural // added to either
)

// formOf returns the gender and number of a name: those of the first of its opening words that is in "genders".
func (l Language) formOf(name string) int {
	words := wordsOf(strings.ToLower(name))
	if !l.Has("genders") || len(words) == 0 {
		return masculine
	}
	endings := append([]string{""}, strings.Fields(l.Word("grammar", "plural-endings"))...)
	for _, word := range words[:min(len(words), 3)] {
		for _, ending := range endings {
			stem, ends := strings.CutSuffix(word, ending)
			if form := formNamed(l.Gender(stem)); ends && form >= 0 {
				if ending != "" {
					form |= plural
				}
				return form
			}
		}
	}
	l.Warn(fmt.Errorf("%.40q is taken to be masculine; if it is not, add its noun to the table \"genders\"", name))
	return masculine
}

// Agreeing picks the form for a name from four, or from a masculine and a feminine. The name's gender is looked up
// unless it is given.
func (l Language) Agreeing(forms, name, gender string) string {
	form := formNamed(gender)
	if form < 0 {
		form = l.formOf(name)
	}
	all := strings.Split(forms, "|")
	return all[form%len(all)]
}

// Definite gives its article to a name that has none.
func (l Language) Definite(name string) string {
	return l.Join(l.Agreeing(l.Word("grammar", "definite"), name, "")+" ", name)
}

// Bare takes the definite article off a referee's name for something, so that a row can give it its own.
func (l Language) Bare(name string) string {
	for article := range strings.SplitSeq(l.Word("grammar", "definite"), "|") {
		elided := l.Word("elisions", article)
		for _, opening := range []string{article + " ", elided, strings.ReplaceAll(elided, "’", "'")} {
			if opening != "" && len(name) > len(opening) && strings.EqualFold(name[:len(opening)], opening) {
				return name[len(opening):]
			}
		}
	}
	return name
}

// Owner splits a name after a possessive, so that an adjective can go there: "Hermit’s Flooded Nook".
func (l Language) Owner(name string) (owner, rest string) {
	cut := 0
	for ending := range strings.FieldsSeq(l.Word("grammar", "possessive-endings")) {
		if i := strings.LastIndex(name, ending+" "); i >= 0 {
			cut = max(cut, i+len(ending)+1)
		}
	}
	return name[:cut], name[cut:]
}

// Join puts a name after some text, and contracts or elides the words that meet: "du Loup", "d’orques". Nothing else
// in either is touched.
func (l Language) Join(before, name string) string {
	head, spaced := strings.CutSuffix(before, " ")
	if !spaced {
		return before + name
	}
	stem := strings.TrimRightFunc(head, unicode.IsLetter)
	last := strings.ToLower(head[len(stem):])
	first, rest, _ := strings.Cut(name, " ")
	joined := ""
	if short := l.Word("contractions", last+" "+strings.ToLower(first)); short != "" && rest != "" {
		joined = short + " " + rest
	} else if short := l.Word("elisions", last); short != "" && l.opensWithVowel(name) && !strings.HasSuffix(stem, "-") {
		joined = short + name
	} else {
		return before + name
	}
	if last != head[len(stem):] {
		joined = Capitalised(joined)
	}
	return stem + joined
}

// Reworded returns finished text with one phrase in place of another, and the word before it elided to suit.
func (l Language) Reworded(text, old, fresh string) string {
	before, after, found := strings.Cut(text, old)
	if !found {
		return text
	}
	for full, short := range l.Entries("elisions") {
		if stem, elided := strings.CutSuffix(before, short); elided && stem == strings.TrimRightFunc(stem, unicode.IsLetter) {
			before = stem + full + " "
			break
		}
	}
	return l.Join(before, fresh) + after
}

func (l Language) opensWithVowel(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(strings.Fields(l.Word("grammar", "vowel-sounds")), func(sound string) bool { return strings.HasPrefix(name, sound) })
}

// Capitalised gives text a capital first letter.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
