package table

import (
	"cmp"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// fromDefinition makes a table of a treasure type's chances, or a list of the names of some monsters.
func (f *File) fromDefinition(sheet formats.Sheet) (*Table, error) {
	t := &Table{Name: sheet.Name, At: yamlfile.Place{File: cmp.Or(sheet.Tab, f.Path), Line: sheet.Line}, aliases: sheet.Aliases, Defines: &sheet}
	t.addNotes(sheet)
	for _, written := range sheet.Rows {
		row := textRow(written.Cells[0], yamlfile.Place{File: t.At.File, Line: written.Line})
		if sheet.Defines == formats.Treasure {
			t.Form, row.node = Chances, nodes.Record(written.Line, sheet.Headings, written.Cells)
		}
		t.Rows = append(t.Rows, row)
	}
	return t, t.weigh(slices.Repeat([]int{1}, len(t.Rows)))
}

// Definitions returns the referee's tables that define monsters or treasure types, which the generator is to Enter.
func (s *Set) Definitions() []*Table { return s.definitions }

// NewEntry returns a row of the referee's, for Enter.
func NewEntry(key string, at yamlfile.Place, node *yaml.Node) *Row {
	return &Row{Key: key, At: at, Own: true, node: node}
}

// Enter adds some entries to a table, each in place of any with its key.
func (s *Set) Enter(name string, entries []*Row) error {
	return s.add(&Table{Name: name, At: entries[0].At, Rows: entries, byKey: map[string]*Row{}, adds: true})
}

// Node returns the row as YAML, which must not be altered.
func (r *Row) Node() *yaml.Node { return r.node }

// Respell puts other YAML in place of a row's, before the row is read.
func (r *Row) Respell(node *yaml.Node) { r.node = node }

// Memo returns what work makes of the tables, which it does once. Faults that it meets are left for whoever meets them next.
func Memo[T any](r Roller, work func(Roller) *T) *T {
	made, found := r.set.memos.Load((*T)(nil))
	if !found {
		made, _ = r.set.memos.LoadOrStore((*T)(nil), work(r.set.Roller("")))
	}
	return made.(*T)
}
