package change

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/sitemap"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// A mapped site's creatures and treasure are in its rooms alone. But talk, rulers, encounter tables and domains all go by
// what a hex holds, so while a change is made its hex is lent a summary of the rooms.

// mapWildSite makes a small dungeon of a lair, ruin or stronghold.
func (v *revision) mapWildSite(h *adventure.Hex) (Outcome, error) {
	m := v.module
	if m.SiteIn(h.ID) != nil {
		return Outcome{Left: mappedAlready}, nil
	}
	if len(m.Dungeons) >= roomid.MostDungeons {
		return Outcome{}, fmt.Errorf("a module has at most %d dungeons and mapped sites", roomid.MostDungeons)
	}
	order := sitemap.Order{Site: *h.Site, Letter: roomid.Letter(len(m.Dungeons)), Hex: h.ID, Realm: m.Region.Realm, Terrain: h.Terrain}
	if m.Region.World != nil { // where nothing grows that a map of ours could draw
		order.Realm, order.Terrain = "land", adventure.Barren
	}
	if h.Site.Kind == adventure.StrongholdSite {
		order.Buildings = appendix.Valuation(v.root, m, h.ID)
	}
	r := v.root.At("site/"+h.ID).For(h.ID, table.Lookup[int](v.r, "region-rules", "level"))
	r.Order.Heard = table.Hear(siteProse(m))
	dealer := r.Dealer()
	d, err := sitemap.Map(r, dealer, order)
	if err != nil {
		return Outcome{}, err
	}
	rooms := routes.Keyed(d.Levels...)
	if err := v.checkRoomFor(len(rooms)); err != nil {
		return Outcome{}, err
	}
	if h.State == adventure.Cleared {
		for _, room := range rooms {
			room.State = adventure.Cleared
		}
	}
	m.Dungeons = append(m.Dungeons, d)
	sitemap.Install(r, dealer, m, &m.Dungeons[len(m.Dungeons)-1])
	v.artifacts().Key(h.ID, sitemap.Seat(&d))
	v.summarise(h, &d)
	return Outcome{Did: fmt.Sprintf("site %s, %s, with areas %s to %s", d.ID, d.Name, rooms[0].ID, rooms[len(rooms)-1].ID)}, nil
}

// siteProse is what a module's mapped sites say, which another should not say again while the tables last.
func siteProse(m *adventure.Module) (texts []string) {
	for _, d := range m.Dungeons {
		if !d.IsSite() {
			continue
		}
		looks := slices.Clone(d.Defence)
		for _, room := range d.Levels[0].Rooms {
			texts, looks = append(texts, room.Description), append(looks, room.Looks...)
		}
		for _, look := range looks {
			texts = append(texts, look.Text)
		}
	}
	return texts
}

// eachMapped visits the hexes whose sites are mapped.
func (v *revision) eachMapped(visit func(*adventure.Hex, *adventure.Dungeon)) {
	for i := range v.module.Dungeons {
		if d := &v.module.Dungeons[i]; d.IsSite() && d.Hex != "" {
			visit(v.hex(d.Hex), d)
		}
	}
}

// summarise lends a hex its rooms' household, and a hoard that says only what they hold in all.
func (v *revision) summarise(h *adventure.Hex, d *adventure.Dungeon) {
	v.lent[h.ID] = true
	h.Site.Encounter, h.Site.Hoard = d.Household(), nil
	for _, room := range d.Levels[0].Rooms {
		if room.Hoard == nil {
			continue
		}
		if h.Site.Hoard == nil {
			h.Site.Hoard = &adventure.Hoard{}
		}
		h.Site.Hoard.Value += room.Hoard.Value
	}
}

// lendSummaries starts a change, and takeBackSummaries ends it. What a referee has put in a hex by hand since it was
// mapped is theirs, and stays as it is.
func (v *revision) lendSummaries() {
	v.lent, v.tempers = map[string]bool{}, map[string][]string{}
	for i := range v.module.Dungeons {
		if d := &v.module.Dungeons[i]; d.IsSite() {
			v.tempers[d.ID] = sitemap.Temper(v.r.At("temper"), d)
		}
	}
	v.eachMapped(func(h *adventure.Hex, d *adventure.Dungeon) {
		if h.Site.Monsters == nil && h.Site.Others == nil && h.Site.Hoard == nil && h.Site.Carried == nil {
			v.summarise(h, d)
		}
	})
}

func (v *revision) takeBackSummaries() {
	v.eachMapped(func(h *adventure.Hex, _ *adventure.Dungeon) {
		if v.lent[h.ID] {
			h.Site.Encounter, h.Site.Hoard = adventure.Encounter{}, nil
		}
	})
	v.lent = nil
}

// followRooms brings each mapped site, and its hex, into line with what the change has done to either. A hex counts as
// changed only if its masters have, or the last of its treasure is gone, since nothing else is said of it elsewhere.
func (v *revision) followRooms() {
	for i := range v.module.Dungeons {
		d := &v.module.Dungeons[i]
		if was, known := v.tempers[d.ID]; known && !slices.Equal(was, sitemap.Temper(v.r.At("temper"), d)) {
			sitemap.Defend(v.r.At("site/"+d.ID), v.dealer, d)
		}
	}
	v.eachMapped(func(h *adventure.Hex, d *adventure.Dungeon) {
		d.Name, d.Levels[0].Name, d.Approach = h.Site.Name, h.Site.Name, h.Site.Description
		if !v.lent[h.ID] {
			return
		}
		before, was := *h, *h.Site
		before.Site = &was
		v.summarise(h, d)
		followState(h, d)
		isToldOfTreasure := was.Kind == adventure.RuinSite && v.module.ArtifactAt(h.ID) == nil
		if master(was.Encounter) == master(h.Site.Encounter) && (!isToldOfTreasure || (was.Hoard == nil) == (h.Site.Hoard == nil)) {
			return
		}
		v.Hexes[h.ID] = before
		if was.Kind == adventure.RuinSite {
			return
		}
		h.Site.Looks = nil // the signs or demands of those who are gone
		if isLordless := was.Kind == adventure.StrongholdSite && master(h.Site.Encounter).class == ""; isLordless || len(h.Site.Monsters) == 0 {
			h.Site.Kind = adventure.RuinSite
		}
		if was.Kind == adventure.StrongholdSite && h.Site.Kind == adventure.RuinSite {
			h.Site.Symbol = "castle"
		}
	})
}

// followState has a hex cleared once all its rooms are, and no longer.
func followState(h *adventure.Hex, d *adventure.Dungeon) {
	if !slices.ContainsFunc(d.Levels[0].Rooms, func(room adventure.Room) bool { return room.State != adventure.Cleared }) {
		h.State = adventure.Cleared
	} else if h.State == adventure.Cleared {
		h.State = adventure.Seen
	}
}

type rule struct{ monster, class string }

func master(e adventure.Encounter) rule {
	if len(e.Monsters) == 0 {
		return rule{}
	}
	return rule{e.Monsters[0].ID, e.Monsters[0].Class}
}

// withAreas puts all the areas of a mapped site in the place of its hex.
func (v *revision) withAreas(ids []string) (places []string) {
	for _, id := range ids {
		d := v.module.SiteIn(id)
		if d == nil {
			places = append(places, id)
			continue
		}
		for _, room := range routes.Keyed(d.Levels...) {
			places = append(places, room.ID)
		}
	}
	return places
}

// mappedAs says why a hex's own contents cannot be changed, or nothing if it has no map.
func (v *revision) mappedAs(hex string) string {
	d := v.module.SiteIn(hex)
	if d == nil {
		return ""
	}
	rooms := routes.Keyed(d.Levels...)
	return fmt.Sprintf("it is mapped as site %s, whose areas are %s to %s", d.ID, rooms[0].ID, rooms[len(rooms)-1].ID)
}

// holdsLord reports whether a room is where the lord of a mapped stronghold lives.
func (v *revision) holdsLord(room *adventure.Room) bool {
	plan, _ := v.room(room.ID)
	return plan.Kind == adventure.MappedStronghold && slices.ContainsFunc(room.Monsters, func(g adventure.Group) bool { return g.Leads && g.Class != "" })
}
