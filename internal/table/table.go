// Package table is the engine that reads and rolls tables. docs/tables.md describes their forms.
package table

import (
	"cmp"
	"strconv"
	"sync"
	"sync/atomic"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table/builtin"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/nodes"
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
	// Defines is the sheet of monsters or the treasure type that it was made from, if it was.
	Defines *formats.Sheet

	byKey    map[string]*Row
	span     *Span // of a column whose heading is a range
	claims   []claim
	weighted bool
	function func(Roller) (string, error) // stands for the rows
	// everyColumn marks a table with no columns that has replaced one with them.
	everyColumn bool
	adds        bool         // its rows are for the table of the same name
	removes     []*yaml.Node // and so are these, which name rows to take out of it
	pruned      bool         // rows have been taken out, so its gaps are meant

	whole        *Table   // of a column in the referee's file
	additions    []*Table // whose rows have been added to it
	boundColumns []*Table // that have replaced its columns

	// A built-in table is read from its excerpt when it is first used.
	excerpt    *builtin.Excerpt
	reading    sync.Once
	unreadable error

	// A referee's own table tells its notes and faults when it is first used, and is rolled in spite of them.
	own bool
	// forRolling is false for a list that may be no more than a part of a note.
	forRolling bool
	aliases    []string
	notes      []Fault
	told       sync.Once
}

// Row is text or a record. Its Key is the range or name that it was written under.
type Row struct {
	Key string
	At  yamlfile.Place
	// Cells are the parts of a row that has several columns.
	Cells []string
	Own   bool // the referee wrote it

	headings []string // of the cells
	spans    []Span
	written  string // if its references have been rewritten
	node     *yaml.Node
	also     []*Row // its other versions
	closer   Closer
	symbol   string
	once     bool // it is not to come twice in a run
	tags     *Tags
	record   atomic.Value // the last decoding, in a cached
}

// Span is a range of numbers, both ends included.
type Span = formats.Span

// spanOf returns the numbers that a column's heading stands for, or nil.
func spanOf(heading string) *Span {
	if span, ranged := formats.SpanOf(heading); ranged {
		return &span
	}
	return nil
}

func textRow(text string, at yamlfile.Place) *Row {
	return &Row{At: at, Own: true, node: nodes.Text(text, at.Line)}
}

// Headings returns what stands over each of the Cells, which may be nothing.
func (r *Row) Headings() []string { return r.headings }

// IsText reports whether the row is text and not a record.
func (r *Row) IsText() bool { return r.node.Kind == yaml.ScalarNode }

// Text returns the row's text, unexpanded. A record gives its fields on one line.
func (r *Row) Text() string { return nodes.Flatten(r.node, 0) }

// Spoken is Text without the thing that a hook, want or rumour names, which only the weave has a place for.
func (r *Row) Spoken() string {
	if r.Field("thing") == "" {
		return r.Text()
	}
	return nodes.Flatten(nodes.Without(r.node, "thing"), 0)
}

// Written is Text with the references as the referee wrote them.
func (r *Row) Written() string { return cmp.Or(r.written, r.Text()) }

// Field returns one field of a record as text, or nothing.
func (r *Row) Field(name string) string {
	if value := nodes.Field(r.node, name); value != nil {
		return nodes.Flatten(value, 1)
	}
	return ""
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
		if column.Key == key || err == nil && column.span != nil && column.span.Has(n) || t.own && spelling.Of(column.Key) == spelling.Of(key) {
			return column, nil
		}
	}
	for _, column := range t.Columns {
		headings = append(headings, column.Key)
	}
	return nil, t.At.Wrap(suggest.Unknown("column of "+t.Name, key, headings))
}
