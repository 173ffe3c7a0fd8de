package formats

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// sheet makes a table of one part of a grid.
func (r *reader) sheet(g *grid, p part) (s Sheet, err error) {
	s = Sheet{Name: g.title, Aliases: slices.Clone(g.aliases), Line: g.line, Notes: g.notes}
	if g.id != "" {
		s.Aliases = slices.Insert(s.Aliases, 0, g.id)
	}
	h := p.halves[0]
	for _, column := range h.results {
		s.Headings = append(s.Headings, g.header.cell(column))
	}
	switch {
	case h.roll != none:
		err = r.rolledRows(&s, g, p)
	case p.weight != none:
		err = r.weightedRows(&s, g, p)
	case len(h.results) > 0:
		stated := g.die
		if d, words := notation.CutDie(s.Headings[0]); d.Text != "" {
			stated, s.Headings[0], s.Name = d, words, cmp.Or(s.Name, words)
		}
		for _, row := range g.records {
			if len(h.results) > 1 || row.cell(h.results[0]) != "" {
				s.Rows = append(s.Rows, Row{Cells: h.cells(row), Line: row.number})
			}
		}
		s.number(stated)
	}
	s.ForRolling = g.isForRolling(p, s)
	s.splitDescriptions()
	slices.SortStableFunc(s.Notes, func(a, b Note) int { return a.Line - b.Line })
	return s, err
}

// isForRolling tells a table from a list that only has numbers, such as the steps of a plan or the days of a log.
func (g *grid) isForRolling(p part, s Sheet) bool {
	if g.die.Text != "" || g.id != "" || p.weight != none {
		return true
	}
	h := p.halves[0]
	if h.roll == none {
		return len(h.results) > 0 && namesDie(g.header.cell(h.results[0]))
	}
	if heading := g.header.cell(h.roll); heading != "" {
		return namesDie(heading) || notation.IsRollHeading(heading) || rollHeading.MatchString(heading)
	}
	return g.layout != numbered || slices.ContainsFunc(s.Rows, func(row Row) bool {
		return slices.ContainsFunc(row.Spans, func(span Span) bool { return span.Low != span.High })
	})
}

var rollHeading = lazyregexp.New(`(?i)\b(?:rolls?|range|score|result|jet|tirage)\b`)

func namesDie(heading string) bool {
	d, _ := notation.CutDie(heading)
	return d.Text != ""
}

func (h half) cells(row record) []string {
	cells := make([]string, len(h.results))
	for i, column := range h.results {
		if text := row.cell(column); !notation.IsNothing(text) {
			cells[i] = text
		}
	}
	return cells
}

const noDie = "no die is named"

// number gives each of a list's rows its own roll.
func (s *Sheet) number(stated notation.Die) {
	d := notation.FlatDie(1, len(s.Rows))
	switch {
	case stated.Text == "":
		stated = d
		s.Notes = append(s.Notes, notef(s.Line, noDie+"; %s is inferred from the number of rows", d.Text))
	case stated.Outcomes() == len(s.Rows):
		d = stated
	}
	s.Dice = stated.Text
	for i := range s.Rows {
		n := d.Face(i)
		s.Rows[i].Key, s.Rows[i].Spans = strconv.Itoa(n), []Span{{Low: n, High: n}}
	}
}

func (r *reader) rolledRows(s *Sheet, g *grid, p part) error {
	var keys []notation.Key
	wrapped := map[int][][]string{}
	for _, h := range p.halves {
		tens := ""
		end := g.end()
		for _, row := range g.records[end:] {
			s.Notes = append(s.Notes, notef(row.number, "%q %s", excerpt(row.text), belowTable))
		}
		for _, row := range g.records[:end] {
			text, cells := row.cell(h.roll), h.cells(row)
			if h.units != none && row.cell(h.units) != "" {
				tens = cmp.Or(text, tens)
				text = tens + ";" + row.cell(h.units)
			}
			k, ok := notation.ParseKey(text)
			empty := cmp.Or(cells...) == ""
			switch {
			case ok && (!notation.IsDayCount(text) || len(g.records) > 1000):
				keys = append(keys, k)
				s.Rows = append(s.Rows, Row{Key: strings.TrimRight(text, ".):"), Cells: cells, Line: row.number})
			case notation.IsNothing(text) && empty, text != "" && strings.EqualFold(text, g.header.cell(h.roll)):
			case notation.IsNothing(text) && (p.shared || text != ""):
				if !p.shared || !slices.ContainsFunc(row.cells, notation.IsKey) {
					s.Notes = append(s.Notes, notef(row.number, "%q has no roll and never comes up", excerpt(row.text)))
				}
			case empty && len(row.cells) > 1 && isWords(text) && len(p.halves) == 1:
				s.Notes = append(s.Notes, notef(row.number, "%q %s", excerpt(text), insideTable))
			case len(s.Rows) > 0 && (text == "" || len(row.cells) == 1 && !notation.IsMistypedKey(text) && !notation.IsDate(text)):
				cells[0] = cmp.Or(text, cells[0])
				wrapped[len(s.Rows)-1] = append(wrapped[len(s.Rows)-1], cells)
				s.Notes = append(s.Notes, joinedNote(row.line))
			default:
				return r.badKey(row.number, text, row.text)
			}
		}
	}
	for i, lines := range wrapped {
		for column, text := range s.Rows[i].Cells {
			pieces := []string{text}
			for _, cells := range lines {
				pieces = append(pieces, cells[column])
			}
			s.Rows[i].Cells[column] = oneLine(strings.Join(pieces, " "))
		}
	}
	h := p.halves[0]
	stated, words := notation.CutDie(g.header.cell(h.roll))
	if h.units != none {
		second, _ := notation.CutDie(g.header.cell(h.units))
		stated = notation.DigitDice(stated.High, second.High)
	} else if words == "%" {
		stated = notation.FlatDie(1, 100)
	}
	g.stated = cmp.Or(stated, g.die)
	// The rest of a table that has been broken off must not be stretched back to its start.
	if g.keys = keys; !r.mayCarryOn(g) {
		s.fromUpperBounds(keys, g.stated)
	}
	s.setRolls(g.keys, g.stated)
	if g.header.cells == nil && len(h.results) > 1 && slices.ContainsFunc(g.records, func(row record) bool { return len(row.cells) < g.width }) {
		s.Notes = append(s.Notes, notef(s.Line, "the rows have different numbers of cells; put text that holds the separator in quotes"))
	}
	return nil
}

// isWords reports whether a cell cannot have been meant as a roll.
func isWords(text string) bool {
	return len(text) > 3 && !strings.ContainsAny(text[:3], "0123456789") && !notation.IsDate(text)
}

// fromUpperBounds makes ranges of the rows' keys if they are only the tops of them.
func (s *Sheet) fromUpperBounds(keys []notation.Key, stated notation.Die) {
	rolls := make([]string, len(s.Rows))
	for i, row := range s.Rows {
		rolls[i] = row.Key
	}
	ranges := notation.UpperBounds(rolls, stated.Text)
	for i, text := range ranges {
		s.Rows[i].Key = text
		keys[i], _ = notation.ParseKey(text)
	}
	if ranges != nil {
		s.Notes = append(s.Notes, Note{s.Line, notation.UpperBoundsNote})
	}
}

// end returns where the rows stop and, after a blank line, the referee's remarks begin.
func (g *grid) end() int {
	end := len(g.records)
	for i := end - 1; i > 0; i-- {
		row := g.records[i]
		if filled := row.filled(); len(filled) != 1 || notation.IsKey(filled[0]) || notation.IsMistypedKey(filled[0]) || notation.IsDate(filled[0]) {
			break
		}
		if above := g.records[i-1]; row.number > above.number+1 && (len(above.filled()) > 1 || !notation.IsKey(above.cell(0))) {
			end = i
		}
	}
	return end
}

func joinedNote(l line) Note {
	return notef(l.number, "%q has no roll of its own and is joined to the row above", excerpt(l.text))
}

// setRolls gives the rows their spans and the sheet its dice.
func (s *Sheet) setRolls(keys []notation.Key, stated notation.Die) {
	d := stated
	if d.Text == "" && slices.ContainsFunc(keys, func(k notation.Key) bool { return k.Units != nil }) {
		tens, units := 0, 0
		for _, k := range keys {
			tens = max(tens, k.High())
			for _, span := range k.Units {
				units = max(units, span.High)
			}
		}
		d = notation.DigitDice(tens, units)
	}
	highest := math.MinInt
	for i, k := range keys {
		s.Rows[i].Spans, highest = k.Rolls(d), max(highest, k.High())
	}
	// A d10 shows 0 for 10, and percentile dice 00 for 100.
	for i, k := range keys {
		top := highest + 1
		if k.Low() == 0 && (top == 10 || top == 100) && (d.Low == 1 && d.High == top || d.Text == "" && i > 0 && i == len(keys)-1) {
			s.Rows[i].Spans = []Span{{Low: top, High: top}}
			if k.High() > 0 {
				s.Rows[i].Spans = []Span{{Low: 1, High: k.High()}, {Low: top, High: top}}
			}
		}
	}
	if d.Text == "" {
		d = notation.InferDie(s.spans())
	}
	if s.Dice = d.Text; stated.Text == "" {
		s.Notes = append(s.Notes, notef(s.Line, noDie+"; %s is inferred from the rows' numbers", d.Text))
	}
}

var (
	weightForm = lazyregexp.New(`^(\d{0,9})(?:[.,](\d{1,20}))? ?%?$`)
	thousands  = lazyregexp.New(`^[1-9]\d{0,2},\d{3}$`)
)

// maxDecimals is how finely a weight is read.
const maxDecimals = 4

func (r *reader) weightedRows(s *Sheet, g *grid, p part) error {
	scale := int(math.Pow10(maxDecimals))
	for _, row := range g.records {
		text := row.cell(p.weight)
		if text != "" && notation.IsNothing(text) {
			text = "0"
		}
		m := weightForm.FindStringSubmatch(text)
		if notation.IsDate(text) {
			return r.badKey(row.number, text, row.text)
		}
		if m == nil || m[1]+m[2] == "" || thousands.MatchString(text) {
			return r.errorf(row.number, "cannot read %q as a weight, in %q; write a number like 3, 2.5 or 1000", excerpt(text), excerpt(row.text))
		}
		weight, _ := strconv.Atoi(m[1] + (m[2] + strings.Repeat("0", maxDecimals))[:maxDecimals])
		if weight == 0 {
			s.Notes = append(s.Notes, notef(row.number, "%q has a weight of 0 and never comes up", excerpt(row.text)))
			continue
		}
		for weight%scale != 0 {
			scale /= 10
		}
		s.Rows = append(s.Rows, Row{Key: strconv.Itoa(len(s.Rows) + 1), Weight: weight, Once: row.once, Cells: p.halves[0].cells(row), Line: row.number})
	}
	if len(s.Rows) == 0 {
		return r.errorf(g.line, "every row of this table has a weight of 0")
	}
	for i := range s.Rows {
		s.Rows[i].Weight /= scale
	}
	return nil
}

// splitDescriptions gives "name ### description" a cell each.
func (s *Sheet) splitDescriptions() {
	const mark = " ### "
	if !slices.ContainsFunc(s.Rows, func(row Row) bool { return strings.Contains(row.Cells[0], mark) }) {
		return
	}
	s.Headings = slices.Insert(s.Headings, 1, "")
	for i, row := range s.Rows {
		name, description, _ := strings.Cut(row.Cells[0], mark)
		s.Rows[i].Cells = append([]string{name, description}, row.Cells[1:]...)
	}
}

func (r *reader) badKey(line int, text, source string) error {
	if notation.IsDate(text) || notation.IsDayCount(text) {
		return r.errorf(line, "%q is a date, in %q: a spreadsheet has probably turned a range such as 1-2 into it; "+
			"format the column as text and type the range again", text, excerpt(source))
	}
	return r.errorf(line, "cannot read %q as a roll, in %q; write it like 3, 4-6 or 12+", excerpt(text), excerpt(source))
}

func (s *Sheet) spans() (spans []Span) {
	for _, row := range s.Rows {
		spans = append(spans, row.Spans...)
	}
	return spans
}
