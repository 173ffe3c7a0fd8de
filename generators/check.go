package generators

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/sources"
	"github.com/delvepress/delvepress/internal/table"
)

// Finding is a fault in one of the referee's tables, or a note on how it was read.
type Finding struct {
	Fault   bool   `json:"fault"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Source  string `json:"source"` // the line itself
}

// Check returns how many tables the recipe's own files gave, and what there is to say of them: gaps, overlaps, missing
// references, endless cycles, monsters and treasure that cannot be rolled, and what had to be inferred.
func (g *Generator) Check() (tables int, findings []Finding) {
	add := func(isFault bool, faults []table.Fault) {
		for _, f := range faults {
			findings = append(findings, Finding{isFault, f.At.File, f.At.Line, f.Message, g.library.Source(f.At)})
		}
	}
	if len(g.library.Own()) > 0 {
		add(false, g.library.Notes())
		add(true, g.library.Faults())
		add(true, g.tryRecords())
		faults, notes := g.strangers()
		add(true, faults)
		add(false, append(notes, g.doubts()...))
	}
	for _, unread := range g.sources.Unread() {
		if !unread.IsProse() {
			findings = append(findings, findingOf(unread))
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		if a.File != b.File {
			return strings.Compare(a.File, b.File)
		}
		return a.Line - b.Line
	})
	return len(g.library.Own()), findings
}

func findingOf(unread sources.Unread) Finding {
	f := Finding{Fault: true, File: unread.Path, Line: 1, Message: unread.Cause.Error()}
	number, rest, _ := strings.Cut(strings.TrimPrefix(f.Message, unread.Path+":"), ": ")
	if line, err := strconv.Atoi(number); err == nil {
		f.Line, f.Message = line, rest
	}
	return f
}

// tryRecords rolls each monster, magic item and treasure type of the referee's, since that is when a record is read.
func (g *Generator) tryRecords() (faults []table.Fault) {
	for _, name := range g.library.Names() {
		try := trial(name)
		rows, err := g.library.Table(name)
		if try == nil || err != nil {
			continue
		}
		for _, row := range rows.Rows {
			if r := g.library.Roller(row.Key); row.Own && row.IsResult() {
				if try(r, row); r.Err() != nil {
					faults = append(faults, table.Fault{At: row.At, Message: strings.TrimPrefix(r.Err().Error(), row.At.String()+": ")})
				}
			}
		}
	}
	return faults
}

func trial(name string) func(table.Roller, *table.Row) {
	switch {
	case name == "monsters":
		return func(r table.Roller, row *table.Row) {
			if kind, err := creature.Named(r, row.Key); err == nil {
				creature.Band(r, kind.Chosen(r), 1, 100)
				_, _ = creature.Lair(r, kind.Chosen(r), 1) // to keep none is no fault
			}
		}
	case name == "magic-items":
		return func(r table.Roller, row *table.Row) { hoard.Item(r, row.Key) }
	case name == "treasure-types":
		return func(r table.Roller, row *table.Row) { new(hoard.Pile).RollType(r, row.Key, 40, 1) }
	case isEncounters(name):
		return func(r table.Roller, row *table.Row) { creature.ByRow(r, row) }
	}
	return nil
}
