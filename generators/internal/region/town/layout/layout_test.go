package layout_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town/layout"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
)

const foot = adventure.PlanFoot

type traits = []adventure.Trait

// order is a plan before it is laid out.
type order struct {
	adventure.TownPlan
	seed   string
	around [6]layout.Country
}

func (o order) has(trait adventure.Trait) bool { return slices.Contains(o.Traits, trait) }

func (o order) laid() *adventure.TownPlan {
	plan := o.TownPlan
	plan.Sides, plan.Keyed = slices.Clone(plan.Sides), slices.Clone(plan.Keyed)
	layout.Lay(dice.NewStream(o.seed), &plan, o.around)
	return &plan
}

func (o *order) key(kind adventure.BuildingKind, near adventure.Quarter) {
	o.Keyed = append(o.Keyed, adventure.KeyedBuilding{Kind: kind, Near: near})
}

// orderFor rolls a town on land, a village, or a town afloat, with more roads and water than most have.
func orderFor(form string, n int) order {
	o := order{seed: form + strconv.Itoa(n)}
	roll := dice.NewStream("order " + o.seed)
	o.Population, o.Footing, o.Sides = 1000*roll.Between(1, 6), adventure.OnEarth, make([]adventure.PlanSide, 6)
	more := []traits{
		{layout.Walled}, {layout.Walled}, {layout.Walled}, {layout.Walled, layout.Citadel}, {layout.Palisade, layout.Ditch}, {layout.Avenues},
		{layout.Walled, layout.Rings}, {layout.Fairground}, {layout.Walled, layout.Aqueduct, layout.Orchards}, {layout.Walled, layout.OldWalls, layout.Towers},
		{layout.Walled, layout.SevenGates, layout.GreatTemple}, {layout.Walled, layout.TwoBanks, layout.ShutQuarter}, {layout.Palisade, layout.RoundHouses},
	}
	switch form {
	case "village":
		o.Population, o.Traits = 100*roll.Between(1, 4), traits{layout.Village}
		more = []traits{
			{}, {}, {layout.Ford}, {layout.Palisade}, {layout.Ditch}, {layout.Walled, layout.Avenues}, {layout.Rings, layout.Terraced},
			{layout.OneStreet}, {layout.Scattered}, {layout.RoundHouses, layout.Palisade},
		}
	case "afloat":
		o.Traits, o.Footing = traits{layout.Afloat}, dice.Pick(roll, []adventure.Footing{adventure.OnRock, adventure.OnDecks, adventure.OnCloud})
		more = []traits{{}, {layout.Rafts}, {layout.Hulks}, {layout.Stacks}, {layout.Lagoon}, {layout.Span}, {layout.Walled, layout.Rings}, {layout.Rafts, layout.Avenues}}
	}
	o.Traits = append(o.Traits, more[n%len(more)]...)
	hasRiver := form != "afloat" && roll.Chance(1, 2)
	for i, side := range dice.Shuffled(roll, []int{0, 1, 2, 3, 4, 5}) {
		o.around[side] = layout.Country{Water: form == "afloat" || n%3 == 0 && roll.Chance(1, 3), Tilled: 60}
		o.Sides[side].Road = roll.Chance(2, 5) && (form == "afloat" || !o.around[side].Water)
		if hasRiver && i == 0 {
			o.Sides[side].River = adventure.FlowsOut
		} else if hasRiver && !o.around[side].Water && (i == 1 && roll.Chance(5, 6) || i == 2 && roll.Chance(1, 6)) {
			o.Sides[side].River = adventure.FlowsIn
		}
	}
	o.key(adventure.MarketBuilding, adventure.ByMarket)
	if form == "town" && o.has(layout.Walled) && (o.Population >= 3000 || o.has(layout.Citadel)) {
		o.key(adventure.KeepBuilding, "")
	} else {
		o.key(adventure.HallBuilding, adventure.ByMarket)
	}
	o.key(adventure.InnBuilding, "")
	o.key(adventure.TempleBuilding, "")
	o.key(adventure.MonumentBuilding, adventure.ByMarket)
	o.key(adventure.TowerBuilding, "")
	for _, near := range []adventure.Quarter{"", adventure.ByGate, adventure.ByWall, adventure.ByWater, adventure.Outskirts} {
		o.key(adventure.ShopBuilding, near)
	}
	if hasRiver {
		o.key(adventure.MillBuilding, adventure.ByWater)
	} else if form == "village" {
		o.key(adventure.WindmillBuilding, adventure.Outskirts)
	}
	for range 5 {
		o.key(adventure.HomeBuilding, "")
	}
	return o
}

func TestPlansHoldTogether(t *testing.T) {
	for form, seeds := range map[string]int{"town": 200, "village": 200, "afloat": 80} {
		for n := range sample.Size(seeds) {
			o := orderFor(form, n)
			plan := o.laid()
			for _, fault := range slices.Concat(overlaps(plan), unreachable(o, plan), astray(o, plan), miscounted(o, plan)) {
				t.Errorf("%s %v: %s", o.seed, o.Traits, fault)
			}
		}
	}
}

// miscounted expects a roof for every three to ten people in a town, and a few dozen in a village.
func miscounted(o order, plan *adventure.TownPlan) []string {
	roofs := len(plan.AreasOf(adventure.HouseArea, adventure.TurretArea)) + len(plan.Keyed)
	least, most := o.Population/10, o.Population/3+100
	if o.has(layout.Hulks) { // whose people mostly live below deck
		least /= 2
	}
	if o.has(layout.Village) {
		least, most = 18+o.Population/25, 40+o.Population/7
	}
	if roofs < least || roofs > most {
		return []string{fmt.Sprintf("%d people have %d roofs", o.Population, roofs)}
	}
	return nil
}

// astray checks the sides by which roads and rivers leave, and on which there is water.
func astray(o order, plan *adventure.TownPlan) (faults []string) {
	leaving := func(kind adventure.WayKind) (sides [6]bool) {
		inside := func(p spot) bool { return p.X > 0 && p.Y > 0 && p.X < plan.Width && p.Y < plan.Height }
		for _, way := range plan.WaysOf(kind) {
			eachStep(way.Lines, func(a, b spot) {
				if inside(a) == inside(b) {
					return
				}
				at := a
				for n := 0; inside(at) == inside(a); n++ {
					at = spot{X: a.X + (b.X-a.X)*n/64, Y: a.Y + (b.Y-a.Y)*n/64}
				}
				sides[int(math.Atan2(float64(at.X-plan.Width/2), float64(plan.Height/2-at.Y))/(math.Pi/3)+6.5)%6] = true
			})
		}
		return sides
	}
	roads, tracks, rivers := leaving(adventure.RoadWay), leaving(adventure.TrackWay), leaving(adventure.RiverWay)
	for i, side := range plan.Sides {
		if side.Road != (side.Exit != nil) || tracks[i] || !o.around[i].Water && side.Road != roads[i] {
			faults = append(faults, fmt.Sprintf("side %d: road %v, but on the plan %v", i, side.Road, roads[i] || tracks[i]))
		}
		if !o.around[i].Water && (side.River != "") != rivers[i] {
			faults = append(faults, fmt.Sprintf("side %d: river %q, but on the plan %v", i, side.River, rivers[i]))
		}
		sin, cos := math.Sincos(float64(i) * math.Pi / 3)
		far := 0.99 * min(float64(plan.Width)/2/math.Abs(sin), float64(plan.Height)/2/math.Abs(cos))
		edge := spot{X: plan.Width/2 + int(far*sin), Y: plan.Height/2 - int(far*cos)}
		if o.around[i].Water && isLand(plan, edge) {
			faults = append(faults, fmt.Sprintf("side %d has no water", i))
		}
	}
	if !slices.ContainsFunc(o.around[:], func(c layout.Country) bool { return c.Water }) && plan.Land != nil {
		faults = append(faults, "there is a shore, and no water near")
	}
	return faults
}

func TestALateRoadOrHomeMovesNothingElse(t *testing.T) {
	for n := range sample.Size(100) {
		o := orderFor([]string{"town", "village"}[n%2], n)
		before := o.laid()
		side := slices.IndexFunc(o.Sides, func(s adventure.PlanSide) bool { return !s.Road })
		if side < 0 || o.around[side].Water {
			continue
		}
		o.Sides[side].Road, o.Sides[side].Late = true, true
		o.key(adventure.HomeBuilding, "")
		after := o.laid()
		defences := []adventure.WayKind{adventure.GateWay, adventure.WallWay, adventure.TowerWay, adventure.RiverWay, adventure.StreetWay}
		if !reflect.DeepEqual(before.Keyed, after.Keyed[:len(before.Keyed)]) || !reflect.DeepEqual(before.WaysOf(defences...), after.WaysOf(defences...)) {
			t.Errorf("%s: the town has moved", o.seed)
		}
		for _, fault := range slices.Concat(overlaps(after), unreachable(o, after), astray(o, after)) {
			t.Errorf("%s %v: %s", o.seed, o.Traits, fault)
		}
	}
}

// Work is counted in allocations, which every step makes, since a clock would be unsteady.
func TestTenTimesThePeopleCostAtMostTwelveTimesTheWork(t *testing.T) {
	work := func(population int) float64 {
		o := orderFor("town", 1)
		o.Population = population
		return testing.AllocsPerRun(1, func() { o.laid() })
	}
	if small, large := work(1500), work(15_000); large > 12*small || large < 2*small {
		t.Errorf("1,500 people cost %.0f, and 15,000 cost %.0f", small, large)
	}
}

func BenchmarkLay(b *testing.B) {
	for _, population := range []int{1000, 3000, 10_000, 30_000} {
		b.Run(strconv.Itoa(population), func(b *testing.B) {
			o := orderFor("town", 1)
			o.Population = population
			for b.Loop() {
				o.laid()
			}
		})
	}
}
