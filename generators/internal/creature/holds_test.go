package creature_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func TestEachClassHoldsItsOwnGroundWithTheBooksFollowers(t *testing.T) {
	r := tabletest.Roller(t, "bx", "en")
	followers := map[string]struct{ least, most, highest int }{"cleric": {50, 300, 2}, "magic-user": {1, 6, 3}, "thief": {2, 12, 1}}
	for ground, want := range map[string]string{
		"land mountains": "cleric dwarf fighter magic-user thief", "land woods mild": "cleric elf fighter magic-user thief",
		"land open mild": "cleric fighter halfling magic-user thief", "sea open": "cleric fighter magic-user",
	} {
		var seen []string
		for range sample.Size(1000) {
			house := creature.Stronghold(r.Fork().In(table.Knowing(strings.Fields(ground)...)), 3)
			bxCheckCharacter(t, house.Monsters[0])
			class, _ := bxRank(house.Monsters[0])
			book, count := followers[class], 0
			for _, g := range house.Monsters[1:] {
				if g.Name == "apprentice" {
					if own, level := bxRank(g); own != class || level > book.highest {
						t.Fatalf("a %s has the apprentice %s", class, g.Class)
					}
					count += g.Count
				} else if g.Stats.Morale == 12 {
					count += g.Count
				}
				if house.Hold != "" && class != "thief" && g.ID != class {
					t.Fatalf("a %s is served by %s", class, g.Plural)
				}
			}
			if count < book.least || count > book.most {
				t.Fatalf("a %s has %d followers", class, count)
			}
			seen = append(seen, class)
		}
		if slices.Sort(seen); strings.Join(slices.Compact(seen), " ") != want {
			t.Errorf("%s is not held by %s", ground, want)
		}
	}
}
