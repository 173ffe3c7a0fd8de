package sites

import (
	"slices"

	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// The map draws no pines below the first of these elevations, and more pines than other trees above the second.
const (
	broadleafBelow = 1000
	pinesAbove     = 2000
)

// smallVillage is the most people that one has.
const smallVillage = 200

// factsAt returns what is true of a hex, once its ground, rivers and roads are written out.
func (b *builder) factsAt(h hex.Hex) *table.Facts {
	f := facts.OfHex(b.out, b.terrainAt(h))
	id, climate, elevation := h.String(), b.out.Climate, b.hexAt(h).Elevation
	crosses := func(course []string) bool { return slices.Contains(course, id) }
	onLand := b.realm.Solid == ""
	harsh := f.Has("desert") || f.Has("jungle") || f.Has("arctic")
	f.Note("river", onLand && slices.ContainsFunc(b.out.Rivers, crosses))
	f.Note("road", onLand && slices.ContainsFunc(b.out.Roads, crosses))
	f.Note("shore", b.Touches(h, terrain.Water))
	f.Note("mild", climate == "temperate" && !harsh && b.out.World == nil)
	if f.Has("woods") && climate != "tropical" {
		f.Note("pines", climate == "arctic" || elevation > pinesAbove)
		f.Note("broadleaf", climate != "arctic" && elevation <= broadleafBelow)
	}
	return f
}

// factsOf returns those of a stretch of country, which goes by its hex of middle height.
func (b *builder) factsOf(stretch []hex.Hex) *table.Facts {
	rising := slices.SortedStableFunc(slices.Values(stretch), func(p, q hex.Hex) int { return b.hexAt(p).Elevation - b.hexAt(q).Elevation })
	return b.factsAt(rising[len(rising)/2])
}
