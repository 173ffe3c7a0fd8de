package hoard

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Chief rolls one of the treasures that the books leave to the referee: a room's, made up to at least so many gold
// pieces with coin, gems and jewellery. Most of it can be carried.
func Chief(r table.Roller, depth, gp int, magic bool) *adventure.Hoard {
	p := Pile{Hoard: *ByDepth(r.Fork(), depth)}
	Temper(r, &p.Hoard, depth)
	if magic && len(p.Items) == 0 {
		var found Pile
		found.RollTable(r.Fork(), "map-cache-magic", depth)
		p.Items = found.Items[:min(len(found.Items), 1)]
	}
	lacking := gp - int(p.Value/adventure.GP)
	if lacking <= 0 {
		return p.Appraised(r)
	}
	r = InFull(r) // the sum asked for is the recipe's share already
	designs := r.Fork().Dealer()
	for _, worth := range shares(r, lacking*2/5) {
		name := r.Table(table.Column("jewellery-names", worth)).Name
		p.Jewellery = append(p.Jewellery, valuable(r, table.Next[adventure.Noun](designs, r, name), worth))
		lacking -= worth
	}
	stones := r.Between(3, 8)
	if worth := rounded(lacking * 3 / 5 / stones); worth >= 10 {
		gem := valuable(r, table.Roll[adventure.Noun](r, table.Column("gem-names", worth)), worth)
		p.Gems = append(p.Gems, slices.Repeat([]adventure.Valuable{gem}, stones)...)
		lacking -= worth * stones
	}
	p.Coins.GP += (lacking + 9) / 10 * 10
	return p.Appraised(r)
}

// shares parts a sum among a few pieces, each about half as dear as the last.
func shares(r table.Roller, gp int) (worths []int) {
	for pieces := r.Between(2, 4); pieces > 0 && gp >= 200; pieces-- {
		worth := rounded(gp * r.Between(45, 65) / 100)
		worths, gp = append(worths, worth), gp-worth
	}
	return worths
}

// rounded keeps the first two figures of a price, in tens at least.
func rounded(gp int) int {
	step := 10
	for gp/step >= 100 {
		step *= 10
	}
	return gp / step * step
}
