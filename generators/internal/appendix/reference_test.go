package appendix_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// TestByEachRuleSet loads the tables once, since that is most of the work.
func TestByEachRuleSet(t *testing.T) {
	english := map[string]*table.Set{}
	for _, rules := range catalogue.Rules() {
		english[rules] = load(t, rules, "en")
	}
	t.Run("pregens are legal", func(t *testing.T) { pregensAreLegal(t, english) })
	t.Run("pregens are the same in French", func(t *testing.T) { pregensAreTheSameInFrenchAndHaveNoBlanks(t, english) })
	t.Run("reference has only what is needed", func(t *testing.T) { referenceHasOnlyWhatTheModuleNeeds(t, english) })
	t.Run("the lesser rules match the books", func(t *testing.T) { lesserRulesMatchTheBooks(t, english) })
	t.Run("magic costs are the books'", func(t *testing.T) { magicCostsAreTheBooks(t, english) })
	t.Run("commissions are taken by those who can", func(t *testing.T) { commissionsAreTakenByThoseWhoCan(t, english) })
	t.Run("derived panels match the books", func(t *testing.T) { derivedPanelsMatchTheBooks(t, english) })
}

func load(t *testing.T, rules, lang string) *table.Set {
	t.Helper()
	set, err := table.Load(tables.FS(), catalogue.Tables(rules, lang, "metres")...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func made(t *testing.T, set *table.Set, seed string, m adventure.Module, asked ...string) adventure.Appendices {
	t.Helper()
	r := set.Roller(seed)
	m.Recipe.Appendices = asked
	if appendix.Add(r, &m); r.Err() != nil {
		t.Fatal(r.Err())
	}
	return m.Appendices
}

func dungeonAt(depth int) adventure.Module {
	return adventure.Module{Dungeons: []adventure.Dungeon{{Levels: []adventure.Level{{Depth: depth}}}}}
}

func holding(monster, item string) adventure.Module {
	m, room := dungeonAt(1), adventure.Room{ID: "A1-1", Hoard: &adventure.Hoard{Items: []adventure.Item{{ID: item}}}}
	room.Monsters = []adventure.Group{{ID: monster}}
	m.Dungeons[0].Levels[0].Rooms = []adventure.Room{room}
	return m
}

func regionOf(realm, feature, resident string) adventure.Module {
	site := adventure.Site{Kind: adventure.StrongholdSite}
	site.Monsters = []adventure.Group{{Noun: adventure.Noun{Name: resident}}}
	return adventure.Module{Region: &adventure.Region{
		Realm: realm, Features: []adventure.Feature{{Kind: feature}}, Hexes: []adventure.Hex{{ID: "0101", Site: &site}},
	}}
}

func referenceHasOnlyWhatTheModuleNeeds(t *testing.T, sets map[string]*table.Set) {
	always := strings.Fields("meeting combat morale attackers matrix saves turning")
	for _, rules := range catalogue.Rules() {
		set, joust := sets[rules], map[string]string{"dd": " joust"}[rules]
		for _, c := range []struct {
			module adventure.Module
			want   string
		}{
			{dungeonAt(1), "turn doors tracker flight"},
			{regionOf("land", "lake", "cleric"), "day terrain evasion"},
			{regionOf("land", "sea", "magic-user"), "day terrain evasion ships sailing"},
			{regionOf("land", "woods", "fighter"), "day terrain evasion" + joust},
			{regionOf("sea", "reef", "cleric"), "day evasion ships sailing"},
			{regionOf("sky", "cloud", "cleric"), "day evasion fliers aloft"},
			{holding("orc", "sword"), "turn doors tracker flight"},
			{holding("griffon", "flying-carpet"), "turn doors tracker flight aloft"},
			{holding("orc", "flying-carpet"), "turn doors tracker flight aloft"},
			{holding("red-dragon", "sword"), "turn doors tracker flight dragons item-saves"},
		} {
			var got []string
			upkeep := 0
			panels := made(t, set, "1", c.module, "reference").Reference
			for _, p := range panels {
				if p.ID == "upkeep" && rules == "dd" && c.module.Region != nil {
					upkeep++
				} else if !slices.Contains(always, p.ID) {
					got = append(got, p.ID)
				}
				if slices.ContainsFunc(p.Rows, func(row []string) bool { return len(row) != len(p.Head) }) {
					t.Errorf("%s: a row of %s does not match its headings", rules, p.ID)
				}
			}
			if strings.Join(got, " ") != c.want || len(panels) != len(got)+len(always)+upkeep || (upkeep == 1) != (rules == "dd" && c.module.Region != nil) {
				t.Errorf("%s: %d panels, with %q; want %q", rules, len(panels), got, c.want)
			}
		}
	}
}

func derivedPanelsMatchTheBooks(t *testing.T, sets map[string]*table.Set) {
	for rules, lines := range map[string][]string{
		"dd": {
			"attackers 19|–|1|1–2|1–2|to 1", "attackers 14|7–8|9–12|11–12|11–12|6–7", "attackers 9|–|–|–|–|12+",
			"matrix 19|10|11|12|13|14|15|16|17", "matrix 9|2|2|2|3|4|5|6|7",
			"saves Fighter|1–2|12|13|14|15|16", "saves |12|7|5|7|9|10", "turning 6–7|D|D|T|T|6|8|10|–|–|–",
		},
		"bx": {
			"attackers 19|1–3|1–4|1–5|1–4|to 1", "attackers 18|–|–|–|–|2", "attackers 12|10–12|13–14|–|13–14|8–9",
			"matrix 17|8|9|10|11|12|13|14|15|16|17", "saves Dwarf|1–3|8|9|10|13|12", "turning 11–14|D|D|D|D|D|D|D|D",
		},
	} {
		var got []string
		for _, p := range made(t, sets[rules], "1", dungeonAt(1), "reference").Reference {
			for _, row := range p.Rows {
				got = append(got, p.ID+" "+strings.Join(row, "|"))
			}
		}
		for _, line := range lines {
			if !slices.Contains(got, line) {
				t.Errorf("%s lacks the row %q", rules, line)
			}
		}
	}
}

func pregensAreTheSameInFrenchAndHaveNoBlanks(t *testing.T, sets map[string]*table.Set) {
	blank := regexp.MustCompile(`u003c|\$\{|′|″`)
	for _, rules := range catalogue.Rules() {
		english, french := sets[rules], load(t, rules, "fr")
		for depth := 1; depth <= 12; depth++ {
			seed := strings.Repeat("x", depth)
			en, fr := made(t, english, seed, dungeonAt(depth), "pregens"), made(t, french, seed, dungeonAt(depth), "pregens", "reference")
			if text, _ := json.Marshal([]adventure.Appendices{en, fr}); blank.Match(text) {
				t.Errorf("%s, depth %d: %q is left in the text", rules, depth, blank.Find(text))
			}
			for i, a := range en.Pregens {
				if b := fr.Pregens[i]; a.Abilities != b.Abilities || a.HP != b.HP || a.Load != b.Load || a.Savings != b.Savings {
					t.Errorf("%s, depth %d: %s and %s differ", rules, depth, a.Name, b.Name)
				}
			}
		}
	}
}
