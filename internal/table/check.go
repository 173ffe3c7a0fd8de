package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/coverage"
	"github.com/delvepress/delvepress/internal/table/links"
	"github.com/delvepress/delvepress/internal/table/syntax"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Fault is a mistake in a table.
type Fault struct {
	At      yamlfile.Place
	Message string

	remedy  string // how the table is rolled in spite of it
	missing string // the reference that leads nowhere
}

func (f Fault) Error() string { return f.At.String() + ": " + f.Message }

const nameStands = " (its name is printed in its place; if it is in another file, load that with --tables)"

// mostTold is how many of one table's faults are told when it is rolled.
const mostTold = 10

// Faults returns every gap and overlap in the set's tables, every ${...} that is neither a table, dice nor a
// placeholder, and every cycle that has no way out. If the referee has given tables, it looks at those alone.
func (s *Set) Faults() []Fault {
	tables := s.own
	if len(tables) == 0 {
		tables = s.parts()
	}
	var faults []Fault
	for _, t := range tables {
		if t.unreadable != nil {
			faults = append(faults, Fault{At: t.At, Message: t.unreadable.Error()})
		}
		faults = slices.Concat(faults, s.faultsOf(t), s.strayKeys(t))
	}
	return append(faults, s.cycles(tables)...)
}

// Notes returns what was inferred or overruled in reading the referee's tables.
func (s *Set) Notes() (notes []Fault) {
	for _, t := range s.own {
		notes = append(notes, t.notes...)
	}
	return notes
}

// Source returns a line of one of the referee's files, shortened if it is long.
func (s *Set) Source(at yamlfile.Place) string {
	lines := s.lines[at.File]
	if at.Line < 1 || at.Line > len(lines) {
		return ""
	}
	end := at.Line
	if strings.TrimSpace(lines[at.Line-1]) == "{" { // JSON, whose row is on the lines that follow
		end = min(end+8, len(lines))
	}
	return fmt.Sprintf("%.160s", strings.Join(strings.Fields(strings.Join(lines[at.Line-1:end], " ")), " "))
}

// Tell warns of a table's notes and faults, if it is the referee's and that has not been done.
func (s *Set) Tell(t *Table) {
	if !t.own {
		return
	}
	t.told.Do(func() {
		all := slices.Concat(t.notes, s.faultsOf(t))
		for i, f := range all {
			if f.remedy == links.Renamed { // once is enough for all of a note's links
				if s.hasWarnedOf(f.At.File + f.Message) {
					continue
				}
				s.markWarned(f.At.File + f.Message)
			}
			if f.missing != "" {
				s.markWarned(f.missing)
			}
			if i < mostTold {
				s.warn(f.At.Errorf("%s%s", f.Message, f.remedy))
			}
		}
		if len(all) > mostTold {
			s.warn(t.At.Errorf("%s has %d more faults; \"gen tables check\" lists them", t.Name, len(all)-mostTold))
		}
	})
}

func (s *Set) markWarned(reference string) {
	s.warning.Lock()
	defer s.warning.Unlock()
	s.warned["${"+reference] = true
}

func (s *Set) hasWarnedOf(reference string) bool {
	s.warning.Lock()
	defer s.warning.Unlock()
	return s.warned["${"+reference]
}

func (s *Set) faultsOf(whole *Table) (faults []Fault) {
	for _, t := range whole.Parts() {
		faults = append(faults, t.coverageFaults()...)
		var rows []*Row
		for _, row := range t.Rows {
			rows = append(rows, row.Versions()...)
		}
		for _, row := range rows {
			err := syntax.Each(row.Text(), func(inside string) {
				if s.word("placeholders", syntax.Subject(inside)) != "" {
					return
				}
				ref, err := s.resolve(inside)
				note, _, _ := strings.Cut(spelling.Of(syntax.Subject(inside)), "#")
				named := cmp.Or(s.get(note), s.spelt[note])
				doubt, remedy := s.notes.Doubt(syntax.Subject(inside), ref.table, named != nil && named.Columns != nil)
				if err != nil {
					faults = append(faults, Fault{row.At, cmp.Or(doubt, err.Error()), nameStands, inside})
				} else if doubt != "" {
					faults = append(faults, Fault{At: row.At, Message: doubt, remedy: remedy})
				}
			})
			if err != nil {
				faults = append(faults, Fault{At: row.At, Message: err.Error()})
			}
		}
	}
	return faults
}

func (t *Table) coverageFaults() (faults []Fault) {
	if t.Dice.IsZero() || t.weighted || t.pruned || t.Form != Rolled {
		return nil
	}
	rolled := coverage.Table[*Row]{Name: t.Name, Dice: t.Dice, RowFor: t.RowFor, Last: t.Rows[len(t.Rows)-1]}
	for _, c := range t.written() {
		rolled.Claims = append(rolled.Claims, coverage.Claim[*Row]{Low: c.Low, High: c.High, Key: c.row.Key, Row: c.row})
	}
	found, err := rolled.Faults()
	if err != nil {
		return []Fault{{At: t.At, Message: err.Error()}}
	}
	for _, f := range found {
		faults = append(faults, Fault{At: f.Row.At, Message: f.Message, remedy: f.Remedy})
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.At.Line, b.At.Line) })
	return faults
}
