package generators_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

func townCountry(realm string) *generators.Generator {
	recipe := adventure.DefaultRecipe()
	recipe.Kind, recipe.Region.Size, recipe.Region.Realm = "hexmap", "6x6", realm
	return sample.Must(generators.New(recipe))
}

func siteIn(m *adventure.Module, id string) *adventure.Site {
	grid := m.Region.Grid()
	return m.Region.Hexes[grid.Index(grid.At(id))].Site
}

// planFaults holds every plan against the hex map, and against the places and people that the module has.
func planFaults(m *adventure.Module) (faults []string) {
	region, grid := m.Region, m.Region.Grid()
	for _, h := range region.Hexes {
		if h.Site == nil || h.Site.Plan == nil {
			continue
		}
		plan := h.Site.Plan
		var living, housed, named []string
		for _, p := range m.People {
			if p.At == h.ID {
				living = append(living, p.Name)
			}
		}
		for i, b := range plan.Keyed {
			housed, named = append(housed, b.People...), append(named, b.Name)
			if b.ID != h.ID+"-"+strconv.Itoa(i+1) || i > 0 && b.IsPublic() && !plan.Keyed[i-1].IsPublic() {
				faults = append(faults, b.ID+" is out of order")
			}
		}
		for i := 0; h.ID == region.Home && i < len(region.Town.Retainers); i++ {
			living = append(living, region.Town.Retainers[i].Name)
		}
		if slices.Sort(living); !slices.Equal(living, slices.Sorted(slices.Values(housed))) || len(living) < 3 {
			faults = append(faults, fmt.Sprintf("%s has %q, and its plan %q", h.ID, living, housed))
		}
		for _, place := range region.Town.Places {
			if slices.Contains(named, place.At) != (h.ID == region.Home) {
				faults = append(faults, fmt.Sprintf("%s is wrong about %s", h.ID, place.At))
			}
		}
		for i, near := range grid.At(h.ID).Around() {
			joins := func(from, to string) func([]string) bool {
				return func(course []string) bool { return strings.Contains(strings.Join(course, " "), from+" "+to) }
			}
			out, in := joins(h.ID, near.String()), joins(near.String(), h.ID)
			side := plan.Sides[i]
			if hasRoad := slices.ContainsFunc(region.Roads, out) || slices.ContainsFunc(region.Roads, in); hasRoad != (side.Exit != nil) {
				faults = append(faults, fmt.Sprintf("%s is wrong about a road to %s", h.ID, near))
			}
			if !grid.Has(near) || region.Realm != "land" {
				continue
			}
			if slices.ContainsFunc(region.Rivers, out) != (side.River == adventure.FlowsOut) || slices.ContainsFunc(region.Rivers, in) != (side.River == adventure.FlowsIn) {
				faults = append(faults, fmt.Sprintf("%s is wrong about a river to %s", h.ID, near))
			}
			if region.Hexes[grid.Index(near)].Terrain == "water" && plan.Land == nil {
				faults = append(faults, fmt.Sprintf("%s has no shore towards %s", h.ID, near))
			}
		}
	}
	return faults
}

func TestTownPlansAgreeWithTheirModule(t *testing.T) {
	for realm, seeds := range map[string]int{"land": 120, "sea": 30, "sky": 30, "other": 20} {
		g := townCountry(realm)
		for seed := range sample.Size(seeds) {
			m := sample.Must(g.Generate(strconv.Itoa(seed)))
			plan := siteIn(m, m.Region.Home).Plan
			for _, fault := range planFaults(m) {
				t.Errorf("%s %d: %s", realm, seed, fault)
			}
			if (realm == "sea" || realm == "sky") && (plan.Land == nil || len(plan.WaysOf(adventure.PierWay)) == 0) {
				t.Errorf("%s %d: the town has no harbour", realm, seed)
			}
		}
	}
}

func TestTownPlansFollowEveryChange(t *testing.T) {
	g := townCountry("land")
	for seed := range sample.Size(30) {
		m := sample.Must(g.Generate(strconv.Itoa(seed)))
		home := m.Region.Home
		change := func(asked adventure.Change) {
			t.Helper()
			var err error
			if m, _, err = g.Apply(m, asked); err != nil {
				t.Fatalf("seed %d, %s: %v", seed, asked, err)
			}
			for _, fault := range planFaults(m) {
				t.Errorf("seed %d, %s: %s", seed, asked, fault)
			}
		}
		streets := func() []adventure.Way { return siteIn(m, home).Plan.WaysOf(adventure.StreetWay, adventure.WallWay) }
		last := func() adventure.KeyedBuilding { return siteIn(m, home).Plan.Keyed[len(siteIn(m, home).Plan.Keyed)-1] }
		away := slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return h.Site == nil && h.Terrain != "water" })
		village, first, house := m.Region.Hexes[away].ID, streets(), last()

		change(adventure.Change{Edit: &adventure.Edit{At: village, Set: adventure.SetPiece{Site: "village", Description: "A stockade rings it."}}})
		change(adventure.Change{Extend: &adventure.Extend{Site: village}})
		if plan := siteIn(m, village).Plan; plan == nil || len(plan.WaysOf(adventure.PalisadeWay)) == 0 {
			t.Fatalf("seed %d: the village has no stockade", seed)
		}
		change(adventure.Change{Rename: &adventure.Rename{From: house.People[0], To: "Odo Quill"}})
		if now := last(); !slices.Equal(now.People, []string{"Odo Quill"}) || !reflect.DeepEqual(now.Roofs, house.Roofs) {
			t.Errorf("seed %d: after a rename, %s has %q", seed, now.ID, now.People)
		}
		change(adventure.Change{Mark: &adventure.Mark{Dead: "Odo Quill"}})
		change(adventure.Change{Mark: &adventure.Mark{Dead: siteIn(m, village).Plan.Keyed[1].People[0]}})
		change(adventure.Change{Reroll: []string{village}})
		if siteIn(m, village).Plan == nil || !reflect.DeepEqual(first, streets()) {
			t.Errorf("seed %d: the village has lost its plan, or the town its streets", seed)
		}
		change(adventure.Change{Extend: &adventure.Extend{East: 2, North: 2, West: 2}})
		change(adventure.Change{Reroll: []string{home}})
		change(adventure.Change{Edit: &adventure.Edit{At: village, Set: adventure.SetPiece{Site: "ruin"}}})
		isLeft := func(p adventure.Person) bool { return p.At == village && p.Plot == "" && !m.IsSage(p) }
		if siteIn(m, village).Plan != nil || slices.ContainsFunc(m.People, isLeft) || siteIn(m, home).Plan == nil {
			t.Errorf("seed %d: a ruin has kept its plan or its people, or home has lost its own", seed)
		}
	}
}
