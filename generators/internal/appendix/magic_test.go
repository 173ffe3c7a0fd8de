package appendix_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

func magicCostsAreTheBooks(t *testing.T, sets map[string]*table.Set) {
	told := func(o adventure.Outlay) string {
		return strings.Join(strings.Fields(fmt.Sprint(int(o.Price/adventure.GP), " ", o.Time)), " ")
	}
	for rules, want := range map[string][]string{
		"dd": { // Table 2.28; then research, a scroll and a book of the first and fourth levels
			"spell-scroll 100 1 week", "potion 250 1 week", "arrows-1 1000 2 weeks", "sword-1 3000 1 month", "plate-armour-1 10000 3 months",
			"shield-1 1500 2 weeks", "gauntlets-of-ogre-power 15000 6 weeks", "bag-of-holding 20000 2 months", "boots-of-speed 25000 3 months",
			"wand-of-fireball 40000 4 months", "staff-of-sorcery 100000 1 year", "ring-of-protection 60000 6 months", "ring-of-spell-storing 80000 9 months",
			"2000 1 week", "100 1 week", "2000", "16000 4 weeks", "400 1 week", "16000",
		},
		"bx": {
			"spell-effect 500 1 week", "arrows-1 10000 1 month", "plate-armour-1 10000 6 months", "crystal-ball 30000 6 months", "ring-of-x-ray-vision 100000 1 year",
			"1000 2 weeks", "500 1 week", "1000 1 week", "4000 8 weeks", "2000 4 weeks", "4000 4 weeks",
		},
	} {
		magic := made(t, sets[rules], "1", dungeonAt(1), "magic").Magic
		var got []string
		for _, item := range magic.Enchantments {
			got = append(got, item.ID+" "+told(item.Outlay))
		}
		for _, cost := range []adventure.SpellCost{magic.Costs[0], magic.Costs[3]} {
			got = append(got, told(cost.Research), told(cost.Scroll), told(cost.Book))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: book (-) and appendix (+):\n%s", rules, diff)
		}
	}
}

func commissionsAreTakenByThoseWhoCan(t *testing.T, sets map[string]*table.Set) {
	hold := func(id, name, class string, spells ...string) adventure.Hex {
		site := &adventure.Site{Kind: adventure.StrongholdSite}
		site.Monsters = []adventure.Group{{Noun: adventure.Noun{Name: name}, Class: class, Leads: true, Spells: spells, Stats: adventure.Stats{Alignment: "neutral"}}}
		return adventure.Hex{ID: id, Site: site}
	}
	lair := &adventure.Site{Kind: adventure.LairSite}
	lair.Monsters = []adventure.Group{{ID: "gorgon", Noun: adventure.Noun{Name: "gorgon", Article: "a"}, Stats: adventure.Stats{XP: 1200}}}
	m := adventure.Module{Region: &adventure.Region{Width: 1, Height: 5, Home: "0101", Hexes: []adventure.Hex{
		{ID: "0101"}, hold("0102", "lieutenant", "cleric 6", "bless"), hold("0103", "fighter", "level 10"),
		hold("0104", "magic-user", "level 11", "sleep"), {ID: "0105", Site: lair},
	}}}
	// In bx a scroll, too, needs level 9. Neither map has a cleric who can enchant, so one visits.
	wizard, visitor := "0104 magic-user of level 11 0105", "0101 cleric of level 9 0105"
	for rules, want := range map[string][]string{"dd": {"0102 cleric of level 6 ", wizard, visitor}, "bx": {wizard, visitor}} {
		var got []string
		for _, c := range made(t, sets[rules], "1", m, "magic").Magic.Commissions {
			got = append(got, c.Hex+" "+c.Caster+" "+c.Source)
			if c.Fee <= 100 || (c.Source != "") != strings.Contains(c.Text, "a gorgon") {
				t.Errorf("%s: the terms are %+v", rules, c)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: wanted (-) and listed (+):\n%s", rules, diff)
		}
	}
}
