// Package battle works out the tables of mass combat, and a unit for each armed force of a module.
package battle

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// grade is a row of "battle-values".
type grade struct {
	Value                string
	Dice, Quality, Bonus int
}

// merit is a row of "battle-merits" or, with a Modifier, of "battle-edges".
type merit struct {
	Trait, Modifier string
	Percent         int
}

// odds is a row of "battle-odds".
type odds struct{ Halves, Bonus int }

// result is a row of "battle-results", which holds from its Margin up to the next.
type result struct {
	Margin        int
	Winner, Loser fate
}

type fate struct {
	Losses, Moves    int
	Exhausted, Routs bool
}

// wording is a merit or a modifier as a table gives it, and as a card does.
type wording struct{ Text, Short string }

func rule[T any](r table.Roller, key string) T { return table.Lookup[T](r, "battle-rules", key) }

func line(r table.Roller, key string, count int) string {
	return r.Line("battle-lines", key, table.Values{"count": strconv.Itoa(count)})
}

func modifier(r table.Roller, id string) adventure.Modifier {
	return adventure.Modifier{
		When:  r.Fill(table.Lookup[wording](r, "battle-modifier-names", id).Short, nil),
		Bonus: table.Lookup[int](r, "battle-modifiers", id),
	}
}

func signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }
