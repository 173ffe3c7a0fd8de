package sites

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// feature is a row of "hex-features".
type feature struct {
	Site               adventure.SiteKind
	River, Ford, Trail bool
	Also               string // a table of sites to roll on
}

// rollFeatures rolls the book's table once for each hex that is not open water.
func (b *builder) rollFeatures() map[hex.Hex]feature {
	found := map[hex.Hex]feature{}
	for _, h := range b.Added() {
		column := b.countryAt(h).Features
		if column == "" {
			continue
		}
		r := b.at(h, "feature")
		f := table.Roll[feature](r, "hex-features#"+column)
		if f.Also != "" {
			f.Site = table.Roll[feature](r, f.Also).Site
		}
		if f.Site == adventure.VillageSite && !b.realm.Villages {
			f.Site = ""
		}
		found[h] = f
	}
	return found
}

// threadRivers is for ground that has none of its own. Off the book, a few waypoints give a few long currents.
func (b *builder) threadRivers(found map[hex.Hex]feature) {
	if !b.byBook && b.realm.Solid == "" {
		return
	}
	r := b.r.At("rivers")
	waypoints := slices.DeleteFunc(b.All(), func(h hex.Hex) bool { return !found[h].River })
	if !b.byBook {
		waypoints = slices.DeleteFunc(dice.Shuffled(r.Stream, waypoints), func(h hex.Hex) bool { return b.Ground[h] != terrain.Open || b.OnEdge(h) })
		waypoints = waypoints[:(len(waypoints)+3)/4]
	}
	b.ThreadRivers(r.Stream, waypoints, b.realm.Heights)
}

// chooseHome takes good ground near the centre, better still by a river or a shore.
func (b *builder) chooseHome() {
	roll, most, centre := b.r.At("home").Stream, 0, b.Middle()
	for _, h := range b.All() {
		merit := b.countryAt(h).Home
		if merit == 0 {
			continue
		}
		if b.HasRiver(h) || b.Touches(h, terrain.Water) {
			merit += 2
		}
		if b.countryAt(h).Hours == 0 { // no party could leave it but by road
			merit -= b.Width + b.Height
		}
		if merit = 3*merit - 5*hex.Distance(h, centre) + roll.Below(3); b.home == (hex.Hex{}) || merit > most {
			b.home, most = h, merit
		}
	}
	b.home = cmp.Or(b.home, centre)
	b.kinds[b.home] = adventure.TownSite
}

// placeSites keeps all that the book rolled in the heartland, or on book terrain. Beyond it settlements thin out with
// every hex, and leave wilder things in their place.
func (b *builder) placeSites(found map[hex.Hex]feature) {
	for _, h := range b.All() {
		kind, r := found[h].Site, b.at(h, "wilds")
		if kind == "" || h == b.home {
			continue
		}
		if b.drawn.settles(kind) {
			kind = adventure.SiteKind(r.ID("wild-site#heartland"))
		} else if beyond := hex.Distance(h, b.home) - b.rule("heartland"); !b.byBook && kind.IsSettled() && beyond > 0 {
			if !r.Chance(table.Roll[int](r, table.Column("settlement-chance", beyond)), 100) {
				kind = adventure.SiteKind(r.ID("wild-site#wilds"))
			}
		}
		b.kinds[h] = kind
	}
}

// layRoads joins every town that it can, then what lies near the roads, nearest to home first.
func (b *builder) layRoads(found map[hex.Hex]feature) {
	fords := map[hex.Hex]bool{}
	for _, h := range b.All() {
		fords[h] = found[h].Ford
	}
	b.roads = terrain.NewRoads(b.Land, b.home, fords, func(h hex.Hex) int { return cmp.Or(b.countryAt(h).Road, hex.Blocked) })
	if b.drawn != nil && len(b.drawn.roads) > 0 {
		for _, road := range b.drawn.roads {
			b.roads.Pave(road)
		}
		b.moveLairsOffRoads()
		return
	}
	b.joinSettlements(found)
}

func (b *builder) joinSettlements(found map[hex.Hex]feature) {
	outwards := b.outwards()
	for _, h := range outwards {
		if b.kinds[h] == adventure.TownSite {
			b.roads.Join(h, b.Width+b.Height)
		}
	}
	for _, h := range outwards {
		if b.kinds[h].IsSettled() {
			b.roads.Join(h, 4)
		}
	}
	for _, h := range outwards {
		if found[h].Trail && (b.byBook || b.kinds[h] == adventure.StrongholdSite) {
			b.roads.Trail(h)
		}
	}
	b.moveLairsOffRoads()
}

// moveLairsOffRoads takes each to the nearest empty hex of the same ground, which keeps the book's odds for that ground.
func (b *builder) moveLairsOffRoads() {
	const farthest = 3
	for _, h := range b.All() {
		if b.kinds[h] != adventure.LairSite || !b.roads.Has(h) || b.isFixed(h) {
			continue
		}
		for _, to := range b.Spread(h, func(near hex.Hex) bool { return hex.Distance(h, near) <= farthest }) {
			if b.kinds[to] == "" && !b.isFixed(to) && !b.roads.Has(to) && b.Ground[to] == b.Ground[h] && (b.byBook || b.inHeartland(to) == b.inHeartland(h)) {
				delete(b.kinds, h)
				b.kinds[to] = adventure.LairSite
				break
			}
		}
	}
}

// travelHours returns how long it takes from home to each hex that the rules let a party reach. A river with no
// crossing costs a day in finding one.
func (b *builder) travelHours() map[hex.Hex]int {
	ways, _, _ := b.Explore(b.home, func(from, to hex.Hex) int {
		c := b.countryAt(to)
		if b.roads.Has(from) && b.roads.Has(to) {
			return cmp.Or(c.RoadHours, c.Hours, hex.Blocked)
		}
		if c.Hours > 0 && b.realm.Crossing == "" && b.HasRiver(to) && !b.HasRiver(from) && b.hexAt(to).Crossing == "" {
			return c.Hours + hoursADay
		}
		return cmp.Or(c.Hours, hex.Blocked)
	}, nil)
	return ways.Cost
}

const hoursADay = 12

// placeDungeons gives each a hex. Some hexes may have been placed as dungeons already.
func (b *builder) placeDungeons(dungeons []adventure.Dungeon, placed []hex.Hex) {
	hours := b.travelHours()
	for i, h := range b.chooseMouths(dungeons, placed, hours) {
		d := &dungeons[i]
		r := b.root.At("dungeon/" + d.ID + "/journey")
		b.kinds[h], d.Hex = adventure.DungeonSite, h.String()
		d.Days = (b.journey(h, hours) + hoursADay - 1) / hoursADay
		journey := r.Line("journeys", b.travelled(), table.Values{"count": strconv.Itoa(d.Days)})
		approach := b.approach(r.At("setting").In(b.factsAt(h)), d)
		if b.out.Realm != "land" { // on land, a dungeon is the same as it would be alone
			d.Approach = approach
		}
		name := b.siteName(r.At("name").In(b.factsAt(h)), d)
		b.hexAt(h).Site = &adventure.Site{
			Kind: adventure.DungeonSite, Name: name, Description: approach, Looks: []adventure.Look{b.look(r, "journey", journey)},
		}
	}
}
