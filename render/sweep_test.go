package render

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// anyRecipe is mostly of small places, where there is the least room for things to fit.
func anyRecipe(roll *dice.Stream, rules, lang string) adventure.Recipe {
	r := adventure.DefaultRecipe()
	r.Rules, r.Lang, r.Units = rules, lang, dice.Pick(roll, []string{"", "", "feet", "metres"})
	r.Dungeons, r.Appendices = roll.Between(1, 2), []string{"reference", "pregens", "domains", "magic", "battles"}
	r.Dungeon = adventure.DungeonRecipe{
		Levels: roll.Between(1, 3), Rooms: roll.Between(1, 20), Depth: dice.Pick(roll, []int{1, 1, 1, 2, 4, 7, 12, 100}), Cohesion: roll.Between(0, 100),
		Style: dice.Pick(roll, []adventure.Style{adventure.Mixed, adventure.Halls, adventure.Crypt, adventure.Caves}),
	}
	r.Region = adventure.RegionRecipe{
		Size: fmt.Sprintf("%dx%d", roll.Between(3, 14), roll.Between(3, 12)), Realm: dice.Pick(roll, []string{"land", "land", "sea", "sky"}),
		Terrain: dice.Pick(roll, []string{"natural", "natural", "book"}), Climate: "any", Keyed: 33,
	}
	return r
}

// TestSweep sets each module out as a book, and one in twenty-five as pages too.
func TestSweep(t *testing.T) {
	const seedsToARecipe = 5
	rules, languages := catalogue.Rules(), catalogue.Languages()
	for n := range sample.Size(2000) / seedsToARecipe {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			t.Parallel()
			roll := dice.NewStream("sweep " + strconv.Itoa(n))
			recipe := anyRecipe(roll, rules[n%len(rules)], languages[n/len(rules)%len(languages)])
			g := sample.Must(generators.New(recipe))
			for i := range seedsToARecipe {
				module, err := g.Generate(strconv.Itoa(n*seedsToARecipe + i))
				if err != nil {
					t.Fatalf("seed %d of %+v: %v", n*seedsToARecipe+i, recipe, err)
				}
				if i == 0 && n%5 == 0 {
					checkPages(t, module, dice.Pick(roll, []string{"a4", "letter", "a5"}))
				}
				l := sample.Must(labels.For(module.Recipe))
				if chapters.Of(module, l); l.Err() != nil {
					t.Fatalf("seed %s of %+v: %v", module.Seed, recipe, l.Err())
				}
			}
			if warnings := g.Warnings(); warnings != nil {
				t.Errorf("%+v: %q", recipe, warnings)
			}
		})
	}
}
