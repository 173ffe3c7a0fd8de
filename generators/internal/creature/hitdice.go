package creature

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// hitDice is 4, 4+1, 1-1, 1/2 or 1hp, and a star for each special ability that earns experience.
type hitDice struct {
	dice, plus, stars int
	fraction          string // halfDie or onePoint, in place of dice
}

const (
	halfDie  = "1/2"
	onePoint = "1hp"
)

func (h *hitDice) UnmarshalText(text []byte) error {
	count, plus := strings.TrimRight(string(text), "*"), "0"
	if *h = (hitDice{stars: len(text) - len(count)}); count == halfDie || count == onePoint {
		h.fraction = count
		return nil
	}
	if i := strings.IndexAny(count, "+-"); i > 0 {
		count, plus = count[:i], count[i:]
	}
	var countErr, plusErr error
	h.dice, countErr = strconv.Atoi(count)
	h.plus, plusErr = strconv.Atoi(plus)
	if countErr != nil || plusErr != nil || h.dice < 1 || h.dice > 1000 {
		return fmt.Errorf("bad hit dice %q: write them like 3, 4+1, 1-1 or 1/2", text)
	}
	return nil
}

func (h hitDice) String() string {
	text := cmp.Or(h.fraction, strconv.Itoa(h.dice))
	if h.plus != 0 {
		text += fmt.Sprintf("%+d", h.plus)
	}
	return text + strings.Repeat("*", h.stars)
}

// roll returns hit points for so many creatures, highest first. ownDie, if given, stands for the rules' hit die, and
// perDie, if not 0, for what it rolls.
func (h hitDice) roll(r table.Roller, count int, ownDie dice.Expr, perDie int) []int {
	if h == (hitDice{}) {
		return []int{}
	}
	die, perDie := h.die(r, ownDie, perDie)
	totals := make([]int, count)
	for i := range totals {
		total := h.plus
		for range max(h.dice, 1) {
			total += cmp.Or(perDie, die.Roll(r.Stream))
		}
		totals[i] = max(total, 1)
	}
	return highestFirst(totals)
}

// most returns the best that roll can give.
func (h hitDice) most(r table.Roller, ownDie dice.Expr, perDie int) int {
	die, perDie := h.die(r, ownDie, perDie)
	return max(h.plus+max(h.dice, 1)*cmp.Or(perDie, die.Max()), 1)
}

// die returns what is rolled for each hit die, and what stands for the roll if that is not 0.
func (h hitDice) die(r table.Roller, ownDie dice.Expr, perDie int) (dice.Expr, int) {
	switch h.fraction {
	case onePoint:
		perDie = 1
	case halfDie:
		ownDie = Rule[dice.Expr](r, "half-hit-die")
	}
	return cmp.Or(ownDie, Rule[dice.Expr](r, "hit-die")), perDie
}

func highestFirst(hp []int) []int {
	slices.SortFunc(hp, func(a, b int) int { return b - a })
	return hp
}

// award is a row of "monster-xp".
type award struct{ XP, Star int }

// xp reads "monster-xp", past whose last row each die adds xp-per-die to both figures. Rules without that table give
// xp-per-die for every die.
func (h hitDice) xp(r table.Roller) int {
	perDie := Rule[int](r, "xp-per-die")
	if !r.Has("monster-xp") {
		if h.fraction != "" {
			return perDie / 2
		}
		return perDie * h.dice
	}
	awards, row := r.Table("monster-xp"), h.dice
	if h.dice == 1 && h.plus < 0 {
		row = 0
	}
	for row > 0 && awards.Entry(strconv.Itoa(row)) == nil {
		row--
	}
	key, extra := strconv.Itoa(row), 0
	if h.plus > 0 && awards.Entry(key+"+") != nil {
		key += "+"
	}
	if row > 0 {
		extra = (h.dice - row) * perDie
	}
	a := table.Lookup[award](r, "monster-xp", key)
	return a.XP + extra + h.stars*(a.Star+extra)
}

// thac0 reads the monsters' attack table, whose row 0 is for one die or less and row 1 for anything short of two.
func (h hitDice) thac0(r table.Roller) int {
	row := h.dice
	switch {
	case h.dice == 1 && h.plus <= 0 || h.dice == 2 && h.plus < 0:
		row--
	case h.plus > 0 && Rule[bool](r, "plus-attacks-as-a-die"):
		row++
	}
	return table.Lookup[int](r, "monster-thac0", strconv.Itoa(min(row, len(r.Table("monster-thac0").Rows)-1)))
}
