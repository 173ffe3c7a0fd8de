package sites

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// Grow adds land to some sides of a module's region and stocks it, and returns the ids of the new hexes. It hands each to
// stocked, as Build does.
func Grow(r table.Roller, dealer *table.Dealer, m *adventure.Module, asked adventure.Extend, stocked func(*adventure.Hex)) ([]string, error) {
	region := m.Region
	wide, added, err := widened(region, asked)
	if err != nil {
		return nil, err
	}
	b := NewRestocker(r, dealer, region).builder
	b.byBook, b.kinds = m.Recipe.Region.Terrain == "book", map[hex.Hex]adventure.SiteKind{}
	for _, f := range region.Features {
		b.named[f.Name] = true
	}
	b.seed = m.Seed
	b.widen(wide, added)
	b.keyed = b.keyedSoFar(m.Recipe.Region)
	b.growGround()
	found := b.rollFeatures()
	b.threadRivers(found)
	b.placeSites(found)
	b.thinWilds()
	b.growRoads(found, m.Recipe.Region.Map != "")
	b.exportAdded(found)
	b.fillWilds()
	b.stockSites()
	b.growFeatures()
	for _, h := range added {
		stocked(b.hexAt(h))
	}
	b.growTravel()
	return ids(added), r.Err()
}

// widen moves the land and the region's hexes onto a larger grid.
func (b *builder) widen(wide hex.Grid, added []hex.Hex) {
	old, hexes := b.Grid, b.out.Hexes
	b.Elevation = map[hex.Hex]int{}
	for i, h := range old.All() {
		if b.Elevation[h] = hexes[i].Elevation; hexes[i].Terrain == adventure.Unmapped {
			b.Ground[h] = terrain.Unmapped
		}
	}
	for _, river := range b.out.Rivers {
		b.Rivers = append(b.Rivers, old.Course(river))
	}
	b.Land = b.Widen(wide, added)
	b.out.Width, b.out.Height, b.out.Hexes = wide.Width, wide.Height, nil
	if wide.West+wide.North > 0 {
		b.out.Origin = wide.First().String()
	}
	for _, h := range wide.All() {
		out := adventure.Hex{ID: h.String(), Terrain: adventure.Unmapped}
		if old.Has(h) {
			out = hexes[old.Index(h)]
		}
		b.out.Hexes = append(b.out.Hexes, out)
	}
}

// keyedSoFar is the percentage of the old far country that has a site, which another release may have stocked. If there is
// too little of it to go by, or it is the referee's own, it is the recipe's.
func (b *builder) keyedSoFar(recipe adventure.RegionRecipe) int {
	const enough = 100
	far := slices.DeleteFunc(b.All(), func(h hex.Hex) bool { return !b.IsKept(h) || b.inHeartland(h) || b.countryAt(h).Features == "" })
	hexes := len(far)
	if hexes < enough || recipe.Map != "" {
		return b.keyedShare(recipe)
	}
	return 100 * len(slices.DeleteFunc(far, func(h hex.Hex) bool { return b.hexAt(h).Site == nil })) / hexes
}

func (b *builder) growGround() {
	r := b.r.At("terrain")
	switch {
	case b.byBook:
		b.GrowByBook(r.Stream, b.nextByBook)
	case b.realm.Solid != "":
		b.GrowArchipelago(r.Stream, b.realm.Solid, b.realm.Fringe, b.realm.Hazard)
	default:
		b.GrowNatural(r.Stream, b.shares(r))
	}
}

// growRoads carries the old roads on, and joins the new settlements to them. A new road keeps clear of the old wilds and
// rivers if it can, and off the referee's own map unless that had no roads.
func (b *builder) growRoads(found map[hex.Hex]feature, drawn bool) {
	const detour = 40
	fords := map[hex.Hex]bool{}
	for _, h := range b.All() {
		fords[h] = found[h].Ford || b.hexAt(h).Crossing != ""
	}
	b.roads = terrain.NewRoads(b.Land, b.home, fords, func(h hex.Hex) int {
		cost, old := b.countryAt(h).Road, b.hexAt(h)
		switch {
		case cost == 0:
			return hex.Blocked
		case !b.IsKept(h) || b.roads.Has(h):
			return cost
		case old.Site != nil && old.Site.Kind == adventure.LairSite:
			return cost + 5*detour
		case drawn || b.realm.Crossing == "" && b.HasRiver(h) && !fords[h]:
			return cost + detour
		}
		return cost
	})
	b.roads.Keep(b.courses(b.out.Roads), drawn)
	b.roads.CarryOn(func(h hex.Hex) bool { return b.kinds[h].IsSettled() })
	b.joinSettlements(found)
}

// exportAdded is export for the new hexes. An old one changes only if a new road must ford its river.
func (b *builder) exportAdded(found map[hex.Hex]feature) {
	for _, road := range b.roads.Courses[len(b.out.Roads):] {
		b.out.Roads = append(b.out.Roads, ids(road))
		for _, h := range road {
			if out := b.hexAt(h); b.IsKept(h) {
				out.Crossing = cmp.Or(out.Crossing, b.exported(h, feature{}).Crossing)
			}
		}
	}
	for _, h := range b.Added() {
		*b.hexAt(h) = b.exported(h, found[h])
	}
	b.out.Rivers = [][]string{}
	for _, river := range b.Rivers {
		b.out.Rivers = append(b.out.Rivers, ids(river))
	}
}

// growFeatures lets each old wood, range, sea and river keep its name where it runs on, and names the rest.
func (b *builder) growFeatures() {
	r := b.r.At("names")
	for _, stretch := range b.Stretches() {
		kind := b.featureKind(stretch)
		isKind := func(other string) bool {
			return other == b.terrainAt(stretch[0]) || b.Ground[stretch[0]] == terrain.Water && (other == "sea" || other == "lake")
		}
		if slices.ContainsFunc(stretch, b.isAdded) && !b.lengthen(stretch, isKind) && kind != "" {
			b.nameFeature(r, kind, stretch)
		}
	}
	taken := map[string]bool{}
	for _, river := range b.Rivers {
		own := slices.DeleteFunc(slices.Clone(river), func(h hex.Hex) bool { return taken[h.String()] || !b.HasRiver(h) })
		for _, h := range own {
			taken[h.String()] = true
		}
		isFlow := func(kind string) bool { return kind == b.realm.Flow }
		if slices.ContainsFunc(own, b.isAdded) && !b.lengthen(own, isFlow) {
			b.nameFeature(r, b.realm.Flow, own)
		}
	}
}

func (b *builder) isAdded(h hex.Hex) bool { return !b.IsKept(h) }

// lengthen gives each new hex among some to the nearest old feature that lies among them, if there is one.
func (b *builder) lengthen(hexes []hex.Hex, isKind func(string) bool) bool {
	among, owner := map[hex.Hex]bool{}, map[hex.Hex]int{}
	for _, h := range hexes {
		among[h] = true
	}
	var reached []hex.Hex
	for i, f := range b.out.Features {
		for _, h := range b.Course(f.Hexes) {
			if among[h] && b.IsKept(h) && isKind(f.Kind) {
				owner[h], reached = i, append(reached, h)
				delete(among, h)
			}
		}
	}
	for n := 0; n < len(reached); n++ {
		for _, h := range reached[n].Around() {
			if among[h] {
				owner[h], reached = owner[reached[n]], append(reached, h)
				delete(among, h)
			}
		}
	}
	for _, h := range hexes {
		if i, owned := owner[h]; owned && !b.IsKept(h) {
			b.out.Features[i].Hexes = append(b.out.Features[i].Hexes, h.String())
		}
	}
	return reached != nil
}
