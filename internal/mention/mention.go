// Package mention finds the names of spells in running text, for listing them and for linking them alike.
package mention

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/internal/table"
)

// Cues are how a language tells a spell from a plain word. The table spell-cues in English's grammar.yaml explains them.
type Cues struct{ Unmistakable, Everyday, Before, After, Joints []string }

// CuesOf reads a language's.
func CuesOf(r table.Roller) Cues {
	list := func(key string) []string {
		if row := r.Table("spell-cues").Entry(key); row != nil {
			return strings.Split(row.Text(), ", ")
		}
		return nil
	}
	return Cues{list("unmistakable"), list("everyday"), list("before"), list("after"), list("joints")}
}

// Mention is the name at some index of a Finder's, and the bytes of a text that give it.
type Mention struct{ Name, Start, End int }

// Finder looks for a set of names.
type Finder struct {
	cues    Cues
	byFirst [256][]form // by their first byte, the longest first
	certain []bool      // of each name: it can only be a spell
}

// form is a name as it is written, or with the capital that opens a sentence.
type form struct {
	text  string
	name  int
	opens bool
}

// NewFinder looks for these names.
func NewFinder(names []string, cues Cues) *Finder {
	f := &Finder{cues: cues}
	for i, name := range names {
		isPhrase := strings.ContainsAny(name, " -")
		f.certain = append(f.certain, isPhrase && !slices.Contains(cues.Everyday, name) || slices.Contains(cues.Unmistakable, name))
		if name == "" {
			continue
		}
		f.byFirst[name[0]] = append(f.byFirst[name[0]], form{name, i, false})
		if capital := table.Capitalised(name); capital != name {
			f.byFirst[capital[0]] = append(f.byFirst[capital[0]], form{capital, i, true})
		}
	}
	for _, forms := range &f.byFirst {
		slices.SortStableFunc(forms, func(a, b form) int { return len(b.text) - len(a.text) })
	}
	return f
}

// In returns the names that a text uses as spells', in order.
func (f *Finder) In(text string) (found []Mention) {
	for all := f.candidates(text); len(all) > 0; {
		n := 1
		for n < len(all) && f.joins(text[all[n-1].End:all[n].Start]) {
			n++
		}
		list := all[:n]
		isCertain := slices.ContainsFunc(list, func(m Mention) bool { return f.certain[m.Name] })
		if isCertain || f.isCued(text[:list[0].Start], text[list[n-1].End:]) {
			found = append(found, list...)
		}
		all = all[n:]
	}
	return found
}

// candidates are the names that stand as whole words, whatever they mean there.
func (f *Finder) candidates(text string) (all []Mention) {
	inWord, next := false, 0
	for i, r := range text {
		if !inWord && i >= next {
			if m, found := f.at(text, i); found {
				all, next = append(all, m), m.End
			}
		}
		inWord = isOfWord(r)
	}
	return all
}

func (f *Finder) at(text string, start int) (Mention, bool) {
	for _, form := range f.byFirst[text[start]] {
		rest, found := strings.CutPrefix(text[start:], form.text)
		if found && endsWord(rest) && (!form.opens || opensSentence(text[:start])) {
			return Mention{form.name, start, start + len(form.text)}, true
		}
	}
	return Mention{}, false
}

func isOfWord(r rune) bool { return unicode.IsLetter(r) || r == '-' }

func endsWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return !isOfWord(next)
}

func opensSentence(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(before))
	return last == utf8.RuneError || strings.ContainsRune(".!?:", last)
}

// joins reports whether what stands between two names makes a list of them. The first may have an aside in brackets.
func (f *Finder) joins(between string) bool {
	if strings.HasPrefix(between, " (") {
		_, between, _ = strings.Cut(between, ")")
	}
	words := strings.FieldsFunc(between, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	return strings.TrimSpace(between) != "" && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(f.cues.Joints, word) })
}

func (f *Finder) isCued(before, after string) bool {
	before, after = strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
	leads := func(cue string) bool {
		start := len(before) - len(cue)
		if start < 0 || !strings.EqualFold(before[start:], cue) {
			return false
		}
		last, _ := utf8.DecodeLastRuneInString(before[:start])
		return !isOfWord(last)
	}
	follows := func(cue string) bool {
		rest, found := strings.CutPrefix(after, cue)
		return found && endsWord(rest)
	}
	return slices.ContainsFunc(f.cues.Before, leads) || slices.ContainsFunc(f.cues.After, follows)
}
