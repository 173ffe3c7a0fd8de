package generators

import (
	"errors"
	"fmt"
	"iter"
	"strconv"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// Throw is another way to roll on a table. A roll past either end of the table gives the row at that end.
type Throw struct {
	Die    dice.Expr // in place of the table's own
	Plus   int
	Unique bool // no result comes twice
}

// patience is how often a roll is made again, for a gap or a repeat.
const patience = 10_000

// on rolls on a table.
func (how Throw) on(r table.Roller, t *table.Table) (int, *table.Row) {
	roll, row := r.ThrowOn(t)
	if row == nil || how.Die.IsZero() && how.Plus == 0 {
		return roll, row
	}
	die := how.Die
	if die.IsZero() {
		die = t.Dice
	}
	for range patience {
		roll = die.RollAt(r.Stream, r.Where.Depth) + how.Plus
		if die.IsZero() {
			roll = r.Between(1, len(t.Rows)) + how.Plus
		}
		if row := t.Nearest(roll); row != nil {
			return roll, r.Followed(t, dice.Pick(r.Stream, row.Versions()))
		}
	}
	r.Fail(t.At.Errorf("%s has no row for a roll of %d", t.Name, roll))
	return roll, nil
}

// bag remembers what has been rolled. Each row comes once; after that, only rows that roll something new of their own.
type bag struct {
	rows    map[*table.Row]bool
	texts   map[string]bool
	isSpent bool // every row has come
}

func newBag() *bag { return &bag{rows: map[*table.Row]bool{}, texts: map[string]bool{}} }

// draw rolls until it has something new. word gives the text of a row.
func (b *bag) draw(r table.Roller, throw func() (int, *table.Row), word func(int, *table.Row) string) (Roll, error) {
	for tries := 0; tries < 2*patience && r.Err() == nil; tries++ {
		b.isSpent = b.isSpent || tries == patience
		n, row := throw()
		if b.rows[row] && !b.isSpent {
			continue
		}
		b.rows[row] = row != nil
		if text := word(n, row); !b.texts[text] {
			b.texts[text] = true
			return Roll{n, text}, nil
		}
	}
	if len(b.texts) == 1 {
		return Roll{}, errors.New("there is only one result; lower --count, or leave out --unique")
	}
	return Roll{}, fmt.Errorf("there are only %d different results; lower --count, or leave out --unique", len(b.texts))
}

// DiceRolls yields rolls of dice without end, at a dungeon level. It needs no tables.
func DiceRolls(seed, expression string, level int, how Throw) iter.Seq2[Roll, error] {
	expr, err := dice.Parse(expression)
	if err == nil && !how.Die.IsZero() {
		err = fmt.Errorf("--die is for a table, and %s is dice already", expression)
	}
	return func(yield func(Roll, error) bool) {
		root, drawn := new(table.Set).Roller(seed).At("roll"), newBag()
		endless(root, func(r table.Roller) (Roll, error) {
			throw := func() (int, *table.Row) { return expr.RollAt(r.Stream, level) + how.Plus, nil }
			if how.Unique && err == nil {
				return drawn.draw(r, throw, func(n int, _ *table.Row) string { return strconv.Itoa(n) })
			}
			n, _ := throw()
			return Roll{n, strconv.Itoa(n)}, err
		})(yield)
	}
}
