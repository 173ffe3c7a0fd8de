package generators

import (
	"fmt"

	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/textfile"
)

// Odds is a table, or one column of it, with the chance of each row.
type Odds struct {
	Name string    `json:"name"`
	Dice string    `json:"dice"` // empty if no one row is rolled
	Rows []RowOdds `json:"rows"`
}

// RowOdds is a row and its chance, from 0 to 1. A row that is looked up and never rolled has the chance 0.
type RowOdds struct {
	Key    string  `json:"key"`
	Text   string  `json:"text"`
	Chance float64 `json:"chance"`
}

// TableNames returns the names of all the tables, sorted.
func (g *Generator) TableNames() []string { return g.library.Names() }

// meant returns the table with a name, or those of one of the recipe's files, given as "FILE" or "FILE#part".
func (g *Generator) meant(what string) ([]*table.Table, error) {
	path, part, _ := textfile.CutPart(what)
	file := g.sources.Opened(path)
	if file == nil {
		t, err := g.library.Table(what)
		return []*table.Table{t}, err
	}
	t, err := file.Table(part)
	if err != nil || part != "" {
		return []*table.Table{g.library.AsInstalled(t)}, err
	}
	for _, broken := range file.Broken() {
		g.library.Roller("").Warn(fmt.Errorf("passed over: %w", broken.Cause))
	}
	tables := make([]*table.Table, len(file.Tables))
	for i, t := range file.Tables {
		tables[i] = g.library.AsInstalled(t)
	}
	return tables, nil
}

// TableOdds returns a table's rows with their odds: once for each column, if a key chooses between its columns. what is
// as for Rolls, but a file gives all its tables.
func (g *Generator) TableOdds(what string) ([]Odds, error) {
	tables, err := g.meant(what)
	if err != nil {
		return nil, err
	}
	r := g.library.Roller("")
	var all []Odds
	for _, whole := range tables {
		for _, t := range whole.Parts() {
			chances, err := t.Odds()
			if g.library.Tell(t); err != nil {
				return nil, err
			}
			odds := Odds{Name: t.Name, Dice: t.DiceText()}
			for i, row := range t.Rows {
				text := rowText(r, row)
				if row.Own {
					text = row.Written()
				}
				odds.Rows = append(odds.Rows, RowOdds{Key: row.Key, Text: text, Chance: chances[i]})
			}
			if t.Defines != nil {
				odds = asDefined(r, t, odds)
			}
			all = append(all, odds)
		}
	}
	return all, r.Err()
}
