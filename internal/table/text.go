package table

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
)

const (
	maxNesting = 32
	maxText    = 64 << 10
	// maxRolls stops tables that multiply without ever writing enough text to meet maxText.
	maxRolls = 1 << 17
)

// Values are what the caller supplies for ${name}. They are put in as they are, and never expanded.
type Values map[string]string

// Fill expands each ${...} in text. It costs the stream one draw whatever the text holds, so that rewording or
// translating a row changes no other roll.
func (r Roller) Fill(text string, values Values) string {
	if !strings.Contains(text, "${") {
		r.Below(1)
		return text
	}
	e := expansion{Roller: r.Fork(), values: values}
	if err := e.write(text); err != nil {
		if r.Err() == nil {
			r.Fail(r.set.locate(text, err))
		}
		return ""
	}
	return e.out.String()
}

type expansion struct {
	Roller
	values Values
	chain  []string
	rolls  int
	out    strings.Builder
}

func (e *expansion) write(text string) error {
	for {
		before, inside, after, err := cutReference(text)
		e.out.WriteString(before)
		if e.rolls++; e.out.Len() > maxText || e.rolls > maxRolls {
			return fmt.Errorf("one roll gives at most 64 KB of text, and %s gives more", e.path())
		}
		if err != nil || before == text {
			return err
		}
		if err := e.reference(inside); err != nil {
			return err
		}
		text = after
	}
}

// cutReference splits text around its first ${...}. With none, before is all of it.
func cutReference(text string) (before, inside, after string, err error) {
	before, rest, found := strings.Cut(text, "${")
	if !found {
		return text, "", "", nil
	}
	if inside, after, found = strings.Cut(rest, "}"); !found {
		return before, "", "", errors.New("a ${ has no closing }")
	}
	return before, inside, after, nil
}

func (e *expansion) reference(inside string) error {
	if value, supplied := e.values[inside]; supplied {
		e.out.WriteString(value)
		return nil
	}
	ref, err := e.set.resolve(inside)
	switch {
	case err != nil:
		return err
	case ref.table != nil:
		return e.roll(ref.table)
	case ref.unit != nil:
		return e.measure(ref)
	case ref.count == "":
		e.out.WriteString(strconv.Itoa(ref.dice.Roll(e.Stream)))
	case e.values[ref.count] == "1":
		e.out.WriteString(ref.one)
	default:
		e.out.WriteString(ref.many)
	}
	return nil
}

func (e *expansion) roll(t *Table) error {
	if e.chain = append(e.chain, t.Name); len(e.chain) > maxNesting {
		return fmt.Errorf("tables nest at most %d deep: %s", maxNesting, e.path())
	}
	_, row, err := t.Roll(e.Stream)
	if err == nil {
		err = e.write(row.Text())
	}
	e.chain = e.chain[:len(e.chain)-1]
	return err
}

func (e *expansion) measure(ref reference) error {
	amount := strconv.Itoa(ref.dice.Roll(e.Stream))
	e.out.WriteString(strings.ReplaceAll(ref.unit.Text(), "${amount}", amount))
	return nil
}

func (e *expansion) path() string {
	if len(e.chain) > 6 {
		return strings.Join(e.chain[:6], " > ") + " > ..."
	}
	return strings.Join(e.chain, " > ")
}

// reference is the inside of a ${...}: a table, dice with or without a unit, or a choice by a count.
type reference struct {
	table            *Table
	dice             dice.Expr
	unit             *Row
	count, one, many string
}

func (s *Set) resolve(inside string) (ref reference, err error) {
	if count, forms, found := strings.Cut(inside, ":"); found {
		ref.count = count
		ref.one, ref.many, _ = strings.Cut(forms, "|")
		return ref, nil
	}
	if name, _, _ := strings.Cut(inside, "#"); s.Has(name) {
		ref.table, err = s.Table(inside)
		return ref, err
	}
	amount := inside
	if space := strings.LastIndexByte(inside, ' '); space > 0 && s.Has("units") {
		if ref.unit = s.tables["units"].Entry(inside[space+1:]); ref.unit != nil {
			amount = inside[:space]
		}
	}
	if ref.dice, err = dice.Parse(amount); err != nil && !LooksLikeDice(inside) {
		_, err = s.Table(inside)
	}
	return ref, err
}

// LooksLikeDice reports whether text was meant as dice and not as a name, even if it is mistyped.
func LooksLikeDice(text string) bool {
	text = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "d")
	return text != "" && strings.ContainsRune("0123456789(%", rune(text[0]))
}

// locate gives err the file and line of the row that holds text.
func (s *Set) locate(text string, err error) error {
	for _, t := range s.parts() {
		for _, row := range t.Rows {
			if strings.Contains(row.Text(), text) {
				return row.At.Wrap(err)
			}
		}
	}
	return err
}
