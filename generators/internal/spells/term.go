package spells

import (
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/table"
)

// Term puts a figure, such as "touch", "2d6 turns" or "20 ft radius", in the module's language and units. One that is
// not among "spell-terms" is the referee's own words, and stands as it is.
func Term(r table.Roller, figure string) string {
	if figure == "" {
		return ""
	}
	amount, term := "", figure
	if figure[0] >= '0' && figure[0] <= '9' {
		amount, term, _ = strings.Cut(figure, " ")
	}
	row := r.Table("spell-terms").Entry(term)
	if row == nil {
		return r.Fill(figure, nil)
	}
	values := table.Values{"amount": amount}
	if unit := term[:min(len(term), 2)]; unit == "ft" || unit == "yd" {
		length, err := strconv.Atoi(amount)
		if err != nil {
			return r.Fill(figure, nil)
		}
		values["length"] = r.Measure(unit, length)
	}
	return strings.TrimSpace(r.Fill(row.Text(), values))
}
