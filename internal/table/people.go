package table

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// formKey is where Values keep the gender of a name, which no reference can ask for as text.
func formKey(name string) string { return name + "~" }

// SetGender says whether a supplied name is a woman's, so that ${person~he|she} need not look it up.
func (v Values) SetGender(name string, isFeminine bool) {
	v[formKey(name)] = "m"
	if isFeminine {
		v[formKey(name)] = "f"
	}
}

// agreeing picks the form that suits a supplied value, or what a table last gave.
func (e *expansion) agreeing(forms, name string) string {
	if form := formNamed(e.values[formKey(name)]); form >= 0 {
		all := strings.Split(forms, "|")
		return all[form%len(all)]
	}
	return e.set.agreeing(forms, e.named(name))
}

// formNamed is negative for what is not m, f, mp or fp.
func formNamed(gender string) int { return slices.Index([]string{"m", "f", "mp", "fp"}, gender) }

// Feminine returns what a woman of some calling or kind is called, with the article. Its words are changed by
// "feminines", and in a language with genders only as far as they run from the first, with which they agree.
func (r Roller) Feminine(article, noun string) (herArticle, herNoun string) {
	words := strings.Split(noun, " ")
	for i, word := range words {
		hers := r.set.word("feminines", word)
		if hers == "" && r.set.Has("genders") {
			break
		}
		if i == 0 {
			article = cmp.Or(r.set.word("feminines", article), article)
		}
		words[i] = cmp.Or(hers, word)
	}
	return article, strings.Join(words, " ")
}

// Noticed returns a thing with its article, "the skittles", if a description mentions it and it could tell one room from
// another. In a language with genders, the description or "genders" must also give the thing's.
func (r Roller) Noticed(thing, description string) (phrase string, found bool) {
	thing = strings.ToLower(thing)
	wanted, words := wordsOf(thing), wordsOf(strings.ToLower(description))
	if len(wanted) == 0 || slices.Contains(strings.Fields(r.set.word("grammar", "unremarkable")), thing) || r.Bare(thing) != thing {
		return "", false
	}
	for i := range words {
		if !slices.Equal(words[i:min(i+len(wanted), len(words))], wanted) {
			continue
		}
		if form := r.set.formAfter(words[:i], wanted[0]); form >= 0 {
			articles := strings.Split(r.set.word("grammar", "definite"), "|")
			return r.set.join(articles[form%len(articles)]+" ", thing), true
		}
	}
	return "", false
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
}

// formAfter finds a noun's form from the determiner before it, or else from "genders". It is negative if neither tells.
func (s *Set) formAfter(before []string, noun string) int {
	if !s.Has("genders") {
		return masculine
	}
	if len(before) > 0 {
		if form := formNamed(s.word("determiners", before[len(before)-1])); form >= 0 {
			return form
		}
	}
	if form := formNamed(s.gender(noun)); form >= 0 {
		return form
	}
	for ending := range strings.FieldsSeq(s.word("grammar", "plural-endings")) {
		if stem, ends := strings.CutSuffix(noun, ending); ends && s.gender(stem) != "" {
			return plural
		}
	}
	return -1
}
