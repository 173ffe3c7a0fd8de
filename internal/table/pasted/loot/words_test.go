package loot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table/pasted/loot"
)

func TestWhatAChanceGives(t *testing.T) {
	for text, want := range map[string]string{
		"1d6 × 1,000cp":                              "1d6x1000 cp",
		"${2d4*10} gold pieces":                      "2d4*10 gp",
		"1d6 × 1 000 pa":                             "1d6x1000 sp",
		"2-12 x 100 sp":                              "2d6x100 sp",
		"1d4k ep":                                    "1d4x1000 ep",
		"Gems: 1d4":                                  "1d4 gems",
		"6d6 pieces of jewellery":                    "6d6 jewellery",
		"1d4 gems worth 50 gp each":                  "1d4 gems at 50",
		"1 sword, suit of armour, or weapon":         "1 arms",
		"Any 2 + 1 potion":                           "2 magic; 1 potions",
		"3 magic items (not weapons), plus 1 scroll": "3 magic unarmed; 1 scrolls",
		"2 wolf pelts (10 gp each)":                  "2 wolf pelts at 10",
		"a cup and saucer":                           "cup and saucer",
	} {
		var got []string
		for _, thing := range loot.Things(text) {
			words := fmt.Sprint(thing.Number, " ", thing.Kind)
			if thing.Kind == "" {
				words += thing.Name
			}
			if !thing.Value.IsZero() {
				words += " at " + thing.Value.String()
			}
			if thing.NoWeapons {
				words += " unarmed"
			}
			got = append(got, strings.TrimSpace(words))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q gives %q, not %q", text, got, want)
		}
	}
}

func FuzzThings(f *testing.F) {
	f.Add("30%: any 3 magic items (no swords), plus 1d4 × 1,000 gp and 2-8 pelts worth 1d6 gp each")
	f.Add("Gemmes : 1d4k (25 %)")
	f.Fuzz(func(t *testing.T, text string) {
		chance, stated := loot.ChanceOf(text)
		if stated && (chance.Percent < 0 || chance.Percent > 100) {
			t.Errorf("a chance of %d%%", chance.Percent)
		}
		loot.Things(chance.Gives)
	})
}
