package appendix_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/internal/table"
)

func lesserRulesMatchTheBooks(t *testing.T, sets map[string]*table.Set) {
	m := holding("orc", "flying-carpet")
	m.Recipe.Appendices = []string{"reference"}
	r := sets["dd"].Roller("1")
	appendix.Add(r, &m)
	m.Appendices.Reference[0].Title = "Edited"
	m.Dungeons[0].Levels[0].Rooms[0].Monsters[0].ID = "white-dragon"
	appendix.Mend(r, &m, nil)
	text := fmt.Sprint(m.Appendices.Reference)
	for _, want := range []string{
		"Edited", "500 to 1,000 gp a hit point", "10d6 after 1d4", "[[Ring, weapon 10] [Armour, shield, staff 12] [Wand 14] [Potion, scroll 16]]", // Table 2.11
	} {
		if !strings.Contains(text, want) {
			t.Errorf("once a dragon has moved in, the reference lacks %q", want)
		}
	}

	for ship, price := range map[string]string{ // Table 1.15
		"raft": "60", "boat": "150", "small-galley": "25,000", "large-galley": "35,000", "longship": "15,000",
		"small-merchant": "20,000", "large-merchant": "30,000", "warship": "40,000",
	} {
		if got := r.Line("ship-classes", ship, nil); !strings.Contains(got, "("+price+" gp") {
			t.Errorf("%s, want %s gp", got, price)
		}
	}

	fourth := map[string]string{
		"cleric": "vicar;", "fighter": "hero;", "dwarf": "hero;", "halfling": "hero;", "elf": "magician-hero;", "magic-user": "magician;", "thief": "burglar;",
	}
	for _, rules := range []string{"dd", "bx"} {
		for _, c := range made(t, sets[rules], "1", dungeonAt(4), "pregens").Pregens {
			isTitle := func(f adventure.Look) bool { return f.At == "Title" && strings.HasPrefix(f.Text, fourth[c.Calling]) }
			if slices.ContainsFunc(c.Features, isTitle) != (rules == "bx") {
				t.Errorf("%s: a %s of level 4 has %v", rules, c.Calling, c.Features)
			}
		}
	}
}
