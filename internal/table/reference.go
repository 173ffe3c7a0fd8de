package table

import (
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/syntax"
)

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
	var amount string
	amount, ref.unit = s.cutUnit(inside)
	if ref.dice, err = dice.Parse(amount); err != nil && !LooksLikeDice(inside) {
		_, err = s.Table(inside)
	}
	return ref, err
}

// manners takes those off the front of a reference, outermost first, until what is left is just the name of a table.
func (s *Set) manners(inside string) (manners []string, name string) {
	for {
		manner, rest := syntax.CutManner(inside)
		if manner == "" {
			return manners, inside
		}
		if first, _, _ := strings.Cut(spelling.Of(inside), "#"); s.tables[first] != nil || s.spelt[first] != nil || s.spelt[spelling.Of(inside)] != nil {
			return manners, inside
		}
		manners, inside = append(manners, manner), rest
	}
}

// LooksLikeDice reports whether text was meant as dice and not as a name, even if it is mistyped.
func LooksLikeDice(text string) bool {
	text = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "d")
	return text != "" && strings.ContainsRune("0123456789(%", rune(text[0]))
}
