package table

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table/reach"
	"github.com/delvepress/delvepress/internal/table/wording"
)

// Reach starts to work out which of the referee's tables a module can roll on.
func (s *Set) Reach() *reach.Reach[*Table] {
	return reach.New(reach.Library[*Table]{
		Tables: s.tables, BuiltIn: s.builtIn, Spelt: s.spelt, Referred: s.referred, Open: ownContents, BuiltInIDs: s.builtInIDs,
		ForRolling: func(t *Table) bool { return t.forRolling },
		IsEveryday: func(t *Table) bool { return wording.IsEveryday(t.Name) },
		Find: func(name string) *Table {
			t, _ := s.find(name)
			return t
		},
	})
}

func (s *Set) referred(inside string) *Table {
	_, name := s.manners(inside)
	t, _ := s.find(name)
	// ${site} is supplied by the generator, and is no call for a diary's list of that name.
	if t != nil && !t.forRolling && s.word("placeholders", name) != "" {
		return nil
	}
	return t
}

func ownContents(t *Table) (contents reach.Contents[*Table], isOwn bool) {
	if !t.own && t.boundColumns == nil {
		return contents, false
	}
	contents.Joined = slices.Concat([]*Table{t.whole}, t.additions, t.boundColumns)
	contents.HasEntries = t.Form == Entries || t.adds
	for _, part := range append([]*Table{t}, t.Columns...) {
		for _, row := range part.Rows {
			if !row.Own {
				continue
			}
			own := reach.Row{Key: row.Key, Cells: row.Cells, Headings: row.headings}
			for _, version := range row.Versions() {
				own.Versions = append(own.Versions, version.node)
			}
			contents.Rows = append(contents.Rows, own)
		}
	}
	return contents, true
}

func (s *Set) builtInIDs() map[string]bool {
	ids := map[string]bool{}
	for name := range s.builtIn {
		ids[name[strings.LastIndexByte(name, '-')+1:]] = true
		for _, part := range s.get(name).Parts() {
			for _, row := range part.Rows {
				ids[row.Key], ids[row.node.Value] = true, true
			}
		}
	}
	return ids
}
