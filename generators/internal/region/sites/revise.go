package sites

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// Restocker fills hexes of a finished region anew. It changes no ground, river or road.
type Restocker struct {
	*builder
	onRoad map[string]bool
}

// NewRestocker is for one change.
func NewRestocker(r table.Roller, dealer *table.Dealer, region *adventure.Region) Restocker {
	b := &builder{
		Land: &terrain.Land{Grid: region.Grid(), Ground: map[hex.Hex]terrain.Ground{}},
		out:  region, root: r, r: r, dealer: dealer, realm: table.Lookup[realm](r, "realms", region.Realm), named: map[string]bool{},
	}
	b.home = b.At(region.Home)
	grounds, onRoad := b.grounds(), map[string]bool{}
	for _, h := range b.All() {
		if b.Ground[h] = grounds[b.hexAt(h).Terrain]; b.Ground[h] == "" { // a terrain of the referee's own
			b.Ground[h] = terrain.Open
		}
		if site := b.hexAt(h).Site; site != nil {
			b.named[site.Name] = true
		}
	}
	for _, id := range slices.Concat(region.Roads...) {
		onRoad[id] = true
	}
	return Restocker{b, onRoad}
}

// Reroll gives a hex another site, or says why it cannot. A settled place keeps its kind and name, which the roads and
// the players' map depend on.
func (s Restocker) Reroll(h hex.Hex, r table.Roller) (left string) {
	old, column := s.hexAt(h).Site, "wilds"
	if s.inHeartland(h) || s.onRoad[h.String()] {
		column = "heartland"
	}
	switch {
	case old != nil && old.Kind == adventure.DungeonSite:
		return "it is the way into a dungeon, whose rooms can be rerolled"
	case old != nil && (old.Kind.IsSettled() || h == s.home):
		s.stockSite(r, h, old.Kind)
		if s.hexAt(h).Site.Name = old.Name; h == s.home {
			s.out.Town = adventure.Town{}
			s.foundHome(r.At("town"))
		}
	case old == nil && s.countryAt(h).Features == "":
		return "the rules put nothing in open water"
	default:
		s.stockSite(r, h, adventure.SiteKind(r.ID("wild-site#"+column)))
		label(r, s.hexAt(h))
	}
	return ""
}

// Restock leaves a site as it would be some weeks after a raid, or says why there is nothing to do.
func (s Restocker) Restock(h hex.Hex, r table.Roller) (left string) {
	old := s.hexAt(h).Site
	switch {
	case old == nil:
		return "there is nothing in it to clear"
	case old.Kind == adventure.DungeonSite:
		return "it is the way into a dungeon, whose rooms can be restocked"
	case old.Kind == adventure.TownSite || old.Kind == adventure.VillageSite || h == s.home:
		return "it is a settlement"
	}
	site := adventure.Site{Kind: old.Kind, Name: old.Name, Symbol: old.Symbol, Description: old.Description, Players: old.Players}
	if old.Kind == adventure.RuinSite || old.Kind == adventure.LandmarkSite {
		site.Looks = old.Looks
	} else {
		site.Kind = adventure.RuinSite
	}
	if old.Kind == adventure.StrongholdSite {
		site.Symbol = "castle"
	}
	trace := table.Next[adventure.Look](s.dealer, r, "aftermath-site")
	site.Aftermath = []adventure.Look{{At: r.Fill(trace.At, nil), Text: r.Fill(trace.Text, nil)}}
	if r.ID("restock#alone") != "empty" {
		if site.Encounter = s.band(r, h); old.Kind == adventure.LairSite {
			site.Kind = adventure.LairSite
		}
	}
	s.hexAt(h).Site = &site
	return ""
}

// FollowLairs points the encounter tables at the lairs that there now are, wherever a change touches them.
func (s Restocker) FollowLairs(changed func(id string) bool) {
	lairs := s.lairs()
	for _, t := range s.out.Encounters {
		for i, row := range t.Rows {
			isNew := func(h hex.Hex) bool { return changed(h.String()) }
			if row.Stats != nil && (slices.ContainsFunc(row.Lairs, changed) || slices.ContainsFunc(lairs[row.Monster], isNew)) {
				t.Rows[i].Lairs = nil
				s.nameLairs(&t.Rows[i], lairs[row.Monster])
			}
		}
	}
}

// band rolls those who are met in a ruin, or have moved into one.
func (b *builder) band(r table.Roller, h hex.Hex) adventure.Encounter {
	const squares = 60
	kind := creature.ByTable(r, "encounters-"+cmp.Or(b.realm.RuinMonsters, b.countryAt(h).Encounters))
	e := creature.Band(r.Fork(), kind, b.rule("level"), squares)
	creature.Occupy(r, b.dealer, &e)
	return e
}
