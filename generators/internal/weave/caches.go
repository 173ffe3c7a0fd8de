package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// buryCaches places, for some rooms, the treasures that the book leaves to the referee: one in each hidden room that
// the dice left poor, unless it has been looted, the dungeon's first with a map, and one at the end of every map.
func (w weaver) buryCaches(r table.Roller, rooms []*adventure.Room, looted bool) {
	var principal []adventure.Cache
	for _, room := range rooms {
		if w.IsHidden(room.ID) && room.Hoard == nil && room.Stock != adventure.Placed && room.State == "" && !looted && !isCached(w.module, room.ID) {
			r, depth := r.At(room.ID), w.Level(room.ID).Depth
			cache := adventure.Cache{At: room.ID, Hoard: *hoard.ByDepth(r, depth+1)}
			if !adventure.OrderOf(w.module.Recipe, w.Dungeon).IsPlain() {
				hoard.Temper(r, &cache.Hoard, depth)
			}
			if principal == nil && len(w.module.Recipe.Changes) == 0 {
				cache.Hoard.Maps = append(cache.Hoard.Maps, hoard.Map(r, table.Lookup[string](r, "dungeon-rules", "principal-map"), depth))
			}
			hoard.Pack(r, w.dealer, &cache.Hoard)
			principal = append(principal, cache)
		}
	}
	w.module.Caches = append(w.module.Caches, principal...)
	for _, cache := range principal {
		w.followMaps(r, cache.At, cache.Hoard.Maps)
	}
	for _, room := range rooms {
		for _, h := range []*adventure.Hoard{room.Hoard, room.Carried} {
			if h != nil {
				w.followMaps(r, room.ID, h.Maps)
			}
		}
	}
}

// followMaps moves each map's cache out into the region or, with no region, to a room no higher than the map's, and
// guarded, as the book asks, if one is.
func (w weaver) followMaps(r table.Roller, foundIn string, maps []adventure.TreasureMap) {
	for i := range maps {
		r := r.Fork()
		if maps[i].Cache == nil { // it was buried before a change
			continue
		}
		if w.Hex != "" && w.module.Region != nil {
			buryOutdoors(r, w.dealer, w.module, foundIn, w.module.Region.Grid().At(w.Hex), &maps[i], nil)
			continue
		}
		cached := cachedPlaces(w.module)
		unused := func(room *adventure.Room) bool {
			return room.Hoard == nil && room.ID != foundIn && room.Stock != adventure.Placed && !cached[room.ID]
		}
		room := preferably(r, routes.Keyed(w.Levels[w.LevelIndex(foundIn):]...),
			func(room *adventure.Room) bool { return !isEmpty(room) && unused(room) }, unused)
		bury(r.In(facts.OfRoom(w.Map, room)), w.dealer, w.module, &maps[i], adventure.Cache{At: room.ID, Map: foundIn}, "cache-hiding")
	}
}

// buryOutdoors moves a map's cache to a hex a few days from where the map is found: a wild site if there is one.
func buryOutdoors(r table.Roller, dealer *table.Dealer, module *adventure.Module, foundIn string, near hex.Hex, m *adventure.TreasureMap, barred func(hex.Hex) bool) {
	if m.Cache == nil { // as above
		return
	}
	region := module.Region
	grid := region.Grid()
	unfitness := func(h hex.Hex) int {
		switch there := region.Hexes[grid.Index(h)]; {
		case there.Terrain == adventure.Unmapped:
			return 5
		case barred != nil && barred(h):
			return 5
		case h == near || there.Terrain == "water":
			return 4
		case there.Site == nil:
			return 2
		case there.Site.Kind.IsSettled() || there.Site.Kind == adventure.DungeonSite:
			return 3
		case there.Site.Hoard != nil:
			return 1
		}
		return 0
	}
	within := dice.Shuffled(r.Stream, grid.Spread(near, func(h hex.Hex) bool { return hex.Distance(h, near) <= 7 }))
	at := slices.MinFunc(within, func(a, b hex.Hex) int { return unfitness(a) - unfitness(b) })
	r = r.In(facts.OfHex(region, region.Hexes[grid.Index(at)].Terrain))
	bury(r, dealer, module, m, adventure.Cache{At: at.String(), Map: foundIn}, "cache-hiding-"+region.Realm)
}

// bury moves a map's hoard into a cache.
func bury(r table.Roller, dealer *table.Dealer, module *adventure.Module, m *adventure.TreasureMap, cache adventure.Cache, hidings string) {
	cache.Hoard = *m.Cache
	hoard.Hide(r, dealer, &cache.Hoard, hidings)
	module.Caches = append(module.Caches, cache)
	m.To, m.Cache = cache.At, nil
}
