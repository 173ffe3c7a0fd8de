package creature_test

// Every expected figure in this file is copied from the bx rule book, not from tables/.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func TestBXCreatures(t *testing.T) {
	for _, test := range []struct {
		name string
		run  func(*testing.T, table.Roller)
	}{
		{"every monster and lair", bxEveryMonster}, {"stat blocks", bxStatBlocks}, {"lairs", bxLairs}, {"dragons", bxDragons},
		{"encounter rows", bxEncounterRows}, {"encounter odds", bxEncounterOdds}, {"parties", bxParties}, {"strongholds", bxStrongholds},
	} {
		t.Run(test.name, func(t *testing.T) {
			test.run(t, tabletest.Roller(t, "bx", "en"))
		})
	}
}

func bxKind(r table.Roller, name string) creature.Kind {
	kind, err := creature.Named(r, name)
	r.Fail(err)
	return kind
}

func bxEveryMonster(t *testing.T, r table.Roller) {
	rows, lairless := map[string]bool{}, []string{}
	for _, entry := range r.Table("monsters").Rows {
		id, kind, rolls := entry.Key, bxKind(r, entry.Key), sample.Size(50)
		if words := creature.Describe(r, id, adventure.Stats{}); kind.ID != id || words.Notes == "" || len(creature.Signs(r, id)) != 2 {
			t.Errorf("%s: found %s, with the words %+v", id, kind.ID, words)
		}
		if entry.Field("forms") != "" {
			rolls = 60
		}
		for i := range rolls {
			band := creature.Band(r, kind.Chosen(r), 1, 100)
			creature.Occupy(r, r.Dealer(), &band)
			site, err := creature.Lair(r, kind.Chosen(r), 1)
			if err != nil && i == 0 {
				lairless = append(lairless, id)
			}
			rows[id+" "+band.Monsters[0].Stats.HD] = true
			for _, g := range slices.Concat(site.Monsters, band.Monsters) {
				if s := g.Stats; g.Name == "" || len(g.HP) != g.Count || len(s.Saves) != 5 || s.XP == 0 || s.Alignment == "" || s.Move == "" {
					t.Fatalf("%s: %+v", id, g)
				}
			}
		}
	}
	if len(rows) != 233 {
		t.Errorf("%d monsters and sizes of them, want the book's 233", len(rows))
	}
	if got := strings.Join(lairless, " "); got != "black-pudding draft-horse gelatinous-cube green-slime ochre-jelly riding-horse shrieker war-horse" {
		t.Errorf("these keep no lair: %s", got)
	}
}

func bxStatLine(s adventure.Stats) string {
	return fmt.Sprintf("AC %d [%d], HD %s, %s, THAC0 %d [%+d], MV %s, SV %v, ML %d, XP %d",
		s.AC, s.Ascending-s.AC, s.HD, strings.ReplaceAll(s.Routine, "\u00a0", " "), s.THAC0, s.Ascending-s.THAC0, s.Move, s.Saves, s.Morale, s.XP)
}

func bxStatBlocks(t *testing.T, r table.Roller) {
	for _, want := range []struct {
		name, block string
		least, most int // hit points
	}{
		{"goblin", "AC 6 [13], HD 1-1, weapon (1d6), THAC0 19 [+0], MV 60, SV [14 15 16 17 18], ML 7, XP 5", 1, 7},
		{"elf", "AC 5 [14], HD 1+1*, weapon (1d8), THAC0 18 [+1], MV 120, SV [12 13 13 15 15], ML 8, XP 19", 2, 9},
		{"sprite", "AC 5 [14], HD 1/2*, spell (curse), THAC0 19 [+0], MV 60/180 flying, SV [12 13 13 15 15], ML 7, XP 6", 1, 4},
		{"bat", "AC 6 [13], HD 1hp, swarm (confusion), THAC0 20 [-1], MV 9/120 flying, SV [14 15 16 17 18], ML 6, XP 5", 1, 1},
		{"troll", "AC 4 [15], HD 6+3*, 2 claws (1d6), bite (1d10), THAC0 13 [+6], MV 120, SV [10 11 12 13 14], ML 10, XP 650", 9, 51},
		{"nine-headed hydra", "AC 5 [14], HD 9, 9 bites (1d10), THAC0 12 [+7], MV 120, SV [8 9 10 10 12], ML 9, XP 900", 72, 72},
		{"greater air elemental", "AC -2 [21], HD 16*, blow (3d8), THAC0 8 [+11], MV 360 flying, SV [2 3 4 3 6], ML 10, XP 2300", 16, 128},
		{"red dragon", "AC -1 [20], HD 10**, 2 claws (1d8), bite (4d8) or breath, THAC0 11 [+8], MV 90/240 flying, SV [6 7 8 8 10], ML 10, XP 2300", 10, 80},
		{"dragon turtle", "AC -2 [21], HD 30*, 2 claws (1d8), bite (1d6x10) or breath, THAC0 5 [+14], MV 30/90 swimming, SV [4 5 6 5 8], ML 10, XP 9000", 30, 240},
	} {
		g, err := creature.Muster(r, want.name, 200)
		if err != nil {
			t.Fatal(err)
		}
		if got := bxStatLine(g.Stats); got != want.block || slices.Min(g.HP) < want.least || slices.Max(g.HP) > want.most {
			t.Errorf("%s has %d to %d hp and\n%s, want\n%s", want.name, slices.Min(g.HP), slices.Max(g.HP), got, want.block)
		}
	}
}

func bxLairs(t *testing.T, r table.Roller) {
	var outdoors, indoors []int
	goblins := bxKind(r, "goblin")
	for range sample.Size(400) {
		site, _ := creature.Lair(r, goblins.Chosen(r), 1)
		room, _, _ := creature.RoomLair(r, goblins.Chosen(r), 1, 1000)
		outdoors, indoors = append(outdoors, site.Monsters[0].Count), append(indoors, room.Monsters[0].Count)
		king, guards := site.Monsters[1], site.Monsters[2]
		if !king.Leads || !slices.Equal(king.HP, []int{15}) || king.Stats.XP != 35 || king.Stats.Routine != "weapon (1d6+1)" ||
			guards.Stats.XP != 20 || guards.Count < 2 || guards.Count > 12 || site.Hoard != nil && site.Hoard.Type != "C" {
			t.Fatalf("the goblins have %+v and %+v", king, guards)
		}
		if room.Carried.Coins.EP < 2*room.Monsters[0].Count { // type R is 2d6 ep each
			t.Fatalf("%d goblins carry %+v", room.Monsters[0].Count, room.Carried.Coins)
		}
	}
	sample.Mean(t, "goblins in a dungeon lair", indoors, 33)
	sample.Mean(t, "goblins in a wilderness lair", outdoors, 5*33)
}

func bxDragons(t *testing.T, r table.Roller) {
	for name, want := range map[string]struct {
		asleep, speaks float64
		spells         int
	}{"white dragon": {0.5, 0.1, 3}, "red dragon": {0.1, 0.5, 9}, "gold dragon": {0.05, 1, 12}} {
		r, asleep, speaks, trials := r.At(name), 0, 0, sample.Size(3000)
		kind := bxKind(r, name)
		for range trials {
			band := creature.Band(r, kind.Chosen(r), 8, 100)
			if band.Activity != "" {
				asleep++
			}
			if spells := len(band.Monsters[0].Spells); spells == want.spells {
				speaks++
			} else if spells != 0 {
				t.Fatalf("a %s has %d spells, want %d", name, spells, want.spells)
			}
		}
		sample.Frequency(t, name+" asleep", asleep, trials, want.asleep)
		sample.Frequency(t, name+" speaks", speaks, trials, want.speaks)
	}
}

// No table of dd's is left to name a monster that these rules lack.
func bxEncounterRows(t *testing.T, r table.Roller) {
	for _, name := range []string{
		"plain", "wood", "jungle", "mountain", "desert", "arctic", "swamp", "town", "settled", "necropolis", "waterway", "coast",
		"open-ocean", "mountain-peaks", "open-sky", "cloud-tops",
	} {
		if rows := creature.Sightings(r, "encounters-"+name, func(string) bool { return false }); len(rows) != 20 {
			t.Errorf("%s is printed with %d rows, want 20", name, len(rows))
		}
		for _, row := range r.Table("encounters-" + name).Rows {
			for _, row := range r.Table(row.Field("table")).Rows {
				creature.ByRow(r, row)
			}
		}
	}
	for depth := 1; depth <= 6; depth++ {
		for _, row := range r.Table("dungeon-monsters-" + strconv.Itoa(depth)).Rows {
			creature.Band(r, creature.ByRow(r, row), depth, 30)
		}
	}
}

func bxEncounterOdds(t *testing.T, r table.Roller) {
	byDepth := func(depth int) func() creature.Kind {
		return func() creature.Kind { return creature.ByDepth(r, depth) }
	}
	byTable := func(name string) func() creature.Kind {
		return func() creature.Kind { return creature.ByTable(r, name) }
	}
	for _, test := range []struct {
		name string
		roll func() creature.Kind
		want map[string]float64
	}{
		{"level 1", byDepth(1), map[string]float64{"orc": 1.0 / 20, "stirge": 1.0 / 20, "ghoul": 0, "adventurer": 0}},
		{"level 3", byDepth(3), map[string]float64{"thoul": 1.0 / 20, "adventurer": 1.0 / 20, "orc": 0}},
		{"level 5", byDepth(5), map[string]float64{"blink-dog": 1.0 / 20, "basilisk": 0}},
		{"level 12", byDepth(12), map[string]float64{"red-dragon": 1.0 / 20, "troll": 0}},
		{"desert", byTable("encounters-desert"), map[string]float64{"nomad": 2.0 / 8 * 4 / 12, "ogre": 1.0 / 8 * 3 / 12, "merman": 0}},
		{"city", byTable("encounters-town"), map[string]float64{"trader": 6.0 / 8 * 3 / 12, "adventurer": 6.0 / 8 * 3 / 12}},
		{"ocean", byTable("encounters-open-ocean"), map[string]float64{"pirate": 1.0 / 8 * 4 / 12, "merman": 5.0 / 8 / 12, "wyvern": 1.0 / 8 / 10, "basilisk": 0}},
	} {
		met, trials := map[string]int{}, sample.Size(40_000)
		for range trials {
			met[test.roll().ID]++
		}
		for id, chance := range test.want {
			sample.Frequency(t, test.name+" "+id, met[id], trials, chance)
		}
	}
}

// bxRank returns the class and level of a group, which are in "level 3" after its name, or "cleric 3" after a role.
func bxRank(g adventure.Group) (class string, level int) {
	class, number, _ := strings.Cut(g.Class, " ")
	if level, _ = strconv.Atoi(number); class == "level" {
		class = g.Name
	}
	return class, level
}

func bxCheckCharacter(t *testing.T, g adventure.Group) {
	t.Helper()
	class, level := bxRank(g)
	rules := map[string]struct {
		die, afterNinth, highest int
		spells                   []int
	}{
		"fighter": {8, 2, 14, nil}, "dwarf": {8, 3, 12, nil}, "halfling": {6, 0, 8, nil}, "thief": {4, 2, 14, nil},
		"cleric":     {6, 1, 14, []int{0, 1, 2, 3, 4, 6, 8, 11, 13, 16, 18, 21, 23, 25}},
		"elf":        {6, 2, 10, []int{1, 2, 3, 4, 5, 6, 8, 10, 12, 14}},
		"magic-user": {4, 1, 14, []int{1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 19, 21, 22}},
	}[class]
	dice, plus := min(level, 9), max(level-9, 0)*rules.afterNinth
	if level < 1 || level > rules.highest || slices.Min(g.HP) < dice+plus || slices.Max(g.HP) > dice*rules.die+plus ||
		len(g.Spells) != append(rules.spells, make([]int, 14)...)[level-1] {
		t.Fatalf("not a legal %s of level %d: %+v", class, level, g)
	}
}

func bxParties(t *testing.T, r table.Roller) {
	type span struct{ low, high int }
	wanted := map[string]struct {
		size, levels span
		leader       string
	}{
		"": {span{5, 8}, span{1, 3}, ""}, "expert": {span{4, 9}, span{3, 12}, ""},
		"high-cleric":     {span{3, 8}, span{7, 12}, "cleric"},
		"high-fighter":    {span{3, 9}, span{7, 10}, "fighter"},
		"high-magic-user": {span{3, 9}, span{7, 10}, "magic-user"},
	}
	for _, row := range r.Table("encounters-settled-human").Rows {
		if !strings.Contains(row.Text(), "adventurer") {
			continue
		}
		name, items := row.Field("party"), 0
		want := wanted[name]
		for range sample.Size(300) {
			party, size := creature.Band(r, creature.ByRow(r, row), 3, 100).Monsters, 0
			for _, g := range party {
				bxCheckCharacter(t, g)
				size, items = size+g.Count, items+len(g.Items)
			}
			class, level := bxRank(party[0])
			if size < want.size.low || size > want.size.high || level < want.levels.low || level > want.levels.high ||
				want.leader != "" && class != want.leader || !party[0].Leads {
				t.Fatalf("the party %q is %d strong, under a %s of level %d", name, size, class, level)
			}
		}
		if delete(wanted, name); (items > 0) != (name != "") {
			t.Errorf("parties %q had %d magic items", name, items)
		}
	}
	if len(wanted) > 0 {
		t.Errorf("never met: %v", wanted)
	}
}

func bxStrongholds(t *testing.T, r table.Roller) {
	rulers := map[string]struct{ low, high, ac, morale, chase, invite int }{
		"cleric": {7, 14, 5, 9, 2, 2}, "fighter": {9, 14, 3, 9, 3, 1}, "magic-user": {11, 14, 4, 8, 1, 1},
	}
	seen := map[string]int{}
	for range sample.Size(2400) {
		house := creature.Stronghold(r.Fork().In(table.Knowing("sea")), 3) // where only the book's three rule
		bxCheckCharacter(t, house.Monsters[0])
		class, level := bxRank(house.Monsters[0])
		want, patrol := rulers[class], house.Monsters[1]
		if level < want.low || level > want.high || patrol.Count < 2 || patrol.Count > 12 || patrol.Stats.AC != want.ac || patrol.Stats.Morale != want.morale {
			t.Fatalf("a %s of level %d has the patrol %+v", class, level, patrol)
		}
		seen[class]++
		seen[class+" "+house.Reaction]++
	}
	for class, want := range rulers {
		sample.Frequency(t, class+" chases", seen[class+" chase"], seen[class], float64(want.chase)/6)
		sample.Frequency(t, class+" invites", seen[class+" invite"], seen[class], float64(want.invite)/6)
	}
}

// A party is so many faces of the d12 on the humans' sub-table, which is so many faces of the d8.
func TestWildernessPartiesComeAtTheBooksOdds(t *testing.T) {
	r := tabletest.Roller(t, "bx", "en")
	for terrain, chance := range map[string]float64{"plain": 1.0 / 8 * 4 / 12, "wood": 1.0 / 8 * 5 / 12, "desert": 2.0 / 8 * 4 / 12} {
		parties, rows := 0, 0
		for n := range sample.Size(3000) {
			banditsAreNear := func(id string) bool { return id == "bandit" && n%2 == 0 }
			for _, row := range creature.Sightings(r.At(terrain+strconv.Itoa(n)), "encounters-"+terrain, banditsAreNear) {
				rows++
				if row.Monster == "adventurer" {
					parties++
				}
			}
		}
		sample.Frequency(t, "parties in "+terrain, parties, rows, chance)
	}
}

func TestTheChimeraBreathes(t *testing.T) {
	got := lairsOf(t, "bx", "chimera", 1)[0].Monsters[0].Stats.Routine
	if want := "2\u00a0claws (1d3), goat’s horns (2d4), lion’s bite (2d4), dragon’s bite (3d4) or breath (3d6)"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
