package generators_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

const smallOrder = "kind: dungeon\ndungeon: {levels: 1, rooms: 12, plot: none}\n"

func orderOf(t *testing.T, text string) *generators.Generator {
	t.Helper()
	recipe, err := adventure.ParseRecipe("recipe.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	g, err := generators.New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func madeToOrder(t *testing.T, g *generators.Generator, seed int) *adventure.Module {
	t.Helper()
	m, err := g.Generate(strconv.Itoa(seed))
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return m
}

func TestOriginFollowsTheOrderOrTheTitle(t *testing.T) {
	for text, want := range map[string]string{
		"dungeon: {rooms: 5, origin: Mine}\ntitle: The Tomb of Kings": "mine",
		"dungeon: {rooms: 5, origin: crypt}":                          "tomb",
		"dungeon: {rooms: 5}\ntitle: The Tomb of the Pale King":       "tomb",
		"dungeon: {rooms: 5}\nlang: fr\ntitle: L’Abbaye engloutie":    "monastery",
	} {
		g := orderOf(t, "kind: dungeon\n"+text)
		for seed := range 3 {
			if got := madeToOrder(t, g, seed).Dungeons[0].Origin; got != want {
				t.Errorf("%q gives a %s, want a %s", text, got, want)
			}
		}
	}
	crypts := orderOf(t, "kind: dungeon\ndungeon: {levels: 1, rooms: 3, style: crypt}")
	for seed := range 40 {
		if got := madeToOrder(t, crypts, seed).Dungeons[0].Origin; got == "foundry" || got == "mine" {
			t.Errorf("seed %d: a crypt is a %s", seed, got)
		}
	}
}

func TestMonstersLeftOutAppearNowhere(t *testing.T) {
	banned := regexp.MustCompile(`"(?:id|monster)": "(orc|goblin|troll|(?:\w+-)?wolf|\w+-dragon|skeleton|zombie|wight|vampire|\w+-spider|mercenary|elf|ogre)"|"name": "(?:orc|goblin) `)
	for rules, more := range map[string]string{"dd": ", mercenaries", "bx": ""} {
		g := orderOf(t, "rules: "+rules+"\nwithout: [Orcs, gobelins, troll, wolves, dragons, undead, araignées, elves, ogre"+more+"]\n"+
			"dungeon: {rooms: 15}\nregion: {size: 12x10}\nchanges: [{restock: A1-1..15}, {reroll: A2-1..15}]")
		for seed := range sample.Size(40) {
			if found := banned.Find(sample.Must(madeToOrder(t, g, seed).JSON())); found != nil {
				t.Errorf("%s seed %d has %s", rules, seed, found)
			}
		}
	}
}

func TestOrdersThatCannotBeMetSayWhy(t *testing.T) {
	for text, want := range map[string]string{
		"without: orcc":           `did you mean "orc"`,
		"without: adventurers":    "only a dungeon alone",
		"dungeon: {origin: tonb}": `did you mean "tomb"`,
		smallOrder + "without: orc\nplace: {A1-2: {monster: orcs}}": `place A1-2: "orc" is among the monsters`,
		smallOrder + "hooks: [{text: Go., about: A1-99}]":           "hook 1",
		"dungeons: [{hex: 3030}]":                                   "no hex 3030 on this map of 20x15",
		smallOrder + "rules: bx\nwithout: [acolyte, bandit, beetles, dwarf, gnome, goblin, ooze, halfling, killer bee, kobold, gecko, orc, " +
			"shrew, undead, snakes, spiders, sprite, stirge, trader, wolf]": "no monster on dungeon-monsters-1; allow one of acolyte, bandit",
	} {
		g, err := generators.New(sample.Must(adventure.ParseRecipe("recipe.yaml", []byte(text))))
		if err == nil {
			_, err = g.Generate("1")
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestTreasureIsItsShareOfTheUsual(t *testing.T) {
	worth := func(percent string) (rolled, written adventure.Money) {
		g := orderOf(t, "kind: dungeon\ndungeon: {plot: none}\nplace: {A1-2: {treasure: 500 gp}}\ntreasure: "+percent)
		for _, room := range routes.Keyed(madeToOrder(t, g, 1).Dungeons[0].Levels...) {
			if room.ID == "A1-2" {
				written = room.Hoard.Value
			} else if room.Hoard != nil {
				rolled += room.Hoard.Value
			}
		}
		return rolled, written
	}
	usual, _ := worth("100")
	for _, percent := range []adventure.Money{10, 50, 300} {
		rolled, written := worth(strconv.Itoa(int(percent)))
		if want := usual * percent / 100; usual == 0 || rolled < want*99/100 || rolled > want*101/100 || written != 500*adventure.GP {
			t.Errorf("at %d%%, %v is rolled of the usual %v, and 500 gp are %v", percent, rolled, usual, written)
		}
	}
}

func TestPartyScalesBandsOutsideTheBooksRange(t *testing.T) {
	met := func(party string) (count int) {
		g := orderOf(t, "kind: dungeon\ndungeon: {rooms: 60, plot: none, cohesion: 0}\nparty: "+party)
		for _, room := range routes.Keyed(madeToOrder(t, g, 1).Dungeons[0].Levels...) {
			if len(room.Monsters) > 0 && !room.Lair && room.Monsters[0].Class == "" {
				count += room.Monsters[0].Count + room.Monsters[0].Nearby
			}
		}
		return count
	}
	book := met("")
	for party, percent := range map[string]int{"2x1": 50, "4x1": 100, "6x1": 100, "12x1": 200} { // dd's numbers are for four to six
		if got := 100 * met(party) / book; got < percent-15 || got > percent+15 {
			t.Errorf("%s meets %d%% of the book's number, want about %d%%", party, got, percent)
		}
	}
}

func TestPregensAreTheParty(t *testing.T) {
	for _, size := range []int{1, 4, 9} {
		m := madeToOrder(t, orderOf(t, smallOrder+"rules: bx\nappendices: pregens\nparty: "+strconv.Itoa(size)+"x3"), 1)
		var callings []string
		for _, c := range m.Appendices.Pregens {
			if c.Level == 3 {
				callings = append(callings, c.Calling)
			}
		}
		if len(callings) != size || size == 4 && !slices.Equal(callings, []string{"fighter", "cleric", "magic-user", "thief"}) {
			t.Errorf("a party of %d has, of level 3, %v", size, callings)
		}
	}
}

func TestDungeonsDeepenWithDistance(t *testing.T) {
	g := orderOf(t, "dungeons: 3\ndungeon: {rooms: 4, depth: 2}")
	for seed := range sample.Size(60) {
		m := madeToOrder(t, g, seed)
		home, _ := hex.Parse(m.Region.Home)
		days, distance := 0, 0
		for i, d := range m.Dungeons {
			h, _ := hex.Parse(d.Hex)
			if d.Levels[0].Depth != 2+2*i || d.Days < days || hex.Distance(home, h) <= distance {
				t.Errorf("seed %d: %s starts at depth %d, %d days and %d hexes out, after one at %d and %d",
					seed, d.ID, d.Levels[0].Depth, d.Days, hex.Distance(home, h), days, distance)
			}
			days, distance = d.Days, hex.Distance(home, h)
		}
	}
}

func TestListedDungeonsAreAsListed(t *testing.T) {
	m := madeToOrder(t, orderOf(t, "dungeon: {levels: 1, rooms: 6}\ndungeons:\n- {origin: mine}\n- {hex: 0203, levels: 2, depth: 5, origin: tomb}"), 1)
	a, b := m.Dungeons[0], m.Dungeons[1]
	if a.Origin != "mine" || len(a.Levels) != 1 || b.Origin != "tomb" || b.Hex != "0203" || b.Levels[1].Depth != 6 || len(b.Levels[0].Rooms) != 6 {
		t.Errorf("A is a %s of %d levels, and B a %s in %s down to depth %d", a.Origin, len(a.Levels), b.Origin, b.Hex, b.Levels[1].Depth)
	}
	again := madeToOrder(t, orderOf(t, string(sample.Must(m.Recipe.YAML()))), 1)
	if !slices.Equal(sample.Must(again.JSON()), sample.Must(m.JSON())) {
		t.Error("the stored recipe gives another module")
	}
}

func TestACalledCreatureLeadsItsFaction(t *testing.T) {
	m := madeToOrder(t, orderOf(t, smallOrder+"place: {A1-5: {monster: ogres, count: 3, called: Old Gurt}}"), 1)
	groups := routes.Of(&m.Dungeons[0]).Room("A1-5").Monsters
	if len(groups) != 2 || groups[0].Called != "Old Gurt" || len(groups[0].HP) != 1 || groups[1].Called != "" || groups[1].Count != 2 {
		t.Errorf("the room has %+v", groups)
	}
	if !slices.ContainsFunc(m.Factions, func(f adventure.Faction) bool { return f.Monster == "ogre" && f.Leader == "Old Gurt" }) {
		t.Errorf("Old Gurt leads none of %+v", m.Factions)
	}
}

func TestAProperNameTakesNoArticle(t *testing.T) {
	dir := t.TempDir()
	for key, text := range map[string]string{
		"tables: stranger.yaml": "dungeon-monsters-1: [Morvath the Pale, orc]",
		"tables: known.yaml":    "dungeon-monsters-1: [morvath, orc]\nmonsters:\n  add:\n    morvath: {name: Morvath the Pale, hd: 1, ac: 5, nature: lordly}",
		"scripts: name.lua":     `gen.on("room", function(room) if room.monsters and room.monsters[1] then room.monsters[1].name = "Morvath the Pale" end end)`,
	} {
		key, name, _ := strings.Cut(key, ": ")
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		g := orderOf(t, "kind: dungeon\nrules: bx\ndungeon: {levels: 1, rooms: 30, plot: none}\n"+key+": "+filepath.Join(dir, name))
		for seed := range 4 {
			module := sample.Must(madeToOrder(t, g, seed).JSON())
			if found := regexp.MustCompile(`(?i)\b(an?|the|\d+) Morvath|Pales|the Pale",\s+"plural": "[^"]*",\s+"article"`).Find(module); found != nil {
				t.Errorf("%s, seed %d: %s", name, seed, found)
			}
			if !strings.Contains(string(module), `"called": "Morvath the Pale"`) {
				t.Errorf("%s, seed %d: nobody is called Morvath", name, seed)
			}
		}
	}
}

func TestOwnHooksComeFirstAndOutlastChanges(t *testing.T) {
	m := madeToOrder(t, orderOf(t, smallOrder+"hooks: [A debt is due., {text: Find Ysolde., about: a1-3}]\nchanges: [{reroll: A1-1..12}, {restock: A1-1..12}]"), 1)
	if len(m.Hooks) < 3 || m.Hooks[0].Text != "A debt is due." || m.Hooks[1].Text != "Find Ysolde." || m.Hooks[1].About != "A1-3" {
		t.Errorf("the hooks are %+v", m.Hooks)
	}
}

func TestAFamilyThatTheRulesLackMayBeLeftOut(t *testing.T) {
	if m := madeToOrder(t, orderOf(t, smallOrder+"rules: bx\nwithout: science-fiction"), 1); len(m.Bestiary) == 0 {
		t.Error("nothing is left")
	}
}

func TestALoneCharacterIsRolledAVillainWithinReach(t *testing.T) {
	for _, rules := range []string{"dd", "bx"} {
		g := orderOf(t, "kind: dungeon\nparty: 1x1\ndungeon: {levels: 1, rooms: 6}\nrules: "+rules)
		for seed := range sample.Size(60) {
			madeToOrder(t, g, seed)
		}
		if warnings := g.Warnings(); warnings != nil {
			t.Errorf("%s: %q", rules, warnings)
		}
	}
}

func TestNoVillainIsBeyondAHeroWhoGoesIntoAShallowDungeon(t *testing.T) {
	g := orderOf(t, "kind: dungeon\nrules: bx\nparty: 1x14\ndungeon: {levels: 1, rooms: 3, depth: 1, theme: cult}")
	madeToOrder(t, g, 1)
	if warnings := g.Warnings(); warnings != nil {
		t.Errorf("%q", warnings)
	}
}
