package again

import (
	"strings"
	"testing"
)

func TestOrders(t *testing.T) {
	for text, want := range map[string]Order{
		"Roll again": {1, ""}, "Re-roll.": {1, ""}, "Relancez": {1, ""}, "ROLL TWICE": {2, ""}, "Roll 3 times": {3, ""},
		"Roll twice more on this table, ignoring results of 20.": {2, ""}, "Roll twice and combine the results": {2, ""},
		"Special|Roll twice, rerolling 8s": {2, ""}, "Roll twice|Roll twice|": {2, ""}, "Lancez deux fois sur cette table": {2, ""},
		"Relancez deux fois le dé et rejouez tous les 8.": {2, ""},
		"Cursed. Roll again.":                             {1, "Cursed. "}, "Striped (roll twice, ignoring duplicates)": {2, "Striped "},
		"Roll": {}, "A scroll again": {}, "Roll twice, take higher": {}, "Roll twice on the Wound table": {},
		"Poison. Roll again each turn.": {}, "The victim must roll again": {}, "Roll again, but double it": {},
	} {
		if got := Of(strings.Split(text, "|")...); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func FuzzOrder(f *testing.F) {
	f.Add("Cursed. Roll twice on this table (ignoring 20).")
	f.Add("Lancez trois fois sur la table des gemmes")
	f.Add("\t! Lance x2")
	f.Fuzz(func(t *testing.T, text string) {
		o := Of(text)
		_, rolls := Elsewhere(text)
		if o.Times > 4 || rolls > 4 || !strings.HasPrefix(text, strings.TrimSuffix(o.Lead, " ")) {
			t.Errorf("got %+v and %d", o, rolls)
		}
	})
}
