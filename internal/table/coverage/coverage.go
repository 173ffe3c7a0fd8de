// Package coverage finds the rolls of a table's dice that have no row or have two, and the rows that cannot be rolled.
package coverage

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	"github.com/delvepress/delvepress/internal/dice"
)

// Claim is some rolls that a row, an R, was written under.
type Claim[R comparable] struct {
	Low, High int
	Key       string
	Row       R
}

// Table is one with dice. Its claims are in order of their lowest rolls.
type Table[R comparable] struct {
	Name   string
	Dice   dice.Expr
	Claims []Claim[R]
	// RowFor returns the row that a roll gives, or the zero R.
	RowFor func(roll int) R
	Last   R
}

// Fault is a mistake at a row, and how the table is rolled in spite of it.
type Fault[R comparable] struct {
	Row             R
	Message, Remedy string
}

// Faults returns them all.
func (t Table[R]) Faults() ([]Fault[R], error) {
	outcomes, err := t.Dice.Outcomes()
	if err != nil {
		return nil, err
	}
	faults := slices.Concat(t.gaps(outcomes), t.overlaps(outcomes))
	lowest, highest := outcomes[0].Value, outcomes[len(outcomes)-1].Value
	for _, c := range t.Claims {
		if len(within(outcomes, c.Low, c.High)) == 0 || c.Low < lowest && c.Low != math.MinInt || c.High > highest && c.High != math.MaxInt {
			faults = append(faults, Fault[R]{Row: c.Row, Message: fmt.Sprintf("%s cannot roll all of %s", t.Dice, c.Key)})
		}
	}
	return faults, nil
}

func within(outcomes []dice.Outcome, low, high int) []dice.Outcome {
	outcomes = outcomes[sort.Search(len(outcomes), func(i int) bool { return outcomes[i].Value >= low }):]
	return outcomes[:sort.Search(len(outcomes), func(i int) bool { return outcomes[i].Value > high })]
}

func rollsText(outcomes []dice.Outcome) string {
	if len(outcomes) == 1 {
		return strconv.Itoa(outcomes[0].Value)
	}
	return fmt.Sprintf("%d-%d", outcomes[0].Value, outcomes[len(outcomes)-1].Value)
}

// gaps are each told at the row that follows, or at the last.
func (t Table[R]) gaps(outcomes []dice.Outcome) (faults []Fault[R]) {
	var none R
	for start := 0; start < len(outcomes); start++ {
		end := start
		for end < len(outcomes) && t.RowFor(outcomes[end].Value) == none {
			end++
		}
		if end == start {
			continue
		}
		next := t.Last
		if end < len(outcomes) {
			next = t.RowFor(outcomes[end].Value)
		}
		message := fmt.Sprintf("%s has a gap: no row for a roll of %s", t.Name, rollsText(outcomes[start:end]))
		faults = append(faults, Fault[R]{next, message, " (such a roll is made again)"})
		start = end
	}
	return faults
}

func (t Table[R]) overlaps(outcomes []dice.Outcome) (faults []Fault[R]) {
	var furthest Claim[R]
	for i, c := range t.Claims {
		if shared := within(outcomes, c.Low, min(c.High, furthest.High)); i > 0 && len(shared) > 0 && c.Row != furthest.Row {
			message := fmt.Sprintf("%s has an overlap: two rows for a roll of %s", t.Name, rollsText(shared))
			faults = append(faults, Fault[R]{c.Row, message, fmt.Sprintf(" (the row %s takes it)", furthest.Key)})
		}
		if i == 0 || c.High > furthest.High {
			furthest = c
		}
	}
	return faults
}
