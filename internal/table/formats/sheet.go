// Package formats reads tables as referees keep them: Markdown, CSV and TSV, plain text, Foundry RollTable JSON and
// Hex Describe. Each reader turns its format into the same cells, and one shared step works out dice, ranges and
// weights. docs/table-files.md describes what is read.
package formats

// Sheet is one table of a file. Its JSON is that of an extract, which output folders store.
type Sheet struct {
	Name    string   `json:"table"`             // its title, or else the file's name without the extension; no other in the file has it
	Aliases []string `json:"aliases,omitempty"` // what else it may be called: a block id, a column's heading, a Foundry id
	Line    int      `json:"-"`
	// Dice is what is rolled, as dice.Parse reads it. It is empty if the rows have weights instead.
	Dice string `json:"dice,omitempty"`
	// Headings has one entry for each cell of a row, which is empty if the file gives none.
	Headings []string `json:"headings"`
	// ForRolling is true if it has a die, rolls, weights or a block id, and so is no mere list in a note.
	ForRolling bool `json:"for-rolling,omitempty"`
	// First and Alone give its place among the tables of the referee's file, whose name it may go by.
	First bool   `json:"first,omitempty"`
	Alone bool   `json:"alone,omitempty"`
	Rows  []Row  `json:"-"`
	Notes []Note `json:"-"`
}

// Row is one result. It has Spans if its sheet has dice, and otherwise a Weight of 1 or more.
type Row struct {
	Key string `json:"row"` // the range as written, or the row's number
	// Cells are plain text, with whatever is to be rolled written as ${1d6}, ${table} or ${one|other}.
	Cells  []string `json:"cells"`
	Spans  []Span   `json:"rolls,omitempty"`
	Weight int      `json:"weight,omitempty"`
	Line   int      `json:"-"`
}

// Span is a range of rolls, both ends included. An open end is math.MinInt or math.MaxInt.
type Span struct {
	Low  int `json:"from"`
	High int `json:"to"`
}

// Note tells the referee what was inferred or overruled. It is no fault.
type Note struct {
	Line int
	Text string
}
