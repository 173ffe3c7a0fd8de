package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/shell"
)

const mostWeight = 1_000_000

// claim is rolls that give one row. A table's claims are in order and do not overlap.
type claim struct {
	Span
	row *Row
}

func (t *Table) written() []claim {
	var claims []claim
	for _, row := range t.Rows {
		for _, span := range row.spans {
			claims = append(claims, claim{span, row})
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.Low, b.Low) })
	return claims
}

// index gives each roll to one row: of two that overlap, the one that starts lower.
func (t *Table) index() {
	t.claims = nil
	for _, c := range t.written() {
		if n := len(t.claims); n > 0 {
			if c.High <= t.claims[n-1].High {
				continue
			}
			c.Low = max(c.Low, t.claims[n-1].High+1)
		}
		t.claims = append(t.claims, c)
	}
}

// weigh numbers the rows from 1, each with as many rolls as its weight, and finds a die for them if that is needed.
func (t *Table) weigh(weights []int) (err error) {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	scale := 1
	if t.weighted = total != len(weights) && t.Dice.IsZero(); t.weighted {
		if total == 66 { // a d66 is something else
			scale = 2
		}
		if t.Dice, err = dice.Parse("1d" + strconv.Itoa(total*scale)); err != nil {
			return t.At.Errorf("the weights of %s add up to too much", t.Name)
		}
	}
	low := 1
	for i, row := range t.Rows {
		high := low + weights[i]*scale - 1
		row.Key, row.spans = Span{Low: low, High: high}.String(), []Span{{Low: low, High: high}}
		low = high + 1
	}
	t.index()
	return nil
}

// Roll returns a number on the table's dice and the row that it gives. A roll that gives none is made again.
func (t *Table) Roll(s *dice.Stream) (int, *Row, error) {
	switch t.Form {
	case Columns:
		return 0, nil, fmt.Errorf("%s has columns; name one, like \"%s#%s\"", t.Name, t.Name, t.Columns[0].Key)
	case Entries, Chances:
		return 0, nil, fmt.Errorf("%s is not a table of which one row is rolled; see it with: gen tables show %s", t.Name, shell.Word(t.Name))
	case Rolled:
	}
	for tries := 0; ; tries++ {
		roll := t.Dice.RollOr(s, 0)
		if t.Dice.IsZero() {
			roll = s.Between(1, len(t.Rows))
		}
		if row := t.RowFor(roll); row != nil {
			return roll, row, nil
		}
		if !t.own || tries == 10_000 {
			return roll, nil, t.At.Errorf("%s has no row for a roll of %d", t.Name, roll)
		}
	}
}

// RowFor returns the row that a roll gives, or nil.
func (t *Table) RowFor(roll int) *Row {
	i := sort.Search(len(t.claims), func(i int) bool { return t.claims[i].High >= roll })
	if i == len(t.claims) || !t.claims[i].Has(roll) {
		return nil
	}
	return t.claims[i].row
}

// Nearest is RowFor, but a roll past either end gives the row at that end.
func (t *Table) Nearest(roll int) *Row {
	return t.RowFor(min(max(roll, t.claims[0].Low), t.claims[len(t.claims)-1].High))
}

// DiceText returns what is rolled on the table, or nothing if no one row is.
func (t *Table) DiceText() string {
	if t.Form == Rolled && t.Dice.IsZero() {
		return "1d" + strconv.Itoa(len(t.Rows))
	}
	return t.Dice.String()
}

// Odds returns the chance of each row as it is rolled, from 0 to 1. Entries have none.
func (t *Table) Odds() (chances []float64, err error) {
	chances = make([]float64, len(t.Rows))
	if t.Form == Chances {
		for i := 0; i < len(t.Rows) && err == nil; i++ {
			chances[i], err = t.Rows[i].ownChance()
		}
		return chances, err
	}
	shares, total := map[*Row]float64{}, 0.0
	if t.Dice.IsZero() || t.weighted {
		for _, c := range t.claims {
			shares[c.row] = float64(c.High - c.Low + 1)
			total += shares[c.row]
		}
	} else {
		outcomes, err := t.Dice.Outcomes()
		if err != nil {
			return nil, t.At.Wrap(err)
		}
		for _, outcome := range outcomes {
			shares[t.RowFor(outcome.Value)] += outcome.Chance
		}
		total = 1 - shares[nil] // a gap is rolled again
	}
	for i, row := range t.Rows {
		if shares[row] > 0 {
			chances[i] = shares[row] / total
		}
	}
	return chances, nil
}

// IsEven reports whether each row takes one face of one die, so that the table is no more than a list.
func (t *Table) IsEven() bool {
	faces, flat := t.faces()
	return t.Dice.IsZero() || flat && faces == len(t.Rows) && faces == len(t.claims) && t.claims[0].Low == 1 && t.claims[faces-1].High == faces
}

var oneDie = regexp.MustCompile(`^1?[dD]([0-9]+|%)$`)

// faces returns the sides of the table's die, if it has just one.
func (t *Table) faces() (int, bool) {
	match := oneDie.FindStringSubmatch(t.DiceText())
	if match == nil {
		return 0, false
	}
	sides, err := strconv.Atoi(strings.Replace(match[1], "%", "100", 1))
	return sides, err == nil && (sides != 66 || t.Dice.IsZero())
}

func (r *Row) ownChance() (float64, error) {
	var odds dice.Odds
	if text := r.Field("chance"); text != "" {
		if err := odds.UnmarshalText([]byte(text)); err != nil {
			return 0, r.At.Wrap(err)
		}
	}
	return odds.Chance()
}
