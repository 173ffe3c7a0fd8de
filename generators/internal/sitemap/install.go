package sitemap

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Install ties a site that has just been added to the rest of its module. The chief has the key to any lock, and a
// treasure map is now found in a room rather than in the hex.
func Install(r table.Roller, dealer *table.Dealer, m *adventure.Module, d *adventure.Dungeon) {
	plan := routes.Of(d)
	for i, link := range d.Links {
		if link.Kind == adventure.Locked {
			weave.HideKey(r.At("key"), dealer, m, plan, &d.Links[i], []*adventure.Room{plan.Room(link.From)})
		}
	}
	for _, room := range routes.Keyed(d.Levels...) {
		for _, h := range []*adventure.Hoard{room.Hoard, room.Carried} {
			for n := 0; h != nil && n < len(h.Maps) && d.Hex != ""; n++ {
				if i := slices.IndexFunc(m.Caches, func(c adventure.Cache) bool { return c.Map == d.Hex && c.At == h.Maps[n].To }); i >= 0 {
					m.Caches[i].Map = room.ID
				}
			}
		}
	}
}

// IsOpenGround reports whether a way in a site joins two areas that are both under the sky.
func IsOpenGround(plan *routes.Map, way *adventure.Link) bool {
	isOpen := func(id string) bool { return slices.Contains(plan.Room(id).Facts, facts.OpenAir) }
	return way.Kind == adventure.Open && isOpen(way.From) && isOpen(way.To)
}
