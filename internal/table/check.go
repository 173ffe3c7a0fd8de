package table

import "slices"

// Faults returns every gap and overlap in the set's tables, and every ${...} that is neither a table, dice nor one of
// the names that callers supply.
func (s *Set) Faults(supplied []string) []error {
	var faults []error
	for _, t := range s.parts() {
		faults = append(faults, t.coverageFaults()...)
		for _, row := range t.Rows {
			if err := s.checkReferences(row.Text(), supplied); err != nil {
				faults = append(faults, row.At.Wrap(err))
			}
		}
	}
	return faults
}

func (t *Table) coverageFaults() []error {
	if t.Dice.IsZero() {
		return nil
	}
	outcomes, err := t.Dice.Outcomes()
	if err != nil {
		return []error{t.At.Wrap(err)}
	}
	var faults []error
	used := map[*Row]bool{}
	for _, outcome := range outcomes {
		rows := slices.DeleteFunc(slices.Clone(t.Rows), func(row *Row) bool { return !row.Span.Has(outcome.Value) })
		switch {
		case len(rows) == 0:
			faults = append(faults, t.At.Errorf("%s has no row for a roll of %d", t.Name, outcome.Value))
		case len(rows) > 1:
			faults = append(faults, rows[1].At.Errorf("%s has two rows for a roll of %d", t.Name, outcome.Value))
		}
		for _, row := range rows {
			used[row] = true
		}
	}
	dice := Span{outcomes[0].Value, outcomes[len(outcomes)-1].Value}
	for _, row := range t.Rows {
		if !used[row] || !dice.Has(row.Span.Low) || !dice.Has(row.Span.High) && !row.Span.isOpen() {
			faults = append(faults, row.At.Errorf("%s cannot roll all of %s", t.Dice, row.Key))
		}
	}
	return faults
}

func (s *Set) checkReferences(text string, supplied []string) error {
	for {
		before, inside, after, err := cutReference(text)
		if err != nil || before == text {
			return err
		}
		if !slices.Contains(supplied, inside) {
			if _, err := s.resolve(inside); err != nil {
				return err
			}
		}
		text = after
	}
}
