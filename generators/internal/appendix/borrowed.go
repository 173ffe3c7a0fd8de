package appendix

import (
	"fmt"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// partial holds some of the fields of a record that another pass defines and checks. It is not a struct, in which the
// others would be refused.
type partial[T any] [1]T

func (p *partial[T]) UnmarshalYAML(node *yaml.Node) error { return node.Decode(&p[0]) }

func part[T any](r table.Roller, row *table.Row) T { return table.Read[partial[T]](r, row)[0] }

// class is part of an entry of "classes".
type class struct {
	HitDie    dice.Expr `yaml:"hit-die"`
	SpellList string    `yaml:"spell-list"`
	Levels    []classLevel
}

type classLevel struct {
	HD            string
	THAC0         int
	Saves, Spells []int
}

func classOf(r table.Roller, id string) class { return part[class](r, r.Entry("classes", id)) }

func className(r table.Roller, id string) string {
	return table.Lookup[adventure.Noun](r, "class-names", id).Name
}

func (c class) at(level int) classLevel {
	if len(c.Levels) == 0 {
		return classLevel{}
	}
	return c.Levels[min(max(level, 1), len(c.Levels))-1]
}

// hitDice parts "4+1" into its dice and what is added.
func (l classLevel) hitDice() (count, plus int) {
	before, after, _ := strings.Cut(l.HD, "+")
	count, _ = strconv.Atoi(before)
	plus, _ = strconv.Atoi(after)
	return count, plus
}

// forHire is part of a row of "mercenaries" or "specialists".
type forHire struct {
	Hireling string
	Wage     dice.Expr
	Coin     string
}

type hirelingWords struct {
	Noun  adventure.Noun `yaml:",inline"`
	Notes string
}

// hire engages some of a kind of mercenary or specialist at the book's wage.
func hire(r table.Roller, id string, count int) adventure.Hireling {
	for _, list := range []string{"mercenaries", "specialists"} {
		for _, row := range r.Table(list).Rows {
			if terms := part[forHire](r, row); terms.Hireling == id {
				words, coin := part[hirelingWords](r, r.Entry("hireling-names", id)), adventure.GP
				if terms.Coin != "" {
					coin = table.Lookup[adventure.Money](r, "coin-values", terms.Coin)
				}
				wage := adventure.Money(terms.Wage.Roll(r.Stream)) * coin
				return adventure.Hireling{Noun: words.Noun, Count: count, Wage: wage, Notes: r.Fill(words.Notes, nil)}
			}
		}
	}
	r.Fail(fmt.Errorf("the domains appendix needs a wage for %q in mercenaries or specialists", id))
	return adventure.Hireling{}
}

func gold(pieces int) adventure.Money { return adventure.Money(pieces) * adventure.GP }

// isResident reports whether a site is a stronghold held by one of a class.
func isResident(r table.Roller, site *adventure.Site, class string) bool {
	return site != nil && site.Kind == adventure.StrongholdSite && len(site.Monsters) > 0 && site.Monsters[0].Name == className(r, class)
}
