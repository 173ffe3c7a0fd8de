package table

import (
	"cmp"
	"iter"
	"strings"

	"github.com/delvepress/delvepress/internal/table/grammar"
)

// word returns an entry of one of the tables in grammar.yaml, or nothing. A language has only those that it needs.
func (s *Set) word(table, key string) string {
	if t := s.get(table); t != nil {
		if row := t.Entry(key); row != nil {
			return row.Text()
		}
	}
	return ""
}

// lexicon is a set's tables of grammar.
type lexicon struct{ *Set }

func (s *Set) language() grammar.Language { return grammar.Language{Lexicon: lexicon{s}} }

func (l lexicon) Word(table, key string) string { return l.word(table, key) }
func (l lexicon) Warn(err error)                { l.warn(err) }

func (l lexicon) Entries(table string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, row := range cmp.Or(l.get(table), &Table{}).Rows {
			if !yield(row.Key, row.Text()) {
				return
			}
		}
	}
}

func (l lexicon) Gender(noun string) string {
	for _, name := range append([]string{"genders"}, l.moreGenders...) {
		if gender := l.word(name, noun); gender != "" {
			return gender
		}
	}
	return ""
}

// formKey is where Values keep the gender of a name, which no reference can ask for as text.
func formKey(name string) string { return name + "~" }

// SetGender says whether a supplied name is a woman's, so that ${person~he|she} need not look it up.
func (v Values) SetGender(name string, isFeminine bool) {
	v[formKey(name)] = "m"
	if isFeminine {
		v[formKey(name)] = "f"
	}
}

// Capitalised gives text a capital first letter.
func Capitalised(text string) string { return grammar.Capitalised(text) }

// Agreeing returns the form of an article that goes with a name, if the gender of its first word is known.
func (r Roller) Agreeing(article, name string) string {
	first, _, _ := strings.Cut(strings.ToLower(name), " ")
	if (lexicon{r.set}).Gender(first) == "f" {
		return cmp.Or(r.set.word("feminines", article), article)
	}
	return article
}

// Bare takes the definite article off a name.
func (r Roller) Bare(name string) string { return r.set.language().Bare(name) }

// Definite gives a name its article, unless it has one.
func (r Roller) Definite(name string) string { return r.set.language().Definite(r.Bare(name)) }

// MidSentence takes the capital off a name's article.
func (r Roller) MidSentence(name string) string { return r.set.language().MidSentence(name) }

// Owner splits a name after a possessive.
func (r Roller) Owner(name string) (owner, rest string) { return r.set.language().Owner(name) }

// Reworded puts one phrase in the place of another in finished text.
func (r Roller) Reworded(text, old, fresh string) string {
	return r.set.language().Reworded(text, old, fresh)
}

// Renamed puts one name in the place of another throughout finished text.
func (r Roller) Renamed(text, old, fresh string) string {
	return r.set.language().Renamed(text, old, fresh)
}

// Feminine returns what a woman of some calling or kind is called.
func (r Roller) Feminine(article, noun string) (herArticle, herNoun string) {
	return r.set.language().Feminine(article, noun)
}

// Noticed returns a thing with its article, if a description mentions it.
func (r Roller) Noticed(thing, description string) (phrase string, found bool) {
	return r.set.language().Noticed(thing, description)
}
