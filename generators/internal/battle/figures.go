package battle

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/internal/table"
)

// Figures returns the cells of a panel of "battle-sheets", from the tables that the units are worked out on.
func Figures(r table.Roller, panel string) [][]string {
	switch panel {
	case "battle-values":
		return valueRows(r)
	case "battle-merits":
		return meritRows(r)
	case "battle-tactics":
		return table.Rows[[]string](r, panel)
	case "battle-odds":
		return oddsRows(r)
	case "battle-modifiers":
		return modifierRows(r)
	case "battle-results":
		return resultRows(r)
	}
	return nil
}

// span writes the numbers from one up to the next, or with no end if that is not above it.
func span(from, next int) string {
	switch {
	case next <= from:
		return strconv.Itoa(from) + "+"
	case next == from+1:
		return strconv.Itoa(from)
	}
	return strconv.Itoa(from) + "–" + strconv.Itoa(next-1)
}

func valueRows(r table.Roller) (rows [][]string) {
	grades := table.Rows[grade](r, "battle-values")
	for i, g := range grades {
		next := grades[min(i+1, len(grades)-1)].Dice
		dice := span(g.Dice, next)
		if g.Dice == 0 {
			dice = line(r, "under", next)
		}
		rows = append(rows, []string{r.Line("battle-value-names", g.Value, nil), dice, strconv.Itoa(g.Quality), signed(g.Bonus)})
	}
	return rows
}

func meritRows(r table.Roller) (rows [][]string) {
	text := func(trait string) string {
		return r.Fill(table.Lookup[wording](r, "battle-merit-names", trait).Text, nil)
	}
	for _, m := range table.Rows[merit](r, "battle-merits") {
		rows = append(rows, []string{text(m.Trait), line(r, "percent", m.Percent)})
	}
	return append(rows, []string{text(fast), ""})
}

// oddsRows sets the second half of the odds beside the first.
func oddsRows(r table.Roller) [][]string {
	all := table.Rows[odds](r, "battle-odds")
	rows := make([][]string, (len(all)+1)/2)
	for i, o := range all {
		ratio := strconv.Itoa(o.Halves / 2)
		if o.Halves%2 != 0 {
			ratio = line(r, "half", o.Halves/2)
		}
		rows[i%len(rows)] = append(rows[i%len(rows)], ratio, signed(o.Bonus))
	}
	return rows
}

func modifierRows(r table.Roller) (rows [][]string) {
	for _, row := range r.Table("battle-modifiers").Rows {
		text := r.Fill(table.Lookup[wording](r, "battle-modifier-names", row.Key).Text, nil)
		rows = append(rows, []string{text, signed(table.Read[int](r, row))})
	}
	return rows
}

func resultRows(r table.Roller) (rows [][]string) {
	all := table.Rows[result](r, "battle-results")
	for i, outcome := range all {
		margin := span(outcome.Margin, all[min(i+1, len(all)-1)].Margin)
		rows = append(rows, slices.Concat([]string{margin}, outcome.Winner.cells(r, "advances"), outcome.Loser.cells(r, "retreats")))
	}
	return rows
}

func (f fate) cells(r table.Roller, way string) []string {
	losses := line(r, "percent", f.Losses)
	if f.Exhausted {
		losses += "*"
	}
	if f.Routs {
		way = "routs"
	} else if f.Moves == 0 {
		way = "stays"
	}
	return []string{losses, line(r, way, f.Moves)}
}
