package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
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
			err := eachReference(row.Text(), 0, func(inside string) {
				if s.word("placeholders", syntax.Subject(inside)) != "" {
					return
				}
				if _, err := s.resolve(inside); err != nil {
					faults = append(faults, Fault{row.At, err.Error(), nameStands, inside})
				}
			})
			if err != nil {
				faults = append(faults, Fault{At: row.At, Message: err.Error()})
			}
		}
	}
	return faults
}

// eachReference visits each ${...} that is not itself made by a roll.
func eachReference(text string, depth int, visit func(inside string)) error {
	for depth < maxNesting {
		before, inside, after, err := syntax.Cut(text)
		if err != nil || before == text {
			return err
		}
		if syntax.Choices(inside) == nil && !strings.Contains(inside, "${") {
			visit(inside)
		} else if err := eachReference(inside, depth+1, visit); err != nil {
			return err
		}
		text = after
	}
	return nil
}

func (t *Table) coverageFaults() []Fault {
	if t.Dice.IsZero() || t.weighted || t.Form != Rolled {
		return nil
	}
	outcomes, err := t.Dice.Outcomes()
	if err != nil {
		return []Fault{{At: t.At, Message: err.Error()}}
	}
	faults := slices.Concat(t.gaps(outcomes), t.overlaps(outcomes))
	lowest, highest := outcomes[0].Value, outcomes[len(outcomes)-1].Value
	for _, c := range t.written() {
		if len(within(outcomes, c.Span)) == 0 || c.Low < lowest && c.Low != math.MinInt || c.High > highest && c.High != math.MaxInt {
			faults = append(faults, Fault{At: c.row.At, Message: fmt.Sprintf("%s cannot roll all of %s", t.Dice, c.row.Key)})
		}
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.At.Line, b.At.Line) })
	return faults
}

func within(outcomes []dice.Outcome, span Span) []dice.Outcome {
	outcomes = outcomes[sort.Search(len(outcomes), func(i int) bool { return outcomes[i].Value >= span.Low }):]
	return outcomes[:sort.Search(len(outcomes), func(i int) bool { return outcomes[i].Value > span.High })]
}

func rollsText(outcomes []dice.Outcome) string {
	if len(outcomes) == 1 {
		return strconv.Itoa(outcomes[0].Value)
	}
	return fmt.Sprintf("%d-%d", outcomes[0].Value, outcomes[len(outcomes)-1].Value)
}

// gaps are each told at the row that follows, or at the last.
func (t *Table) gaps(outcomes []dice.Outcome) (faults []Fault) {
	for start := 0; start < len(outcomes); start++ {
		end := start
		for end < len(outcomes) && t.RowFor(outcomes[end].Value) == nil {
			end++
		}
		if end == start {
			continue
		}
		at := t.Rows[len(t.Rows)-1].At
		if end < len(outcomes) {
			at = t.RowFor(outcomes[end].Value).At
		}
		message := fmt.Sprintf("%s has a gap: no row for a roll of %s", t.Name, rollsText(outcomes[start:end]))
		faults, start = append(faults, Fault{At: at, Message: message, remedy: " (such a roll is made again)"}), end
	}
	return faults
}

func (t *Table) overlaps(outcomes []dice.Outcome) (faults []Fault) {
	var furthest claim
	for i, c := range t.written() {
		if shared := within(outcomes, Span{c.Low, min(c.High, furthest.High)}); i > 0 && len(shared) > 0 && c.row != furthest.row {
			faults = append(faults, Fault{
				At: c.row.At, Message: fmt.Sprintf("%s has an overlap: two rows for a roll of %s", t.Name, rollsText(shared)),
				remedy: fmt.Sprintf(" (the row %s takes it)", furthest.row.Key),
			})
		}
		if i == 0 || c.High > furthest.High {
			furthest = c
		}
	}
	return faults
}
