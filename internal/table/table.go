// Package table is the engine that reads and rolls tables. docs/tables.md describes their forms.
package table

import (
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"
	"sync/atomic"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Form is how a table is used.
type Form int

// The forms of table.
const (
	Rolled  Form = iota // one row, by dice or with equal odds
	Columns             // one rolled table, chosen by a key
	Entries             // looked up by key
	Chances             // every row, each with its own odds
)

// Table is a named table, or one column of one.
type Table struct {
	Name    string
	Form    Form
	Dice    dice.Expr // zero for a list, whose rows have equal odds
	Rows    []*Row
	Columns []*Table
	Key     string // a column's heading
	At      yamlfile.Place

	byKey map[string]*Row
	span  *Span // of a column whose heading is a range
}

// Row is text or a record. Its Key is the range or name that it was written under.
type Row struct {
	Key  string
	Span Span
	At   yamlfile.Place

	node   *yaml.Node
	record atomic.Value // the last decoding, in a cached
}

// Span is a range of numbers, both ends included.
type Span struct{ Low, High int }

// Has reports whether n is in the span.
func (s Span) Has(n int) bool { return s.Low <= n && n <= s.High }

func (s Span) isOpen() bool { return s.High == math.MaxInt }

// parseSpan reads 7, 6-8, 13+ or 91-00.
func parseSpan(text string) (Span, bool) {
	low, high, ranged := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	low, open := strings.CutSuffix(low, "+")
	if !ranged {
		high = low
	}
	from, fromErr := spanEnd(low)
	to, toErr := spanEnd(high)
	if open {
		to = math.MaxInt
	}
	return Span{from, to}, fromErr == nil && toErr == nil && from <= to
}

func spanEnd(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "00" {
		return 100, nil
	}
	return strconv.Atoi(text)
}

// IsText reports whether the row is text and not a record.
func (r *Row) IsText() bool { return r.node.Kind == yaml.ScalarNode }

// Text returns the row's text, unexpanded. A record gives its fields on one line.
func (r *Row) Text() string { return flatten(r.node, 0) }

// Field returns one field of a record as text, or nothing.
func (r *Row) Field(name string) string {
	if r.node.Kind == yaml.MappingNode {
		for key, value := range yamlfile.Pairs(r.node) {
			if key.Value == name {
				return flatten(value, 1)
			}
		}
	}
	return ""
}

func flatten(node *yaml.Node, depth int) string {
	node = yamlfile.Resolved(node)
	if node.Kind == yaml.ScalarNode || depth > 6 {
		return node.Value
	}
	var parts []string
	if node.Kind == yaml.SequenceNode {
		for _, item := range node.Content {
			parts = append(parts, flatten(item, depth+1))
		}
		return strings.Join(parts, ", ")
	}
	for key, value := range yamlfile.Pairs(node) {
		parts = append(parts, key.Value+": "+flatten(value, depth+1))
	}
	if depth > 0 {
		return "(" + strings.Join(parts, "; ") + ")"
	}
	return strings.Join(parts, "; ")
}

// Entry returns the row with the given key, or nil.
func (t *Table) Entry(key string) *Row { return t.byKey[key] }

// Keys returns the keys of the rows, in the order written.
func (t *Table) Keys() []string {
	keys := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		keys[i] = row.Key
	}
	return keys
}

// Column returns the column whose heading is key, or is a range that holds it.
func (t *Table) Column(key string) (*Table, error) {
	n, err := strconv.Atoi(key)
	var headings []string
	for _, column := range t.Columns {
		if column.Key == key || err == nil && column.span != nil && column.span.Has(n) {
			return column, nil
		}
	}
	for _, column := range t.Columns {
		headings = append(headings, column.Key)
	}
	return nil, t.At.Wrap(suggest.Unknown("column of "+t.Name, key, headings))
}

// Roll returns a number on the table's dice and the row that it gives.
func (t *Table) Roll(s *dice.Stream) (int, *Row, error) {
	switch t.Form {
	case Columns:
		return 0, nil, fmt.Errorf("%s has columns; name one, like \"%s#%s\"", t.Name, t.Name, t.Columns[0].Key)
	case Entries, Chances:
		return 0, nil, fmt.Errorf("%s is not a table of which one row is rolled; see it with: gen tables show %s", t.Name, t.Name)
	case Rolled:
	}
	roll := t.Dice.RollOr(s, 0)
	if t.Dice.IsZero() {
		roll = s.Between(1, len(t.Rows))
	}
	row := t.RowFor(roll)
	if row == nil {
		return roll, nil, t.At.Errorf("%s has no row for a roll of %d", t.Name, roll)
	}
	return roll, row, nil
}

// RowFor returns the row that a roll gives, or nil.
func (t *Table) RowFor(roll int) *Row {
	i := sort.Search(len(t.Rows), func(i int) bool { return t.Rows[i].Span.High >= roll })
	if i == len(t.Rows) || !t.Rows[i].Span.Has(roll) {
		return nil
	}
	return t.Rows[i]
}

// DiceText returns what is rolled on the table, or nothing if no one row is.
func (t *Table) DiceText() string {
	if t.Form == Rolled && t.Dice.IsZero() {
		return "1d" + strconv.Itoa(len(t.Rows))
	}
	return t.Dice.String()
}

// Odds returns the chance of each row, from 0 to 1. Entries have none.
func (t *Table) Odds() ([]float64, error) {
	chances := make([]float64, len(t.Rows))
	var outcomes []dice.Outcome
	var err error
	if !t.Dice.IsZero() {
		outcomes, err = t.Dice.Outcomes()
	}
	for i := 0; i < len(t.Rows) && err == nil; i++ {
		switch {
		case t.Form == Chances:
			chances[i], err = t.Rows[i].ownChance()
		case t.Form == Rolled && t.Dice.IsZero():
			chances[i] = 1 / float64(len(t.Rows))
		}
		for _, outcome := range outcomes {
			if t.Rows[i].Span.Has(outcome.Value) {
				chances[i] += outcome.Chance
			}
		}
	}
	return chances, err
}

func (r *Row) ownChance() (float64, error) {
	var odds dice.Odds
	if text := r.Field("chance"); text != "" {
		if err := odds.UnmarshalText([]byte(text)); err != nil {
			return 0, r.At.Wrap(err)
		}
	}
	return odds.Chance()
}
