package layout_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// eachPlan digs a level in each style, in an order and of a size that go by the seed.
func eachPlan(t *testing.T, check func(t *testing.T, roll *dice.Stream, plan *routes.Map, rooms int)) {
	for seed := range sample.Size(200) {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			roll := dice.NewStream(t.Name())
			styles := dice.Shuffled(roll, []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves})
			rooms := roll.Between(8, 30)
			dungeon := sample.Must(layout.Dig(roll.Fork(), "A", styles, rooms))
			check(t, roll, routes.Of(&dungeon), rooms)
		})
	}
}

func TestLevelsHaveTheirRoomsApartAndAllInReach(t *testing.T) {
	eachPlan(t, func(t *testing.T, _ *dice.Stream, plan *routes.Map, rooms int) {
		reached := plan.Steps(adventure.Outside, func(*adventure.Link) bool { return true })
		for _, level := range plan.Levels {
			if got := len(routes.Keyed(level)); got != rooms {
				t.Errorf("the %s have %d rooms, want %d", level.Style, got, rooms)
			}
			owners := map[adventure.Cell]string{}
			for _, room := range level.Rooms {
				if reached[room.ID] == 0 {
					t.Errorf("no way leads to %s", room.ID)
				}
				for _, c := range room.Cells {
					if owners[c] != "" || c.X < 0 || c.Y < 0 || c.X >= level.Width || c.Y >= level.Height {
						t.Fatalf("%v of %s is off the map, or in %q too", c, room.ID, owners[c])
					}
					owners[c] = room.ID
				}
			}
		}
	})
}

func TestDoorsLeaveMostRoomsToBeFoundWithoutSearching(t *testing.T) {
	eachPlan(t, func(t *testing.T, roll *dice.Stream, plan *routes.Map, rooms int) {
		for i := range plan.Levels {
			layout.HangDoors(roll, plan, &plan.Levels[i], func() adventure.LinkKind { return adventure.Door })
		}
		found := plan.Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
		for _, level := range plan.Levels {
			open := routes.Where(routes.Keyed(level), func(room *adventure.Room) bool { return found[room.ID] > 0 })
			if len(open)*5 < rooms*4 {
				t.Errorf("only %d of the %d rooms of the %s need no secret door", len(open), rooms, level.Style)
			}
		}
		if !slices.ContainsFunc(plan.Links, func(link adventure.Link) bool { return link.Kind == adventure.Door }) {
			t.Error("no door was hung")
		}
	})
}

func TestFurnitureGoesInWholeAndClearOfTheDoorways(t *testing.T) {
	wanted := []layout.Furniture{{Kind: "altar", At: "head"}, {Kind: "pillar", At: "rows"}}
	furnished, refused := 0, 0
	eachPlan(t, func(t *testing.T, roll *dice.Stream, plan *routes.Map, _ int) {
		for _, room := range routes.Keyed(plan.Levels...) {
			_, fits := layout.NewFurnisher(plan.Level(room.ID), room, plan.Ways(room.ID)).Place(roll, wanted)
			if fits && len(room.Furniture) < 5 || !fits && len(room.Furniture) > 0 {
				t.Errorf("%s has %v, and it fits: %v", room.ID, room.Furniture, fits)
			}
			if fits {
				furnished++
			} else {
				refused++
			}
			free := grid.NewSet(room.Cells...)
			for _, link := range plan.Ways(room.ID) {
				if end, side := routes.End(link, room.ID); side != 0 {
					delete(free, end.Step(side, -1))
				}
			}
			for _, piece := range room.Furniture {
				if !free[piece.At] {
					t.Errorf("the %s of %s is in the rock, in a doorway or on another piece", piece.Kind, room.ID)
				}
				delete(free, piece.At)
			}
		}
	})
	if furnished == 0 || refused == 0 {
		t.Errorf("%d rooms took the furniture and %d did not; want some of each", furnished, refused)
	}
}

func BenchmarkLayout(b *testing.B) {
	size := adventure.DefaultRecipe().Dungeon
	for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
		b.Run(string(style), func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				sample.Must(layout.Dig(dice.NewStream(strconv.Itoa(n)), "A", slices.Repeat([]adventure.Style{style}, size.Levels), size.Rooms))
			}
		})
	}
}
