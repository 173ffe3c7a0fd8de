package creature

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// byShare repeats the rows of a referee's table so that one die gives their odds: exactly if a common die can, and
// otherwise as nearly as a d20 can. Of more than twenty rows, twenty are drawn by their odds.
func byShare(r table.Roller, t *table.Table) []*table.Row {
	const whole = 36 * 100 * 7 * 11 // parts, so that the usual odds are whole numbers
	chances, err := t.Odds()
	r.Fail(err)
	var rows []*table.Row
	var shares []int
	total := 0
	for i, chance := range chances {
		if share := int(math.Round(chance * whole)); share > 0 && t.Rows[i].IsResult() {
			rows, shares = append(rows, t.Rows[i]), append(shares, share)
			total += share
		}
	}
	if total == 0 {
		r.Fail(t.At.Errorf("%s has no monsters", t.Name))
		return nil
	}
	faces := 20
	for _, sides := range []int{20, 12, 10, 8, 6, 4} {
		if !slices.ContainsFunc(shares, func(share int) bool { return share*sides%total != 0 }) {
			faces = sides
		}
	}
	var printed []*table.Row
	for i, count := range apportion(r.Stream, shares, total, faces) {
		printed = append(printed, slices.Repeat(rows[i:i+1], count)...)
	}
	return printed
}

// apportion divides a die's faces between shares. Each has one at least, if there are enough.
func apportion(s *dice.Stream, shares []int, total, faces int) []int {
	counts := make([]int, len(shares))
	if len(shares) > faces {
		passed := s.Between(0, total-1)
		for i, share := range shares {
			passed += share * faces
			counts[i], passed = passed/total, passed%total
		}
		return counts
	}
	for i := range counts {
		counts[i] = 1
	}
	for range faces - len(shares) {
		neediest := 0
		for i := range counts {
			if shares[i]*faces-counts[i]*total > shares[neediest]*faces-counts[neediest]*total {
				neediest = i
			}
		}
		counts[neediest]++
	}
	return counts
}
