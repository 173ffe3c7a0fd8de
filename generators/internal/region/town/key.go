package town

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town/layout"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

type building = adventure.KeyedBuilding

// sight is an entry of "plan-sights".
type sight struct {
	Kind adventure.BuildingKind
	Near adventure.Quarter
}

// places returns the inn, the temple and the shops: those that the home town has, or new ones for any other.
func (s settlement) places(r table.Roller, dealer *table.Dealer, plan *adventure.TownPlan) (places []building) {
	kinds := []adventure.BuildingKind{adventure.InnBuilding, adventure.TempleBuilding, adventure.ShopBuilding}
	tables, traders := []string{"inn", "temple", "trader"}, "town-traders"
	if s.isHome() {
		for i, place := range s.module.Region.Town.Places {
			i = min(i, 2)
			places = append(places, building{Kind: kinds[i], Name: nameOf(r, tables[i], place), Near: quarterOf(s.rowOf(tables[i], place.Text))})
		}
		return places
	}
	if slices.Contains(plan.Traits, layout.Village) {
		if traders = "village-traders"; s.module.Region.World == nil { // another world has its own
			tables = []string{"village-inn", "village-shrine", "village-trader"}
		}
	}
	for i := range 2 + table.Lookup[dice.Expr](r, "plan-rules", traders).Roll(r.Stream) {
		if i = min(i, 2); kinds[i] == adventure.TempleBuilding && slices.Contains(plan.Traits, noShrine) {
			i = 0
		}
		place := NewPlace(r, dealer, tables[i])
		places = append(places, building{Kind: kinds[i], Name: place.At, Text: place.Text, Near: quarterOf(s.rowOf(tables[i], place.Text))})
	}
	return places
}

// NewPlace deals an inn, a temple or a shop from the table of that name.
func NewPlace(r table.Roller, dealer *table.Dealer, name string) adventure.Look {
	row := table.Next[adventure.Look](dealer, r, name)
	place := adventure.Look{At: r.Fill(row.At, nil), Text: r.Fill(row.Text, nil)}
	place.At = nameOf(r, name, place)
	return place
}

// nameOf calls a place for what it is if it has no name, as one from a referee's plain list has not.
func nameOf(r table.Roller, from string, place adventure.Look) string {
	if place.At != "" {
		return place.At
	}
	return r.Line("plan-names", strings.TrimPrefix(from, "village-"), nil)
}

// quarterOf returns the part of town that a row puts its place in.
func quarterOf(row *table.Row) adventure.Quarter {
	for _, quarter := range []adventure.Quarter{adventure.ByMarket, adventure.ByGate, adventure.ByWall, adventure.ByWater, adventure.Outskirts} {
		if row != nil && slices.Contains(row.Tags().Adds, string(quarter)) {
			return quarter
		}
	}
	return ""
}

// key lists all that a stranger would be shown. Homes come after, so that the players' numbers have no gaps.
func (s settlement) key(plan *adventure.TownPlan, places []building) []building {
	has := func(trait adventure.Trait) bool { return slices.Contains(plan.Traits, trait) }
	named := func(kind adventure.BuildingKind, name string, near adventure.Quarter) building {
		b := building{Kind: kind, Name: s.r.Line("plan-names", name, nil), Near: near}
		if looks := "plan-look-" + name; s.r.Has(looks) && s.module.Region.World == nil {
			b.Text = s.r.At(looks).Text(looks, nil)
		}
		return b
	}
	square, seat := named(adventure.MarketBuilding, "market", adventure.ByMarket), named(adventure.HallBuilding, "town-hall", adventure.ByMarket)
	switch {
	case has(layout.Village):
		square, seat = named(adventure.MarketBuilding, "green", adventure.ByMarket), named(adventure.HallBuilding, "moot-hall", adventure.ByMarket)
	case has(layout.Citadel):
		seat = named(adventure.KeepBuilding, "citadel", "")
	case has(hasKeep):
		seat = named(adventure.KeepBuilding, "keep", "")
	}
	key := slices.Concat([]building{square, seat}, places)
	hasShore := s.terrain(s.Terrain).Harbour || slices.ContainsFunc(plan.Sides, func(side adventure.PlanSide) bool { return s.terrain(side.Terrain).Water })
	hasRiver := slices.ContainsFunc(plan.Sides, func(side adventure.PlanSide) bool { return side.River != "" })
	switch {
	case has(layout.Afloat) && s.module.Region.Realm == "sky":
		key = append(key, named(adventure.QuayBuilding, "moorings", adventure.ByWater))
	case has(layout.Afloat) || hasShore:
		key = append(key, named(adventure.QuayBuilding, "quay", adventure.ByWater))
	}
	switch {
	case s.module.Region.World != nil:
	case hasRiver:
		key = append(key, named(adventure.MillBuilding, "mill", adventure.ByWater))
	case has(layout.Village) && s.terrain(s.Terrain).Tilled >= s.rule("windmill"):
		key = append(key, named(adventure.WindmillBuilding, "windmill", adventure.Outskirts))
	}
	for _, trait := range plan.Traits {
		if row := s.r.Table("plan-sights").Entry(string(trait)); row != nil {
			seen := table.Read[sight](s.r, row)
			key = append(key, named(seen.Kind, string(trait), seen.Near))
		}
	}
	return s.numbered(key)
}

func (s settlement) numbered(key []building) []building {
	for i := range key {
		key[i].ID = fmt.Sprintf("%s-%d", s.ID, i+1)
	}
	return key
}

// seat forgets those who have gone, and finds a roof for each who has none: the ruler in the hall, retainers at the
// inn, and the rest in homes. It reports whether it has had to key another.
func (s settlement) seat(r table.Roller, dealer *table.Dealer) (built bool) {
	plan, folk := s.Site.Plan, s.folk()
	seated := map[string]bool{}
	for i := range plan.Keyed {
		b := &plan.Keyed[i]
		b.People = slices.DeleteFunc(b.People, func(name string) bool {
			return !slices.ContainsFunc(folk, func(one resident) bool { return one.name == name })
		})
		for _, name := range b.People {
			seated[name] = true
		}
	}
	for _, one := range folk {
		if seated[one.name] {
			continue
		}
		i := slices.IndexFunc(plan.Keyed, func(b building) bool {
			return slices.Contains(one.haunts, b.Kind) && (b.IsPublic() || len(b.People) == 0)
		})
		if i < 0 {
			i, built = len(plan.Keyed), true
			plan.Keyed = append(plan.Keyed, s.newHome(r, dealer))
		}
		plan.Keyed[i].People = append(plan.Keyed[i].People, one.name)
	}
	return built
}

type resident struct {
	name   string
	haunts []adventure.BuildingKind
}

// folk returns all who have names. The first who has no part in a plot is the ruler.
func (s settlement) folk() (folk []resident) {
	hasRuler := false
	for _, person := range s.module.People {
		switch {
		case person.At != s.ID:
		case !hasRuler && person.Plot == "":
			folk, hasRuler = append(folk, resident{person.Name, []adventure.BuildingKind{adventure.HallBuilding, adventure.KeepBuilding}}), true
		default:
			folk = append(folk, resident{person.Name, []adventure.BuildingKind{adventure.HomeBuilding}})
		}
	}
	for _, hired := range s.module.Region.Town.Retainers {
		if s.isHome() {
			folk = append(folk, resident{hired.Name, []adventure.BuildingKind{adventure.InnBuilding}})
		}
	}
	return folk
}

// newHome is named for how it looks, so that it can outlast whoever lives there.
func (s settlement) newHome(r table.Roller, dealer *table.Dealer) building {
	key, last := s.Site.Plan.Keyed, 0
	for _, b := range key {
		last = max(last, b.Number())
	}
	home := building{ID: fmt.Sprintf("%s-%d", s.ID, last+1), Kind: adventure.HomeBuilding}
	isTaken := func(b building) bool { return b.Name == home.Name }
	for tries := 0; tries == 0 || tries < 40 && slices.ContainsFunc(key, isTaken); tries++ {
		home.Name = dealer.Text(r, "house-name", nil)
	}
	return home
}
