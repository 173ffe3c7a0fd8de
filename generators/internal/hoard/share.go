package hoard

import "github.com/delvepress/delvepress/internal/table"

// InFull returns a roller whose treasure is not scaled by the recipe, for values that have taken that into account.
func InFull(r table.Roller) table.Roller {
	r.Order.Treasure = nil
	return r
}

// share returns the recipe's percentage of an amount. A fraction is diced for, on a stream of its own, so that many
// small purses come to the right sum and nothing else in the hoard differs.
func share(r table.Roller, amount int) int {
	if r.Order.Treasure == nil || *r.Order.Treasure == 100 {
		return amount
	}
	return (amount**r.Order.Treasure + r.At("share").Below(100)) / 100
}
