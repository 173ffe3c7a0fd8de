// Package formats reads tables as referees keep them: Markdown, HTML, CSV and TSV, plain text, Foundry RollTable JSON
// and those of package tools. Each reader turns its format into the same cells, and one shared step works out dice, ranges and
// weights. docs/table-files.md describes what is read.
package formats

import "github.com/delvepress/delvepress/internal/table/formats/notation"

// Sheet is one table of a file. Its JSON is that of an extract, which output folders store.
type Sheet struct {
	Name    string   `json:"table"`             // its title, or else the file's name without the extension; no other in the file has it
	Aliases []string `json:"aliases,omitempty"` // what else it may be called: a block id, a column's heading, a Foundry id
	Line    int      `json:"-"`
	// Tab names its sheet of a workbook, as in "loot.xlsx[sheet Gems]", and stands for the file in messages.
	Tab string `json:"-"`
	// Broken, on a file's first sheet, lists the tables that could not be read.
	Broken []Broken `json:"-"`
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
	// Defines is set if its rows are not results, but monsters or the chances of a treasure type.
	Defines Definition `json:"defines,omitempty"`
}

// Definition is what a sheet adds to the rules.
type Definition string

// The things that a sheet may define. A treasure type's cells are a chance and what it gives.
const (
	Monsters Definition = "monsters"
	Treasure Definition = "treasure"
)

// Row is one result. It has Spans if its sheet has dice, and otherwise a Weight of 1 or more.
type Row struct {
	Key string `json:"row"` // the range as written, or the row's number
	// Cells are plain text, with whatever is to be rolled written as ${1d6}, ${table} or ${one|other}.
	Cells  []string `json:"cells"`
	Spans  []Span   `json:"rolls,omitempty"`
	Weight int      `json:"weight,omitempty"`
	Once   bool     `json:"once,omitempty"` // it is not to come a second time
	Line   int      `json:"-"`
}

// Span is a range of rolls.
type Span = notation.Span

// Note tells the referee what was inferred or overruled. It is no fault.
type Note struct {
	Line int
	Text string
}
