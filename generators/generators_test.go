package generators_test

import (
	"bytes"
	"fmt"
	"strconv"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

func dungeonGenerator(change func(*adventure.DungeonRecipe)) *generators.Generator {
	return generatorFor(func(r *adventure.Recipe) {
		if r.Kind = "dungeon"; change != nil {
			change(&r.Dungeon)
		}
	})
}

// modules generates the seeds from 1 to count.
func modules(t *testing.T, count int, change func(*adventure.DungeonRecipe)) []*adventure.Module {
	t.Helper()
	return generateAll(t, dungeonGenerator(change), count)
}

func generateAll(t *testing.T, g *generators.Generator, count int) []*adventure.Module {
	t.Helper()
	made := make([]*adventure.Module, count)
	var workers errgroup.Group
	workers.SetLimit(4)
	for i := range made {
		workers.Go(func() (err error) {
			if made[i], err = g.Generate(strconv.Itoa(i + 1)); err != nil {
				return fmt.Errorf("seed %d: %w", i+1, err)
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		t.Fatal(err)
	}
	return made
}

func roomsOf(made ...*adventure.Module) []*adventure.Room {
	var rooms []*adventure.Room
	for _, m := range made {
		for _, d := range m.Dungeons {
			rooms = append(rooms, routes.Keyed(d.Levels...)...)
		}
	}
	return rooms
}

func TestAnySizeIsValid(t *testing.T) {
	roll := dice.NewStream("sizes")
	for n := range sample.Few(600) {
		var recipe adventure.DungeonRecipe
		g := dungeonGenerator(func(r *adventure.DungeonRecipe) {
			r.Levels, r.Depth, r.Cohesion = roll.Between(1, 4), roll.Between(1, 16), dice.Pick(roll, []int{0, 30, 67, 100})
			r.Rooms = roll.Between(1, dice.Pick(roll, []int{3, 12, 12, 40, 120}))
			r.Style = dice.Pick(roll, []adventure.Style{adventure.Mixed, adventure.Halls, adventure.Crypt, adventure.Caves})
			recipe = *r
		})
		m, err := g.Generate(strconv.Itoa(n))
		if err == nil {
			err = adventure.Validate(m)
		}
		if err != nil {
			t.Fatalf("seed %d, %+v: %v", n, recipe, err)
		}
		levels := m.Dungeons[0].Levels
		for i, level := range levels {
			if rooms := len(routes.Keyed(level)); len(levels) != recipe.Levels || rooms != recipe.Rooms || level.Depth != recipe.Depth+i {
				t.Fatalf("seed %d, %+v: level %d of %d has %d rooms at depth %d", n, recipe, i+1, len(levels), rooms, level.Depth)
			}
		}
		if recipe.Rooms >= 8 {
			checkRoutes(t, m)
		}
		checkPointers(t, m)
	}
}

func TestAGeneratorKeepsNothingFromOneSeedToTheNext(t *testing.T) {
	used := modules(t, 12, nil)[11]
	fresh, err := dungeonGenerator(nil).Generate("12")
	if err != nil {
		t.Fatal(err)
	}
	a, _ := used.JSON()
	b, _ := fresh.JSON()
	if !bytes.Equal(a, b) {
		t.Error("seed 12 differs when other seeds are made alongside it")
	}
}

func BenchmarkGenerate(b *testing.B) {
	g := dungeonGenerator(nil)
	for n := 0; b.Loop(); n++ {
		if _, err := g.Generate(strconv.Itoa(n)); err != nil {
			b.Fatal(err)
		}
	}
}

func generatorFor(change func(*adventure.Recipe)) *generators.Generator {
	recipe := adventure.DefaultRecipe()
	change(&recipe)
	return sample.Must(generators.New(recipe))
}
