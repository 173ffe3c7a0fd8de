package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// record is one row as a reader found it.
type record struct {
	line
	cells []string
	once  bool
}

func (r record) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// filled returns the cells that hold something.
func (r record) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// layout is how much a reader knows about its grid.
type layout int

const (
	unknown    layout = iota // titles and a header may come first
	headed                   // the first record is the header
	numbered                 // each record is a key and its text
	weighted                 // each record is a weight and its text
	unnumbered               // each record is text alone
)

// grid is one table as every reader hands it over, its cells already plain text.
type grid struct {
	title   string
	id      string // Obsidian's ^block-id
	aliases []string
	line    int
	die     notation.Die
	layout  layout
	header  record
	records []record
	width   int
	notes   []Note
	// isCaptioned is true if its title is from a line of its own, and not only from the heading.
	isCaptioned bool
	// keys and stated are the rolls and the die of the last sheet that was made of it.
	keys   []notation.Key
	stated notation.Die
}

// entitle takes the grid's name, and its die if there is one, from a line above it.
func (g *grid) entitle(text string) {
	d, rest := notation.CutDie(text)
	g.die = cmp.Or(d, g.die)
	g.title = cmp.Or(g.title, strings.TrimRight(rest, ": "))
}

// add turns a grid into sheets: usually one, but one for each if it has several dice.
func (r *reader) add(g grid) error {
	header := none
	if g.layout == headed {
		header = g.records[0].number
	}
	g.records = slices.DeleteFunc(g.records, func(row record) bool { return cmp.Or(row.cells...) == "" && row.number != header })
	for _, row := range g.records {
		if g.width = max(g.width, len(row.cells)); g.width > maxColumns {
			return r.errorf(row.number, "a table has at most %d columns: %q", maxColumns, excerpt(row.text))
		}
	}
	if r.cells += g.width * len(g.records); r.cells > maxCells {
		return r.tooManyCells(g.line)
	}
	if g.isInstructions() {
		r.pass(g.line, "this list is taken as instructions; if it is a table, give it a title with a die")
		return nil
	}
	if g.layout == unknown || g.layout == headed {
		g.fillSpans()
		g.takeLinesAbove()
		g.turnUpright()
	}
	g.takeHeader()
	if len(g.records) == 0 {
		return nil
	}
	g.dropTotals()
	for _, row := range g.records {
		if wide := len(g.header.cells); wide > 0 && len(row.cells) > wide && strings.Join(row.cells[wide:], "") != "" {
			return r.errorf(row.number, "this row has %d cells but the header on line %d has %d: %q; if its text holds the "+
				`separator, put the text in quotes, or in Markdown write \|`, len(row.cells), g.header.number, wide, excerpt(row.text))
		}
	}
	if g.layout == unknown || g.layout == headed {
		g.takeOwnRolls()
		g.unfoldAcross()
		g.crossDice()
	}
	parts, err := r.divide(&g)
	if err != nil {
		return err
	}
	for _, p := range parts {
		s, err := r.sheet(&g, p)
		if err != nil {
			return err
		}
		if len(parts) > 1 {
			s.Aliases = append(s.Aliases, p.label(&g))
		}
		if len(s.Rows) > 0 && (len(parts) > 1 || !r.carryOn(s, &g)) {
			r.sheets = append(r.sheets, s)
			if len(parts) == 1 && g.keys != nil {
				r.last = rolledSheet{len(r.sheets), g.keys, g.stated}
			}
		}
		g.notes = nil
	}
	return nil
}

// takeHeader moves titles and the header out of the records.
func (g *grid) takeHeader() {
	if len(g.records) == 0 || g.layout != unknown && g.layout != headed {
		return
	}
	if g.layout == unknown {
		g.takeTitles()
	}
	first := g.records[0]
	opening := cmp.Or(first.cells...)
	switch {
	case notation.IsKey(opening) && (first.cell(0) != "" || g.records[len(g.records)-1].cell(0) == ""), notation.IsDate(opening):
		return
	case g.layout == headed:
	case g.opensWithResult():
		return
	case slices.ContainsFunc(first.cells, notation.IsRollHeading):
	case len(g.records) == 1:
		return
	case slices.ContainsFunc(g.records[1].cells, notation.IsKey) && !slices.ContainsFunc(first.cells, notation.IsKey):
		if notation.IsMistypedKey(opening) {
			return
		}
	case slices.ContainsFunc(first.cells, notation.IsKey):
		return
	default:
		g.notes = append(g.notes, notef(first.number, "%q is taken as the header, not as a result", excerpt(first.text)))
	}
	g.header, g.records = first, g.records[1:]
}

// opensWithResult reports whether the first record is like the second, as with "Rats, 2d4" or "75%, Rats".
func (g *grid) opensWithResult() bool {
	if len(g.records) < 2 || notation.IsKey(g.records[1].cell(0)) && !notation.IsKey(g.records[0].cell(0)) {
		return false
	}
	isAmount := func(text string) bool {
		d, rest := notation.CutDie(text)
		return d.Text != "" && rest == "" || len(text) > 1 && weightForm.MatchString(text)
	}
	for column, text := range g.records[0].cells {
		if isAmount(text) && isAmount(g.records[1].cell(column)) {
			return true
		}
	}
	return false
}

// takeTitles removes the lines of one cell that stand above a wider table.
func (g *grid) takeTitles() {
	count := slices.IndexFunc(g.records, func(row record) bool { return len(row.filled()) > 1 })
	if count < 1 {
		return
	}
	wide := g.records[count]
	if !slices.ContainsFunc(wide.cells, notation.IsRollHeading) && !notation.IsKey(wide.filled()[0]) &&
		(count+1 == len(g.records) || len(g.records[count+1].filled()) < 2) {
		return
	}
	for range count {
		row := g.records[0]
		text := cmp.Or(row.cells...)
		if notation.IsKey(text) {
			return
		}
		if g.title != "" && text != "" {
			g.notes = append(g.notes, notef(row.number, "%q %s", excerpt(text), aboveTable))
		}
		g.entitle(text)
		g.records = g.records[1:]
	}
}
