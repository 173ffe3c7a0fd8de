package change

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/table"
)

// mapSettlement gives a town or village its plan and, unless it is the home town, places to go and people to meet.
func (v *revision) mapSettlement(h *adventure.Hex) (Outcome, error) {
	if h.Site.Plan != nil {
		return Outcome{Left: mappedAlready}, nil
	}
	if err := v.avoidRepeats(); err != nil {
		return Outcome{}, err
	}
	m := v.module
	if h.ID != m.Region.Home {
		weave.Townsfolk(v.r.At("townsfolk"), v.dealer, m, h.ID)
	}
	town.Plan(v.root, v.r.At("plan"), v.dealer, m, h.ID)
	return Outcome{Did: fmt.Sprintf("%s has a plan, with %d keyed buildings", table.Capitalised(h.Site.Name), len(h.Site.Plan.Keyed))}, nil
}

// mendPlans gives a settlement that was rolled again a plan if it had one, and keeps the others true.
func (v *revision) mendPlans() {
	m := v.module
	for _, id := range slices.Sorted(maps.Keys(v.Hexes)) {
		if was, h := v.Hexes[id].Site, v.hex(id); was != nil && was.Plan != nil && town.CanHavePlan(m.Region, h) && h.Site.Plan == nil {
			v.r.Fail(v.avoidRepeats())
			town.Plan(v.root, v.r.At("plans/"+id), v.dealer, m, id)
		}
	}
	town.Mend(v.root, v.r.At("plans"), v.dealer, m)
}

// namedBuildings returns the buildings whose names are their own: not "the smithy", which other
// texts may mean.
func namedBuildings(h adventure.Hex) (names []string) {
	for i := 0; h.Site != nil && h.Site.Plan != nil && i < len(h.Site.Plan.Keyed); i++ {
		if b := h.Site.Plan.Keyed[i]; b.Name != strings.ToLower(b.Name) {
			names = append(names, b.Name)
		}
	}
	return names
}
