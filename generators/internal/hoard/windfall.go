package hoard

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Temper takes the dearest gems and jewellery from a rolled hoard, until it is no windfall at its depth or has none left.
// Coins stay, since their weight is a check on them. What a referee's own table gave is left alone.
func Temper(r table.Roller, h *adventure.Hoard, depth int) {
	if h == nil || isOwn(r, h) {
		return
	}
	most := adventure.Money(share(r, depth*table.Lookup[int](r, "fair-danger", "windfall"))) * adventure.GP
	if h.Value <= most {
		return
	}
	p := Pile{Hoard: *h}
	kept := 0
	if p.Coins == (adventure.Coins{}) { // a lone great jewel is better than an empty chest
		kept = 1
	}
	for p.Value > most && len(p.Gems)+len(p.Jewellery) > kept {
		dearest := &p.Jewellery
		if len(p.Jewellery) == 0 || len(p.Gems) > 0 && p.Gems[0].Value > p.Jewellery[0].Value {
			dearest = &p.Gems
		}
		p.Value -= (*dearest)[0].Value
		*dearest = (*dearest)[1:]
	}
	*h = *p.Appraised(r)
}

func isOwn(r table.Roller, h *adventure.Hoard) bool {
	if h.Type != "" {
		row := r.Entry("treasure-types", h.Type)
		return row != nil && row.Own
	}
	return slices.ContainsFunc(r.Table("dungeon-treasure").Rows, func(row *table.Row) bool { return row.Own })
}
