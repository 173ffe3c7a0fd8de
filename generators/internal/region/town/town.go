// Package town gives a settlement its plan: what its hex and its text ask for, which buildings are keyed, and who is
// found in each. Package layout draws the streets.
package town

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town/layout"
	"github.com/delvepress/delvepress/internal/table"
)

// settlement is a hex while its plan is made or mended.
type settlement struct {
	*adventure.Hex
	module *adventure.Module
	r      table.Roller // the same at every change, so that a plan that is laid out again comes out as it was
}

func settlementAt(root table.Roller, m *adventure.Module, id string) settlement {
	return settlement{m.Region.Hex(id), m, root.At("hex/" + id + "/plan")}
}

func (s settlement) isHome() bool { return s.ID == s.module.Region.Home }

// CanHavePlan reports whether a hex holds a town, a village or the party's home.
func CanHavePlan(region *adventure.Region, h *adventure.Hex) bool {
	return h.Site != nil && (h.Site.Kind == adventure.TownSite || h.Site.Kind == adventure.VillageSite || h.ID == region.Home)
}

// Plan makes the plan of the settlement in a hex. root is the roller of the module's seed, and r rolls what is new: the
// names of houses and, away from home, the inn, temple and shops.
func Plan(root, r table.Roller, dealer *table.Dealer, m *adventure.Module, id string) {
	s := settlementAt(root, m, id)
	plan := s.setting()
	plan.Keyed = s.key(plan, s.places(r, dealer, plan))
	s.Site.Plan = plan
	s.seat(r, dealer)
	s.lay()
}

// Mend keeps every plan true to its hex, its text and its people, and lays one out again only if it must.
func Mend(root, r table.Roller, dealer *table.Dealer, m *adventure.Module) {
	for i := 0; m.Region != nil && i < len(m.Region.Hexes); i++ {
		if h := m.Region.Hexes[i]; h.Site != nil && h.Site.Plan != nil {
			settlementAt(root, m, h.ID).mend(r.At(h.ID), dealer)
		}
	}
}

func (s settlement) mend(r table.Roller, dealer *table.Dealer) {
	old, plan := s.Site.Plan, s.setting()
	isSameTown := plan.Population == old.Population && slices.Equal(plan.Traits, old.Traits) && plan.Footing == old.Footing
	isSameCountry := true
	for i, was := range old.Sides {
		side := &plan.Sides[i]
		side.Late = side.Road && (was.Late || !was.Road)
		isSameCountry = isSameCountry && side.Terrain == was.Terrain && side.Road == was.Road && side.River == was.River
	}
	if plan.Keyed = old.Keyed; !isSameTown {
		kept := func(kinds ...adventure.BuildingKind) []adventure.KeyedBuilding {
			return slices.DeleteFunc(slices.Clone(old.Keyed), func(b adventure.KeyedBuilding) bool { return !slices.Contains(kinds, b.Kind) })
		}
		places := kept(adventure.InnBuilding, adventure.TempleBuilding, adventure.ShopBuilding)
		plan.Keyed = s.numbered(append(s.key(plan, places), kept(adventure.HomeBuilding)...))
	}
	if !isSameTown || !isSameCountry {
		s.Site.Plan = plan
	}
	if built := s.seat(r, dealer); built || s.Site.Plan == plan {
		s.lay()
	}
}

func (s settlement) lay() {
	plan := s.Site.Plan
	var around [6]layout.Country
	for i, side := range plan.Sides {
		t := s.terrain(side.Terrain)
		around[i] = layout.Country{Water: t.Water, Tilled: (t.Tilled + s.terrain(s.Terrain).Tilled) / 2}
	}
	for i := range around {
		if s.module.Region.World != nil { // where little will grow
			around[i].Tilled /= 4
		}
	}
	if s.terrain(s.Terrain).Harbour && !slices.ContainsFunc(around[:], func(c layout.Country) bool { return c.Water }) {
		around[max(slices.IndexFunc(plan.Sides, func(side adventure.PlanSide) bool { return side.Road }), 0)].Water = true
	}
	layout.Lay(s.r.At("layout").Stream, plan, around)
	plan.Keyed = slices.DeleteFunc(plan.Keyed, func(b adventure.KeyedBuilding) bool { return b.Roofs == nil }) // there are more people than houses
}
