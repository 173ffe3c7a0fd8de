package table

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
)

// cutReference splits text around its first ${...}, which may hold others. With none, before is all of it.
func cutReference(text string) (before, inside, after string, err error) {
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

// choices returns the parts of ${a|b}, or nothing for any other reference.
func choices(inside string) (parts []string) {
	bar := indexOutside(inside, '|')
	if bar < 0 || choiceByWord.MatchString(inside) {
		return nil
	}
	for ; bar >= 0; bar = indexOutside(inside, '|') {
		parts, inside = append(parts, inside[:bar]), inside[bar+1:]
	}
	return append(parts, inside)
}

// reference is the inside of a ${...}: a table, dice with or without a unit, or a choice by a count or a noun.
type reference struct {
	table            *Table
	manners          []string
	dice             dice.Expr
	unit             string
	noun, forms      string
	count, one, many string
}

func (s *Set) resolve(inside string) (ref reference, err error) {
	manners, name := s.manners(inside)
	if t, _ := s.find(name); t != nil || manners != nil {
		ref.manners = manners
		ref.table, err = s.Table(name)
		return ref, err
	}
	if noun, forms, found := strings.Cut(inside, "~"); found && strings.Contains(forms, "|") {
		ref.noun, ref.forms = noun, forms
		return ref, nil
	}
	if count, forms, found := strings.Cut(inside, ":"); found && strings.Contains(forms, "|") {
		ref.count = count
		ref.one, ref.many, _ = strings.Cut(forms, "|")
		return ref, nil
	}
	amount := inside
	if space := strings.LastIndexByte(inside, ' '); space > 0 && s.word("units", inside[space+1:]) != "" {
		amount, ref.unit = inside[:space], inside[space+1:]
	}
	if ref.dice, err = dice.Parse(amount); err != nil && !LooksLikeDice(inside) {
		_, err = s.Table(inside)
	}
	return ref, err
}

// manners takes those off the front of a reference, outermost first, until what is left is just the name of a table.
func (s *Set) manners(inside string) (manners []string, name string) {
	for {
		manner, rest := cutManner(inside)
		if manner == "" {
			return manners, inside
		}
		if first, _, _ := strings.Cut(spelling.Of(inside), "#"); s.tables[first] != nil || s.spelt[first] != nil || s.spelt[spelling.Of(inside)] != nil {
			return manners, inside
		}
		manners, inside = append(manners, manner), rest
	}
}

func cutManner(inside string) (manner, name string) {
	if manner, name, _ = strings.Cut(inside, " "); name != "" && slices.Contains([]string{same, another, capital, titlecase, definite}, manner) {
		return manner, name
	}
	return "", inside
}

// subject returns a reference without its manners.
func subject(inside string) string {
	if manner, name := cutManner(inside); manner != "" {
		return subject(name)
	}
	return inside
}

// LooksLikeDice reports whether text was meant as dice and not as a name, even if it is mistyped.
func LooksLikeDice(text string) bool {
	text = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "d")
	return text != "" && strings.ContainsRune("0123456789(%", rune(text[0]))
}
