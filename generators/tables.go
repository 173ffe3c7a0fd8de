package generators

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
func (g *Generator) TableNames() []string { return g.tables.Names() }

// TableOdds returns a table's rows with their odds: once for each column, if it has columns.
func (g *Generator) TableOdds(name string) ([]Odds, error) {
	whole, err := g.tables.Table(name)
	if err != nil {
		return nil, err
	}
	r := g.tables.Roller("")
	var all []Odds
	for _, t := range whole.Parts() {
		chances, err := t.Odds()
		if err != nil {
			return nil, err
		}
		odds := Odds{Name: t.Name, Dice: t.DiceText()}
		for i, row := range t.Rows {
			odds.Rows = append(odds.Rows, RowOdds{Key: row.Key, Text: rowText(r, row), Chance: chances[i]})
		}
		all = append(all, odds)
	}
	return all, r.Err()
}
