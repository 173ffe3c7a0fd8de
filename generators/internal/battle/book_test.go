package battle_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
)

// sheets are the panels as a module prints them.
type sheets map[string]adventure.Panel

func printed(t *testing.T, lang string) sheets {
	t.Helper()
	m := adventure.Module{Recipe: adventure.Recipe{Appendices: []string{"battles"}}}
	appendix.Add(tabletest.Roller(t, "pmt", lang), &m)
	all := sheets{}
	for _, panel := range m.Appendices.Battles.Rules {
		all[strings.TrimPrefix(panel.ID, "battle-")] = panel
	}
	return all
}

// number reads the figure that a cell opens with.
func number(cell string) int {
	cell = strings.Replace(cell, "−", "-", 1)
	if end := strings.IndexFunc(cell, func(c rune) bool { return !strings.ContainsRune("+-0123456789", c) }); end >= 0 {
		cell = cell[:end]
	}
	n, _ := strconv.Atoi(strings.TrimSuffix(cell, "+"))
	return n
}

// modifier returns the figure of the circumstance whose line opens with some words.
func (s sheets) modifier(words string) int {
	rows := s["modifiers"].Rows
	return number(rows[slices.IndexFunc(rows, func(row []string) bool { return strings.HasPrefix(row[0], words) })][1])
}

// odds returns what so many add against so many.
func (s sheets) odds(own, foe int) (bonus int) {
	for _, row := range s["odds"].Rows {
		for pair := range slices.Chunk(row, 2) {
			if halves := 2*number(pair[0]) + strings.Count(pair[0], "½"); 2*own >= halves*foe {
				bonus = max(bonus, number(pair[1]))
			}
		}
	}
	return bonus
}

func TestEveryModifierIsTheBooks(t *testing.T) {
	english, french := printed(t, "en"), printed(t, "fr")
	book := []struct {
		en, fr string
		bonus  int
	}{
		{"own domain", "son seigneur", 10}, {"beaten", "battu", 10}, {"two or more levels", "deux rangs", 10},
		{"routed", "déroute", -10}, {"Exhausted", "Épuisée", -20},
		{"snow or sand, unless half fly", "Neige ou sable", -10}, {"swamp, unless half fly", "Marais, sauf", -20},
		{"riders, in swamp or mountains or against a fortress", "cavaliers", -20},
		{"Ambush", "Embusquée", 30}, {"higher ground", "hauteur", 20}, {"Defends,", "Défend,", 10}, {"deep water", "eau profonde", 40},
		{"bridge, gorge or narrow pass", "pont", 50}, {"town, hills or mountains", "ville", 20}, {"citadel", "citadelle", 50},
		{"siege engines", "engins", 30}, {"each week", "semaine", 5}, {"Sallies", "sortie", 20},
		{"infravision, at night", "infravision", 20}, {"halflings, in fields or open woods", "halfelins", 20}, {"elves", "elfes", 10},
		{"dwarves or gnomes, in hills or mountains", "nains", 10}, {"1% are immune", "1\u00a0% sont", 50}, {"immune to 80%", "80\u00a0%", 50},
	}
	en, fr := english["modifiers"].Rows, french["modifiers"].Rows
	if len(en) != len(book) || len(fr) != len(book) {
		t.Fatalf("%d and %d modifiers, want %d", len(en), len(fr), len(book))
	}
	for i, want := range book {
		if !strings.Contains(en[i][0], want.en) || !strings.Contains(fr[i][0], want.fr) || number(en[i][1]) != want.bonus || fr[i][1] != en[i][1] {
			t.Errorf("got %q and %q, want %v", en[i], fr[i], want)
		}
	}

	below := 0
	for _, step := range [][2]int{ // so many against ten
		{15, 15}, {20, 30}, {30, 45}, {40, 60}, {50, 70}, {60, 80}, {70, 90}, {80, 100}, {110, 110}, {160, 120}, {210, 130}, {310, 140}, {410, 150}, {510, 160},
	} {
		if at, under := english.odds(step[0], 10), english.odds(step[0]-1, 10); at != step[1] || under != below {
			t.Errorf("%d against 10 add %d, and one fewer %d; want %d and %d", step[0], at, under, step[1], below)
		}
		below = step[1]
	}
	if sum := english.odds(2, 1) + english.modifier("Defends a town") + english.modifier("Has beaten") + english.modifier("Exhausted"); sum != 40 {
		t.Errorf("the book's example comes to %d, want 40", sum)
	}

	merits := [][]string{
		{"Mounted", "20%"}, {"Mounted", "50%"}, {"Flying", "1%"}, {"Flying", "20%"}, {"With missiles", "20%"},
		{"With missiles that carry 30\u00a0m", "20%"}, {"With breath, venom, regeneration or other powers", "1%"},
		{"Casting spells", "5%"}, {"Casting spells", "30%"}, {"Running nearly 36\u00a0m a round on average, as the unladen do", ""},
	}
	if diff := cmp.Diff(merits, english["merits"].Rows); diff != "" {
		t.Errorf("merits:\n%s", diff)
	}

	for house, all := range map[string]sheets{"house table": english, "table maison": french} {
		for id, panel := range all {
			if isOurs := id == "values" || id == "tactics" || id == "results"; strings.Contains(panel.Title, house) != isOurs {
				t.Errorf("%q is labelled wrongly", panel.Title)
			}
		}
		for i, figure := range []string{" 4 ", " 5 ", " 20 "} { // walls, a week of siege and a sally
			if rule := all["sieges"].Rules[i]; !strings.Contains(rule.Text, figure) {
				t.Errorf("%s lacks%s", rule.Text, figure)
			}
		}
	}
}
