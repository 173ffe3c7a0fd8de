// Package tools reads the tables of other programs for rolling: Hex Describe, Inspiration Pad Pro, Perchance, Tracery,
// Roll20 and 5etools. It hands over their rows, with whatever is rolled written as ${...}. A file that relies on its
// program's variables or code is refused by name, since a part of it would roll nonsense.
package tools

import (
	"fmt"
	"strings"
)

// Layout is what the cells of a table's rows are.
type Layout int

// The layouts.
const (
	Weighted Layout = iota // a weight and its text
	Numbered               // a roll and its text
	Headed                 // any columns, under a first row of headings
)

// Table is one table of a file.
type Table struct {
	Title, Die string
	Line       int
	Layout     Layout
	Rows       []Row
	Notes      []Note
}

// Row is a result, whose cells may hold Markdown and HTML.
type Row struct {
	Line  int
	Cells []string
	Once  bool // it is not to come a second time
}

// Note tells the referee how a line was read.
type Note struct {
	Line int
	Text string
}

// Refusal says what a file is, and what in it only its own program can do.
type Refusal struct {
	Line          int
	Program, What string
}

func (r Refusal) Error() string {
	return fmt.Sprintf("this file is for %s, and %.80q is more than can be followed here; keep to lists, weights, dice and "+
		"plain references, or copy the rows into a text file", r.Program, r.What)
}

// Knows reports whether a text is one of these programs'.
func Knows(lines []string) bool {
	return isRoll20(lines) || isInspirationPad(lines) || IsHexDescribe(lines) || isPerchance(lines)
}

// Read returns the tables of a text, or none if it is not one of these programs'. An error is a Refusal.
func Read(lines []string) ([]Table, error) {
	switch {
	case isRoll20(lines):
		return roll20(lines)
	case isInspirationPad(lines):
		return InspirationPad(lines)
	case IsHexDescribe(lines):
		return hexDescribe(lines), nil
	case isPerchance(lines):
		return perchance(lines)
	}
	return nil, nil
}

func (t *Table) notef(line int, format string, args ...any) {
	t.Notes = append(t.Notes, Note{line, fmt.Sprintf(format, args...)})
}

// indefinite stands for an article that its program would fit to the next word.
const indefinite = "a(n)"

// deepest is how many brackets may be open at once.
const deepest = 32

// rewrite replaces each pair of brackets, innermost first. A bracket with no partner is left as it is.
func rewrite(text string, opening, closing byte, with func(inside string) string) string {
	var out []byte
	var open []int
	for i := range len(text) {
		switch c := text[i]; {
		case c == opening && len(open) < deepest:
			open = append(open, len(out))
			out = append(out, c)
		case c == closing && len(open) > 0:
			start := open[len(open)-1]
			open = open[:len(open)-1]
			out = append(out[:start], with(string(out[start+1:]))...)
		default:
			out = append(out, c)
		}
	}
	return string(out)
}

func rolled(inside string) string { return "${" + strings.TrimSpace(inside) + "}" }
