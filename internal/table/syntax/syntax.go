// Package syntax takes apart the ${...} references in a text, knowing no tables.
package syntax

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// MaxNesting is how deep tables may roll on one another.
const MaxNesting = 32

// Cut splits text around its first ${...}, which may hold others. With none, before is all of it.
func Cut(text string) (before, inside, after string, err error) {
	before, rest, found := strings.Cut(text, "${")
	if !found {
		return text, "", "", nil
	}
	end := indexOutside(rest, '}')
	if end < 0 {
		return before, "", "", errors.New("a ${ has no closing }")
	}
	return before, rest[:end], rest[end+1:], nil
}

// indexOutside finds the first sign that is not inside a ${...}.
func indexOutside(text string, sign byte) int {
	depth := 0
	for i := range len(text) {
		switch {
		case depth == 0 && text[i] == sign:
			return i
		case text[i] == '}':
			depth--
		case strings.HasPrefix(text[i:], "${"):
			depth++
		}
	}
	return -1
}

var choiceByWord = regexp.MustCompile(`^[a-z-]+(:[^ ]|~)`)

// Choices returns the parts of ${a|b}, or nothing for any other reference.
func Choices(inside string) (parts []string) {
	bar := indexOutside(inside, '|')
	if bar < 0 || choiceByWord.MatchString(inside) {
		return nil
	}
	for ; bar >= 0; bar = indexOutside(inside, '|') {
		parts, inside = append(parts, inside[:bar]), inside[bar+1:]
	}
	return append(parts, inside)
}

// The manners in which a table may be rolled, as in ${another colour}.
const (
	Same      = "same"
	Another   = "another"
	Capital   = "capital"
	Titlecase = "titlecase"
	Definite  = "the"
	// Times follows a number or dice, as in ${1d4 times gems}.
	Times = " times"
)

// FirstOf starts choices of which the first that is not blank is taken.
const FirstOf = "first of "

// CutManner takes the first manner off a reference, if it has one.
func CutManner(inside string) (manner, name string) {
	if manner, name, _ = strings.Cut(inside, " "); name != "" && slices.Contains([]string{Same, Another, Capital, Titlecase, Definite}, manner) {
		return manner, name
	}
	if rest, isRepeated := strings.CutPrefix(name, Times[1:]+" "); isRepeated && strings.ContainsAny(manner, "0123456789") {
		return manner + Times, rest
	}
	return "", inside
}

// Subject returns a reference without its manners.
func Subject(inside string) string {
	if manner, name := CutManner(inside); manner != "" {
		return Subject(name)
	}
	return inside
}

// Each visits each ${...} that is not itself made by a roll.
func Each(text string, visit func(inside string)) error { return each(text, 0, visit) }

func each(text string, depth int, visit func(inside string)) error {
	for depth < MaxNesting {
		before, inside, after, err := Cut(text)
		if err != nil || before == text {
			return err
		}
		if Choices(inside) == nil && !strings.Contains(inside, "${") {
			visit(inside)
		} else if err := each(inside, depth+1, visit); err != nil {
			return err
		}
		text = after
	}
	return nil
}
