package plans_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/sitemap/plans"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
)

func anyBrief(roll *dice.Stream, kind plans.Kind) plans.Brief {
	brief := plans.Brief{
		Kind: kind, Realm: dice.Pick(roll, []string{"land", "land", "sea", "sky"}), Ruined: roll.Chance(1, 2),
		Squares: dice.Pick(roll, []int{0, 1, 5, 30, 150}), Largest: dice.Pick(roll, []int{0, 0, 1, 2, 6}),
		Hands: roll.Chance(1, 2), Beasts: roll.Chance(1, 2), Devout: roll.Chance(1, 3), Swimmers: roll.Chance(1, 6),
	}
	for _, most := range []adventure.Building{
		{ID: "keep", Count: 1}, {ID: "barbican", Count: 1}, {ID: "round-tower", Count: 4}, {ID: "square-tower", Count: 3},
		{ID: "bastion", Count: 2}, {ID: "barbette", Count: 3}, {ID: "wall", Count: 8}, {ID: "ditch", Count: 11},
		{ID: "stone-building", Count: 5}, {ID: "wooden-building", Count: 6}, {ID: "catapult", Count: 4}, {ID: "passage", Count: 9},
	} {
		brief.Buildings = append(brief.Buildings, adventure.Building{ID: most.ID, Count: roll.Between(0, most.Count)})
	}
	return brief
}

func TestEveryPlanIsAValidSiteOfThreeToFifteenAreasWithOneSeat(t *testing.T) {
	for _, kind := range plans.Kinds() {
		for seed := range sample.Size(200) {
			roll := dice.NewStream(string(kind) + strconv.Itoa(seed))
			plan := sample.Must(plans.Draw(roll, "A", anyBrief(roll, kind)))
			level := adventure.Level{Depth: 1, Width: plan.Width, Height: plan.Height}
			for _, area := range plan.Areas {
				area.Label, area.Stock = area.Cells[0], adventure.Empty
				level.Rooms = append(level.Rooms, area.Room)
			}
			m := &adventure.Module{Format: adventure.Format, Recipe: adventure.DefaultRecipe(), Dungeons: []adventure.Dungeon{{
				ID: "A", Kind: adventure.MappedRuin, Levels: []adventure.Level{level}, Links: plan.Links,
				Grounds: &adventure.Grounds{Height: plan.Ground, Works: plan.Works},
			}}}
			seats := slices.DeleteFunc(slices.Clone(plan.Areas), func(a *plans.Area) bool { return a.Posts&plans.Seat == 0 })
			if err := adventure.Validate(m); err != nil || len(seats) != 1 || len(plan.Areas) < 3 || len(plan.Areas) > 15 {
				t.Errorf("%s %d has %d areas and %d seats: %v", kind, seed, len(plan.Areas), len(seats), err)
			}
		}
	}
}
