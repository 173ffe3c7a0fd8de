// Package tablefile reads tables as referees keep them: Markdown, CSV and TSV, plain text, Foundry RollTable JSON and
// Hex Describe. Each reader turns its format into the same cells, and one shared step works out dice, ranges and
// weights. docs/table-files.md describes what is read.
package tablefile

// Sheet is one table of a file.
type Sheet struct {
	Name    string   // its title, or else the file's name without the extension; no other in the file has it
	Aliases []string // what else it may be called: a block id, a column's heading, a Foundry id
	Line    int
	// Dice is what is rolled, as dice.Parse reads it. It is empty if the rows have weights instead.
	Dice string
	// Headings has one entry for each cell of a row, which is empty if the file gives none.
	Headings []string
	Rows     []Row
	Notes    []Note
}

// Row is one result. It has Spans if its sheet has dice, and otherwise a Weight of 1 or more.
type Row struct {
	Key    string // the range as written, or the row's number
	Spans  []Span
	Weight int
	// Cells are plain text, with whatever is to be rolled written as ${1d6}, ${table} or ${one|other}.
	Cells []string
	Line  int
}

// Span is a range of rolls, both ends included. An open end is math.MinInt or math.MaxInt.
type Span struct{ Low, High int }

// Note tells the referee what was inferred or overruled. It is no fault.
type Note struct {
	Line int
	Text string
}
