package generators

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/sample"
)

func underRules(t *testing.T, rules, name, text string) *Generator {
	t.Helper()
	recipe, path := adventure.DefaultRecipe(), filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	recipe.Rules, recipe.Tables = rules, []string{path}
	g, err := New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func firstLair(t *testing.T, g *Generator, monster string) adventure.Site {
	t.Helper()
	for site, err := range g.Lairs("1", monster) {
		if err != nil {
			t.Fatal(err)
		}
		return site
	}
	return adventure.Site{}
}

func TestAStatBlockAndYAMLInABooksSpellingsGiveTheSameMonster(t *testing.T) {
	// B/X gives a 3+1 HD monster with one special ability THAC0 16, the saves of its row 1-3, and 50 + 25 XP.
	want := adventure.Stats{
		AC: 6, HD: "3+1*", Move: "90", THAC0: 16, Saves: []int{12, 13, 14, 15, 16}, Alignment: "chaotic", XP: 75, Ascending: 19, MoveInFeet: true,
		Routine: "touch (1d8)", Morale: 12,
	}
	const line = `AC 6 [13], HD 3+1* (14hp), Att 1 × touch (1d8), MV 90' (30'), ML 12, AL Chaotic, NA 1 (4)`
	for name, text := range map[string]string{
		"a.md":   "## Wolf, Ash\n" + line,
		"a.csv":  "Name;AAC;HD;Attacks;Move;Morale;Alignment;Number;In lair\nAsh wolf;13;3+1*;touch (1d8);9;12;C;1;4\n",
		"a.yaml": "monsters:\n  add:\n    ash-wolf:\n      ac: 6 [13]\n      HD: 3+1* (14hp)\n      attacks: 1 × touch (1d8)\n      move: 90' (30')\n      ML: 12\n      alignment: Chaotic\n      number: 1 (4)\n",
		"b.yaml": "monsters:\n  add:\n    ash-wolf: " + line,
	} {
		group := firstLair(t, underRules(t, "bx", name, text), "ash wolves").Monsters[0]
		if diff := cmp.Diff(want, group.Stats); diff != "" || group.Name != "ash wolf" || len(group.HP) != 4 || group.HP[0] > 25 || group.HP[3] < 4 {
			t.Errorf("%s gives %+v\n%s", name, group, diff)
		}
	}
	stats := firstLair(t, underRules(t, "dd", "a.md", "Ash wolf: "+line), "ash wolf").Monsters[0].Stats
	if stats.Move != "9" || stats.XP != 300 || len(stats.Saves) != 5 {
		t.Errorf("under dd, which has inches and 100 XP a die: %+v", stats)
	}
}

func TestNewFiguresForAMonsterOfTheRulesLeaveItItsLeaders(t *testing.T) {
	lair := firstLair(t, underRules(t, "bx", "a.md", "Goblins (6): AC 2, HD 1-1, THAC0 20, XP 7"), "goblin")
	king := lair.Monsters[slices.IndexFunc(lair.Monsters, func(g adventure.Group) bool { return g.Leads })]
	if body := lair.Monsters[0]; body.Stats.AC != 2 || body.Stats.XP != 7 || body.Stats.THAC0 != 20 || king.Stats.XP != 35 || king.Stats.THAC0 != 17 {
		t.Errorf("%+v\nled by %+v", body, king)
	}
}

func TestRowsKeepTheirFiguresAmongOtherWords(t *testing.T) {
	rows := []struct {
		text, ids string
		count     int
		words     string
	}{
		{"4 kobolds arguing over a boot", "kobold", 4, "arguing over a boot"}, {"Two zombies", "zombie", 2, ""},
		{"Snake, Cobra (1)", "spitting-cobra", 1, ""}, {"Cat, Panther x2", "panther", 2, ""}, {"Beetle, Oil (3)", "oil-beetle", 3, ""},
		{"An ogre and 2 wolves", "ogre wolf", 1, ""}, {"2 gnolls (really men in hides)", "gnoll", 2, "Really men in hides."},
		{"Deux loups affamés", "wolf", 2, "affamés"}, {"3 fen cats: AC 6, HD 2, XP 20", "fen-cat", 3, ""},
	}
	text := "| d9 | Monster |\n|--|--|\n"
	for i, row := range rows {
		text += "| " + string(rune('1'+i)) + " | " + row.text + " |\n"
	}
	g := underRules(t, "bx", "dungeon-monsters-1.md", text)
	r := g.roller("1")
	for i, row := range r.Table("dungeon-monsters-1").Rows {
		met := creature.Band(r, creature.ByRow(r, row), 1, 100)
		var ids []string
		for _, group := range met.Monsters {
			ids = append(ids, group.ID)
		}
		body, want := met.Monsters[0], rows[i]
		if strings.Join(ids, " ") != want.ids || len(body.HP) != want.count || !strings.HasPrefix(met.Activity+body.Notes, want.words) {
			t.Errorf("%q gives %+v", want.text, met)
		}
	}
	if r.Err() != nil || g.Warnings() != nil {
		t.Error(r.Err(), g.Warnings())
	}
}

func TestEachChanceOfAPastedTreasureTypeIsRolledByItself(t *testing.T) {
	g := underRules(t, "dd", "a.md", "## Hoard Y\n- 80%: 1d4 × 1,000 sp\n- 50%: 2 gems\n- 30%: 1 potion plus 1 scroll\n")
	size, rolled := sample.Size(4000), 0
	counts := map[string]float64{}
	for h, err := range g.Hoards("1", "y") {
		if err != nil || h.Coins.SP%1000 != 0 || h.Coins.SP > 4000 || len(h.Gems)%2 != 0 || len(h.Items) == 1 {
			t.Fatalf("%+v: %v", h, err)
		}
		for name, has := range map[string]bool{"sp": h.Coins.SP > 0, "gems": h.Gems != nil, "items": h.Items != nil, "both": h.Coins.SP > 0 && h.Gems != nil} {
			if has {
				counts[name]++
			}
		}
		if rolled++; rolled == size {
			break
		}
	}
	for name, p := range map[string]float64{"sp": 0.8, "gems": 0.5, "items": 0.3, "both": 0.4} {
		if n := float64(size); math.Abs(counts[name]-n*p) > 4.5*math.Sqrt(n*p*(1-p)) {
			t.Errorf("%s came %v times in %d", name, counts[name], size)
		}
	}
}
