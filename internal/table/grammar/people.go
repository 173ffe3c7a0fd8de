package grammar

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// formNamed is negative for what is not m, f, mp or fp.
func formNamed(gender string) int { return slices.Index([]string{"m", "f", "mp", "fp"}, gender) }

// Feminine returns what a woman of some calling or kind is called, with the article. Its words are changed by
// "feminines", and in a language with genders only as far as they run from the first, with which they agree.
func (l Language) Feminine(article, noun string) (herArticle, herNoun string) {
	words := strings.Split(noun, " ")
	for i, word := range words {
		hers := l.Word("feminines", word)
		if hers == "" && l.Has("genders") {
			break
		}
		if i == 0 {
			article = cmp.Or(l.Word("feminines", article), article)
		}
		words[i] = cmp.Or(hers, word)
	}
	return article, strings.Join(words, " ")
}

// Noticed returns a thing with its article, "the skittles", if a description mentions it and it could tell one room from
// another. In a language with genders, the description or "genders" must also give the thing's.
func (l Language) Noticed(thing, description string) (phrase string, found bool) {
	thing = strings.ToLower(thing)
	wanted, words := wordsOf(thing), wordsOf(strings.ToLower(description))
	dull := strings.Fields(l.Word("grammar", "unremarkable"))
	if len(wanted) == 0 || slices.ContainsFunc(wanted, func(word string) bool { return slices.Contains(dull, word) }) || l.Bare(thing) != thing {
		return "", false
	}
	for i := range words {
		if !slices.Equal(words[i:min(i+len(wanted), len(words))], wanted) {
			continue
		}
		if form := l.formAfter(words[:i], wanted[0]); form >= 0 {
			articles := strings.Split(l.Word("grammar", "definite"), "|")
			return l.Join(articles[form%len(articles)]+" ", thing), true
		}
	}
	return "", false
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
}

// formAfter finds a noun's form from the determiner before it, or else from "genders". It is negative if neither tells.
func (l Language) formAfter(before []string, noun string) int {
	if !l.Has("genders") {
		return masculine
	}
	if len(before) > 0 {
		if form := formNamed(l.Word("determiners", before[len(before)-1])); form >= 0 {
			return form
		}
	}
	if form := formNamed(l.Gender(noun)); form >= 0 {
		return form
	}
	for ending := range strings.FieldsSeq(l.Word("grammar", "plural-endings")) {
		if stem, ends := strings.CutSuffix(noun, ending); ends && l.Gender(stem) != "" {
			return plural
		}
	}
	return -1
}
