package town

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/town/layout"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// terrain is an entry of "plan-terrains". A town in one that has a Footing is afloat, in the sea or in the sky.
type terrain struct {
	Tilled         int
	Water, Harbour bool
	Footing        adventure.Footing
}

func (s settlement) terrain(name string) terrain {
	if s.r.Table("plan-terrains").Entry(name) == nil { // one of the referee's own
		name = "other"
	}
	return table.Lookup[terrain](s.r, "plan-terrains", name)
}

func (s settlement) rule(name string) int { return table.Lookup[int](s.r, "plan-rules", name) }

// The traits that are not the layout's concern. A footing is asked for as "on-rock", and a sight by its id.
const (
	unwalled adventure.Trait = "unwalled"
	noShrine adventure.Trait = "no-shrine"
	hasKeep  adventure.Trait = "keep"
)

// setting returns a plan with nothing in it but what it is to be laid out for.
func (s settlement) setting() *adventure.TownPlan {
	plan := &adventure.TownPlan{Population: cmp.Or(s.Site.Population, s.rule("population")), Sides: s.sides()}
	traits := s.told()
	has := func(some ...adventure.Trait) bool {
		return slices.ContainsFunc(traits, func(t adventure.Trait) bool { return slices.Contains(some, t) })
	}
	note := func(trait adventure.Trait, holds bool) {
		if holds {
			traits = append(traits, trait)
		}
	}
	plan.Footing = s.terrain(s.Terrain).Footing
	for _, footing := range []adventure.Footing{adventure.OnRock, adventure.OnCloud, adventure.OnDecks} {
		if has("on-" + adventure.Trait(footing)) {
			plan.Footing = footing
		}
	}
	isAfloat := plan.Footing != "" || has(layout.Rafts, layout.Hulks, layout.Stacks)
	isVillage := !isAfloat && plan.Population <= s.rule("village")
	if isAfloat {
		note(layout.Afloat, true)
		note(layout.Rafts, plan.Footing == adventure.OnDecks && !has(layout.Hulks, layout.Lagoon, layout.Span, layout.Walled, "on-decks"))
	} else {
		s.addRivers(plan, note)
	}
	if !isAfloat && !isVillage {
		isOpen := has(unwalled, layout.Palisade, layout.Walled)
		isPoor := plan.Population < s.rule("stone-walls") && table.Lookup[dice.Odds](s.r, "plan-odds", "palisade").ComesUp(s.r.At("walls").Stream, 1)
		note(layout.Palisade, !isOpen && isPoor)
		note(layout.Walled, !isOpen && !isPoor)
		note(hasKeep, has(layout.Citadel) || has(layout.Walled) && plan.Population >= s.rule("keep") && !has(layout.Rings))
	}
	note(layout.Village, isVillage)
	if world := s.module.Region.World; world != nil {
		note(layout.RoundHouses, world.Dwellings != "stilts")
	}
	slices.Sort(traits)
	plan.Footing, plan.Traits = cmp.Or(plan.Footing, adventure.OnEarth), slices.Compact(traits)
	return plan
}

// told returns what the description says of the plan: what its row adds or, if it is no row's, what its words suggest.
func (s settlement) told() (traits []adventure.Trait) {
	looks := string(s.Site.Kind) + "-look"
	if s.r.Has(looks + "-" + s.module.Region.Realm) {
		looks += "-" + s.module.Region.Realm
	}
	row := s.rowOf(looks, s.Site.Description)
	if row == nil && s.module.Region.World != nil { // which also deals the rows that all worlds share
		row = s.rowOf(table.AnyWorld+"-"+string(s.Site.Kind)+"-look", s.Site.Description)
	}
	if row != nil && (!row.Own || len(row.Tags().Adds) > 0) {
		for _, fact := range row.Tags().Adds {
			traits = append(traits, adventure.Trait(fact))
		}
		return traits
	}
	for _, row := range s.r.Table("plan-words").Rows {
		if slices.ContainsFunc(strings.Split(row.Text(), ", "), func(word string) bool { return table.HasWord(s.Site.Description, word) }) {
			traits = append(traits, adventure.Trait(row.Key))
		}
	}
	if slices.Contains(traits, unwalled) || slices.Contains(traits, layout.Palisade) { // as in "no walls", or "a stockade for a wall"
		traits = slices.DeleteFunc(traits, func(t adventure.Trait) bool { return t == layout.Walled })
	}
	return traits
}

// rowOf returns the row of a table that a text was made with, or nil.
func (s settlement) rowOf(name, text string) *table.Row {
	if !s.r.Has(name) {
		return nil
	}
	isTold := table.ToldIn(text)
	for _, row := range s.r.Table(name).Rows {
		if i := slices.IndexFunc(row.Versions(), isTold); i >= 0 {
			return row.Versions()[i]
		}
	}
	return nil
}

// sides carries the settlement's own terrain on past the edge of the map.
func (s settlement) sides() []adventure.PlanSide {
	region, sides := s.module.Region, make([]adventure.PlanSide, 6)
	grid := region.Grid()
	for i, near := range grid.At(s.ID).Around() {
		if sides[i].Terrain = s.Terrain; s.isMapped(near) {
			sides[i].Terrain = region.Hexes[grid.Index(near)].Terrain
		}
	}
	for _, road := range region.Roads {
		for n, id := range road {
			for _, next := range []int{n - 1, n + 1} {
				if id == s.ID && next >= 0 && next < len(road) {
					sides[s.sideOf(grid.At(road[next]))].Road = true
				}
			}
		}
	}
	return sides
}

func (s settlement) isMapped(h hex.Hex) bool {
	grid := s.module.Region.Grid()
	return grid.Has(h) && s.module.Region.Hexes[grid.Index(h)].Terrain != adventure.Unmapped
}

func (s settlement) sideOf(neighbour hex.Hex) int {
	around := s.module.Region.Grid().At(s.ID).Around()
	return slices.Index(around[:], neighbour)
}

func (s settlement) addRivers(plan *adventure.TownPlan, note func(adventure.Trait, bool)) {
	region := s.module.Region
	if s.terrain(s.Terrain).Harbour { // whose rivers are currents
		return
	}
	for _, ids := range region.Rivers {
		n := slices.Index(ids, s.ID)
		if n < 0 {
			continue
		}
		course := region.Grid().Course(ids)
		before := course[max(n-1, 0)]
		if n > 0 {
			plan.Sides[s.sideOf(before)].River = adventure.FlowsIn
		}
		if n+1 < len(course) {
			plan.Sides[s.sideOf(course[n+1])].River = adventure.FlowsOut
		} else if beyond, leaves := s.offTheMap(before, course[n]); leaves {
			plan.Sides[s.sideOf(beyond)].River = adventure.FlowsOut
		}
		note(layout.BroadRiver, n >= s.rule("broad-river"))
	}
	note(layout.Ford, s.Crossing == "ford")
}

// offTheMap returns the hex beyond the edge that a river leaves for. As on the hex map, it goes straight on, and then outwards.
func (s settlement) offTheMap(before, last hex.Hex) (beyond hex.Hex, leaves bool) {
	grid, most := s.module.Region.Grid(), 0
	x0, y0 := grid.First().Position()
	x1, y1 := grid.Last().Position()
	for _, h := range last.Around() {
		x, y := h.Position()
		x, y = 2*x-x0-x1, 2*y-y0-y1
		if merit := hex.Distance(before, h)<<32 + x*x + y*y; !s.isMapped(h) && merit > most {
			beyond, most = h, merit
		}
	}
	return beyond, most > 0
}
