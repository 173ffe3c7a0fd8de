package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/again"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// Broken is a table that cannot be read, in a file that has others.
type Broken struct {
	Title string
	Cause error
	// ForRolling is true if it names a die.
	ForRolling bool
}

// try reads one table, whose fault is no reason to refuse the rest.
func (r *reader) try(g grid, read func() error) {
	if r.cells > maxCells {
		return
	}
	if err := read(); err != nil {
		isForRolling := g.die.Text != "" || len(g.records) > 0 && slices.ContainsFunc(g.records[0].cells, notation.IsRollHeading)
		r.broken = append(r.broken, Broken{g.title, err, isForRolling})
	}
}

// addAll tries each grid by itself.
func (r *reader) addAll(grids ...grid) {
	for _, g := range grids {
		r.try(g, func() error { return r.add(g) })
	}
}

// pass records that something like a table is not taken for one.
func (r *reader) pass(line int, format string, args ...any) {
	r.passed = append(r.passed, notef(line, format, args...))
}

// outcome returns the sheets, with what has been left out told beside them, or the reason that there are none.
func (r *reader) outcome(stem string) ([]Sheet, error) {
	switch {
	case r.cells > maxCells && r.broken != nil:
		return nil, r.broken[len(r.broken)-1].Cause
	case r.cells > maxCells:
		return nil, r.tooManyCells(1)
	case len(r.sheets) == 0 && r.broken != nil:
		return nil, r.broken[0].Cause
	case len(r.sheets) == 0 && r.passed != nil:
		return nil, fmt.Errorf("%w; at line %d, %s", NoTableError{r.file}, r.passed[0].Line, r.passed[0].Text)
	case len(r.sheets) == 0:
		return nil, NoTableError{r.file}
	}
	for _, note := range r.passed {
		next, _ := slices.BinarySearchFunc(r.sheets, note.Line, func(s Sheet, line int) int { return cmp.Compare(s.Line, line) })
		s := &r.sheets[min(next, len(r.sheets)-1)]
		s.Notes = append(slices.Clip(s.Notes[:min(len(s.Notes), mostNotes)]), note)
	}
	sheets := Gather(r.sheets, r.broken, stem)
	followNames(sheets)
	return sheets, nil
}

// mostNotes bounds what is kept of one table's notes when another is added.
const mostNotes = 1000

// Gather makes one file's tables of some sheets: it names them apart, and puts first the first that is for rolling.
func Gather(sheets []Sheet, broken []Broken, stem string) []Sheet {
	name(sheets, stem)
	rolled := 0
	for i := range sheets {
		sheets[i].First, sheets[i].Alone, sheets[i].Broken = false, false, nil
		if !sheets[i].ForRolling {
			continue
		}
		if rolled++; rolled == 1 {
			first := sheets[i]
			copy(sheets[1:], sheets[:i])
			sheets[0] = first
		}
	}
	hasRival := slices.ContainsFunc(broken, func(b Broken) bool { return b.ForRolling || rolled == 0 })
	sheets[0].First, sheets[0].Alone, sheets[0].Broken = true, (len(sheets) == 1 || rolled == 1) && !hasRival, broken
	return sheets
}

var (
	aboutTheNote = lazyregexp.New(`(?i)^(?:how (?:to (?:use|run|roll|play|read)|it works|this works)\b|using (?:th|it)|mode d.emploi|` +
		`comment (?:l.|s.en |les? )?(?:utiliser|servir|jouer)|(?:instructions?|proc[eé]dure|usage|utilisation|(?:table of )contents|sommaire|` +
		`see also|voir aussi|cr[eé]dits|marche à suivre)$)`)
	command = lazyregexp.New(`(?i)^(?:(?:first|then|next|finally|now|puis|ensuite),? )?(?:roll|reroll|ask|choose|pick|check|consult|determine|` +
		`decide|note|record|add|apply|read|use|repeat|look up|compare|describe|mark|lancez|lancer|jetez|tirez|choisissez|consultez|notez|ajoutez|lisez)\b`)
	ofRolling = lazyregexp.New(`(?i)\b(?:roll|throw|tables?|lancez|lancer|jetez|tirez)\b`)
)

// isInstructions reports whether a list tells how to use a note's tables, and is not one of them.
func (g *grid) isInstructions() bool {
	if g.layout != numbered && g.layout != unnumbered || g.id != "" || g.die.Text != "" && !aboutTheNote.MatchString(g.title) ||
		g.die.Text != "" && g.die.Outcomes() == len(g.records) {
		return false
	}
	commands, onward, mentions := 0, 0, false
	for _, row := range g.records[:min(len(g.records), 50)] {
		if text := row.cells[len(row.cells)-1]; command.MatchString(text) {
			commands++
			mentions = mentions || ofRolling.MatchString(text)
			if _, rolls := again.Elsewhere(text); rolls+again.Of(text).Times > 0 {
				onward++ // which a table's rows may say as well
			}
		}
		if g.layout == numbered && strings.ContainsAny(row.cells[0], "-–") {
			return false // steps have no ranges
		}
	}
	return aboutTheNote.MatchString(g.title) || mentions && commands > max(onward, 1) && 2*commands > len(g.records)
}
