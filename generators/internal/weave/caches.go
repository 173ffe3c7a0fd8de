package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// buryCaches places the treasures that the book leaves to the referee: one in each hidden room that the dice left
// poor, the first of them with a map, and one at the end of every map.
func (w weaver) buryCaches(r table.Roller) {
	var principal []adventure.Cache
	for _, room := range w.rooms {
		if w.IsHidden(room.ID) && room.Hoard == nil {
			r, depth := r.At(room.ID), w.Level(room.ID).Depth
			cache := adventure.Cache{At: room.ID, Hoard: *hoard.ByDepth(r, depth+1)}
			if principal == nil {
				cache.Hoard.Maps = append(cache.Hoard.Maps, hoard.Map(r, table.Lookup[string](r, "dungeon-rules", "principal-map"), depth))
			}
			hoard.Stow(r, w.dealer, &cache.Hoard, "treasure-bait")
			principal = append(principal, cache)
		}
	}
	w.module.Caches = append(w.module.Caches, principal...)
	for _, cache := range principal {
		w.followMaps(r, cache.At, cache.Hoard.Maps)
	}
	for _, room := range w.rooms {
		for _, h := range []*adventure.Hoard{room.Hoard, room.Carried} {
			if h != nil {
				w.followMaps(r, room.ID, h.Maps)
			}
		}
	}
}

// followMaps moves each map's cache to a room no higher than the map's, and guarded, as the book asks, if one is.
func (w weaver) followMaps(r table.Roller, foundIn string, maps []adventure.TreasureMap) {
	for i := range maps {
		r := r.Fork()
		unused := func(room *adventure.Room) bool {
			return room.ID != foundIn && room.Hoard == nil &&
				!slices.ContainsFunc(w.module.Caches, func(cache adventure.Cache) bool { return cache.At == room.ID })
		}
		room := preferably(r, routes.Keyed(w.Levels[w.LevelIndex(foundIn):]...),
			func(room *adventure.Room) bool { return room.Stock != adventure.Empty && unused(room) }, unused)
		cache := adventure.Cache{At: room.ID, Hoard: *maps[i].Cache, Map: foundIn}
		hoard.Hide(r, w.dealer, &cache.Hoard, "cache-hiding", w.Level(room.ID).Style)
		w.module.Caches = append(w.module.Caches, cache)
		maps[i].To, maps[i].Cache = room.ID, nil
	}
}
