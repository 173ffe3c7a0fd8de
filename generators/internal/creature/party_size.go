package creature

import "github.com/delvepress/delvepress/internal/table"

// forParty scales a number met outside a lair, if the referee's party is smaller or larger than the book's numbers suit.
func forParty(r table.Roller, number int) int {
	size := r.Order.Party
	if size == 0 {
		return number
	}
	least, most := table.Lookup[int](r, "party-size", "least"), table.Lookup[int](r, "party-size", "most")
	suited := max(min(max(size, least), most), 1)
	return max((2*number*size+suited)/(2*suited), 1)
}
