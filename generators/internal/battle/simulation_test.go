package battle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
)

// The tactics, in the order of their table.
const (
	attack = iota
	envelop
	breakThrough
	trap
	withdraw
	hold
	anyOffence // one of the first four, afresh for each fight
)

// army is a side of one unit. Its value is a row of that table.
type army struct {
	value, size, tactic, bonus int
	walled, exhausted          bool
}

// field fights battles from the printed sheets alone, as a referee would.
type field struct {
	sheets
	dice *dice.Stream
}

func (f field) roll(own, foe army, cell string) int {
	counted := func(a army) int {
		if a.walled {
			return 4 * a.size
		}
		return a.size
	}
	total := f.dice.Between(1, 100) + number(f.sheets["values"].Rows[own.value][2]) + number(cell) + own.bonus + f.odds(counted(own), counted(foe))
	if own.value >= foe.value+2 {
		total += f.modifier("Value two")
	}
	if own.exhausted {
		total += f.modifier("Exhausted")
	}
	if own.walled {
		total += f.modifier("Defends a citadel")
	}
	return total
}

// suffer applies a result, and reports whether the army has lost the field.
func (a *army) suffer(losses, ground, cell string) (gone bool) {
	percent := number(losses)
	if a.walled {
		percent /= 2
	}
	percent += 10*strings.Count(cell, "†") - 10*strings.Count(cell, "°")
	a.size -= (a.size*min(max(percent, 0), 100) + 99) / 100
	a.exhausted = a.exhausted || strings.HasSuffix(losses, "*")
	return a.size == 0 || !a.walled && (ground == "routs" || strings.HasPrefix(ground, "retreats"))
}

// fight is one roll between two armies. It returns which of them have lost the field.
func (f field) fight(sides *[2]army) (gone [2]bool) {
	var tactics, totals [2]int
	var cells [2]string
	for i, a := range sides {
		if tactics[i] = a.tactic; a.tactic == anyOffence {
			tactics[i] = f.dice.Below(4)
		}
	}
	for i := range sides {
		cells[i] = f.sheets["tactics"].Rows[tactics[i]][1+tactics[1-i]]
		totals[i] = f.roll(sides[i], sides[1-i], cells[i])
	}
	winner := 0
	if totals[1] > totals[0] {
		winner = 1
	}
	var result []string
	for _, row := range f.sheets["results"].Rows {
		if number(row[0]) <= totals[winner]-totals[1-winner] {
			result = row
		}
	}
	gone[winner] = sides[winner].suffer(result[1], result[2], cells[winner])
	gone[1-winner] = sides[1-winner].suffer(result[3], result[4], cells[1-winner])
	return gone
}

// wins returns the percentage of battles after which the first army alone has the field.
func (f field) wins(first, second army) int {
	battles, won := sample.Size(10_000), 0
	for range battles {
		sides, gone := [2]army{first, second}, [2]bool{}
		for !gone[0] && !gone[1] {
			gone = f.fight(&sides)
		}
		if !gone[0] {
			won++
		}
	}
	return won * 100 / battles
}

func (f field) expect(t *testing.T, what string, first, second army, least, most int) {
	t.Helper()
	percent := f.wins(first, second)
	t.Logf("%s: %d%%", what, percent)
	if percent < least || percent > most {
		t.Errorf("%s: %d%% of battles won, want %d to %d", what, percent, least, most)
	}
}

func TestTheHouseTablesBehaveAsTheBookSays(t *testing.T) {
	f := field{printed(t, "en"), dice.NewStream("battles")}
	troops := func(value, size int) army { return army{value: value, size: size, tactic: anyOffence} }
	line := troops(1, 1000)

	t.Run("the better and larger usually win", func(t *testing.T) {
		f.expect(t, "equals", line, line, 43, 57)
		for value := 1; value < len(f.sheets["values"].Rows); value++ {
			f.expect(t, f.sheets["values"].Rows[value][0]+" against the level below", troops(value, 1000), troops(value-1, 1000), 62, 88)
		}
		f.expect(t, "three to two", troops(1, 1500), line, 58, 80)
		f.expect(t, "two to one", troops(1, 2000), line, 72, 92)
		f.expect(t, "better and two to one", troops(2, 2000), line, 88, 99)
		f.expect(t, "Solid against three times as many Poor", troops(3, 1000), troops(1, 3000), 45, 72)
	})

	t.Run("each tactic has its counter", func(t *testing.T) {
		using := func(tactic int) army { return army{value: 1, size: 1000, tactic: tactic} }
		rows, beaten, beating := f.sheets["tactics"].Rows, []int{}, []int{}
		for _, pair := range [][2]int{ // as the book describes them
			{attack, hold}, {attack, withdraw}, {envelop, attack}, {trap, attack}, {envelop, hold}, {breakThrough, envelop},
			{breakThrough, withdraw}, {breakThrough, hold}, {trap, breakThrough}, {withdraw, trap}, {hold, trap},
		} {
			f.expect(t, fmt.Sprintf("%s against %s", rows[pair[0]][0], rows[pair[1]][0]), using(pair[0]), using(pair[1]), 55, 90)
			beating, beaten = append(beating, pair[0]), append(beaten, pair[1])
		}
		for tactic, row := range rows {
			if !slices.Contains(beaten, tactic) || !slices.Contains(beating, tactic) {
				t.Errorf("%s has no counter, or counters nothing", row[0])
			}
			if !strings.Contains(rows[breakThrough][1+tactic], "†") {
				t.Errorf("breaking through is cheap against %s", row[0])
			}
		}
		for _, c := range []struct {
			own, foe int
			mark     string
		}{{envelop, attack, "†"}, {hold, attack, "°"}, {withdraw, hold, "–"}, {hold, withdraw, "–"}} {
			if cell := rows[c.own][1+c.foe]; !strings.Contains(cell, c.mark) {
				t.Errorf("%s against %s is %s, want %s", rows[c.own][0], rows[c.foe][0], cell, c.mark)
			}
		}
	})

	t.Run("walls count", func(t *testing.T) {
		garrison := army{value: 1, size: 1000, tactic: hold, bonus: f.modifier("Defends,")}
		f.expect(t, "in the open against three to one", garrison, troops(1, 3000), 0, 35)
		garrison.walled, garrison.bonus = true, 0
		f.expect(t, "behind walls against three to one", garrison, troops(1, 3000), 80, 100)
		besiegers := troops(1, 3000)
		besiegers.bonus = 20 * f.modifier("For each week")
		f.expect(t, "after twenty weeks of siege", garrison, besiegers, 15, 75)
	})
}
