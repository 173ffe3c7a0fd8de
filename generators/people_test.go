package generators_test

// Every expected figure in the people_ files is typed from the books, not from tables/.

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

// census is what one check makes of a sweep: how many cases it saw, and which were wrong.
type census struct {
	cases  int
	faults []string
}

func (c *census) expect(holds bool, format string, args ...any) {
	c.cases++
	if !holds {
		c.faults = append(c.faults, fmt.Sprintf(format, args...))
	}
}

func (c *census) report(t *testing.T) {
	t.Helper()
	t.Logf("%d cases", c.cases)
	if c.cases == 0 || c.faults != nil {
		t.Errorf("%d of %d are wrong:\n%s", len(c.faults), c.cases, strings.Join(c.faults[:min(len(c.faults), 6)], "\n"))
	}
}

// meeting is an encounter, and where to find it.
type meeting struct {
	adventure.Encounter
	where string
}

func meetingsOf(made []*adventure.Module) (all []meeting) {
	for i, m := range made {
		add := func(where string, e adventure.Encounter) {
			all = append(all, meeting{e, fmt.Sprintf("seed %d, %s", i+1, where)})
		}
		for _, room := range roomsOf(m) {
			add(room.ID, room.Encounter)
		}
		for _, level := range m.Dungeons[0].Levels {
			for _, wanderer := range level.Wandering {
				add("wandering", wanderer.Encounter)
			}
		}
		for _, h := range m.Region.Hexes {
			if h.Site != nil {
				add(h.ID, h.Site.Encounter)
			}
		}
		add("rivals", m.Region.Rivals)
	}
	return all
}

func TestPeopleAreByTheBook(t *testing.T) {
	for _, rules := range []string{"dd", "bx", "pmt"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			made := generateAll(t, playing(rules, adventure.DefaultRecipe().Kind), sample.Size(200))
			checks := map[string]func(*census, meeting){
				"swords": swordsSuitBearers, "leaders": leadersAreHardiest, "alignments": lawShunsChaos,
				"items": bxItemsAreUsable, "stat lines": bxLinesCountMagic,
			}
			switch rules {
			case "dd":
				checks["items"], checks["stat lines"], checks["saves"] = ddItemsAreUsable, ddLinesCountMagic, ddStoutFolkSave
			case "pmt":
				checks["xp"] = pmtKnownXP
			}
			met := meetingsOf(made)
			for name, check := range checks {
				t.Run(name, func(t *testing.T) {
					var c census
					for _, m := range met {
						check(&c, m)
					}
					c.report(t)
				})
			}
			t.Run("retainers", func(t *testing.T) { retainersCanUseTheirGear(t, rules, made) })
			for _, note := range made[0].Procedures {
				if strings.Contains(note.Text, "leave out magic") {
					t.Errorf("the book still says %q", note.Text)
				}
			}
		})
	}
}

func swordsSuitBearers(c *census, m meeting) {
	always := map[string]string{"Sword +2, Holy": "lawful", "Sword +2, Unholy": "chaotic", "Sword +2, Vorpal": "neutral"}
	check := func(items []adventure.Item, bearers ...string) {
		for _, item := range items {
			if item.Sword != nil {
				c.expect(slices.Contains(bearers, item.Sword.Alignment), "%s: a %s sword among %v", m.where, item.Sword.Alignment, bearers)
			}
			if alignment := always[item.Name]; alignment != "" {
				c.expect(slices.Contains(bearers, alignment), "%s: %s among %v", m.where, item.Name, bearers)
			}
		}
	}
	for _, g := range m.Monsters {
		check(g.Items, g.Stats.Alignment)
	}
	if m.Carried != nil {
		check(m.Carried.Items, m.alignments()...)
	}
}

func (m meeting) alignments() (all []string) {
	for _, g := range m.Monsters {
		all = append(all, g.Stats.Alignment)
	}
	return all
}

func lawShunsChaos(c *census, m meeting) {
	if all := m.alignments(); len(all) > 1 {
		c.expect(!slices.Contains(all, "lawful") || !slices.Contains(all, "chaotic"), "%s: %s and company are %v", m.where, m.Monsters[0].Name, all)
	}
}

var officer = regexp.MustCompile(`\b(king|chief|chieftain|captain|leader|commander|sergeant)$`)

func leadersAreHardiest(c *census, m meeting) {
	for _, leader := range m.Monsters {
		for i, g := range m.Monsters {
			guest := g.Class != "" && leader.Class == "" // a human wizard among orcs
			if g.ID != leader.ID || guest {
				continue
			}
			if leader.Leads {
				c.expect(leader.HP[0] >= slices.Max(g.HP), "%s: %s of %d hp leads %s of %d", m.where, leader.Name, leader.HP[0], g.Name, g.HP[0])
			}
			if i == 0 && officer.MatchString(leader.Name) && g.ID != "merchant" { // a caravan's captain leads only its guards
				c.expect(slices.Min(leader.HP) >= slices.Max(g.HP), "%s: %s of %v hp over %s of %d", m.where, leader.Name, leader.HP, g.Name, g.HP[0])
			}
		}
	}
}

// ranksOf returns a character's level in each class.
func ranksOf(g adventure.Group) map[string]int {
	ranks := map[string]int{}
	for title := range strings.SplitSeq(g.Class, ", ") {
		class, level := rankIn(g.Name, title)
		ranks[class] = level
	}
	return ranks
}

// rankIn reads a title, which is "level 3" after the name of a class, or "cleric 3" after a role.
func rankIn(name, title string) (class string, level int) {
	class, number, _ := strings.Cut(title, " ")
	level, _ = strconv.Atoi(number)
	return strings.Replace(class, "level", name, 1), level
}

// Dwarfs and halflings save as fighters four levels higher, on Table 1.10.
func ddStoutFolkSave(c *census, m meeting) {
	fifth, sixth, eighth, ninth := []int{10, 11, 12, 12, 14}, []int{8, 9, 10, 12, 12}, []int{8, 9, 10, 9, 12}, []int{6, 7, 8, 9, 10}
	for _, g := range m.Monsters {
		if g.ID == "dwarf" || g.ID == "halfling" {
			want := [][]int{fifth, fifth, sixth, sixth, eighth, ninth, ninth}[ranksOf(g)["fighter"]]
			c.expect(slices.Equal(g.Stats.Saves, want), "%s: %s %s saves at %v, want %v", m.where, g.Name, g.Class, g.Stats.Saves, want)
		}
	}
}

func pmtKnownXP(c *census, m meeting) {
	for _, g := range m.Monsters {
		if strings.HasPrefix(g.Stats.HD, "3+") {
			want := 65 + 35*strings.Count(g.Stats.HD, "*")
			c.expect(g.Stats.XP == want, "%s: HD %s gives %d XP, want %d", m.where, g.Stats.HD, g.Stats.XP, want)
		}
	}
}

func retainersCanUseTheirGear(t *testing.T, rules string, made []*adventure.Module) {
	blades := "sword|dagger|axe|spear|bow|morning star"
	barred := map[string]string{"cleric": blades, "magic-user": "mail|armour|shield|sword|axe|spear|bow|mace|hammer|flail|sling",
		"thief": "plate|mail|shield", "dwarf": "long bow|two-handed", "halfling": "long bow|two-handed"}
	if rules == "dd" {
		barred["thief"] += "|, sword|axe|spear|bow|mace|hammer|flail|staff"
	} else {
		barred["magic-user"] += "|staff"
	}
	var c census
	for i, m := range made {
		for _, retainer := range m.Region.Town.Retainers {
			if pattern := barred[retainer.Character.Name]; pattern != "" {
				c.expect(!regexp.MustCompile(pattern).MatchString(retainer.Gear), "seed %d: a %s has %s", i+1, retainer.Character.Name, retainer.Gear)
			}
		}
	}
	c.report(t)
}

func TestLairsGoByNamesInAnyLanguage(t *testing.T) {
	for _, test := range []struct{ rules, lang, name, id string }{
		{"pmt", "fr", "bugbears", "bugbear"}, {"pmt", "fr", "Harpies", "harpy"}, {"dd", "fr", "elves", "elf"},
		{"bx", "en", "gobelins", "goblin"}, {"dd", "en", "dwarves", "dwarf"}, {"bx", "en", "dwarfs", "dwarf"},
	} {
		g := generatorFor(func(r *adventure.Recipe) { r.Rules, r.Lang = test.rules, test.lang })
		if got := take(t, 1, g.Lairs("1", test.name))[0].Monsters[0].ID; got != test.id {
			t.Errorf("%+v gives %s", test, got)
		}
	}
}

func TestAHalflingPregenIsToldOneThingOfDoors(t *testing.T) {
	var c census
	roll := regexp.MustCompile(`(?i)forces doors (?:only )?on ([\d–]+)`)
	g := generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Appendices, r.Dungeon.Levels = "dungeon", []string{"pregens"}, 1
	})
	for _, m := range generateAll(t, g, 12) {
		for _, pregen := range m.Appendices.Pregens {
			if strings.HasPrefix(pregen.Calling, "halfling") {
				rolls := roll.FindAllStringSubmatch(fmt.Sprint(pregen.Features), -1)
				c.expect(len(rolls) == 1 && rolls[0][1] == "6", "a %s: %v", pregen.Calling, rolls)
			}
		}
	}
	c.report(t)
}
