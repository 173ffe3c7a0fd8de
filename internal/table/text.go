package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table/links"
	"github.com/delvepress/delvepress/internal/table/syntax"
)

const (
	maxNesting = syntax.MaxNesting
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
	e := r.expansion(values)
	if err := e.write(text); err != nil {
		if r.Err() == nil {
			r.Fail(r.set.locate(text, err))
		}
		return ""
	}
	return string(e.out)
}

// Pick rolls on a table for a script, as a part of whatever roll the script is working for.
func (r Roller) Pick(name string) (string, error) {
	t, err := r.set.Table(name)
	if err != nil {
		return "", err
	}
	e := r.expansion(nil)
	err = e.roll(t, nil)
	return string(e.out), err
}

type expansion struct {
	Roller
	values Values
	rolled map[*Table][]string // in this result
	braces int
	out    []byte
}

// expansion starts one, which counts its rolls with those of any that it is inside.
func (r Roller) expansion(values Values) expansion {
	if r = r.Fork(); r.rolls == nil {
		r.rolls = new(int)
	}
	return expansion{Roller: r, values: values}
}

func (e *expansion) write(text string) error {
	for from := len(e.out); ; {
		before, inside, after, err := syntax.Cut(text)
		e.out = append(e.out, before...)
		if *e.rolls++; len(e.out) > maxText || *e.rolls > maxRolls {
			return fmt.Errorf("one roll gives at most 64 KB of text, and %s gives more", e.path())
		}
		if err != nil || before == text {
			return err
		}
		if e.braces++; e.braces > 4*maxNesting {
			return fmt.Errorf("tables nest at most %d deep: %s", maxNesting, e.path())
		}
		seam := len(e.out)
		if err := e.reference(inside); err != nil {
			return err
		}
		if e.set.Has("elisions") {
			e.out = append(e.out[:from], e.set.language().Join(string(e.out[from:seam]), string(e.out[seam:]))...)
		}
		e.braces, text = e.braces-1, after
	}
}

func (e *expansion) reference(inside string) error {
	if value, supplied := e.inflected(inside); supplied {
		e.out = append(e.out, value...)
		return nil
	}
	if rest, found := strings.CutPrefix(inside, syntax.FirstOf); found && syntax.Choices(rest) != nil {
		return e.firstOf(syntax.Choices(rest))
	}
	if parts := syntax.Choices(inside); parts != nil {
		return e.write(dice.Pick(e.Stream, parts))
	}
	if start := len(e.out); strings.Contains(inside, "${") { // a name that is itself rolled
		if err := e.write(inside); err != nil {
			return err
		}
		inside, e.out = string(e.out[start:]), e.out[:start]
	}
	ref, err := e.set.resolve(inside)
	switch {
	case err != nil && e.Lenient():
		if !e.set.hasWarnedOf(inside) {
			e.Warn(fmt.Errorf("%s: %w%s", cmp.Or(e.path(), "a table"), err, nameStands))
		}
		e.out = append(e.out, links.Label(inside)...)
	case err != nil:
		return err
	case ref.table != nil:
		return e.roll(ref.table, ref.manners)
	case ref.unit != "":
		e.out = append(e.out, e.Measure(ref.unit, ref.dice.Roll(e.Stream))...)
	case ref.noun != "":
		e.out = append(e.out, e.set.language().Agreeing(ref.forms, e.named(ref.noun), e.values[formKey(ref.noun)])...)
	case ref.count == "":
		e.out = strconv.AppendInt(e.out, int64(ref.dice.RollAt(e.Stream, e.Where.Depth)), 10)
	case e.values[ref.count] == "1":
		e.out = append(e.out, ref.one...)
	default:
		e.out = append(e.out, ref.many...)
	}
	return nil
}

func (e *expansion) firstOf(parts []string) error {
	start := len(e.out)
	for _, part := range parts {
		e.out = e.out[:start]
		if err := e.write(part); err != nil || strings.TrimSpace(string(e.out[start:])) != "" {
			return err
		}
	}
	return nil
}

// inflected returns a supplied value as ${the room} or ${capital the room} asks for it.
func (e *expansion) inflected(inside string) (text string, supplied bool) {
	manner, name := syntax.CutManner(inside)
	if manner == "" {
		text, supplied = e.values[name]
		return text, supplied
	}
	if text, supplied = e.inflected(name); !supplied {
		return "", false
	}
	return e.set.inManner(manner, text), true
}

func (s *Set) inManner(manner, text string) string {
	switch manner {
	case syntax.Capital:
		return Capitalised(text)
	case syntax.Titlecase:
		words := strings.Split(text, " ")
		for i, word := range words {
			words[i] = Capitalised(word)
		}
		return strings.Join(words, " ")
	case syntax.Definite:
		return s.language().Definite(text)
	}
	return text
}

// named returns a supplied value, or else what a table last gave in this result.
func (e *expansion) named(name string) string {
	if earlier := e.rolled[e.set.tables[name]]; earlier != nil {
		return cmp.Or(e.values[name], earlier[len(earlier)-1])
	}
	return e.values[name]
}

func (e *expansion) roll(t *Table, manners []string) error {
	if len(manners) > 0 && strings.HasSuffix(manners[0], syntax.Times) {
		return e.rollSeveral(t, strings.TrimSuffix(manners[0], syntax.Times), manners[1:])
	}
	start, earlier := len(e.out), e.rolled[t]
	if slices.Contains(manners, syntax.Same) && earlier != nil {
		e.out = append(e.out, earlier[len(earlier)-1]...)
	} else if err := e.rollAnew(t, slices.Contains(manners, syntax.Another)); err != nil {
		return err
	}
	text := string(e.out[start:])
	for _, manner := range slices.Backward(manners) {
		text = e.set.inManner(manner, text)
	}
	e.out = append(e.out[:start], text...)
	return nil
}

func (e *expansion) rollSeveral(t *Table, count string, manners []string) error {
	times, err := dice.Parse(count)
	for i, n := 0, times.RollAt(e.Stream, e.Where.Depth); i < n && err == nil; i++ {
		if i > 0 {
			e.out = append(e.out, ", "...)
		}
		err = e.roll(t, manners)
	}
	return err
}

func (e *expansion) rollAnew(t *Table, mustDiffer bool) error {
	var avoided []string
	if mustDiffer {
		avoided = t.avoidable(e.rolled[t])
	}
	start := len(e.out)
	for tries := 0; tries == 0 || tries < 100 && slices.Contains(avoided, string(e.out[start:])); tries++ {
		e.out = e.out[:start]
		if err := e.rollOnce(t, avoided); err != nil {
			return err
		}
	}
	if e.rolled == nil {
		e.rolled = map[*Table][]string{}
	}
	e.rolled[t] = append(e.rolled[t], string(e.out[start:]))
	return nil
}

// avoidable returns as many of the latest results as leave the table something else to give.
func (t *Table) avoidable(earlier []string) []string {
	left := map[string]bool{}
	for _, c := range t.claims {
		left[c.row.Text()] = true
	}
	for i, text := range slices.Backward(earlier) {
		delete(left, text)
		if len(left) == 0 {
			return earlier[i+1:]
		}
	}
	return earlier
}

func (e *expansion) rollOnce(t *Table, avoided []string) error {
	if e.chain = append(e.chain, t.Name); len(e.chain) > maxNesting {
		return fmt.Errorf("tables nest at most %d deep: %s", maxNesting, e.path())
	}
	defer func() { e.chain = e.chain[:len(e.chain)-1] }()
	if e.set.Tell(t); t.function != nil {
		if err := e.Err(); err != nil { // a script that has failed once is not worth running for every room
			return placed{err}
		}
		text, err := t.function(e.Fork())
		if err != nil {
			return placed{err}
		}
		return e.write(text)
	}
	_, row, err := e.fitting(t)
	for tries := 0; err == nil && tries < 10_000 && slices.Contains(avoided, row.Text()); tries++ {
		_, row, err = t.Roll(e.Stream)
		row = e.Followed(t, row)
	}
	if err != nil {
		return err
	}
	return e.write(row.Spoken())
}

// placed is an error that already says where it is.
type placed struct{ error }

func (e *expansion) path() string {
	if len(e.chain) > 6 {
		return strings.Join(e.chain[:6], " > ") + " > ..."
	}
	return strings.Join(e.chain, " > ")
}

// locate gives err the file and line of the row that holds text.
func (s *Set) locate(text string, err error) error {
	if _, isPlaced := errors.AsType[placed](err); isPlaced {
		return err
	}
	for _, t := range slices.Concat(s.own, s.parts()) {
		for _, row := range t.Rows {
			if strings.Contains(row.Text(), text) {
				return row.At.Wrap(err)
			}
		}
	}
	return err
}
