package table

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The forms of a word that agrees with a noun, in the order in which ${room~...} lists them.
const (
	masculine = iota
	feminine
	plural // added to either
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

// formOf returns the gender and number of a name: those of the first of its opening words that is in "genders".
func (s *Set) formOf(name string) int {
	words := wordsOf(strings.ToLower(name))
	if !s.Has("genders") || len(words) == 0 {
		return masculine
	}
	endings := append([]string{""}, strings.Fields(s.word("grammar", "plural-endings"))...)
	for _, word := range words[:min(len(words), 3)] {
		for _, ending := range endings {
			stem, ends := strings.CutSuffix(word, ending)
			if form := formNamed(s.gender(stem)); ends && form >= 0 {
				if ending != "" {
					form |= plural
				}
				return form
			}
		}
	}
	s.warn(fmt.Errorf("%.40q is taken to be masculine; if it is not, add its noun to the table \"genders\"", name))
	return masculine
}

func (s *Set) gender(noun string) string {
	for _, name := range append([]string{"genders"}, s.moreGenders...) {
		if gender := s.word(name, noun); gender != "" {
			return gender
		}
	}
	return ""
}

// agreeing picks the form for a name from four, or from a masculine and a feminine.
func (s *Set) agreeing(forms, name string) string {
	all := strings.Split(forms, "|")
	return all[s.formOf(name)%len(all)]
}

// definite gives a name its article.
func (s *Set) definite(name string) string {
	return s.join(s.agreeing(s.word("grammar", "definite"), name)+" ", name)
}

// Bare takes the definite article off a referee's name for something, so that a row can give it its own.
func (r Roller) Bare(name string) string {
	for article := range strings.SplitSeq(r.set.word("grammar", "definite"), "|") {
		elided := r.set.word("elisions", article)
		for _, opening := range []string{article + " ", elided, strings.ReplaceAll(elided, "’", "'")} {
			if opening != "" && len(name) > len(opening) && strings.EqualFold(name[:len(opening)], opening) {
				return name[len(opening):]
			}
		}
	}
	return name
}

// Owner splits a name after a possessive, so that an adjective can go there: "Hermit’s Flooded Nook".
func (r Roller) Owner(name string) (owner, rest string) {
	cut := 0
	for ending := range strings.FieldsSeq(r.set.word("grammar", "possessive-endings")) {
		if i := strings.LastIndex(name, ending+" "); i >= 0 {
			cut = max(cut, i+len(ending)+1)
		}
	}
	return name[:cut], name[cut:]
}

// join puts a name after some text, and contracts or elides the words that meet: "du Loup", "d’orques". Nothing else
// in either is touched.
func (s *Set) join(before, name string) string {
	head, spaced := strings.CutSuffix(before, " ")
	if !spaced {
		return before + name
	}
	stem := strings.TrimRightFunc(head, unicode.IsLetter)
	last := strings.ToLower(head[len(stem):])
	first, rest, _ := strings.Cut(name, " ")
	joined := ""
	if short := s.word("contractions", last+" "+strings.ToLower(first)); short != "" && rest != "" {
		joined = short + " " + rest
	} else if short := s.word("elisions", last); short != "" && s.opensWithVowel(name) && !strings.HasSuffix(stem, "-") {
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
func (r Roller) Reworded(text, old, fresh string) string {
	before, after, found := strings.Cut(text, old)
	if !found {
		return text
	}
	if elisions := r.set.get("elisions"); elisions != nil {
		for _, row := range elisions.Rows {
			if stem, elided := strings.CutSuffix(before, row.Text()); elided && stem == strings.TrimRightFunc(stem, unicode.IsLetter) {
				before = stem + row.Key + " "
				break
			}
		}
	}
	return r.set.join(before, fresh) + after
}

func (s *Set) opensWithVowel(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(strings.Fields(s.word("grammar", "vowel-sounds")), func(sound string) bool { return strings.HasPrefix(name, sound) })
}

// Capitalised gives text a capital first letter.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}
