package creature

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// terms is a row of "mercenaries" or "specialists". Its wage is for a month, in gold unless it names a coin.
type terms struct {
	Hireling string
	Chance   dice.Odds
	Number   dice.Expr
	Wage     dice.Expr
	Coin     string
	Port     bool
}

// ForHire rolls who is to be had in a town, on "mercenaries" or "specialists".
func ForHire(r table.Roller, name string, port bool) (found []adventure.Hireling) {
	for _, row := range table.Rows[terms](r, name) {
		if r := r.Fork(); row.Chance.ComesUp(r.Stream, 1) && (port || !row.Port) && !row.isBarred(r) {
			found = append(found, row.engage(r, row.Number.RollOr(r.Stream, 1)))
		}
	}
	return found
}

// Hire engages some of a kind of mercenary or specialist at the book's wage.
func Hire(r table.Roller, id string, count int) adventure.Hireling {
	for _, name := range []string{"mercenaries", "specialists"} {
		for _, row := range table.Rows[terms](r, name) {
			if row.Hireling == id {
				return row.engage(r, count)
			}
		}
	}
	r.Fail(fmt.Errorf("the domains appendix needs a wage for %q in mercenaries or specialists", id))
	return adventure.Hireling{}
}

// isBarred reports whether a word of the id is a banned monster, as in goblin-wolf-rider.
func (t terms) isBarred(r table.Roller) bool {
	return slices.ContainsFunc(strings.Split(t.Hireling, "-"), func(word string) bool { return IsBanned(r, word) })
}

func (t terms) engage(r table.Roller, count int) adventure.Hireling {
	words, coin := hirelingWords(r, t.Hireling), adventure.GP
	if t.Coin != "" {
		coin = table.Lookup[adventure.Money](r, "coin-values", t.Coin)
	}
	wage := adventure.Money(t.Wage.Roll(r.Stream)) * coin
	return adventure.Hireling{Noun: words.Noun, Count: count, Wage: wage, Notes: r.Fill(words.Notes, nil)}
}

// hirelingWords lets a rule set describe a few specialists anew without restating every hireling.
func hirelingWords(r table.Roller, id string) named {
	if r.Has("specialist-names") && r.Table("specialist-names").Entry(id) != nil {
		return table.Lookup[named](r, "specialist-names", id)
	}
	return table.Lookup[named](r, "hireling-names", id)
}

// HirelingNoun returns what a kind of mercenary is called, or nothing if the rules have none such.
func HirelingNoun(r table.Roller, id string) adventure.Noun {
	return table.Read[named](r, r.Table("hireling-names").Entry(id)).Noun
}
