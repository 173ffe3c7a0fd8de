package appendix

import (
	"errors"
	"maps"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// mostTries bounds the rolling of a character again until it will do.
const mostTries = 10_000

// effects is a row of an ability's table, or the sum of all six.
type effects struct {
	Melee, Damage, Missile, AC, HP, Languages int
	Prime                                     int   // added to any other ability, for experience
	Loads                                     []int // the most pounds at each of the rule set's moves
	// Says is figures that are only printed.
	Says table.Values
}

// xpBonus is a percentage that some scores earn.
type xpBonus struct {
	Percent int
	Least   adventure.Abilities
}

func scores(a adventure.Abilities) [6]int {
	return [6]int{a.Strength, a.Intelligence, a.Wisdom, a.Dexterity, a.Constitution, a.Charisma}
}

func meets(a, least adventure.Abilities, lowest int) bool {
	for i, score := range scores(a) {
		if score < max(scores(least)[i], lowest) {
			return false
		}
	}
	return true
}

// rollAbilities rolls whole sets, in order, until one suits the calling.
func rollAbilities(r table.Roller, c calling) adventure.Abilities {
	die, lowest := pregenRule[dice.Expr](r, "ability"), pregenRule[int](r, "lowest-ability")
	roll := func() int { return die.Roll(r.Stream) }
	for range mostTries {
		a := adventure.Abilities{Strength: roll(), Intelligence: roll(), Wisdom: roll(), Dexterity: roll(), Constitution: roll(), Charisma: roll()}
		if meets(a, c.Least, lowest) {
			return a
		}
	}
	r.Fail(errors.New("callings: the dice do not give the least abilities that one asks for"))
	return c.Least
}

func effectsOf(r table.Roller, a adventure.Abilities) effects {
	sum := effects{Says: table.Values{}}
	for i, name := range []string{"strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"} {
		e := table.Roll[effects](r, table.Column(name+"-effects", scores(a)[i]))
		sum.Melee, sum.Damage, sum.Missile = sum.Melee+e.Melee, sum.Damage+e.Damage, sum.Missile+e.Missile
		sum.AC, sum.HP, sum.Languages, sum.Prime = sum.AC+e.AC, sum.HP+e.HP, sum.Languages+e.Languages, sum.Prime+e.Prime
		sum.Loads = append(sum.Loads, e.Loads...)
		maps.Copy(sum.Says, e.Says)
	}
	return sum
}

// bonusFor returns the first of a calling's bonuses that is earned.
func bonusFor(c calling, a adventure.Abilities, prime int) int {
	a.Strength, a.Intelligence, a.Dexterity = a.Strength+prime, a.Intelligence+prime, a.Dexterity+prime
	for _, bonus := range c.Bonus {
		if meets(a, bonus.Least, 0) {
			return bonus.Percent
		}
	}
	return 0
}
