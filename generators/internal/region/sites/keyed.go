package sites

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

// keyedShare is the recipe's. A referee's realm may have a default of its own.
func (b *builder) keyedShare(recipe adventure.RegionRecipe) int {
	if recipe.Keyed == adventure.DefaultRecipe().Region.Keyed {
		return cmp.Or(b.realm.Keyed, recipe.Keyed)
	}
	return recipe.Keyed
}

// shuffledLand returns the hexes that may have a site, always in the same order.
func (b *builder) shuffledLand() []hex.Hex {
	return slices.DeleteFunc(dice.Shuffled(b.r.At("wilds").Stream, b.Added()), func(h hex.Hex) bool { return b.countryAt(h).Features == "" })
}

// thinWilds takes away sites beyond the heartland, down to the share. It comes before the roads, which lead to them.
func (b *builder) thinWilds() {
	if b.byBook {
		return
	}
	land := b.shuffledLand()
	for _, h := range slices.Backward(land) {
		if !b.inHeartland(h) && len(b.kinds)*100 > len(land)*b.keyed {
			delete(b.kinds, h)
		}
	}
}

// fillWilds keys more hexes, up to the share. The heartland and the roads get no more lairs.
func (b *builder) fillWilds() {
	if b.byBook {
		return
	}
	land := b.shuffledLand()
	for _, h := range land {
		if b.kinds[h] == "" && !b.isFixed(h) && len(b.kinds)*100 < len(land)*b.keyed {
			column := "wilds"
			if b.inHeartland(h) || b.roads.Has(h) {
				column = "heartland"
			}
			b.kinds[h] = adventure.SiteKind(b.at(h, "wilds").ID("wild-site#" + column))
		}
	}
}
