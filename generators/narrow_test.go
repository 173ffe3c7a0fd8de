package generators

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/routes"
)

func writeFiles[Text string | []byte](t *testing.T, files map[string]Text) {
	t.Helper()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func mustLoad(t *testing.T, recipe adventure.Recipe) *Generator {
	t.Helper()
	g, err := New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func smallDungeon() adventure.Recipe {
	recipe := adventure.DefaultRecipe()
	recipe.Kind, recipe.Dungeon.Levels, recipe.Dungeon.Rooms, recipe.Appendices = "dungeon", 1, 12, nil
	return recipe
}

// In each case, NEEDED is in a table that the module can roll on, and SECRET is in anything else.
func TestOnlyWhatCanBeRolledIsCopied(t *testing.T) {
	const diary = "SECRET prose.\n\n## Inn\n- SECRET a\n- SECRET b\n\n## Site\n- SECRET c\n- SECRET d\n\n## Town guard\n- SECRET e\n- SECRET f\n\n" +
		"## Trap ideas (d2)\n1. SECRET g\n2. SECRET h\n\n"
	const smells = diary + "## Smells\n- NEEDED tar\n- NEEDED rot\n"
	for name, c := range map[string]struct {
		files              map[string]string
		use, place, script string
	}{
		"a table in a diary":  {files: map[string]string{"a.md": diary + "## Room Detail\n- NEEDED x <!-- SECRET -->\n- y\n"}},
		"prose above a table": {files: map[string]string{"Room Detail.md": "SECRET\n\n| d2 | x |\n|--|--|\n| 1-2 | NEEDED |\n"}},
		"remarks":             {files: map[string]string{"inn.csv": "d2,Inn\n1,NEEDED %%SECRET%%\n2,b\n\nSECRET\nSECRET\n"}},
		"a chain":             {files: map[string]string{"a.md": smells, "b.yaml": "room-detail: ['${capital mid}']\nmid: ['${a#Smells}']\nend: [SECRET]"}},
		"a supplied value":    {files: map[string]string{"a.md": diary, "b.yaml": "trouble-ruin: ['NEEDED ${site}']"}},
		"a rolled name":       {files: map[string]string{"a.md": diary, "b.yaml": "room-detail: ['${cry-${cat|dog}}']\ncry-cat: [NEEDED]\ncry-dog: [NEEDED]\nx: [SECRET]"}},
		"a file's name":       {files: map[string]string{"pong.md": "## A (d2)\n1. NEEDED\n2. b\n\n" + diary, "b.yaml": "room-detail: ['${pong}']"}},
		"one that lost":       {files: map[string]string{"a.yaml": "room-detail: [SECRET]", "b.yaml": "room-detail: [NEEDED]"}},
		"comments, anchors":   {files: map[string]string{"a.yaml": "# SECRET\nx: [SECRET, &a 'NEEDED #1']\nroom-detail: [*a, *a] # SECRET"}},
		"a bare list":         {files: map[string]string{"Inn.yaml": "- SECRET", "room-detail.yaml": "- NEEDED # SECRET"}},
		"added rows":          {files: map[string]string{"a.md": smells, "b.yaml": "room-detail: {add: ['${smells}']}"}},
		"a table of finds":    {files: map[string]string{"a.md": diary, "relics.txt": "NEEDED", "b.yaml": "treasure-types: {add: {Z: [{finds: [{table: relics}]}]}}"}},
		"a new nature": {files: map[string]string{"a.md": diary, "b.yaml": "monsters: {add: {mote: {nature: dust}}}\n" +
			"activity-dust-group: [NEEDED]\nactivity-dust-alone: [NEEDED]\nactivity-junk-alone: [SECRET]"}},
		"a made-up name": {files: map[string]string{"a.md": diary, "Leader Name Orc.txt": "NEEDED", "dungeon-monsters-7.txt": "NEEDED"}},
		"Foundry": {files: map[string]string{"a.json": `[{"name":"Room Detail","description":"SECRET","results":[{"text":"NEEDED","range":[1,2]}]},` +
			`{"name":"Plots","results":[{"text":"SECRET","range":[1,2]}]}]`}},
		"use":             {files: map[string]string{"a.md": smells}, use: "notes/a.md#Smells"},
		"a set piece":     {files: map[string]string{"a.md": smells}, place: "It smells of ${smells}."},
		"a script":        {files: map[string]string{"a.md": smells}, script: `gen.table("room-detail", function() return "Inn" .. gen.pick("smells") end) -- gen.pick("site")`},
		"a script's rows": {files: map[string]string{"a.md": smells}, script: `gen.table("room-detail", {"${smells}"})`},
		"a script's sum":  {files: map[string]string{"a.md": smells}, script: `gen.table("room-detail", function() return gen.pick("sme" .. "lls") end)`},
		"a script's variable": {
			files:  map[string]string{"a.md": "## Inn\n- SECRET a\n- SECRET b\n\n## Smells\n- NEEDED tar\n- NEEDED rot\n"},
			script: `local from = "smells" gen.table("room-detail", function() return gen.pick(from) end)`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			recipe, needed := smallDungeon(), 0
			recipe.Tables = []string{"notes"}
			for name, text := range c.files {
				writeFiles(t, map[string]string{"notes/" + name: text})
				needed += strings.Count(text, "NEEDED")
			}
			if c.use != "" {
				recipe.Use = map[string]string{"room-detail": c.use}
			}
			if c.place != "" {
				recipe.Place = map[string]adventure.SetPiece{"A1-2": {Description: c.place}}
			}
			if c.script != "" {
				writeFiles(t, map[string]string{"a.lua": c.script})
				recipe.Scripts = []string{"a.lua"}
			}
			g := mustLoad(t, recipe)
			want, _ := mustGenerate(t, g, "1").JSON()
			copies := string(bytes.Join(slices.Collect(maps.Values(g.Sources())), nil))
			if strings.Contains(copies+string(want), "SECRET") || strings.Count(copies, "NEEDED") != needed {
				t.Errorf("the copies are:\n%s", copies)
			}
			writeFiles(t, g.Sources())
			again := mustLoad(t, g.Recipe())
			if got, _ := mustGenerate(t, again, "1").JSON(); !bytes.Equal(got, want) || !maps.EqualFunc(again.Sources(), g.Sources(), bytes.Equal) {
				t.Errorf("the copies give another module, or other copies: %v, then %v", g.Recipe().Tables, again.Recipe().Tables)
			}
		})
	}
}

func TestAFileOfNothingButUsedTablesIsCopiedAsItIs(t *testing.T) {
	for name, text := range map[string]string{
		"Room Detail.txt": "Salt.\r\nSoot.\r\n", "room-detail.csv": "Roll,Detail\n1-2,Salt\n", "a.yaml": "room-detail:   [Salt]",
		"a.md": "## Room Detail (d2)\n\n| d2 | Detail |\n|--|--|\n| 1-2 | **Salt** `dice: 1d6` |\n",
	} {
		g := withFile(t, name, text)
		if got := g.Sources()[g.Recipe().Tables[0]]; string(got) != text {
			t.Errorf("%s is copied as %q", name, got)
		}
	}
}

func TestTheNumberMetGoesByItsHeading(t *testing.T) {
	for text, want := range map[string]int{ // the book's ogres come 1d6 at a time
		"d2,Monster,HD,No.\n1-2,Ogre,4,2": 2, "d2,Monster,No.,Damage\n1-2,Ogre,2,1d10": 2, "d2,No. Appearing,Monster\n1-2,2 (12),Ogre": 2,
		"d2,Monster,No. in lair,Number\n1-2,Ogre,30,2": 2, "d2,Monstre,DV,Nombre\n1-2,Ogre,4,2": 2, "1,Ogre,2\n2,Ogre,2": 2,
		"d2,Mood,Monster,Qty\n1-2,Angry,Ogre,2": 2, "d2,Monster\n1-2,2 ogres (HD 4)": 2,
		"d2,Monster,Page\n1-2,Ogre,172": 0, "d2,Monster,XP\n1-2,Ogre,125": 0, "d2,Monster,No. of attacks\n1-2,Ogre,20": 0,
		"d2,Monster\n1-2,Ogre p. 172": 0, "1,Ogre,40,50\n2,Ogre,40,50": 0,
	} {
		t.Chdir(t.TempDir())
		writeFiles(t, map[string]string{"a.csv": text, "one.txt": "1"})
		recipe := smallDungeon()
		recipe.Dungeon.Cohesion, recipe.Dungeon.Rooms, recipe.Dungeon.Plot = 0, 16, "none"
		recipe.Use = map[string]string{"dungeon-monsters-1": "a.csv", "dungeon-monster-table": "one.txt"}
		met := 0
		for _, room := range routes.Keyed(mustGenerate(t, mustLoad(t, recipe), "1").Dungeons[0].Levels...) {
			for _, group := range room.Monsters {
				met++
				if group.ID != "ogre" || want > 0 && group.Count != want || want == 0 && group.Count > 18 {
					t.Errorf("%q gives %d of %s", text, group.Count, group.ID)
				}
			}
		}
		if met == 0 {
			t.Errorf("%q gives no monsters", text)
		}
	}
}

func TestAWildernessTableIsPrintedWithItsOdds(t *testing.T) {
	for text, want := range map[string]map[string]int{
		"d6,Monster\n1-3,Orc\n4-5,Ogre\n6,Troll":                {"orc": 3, "ogre": 2, "troll": 1},
		"d6,Monster\n1-3,Orc\n4,Ogre\n5-6,-":                    {"orc": 3, "ogre": 1},
		"d4,Monster\n1,Orc\n2,Ogre\n3,Roll again\n4,Roll twice": {"orc": 2, "ogre": 2},
		"2d6,Monster\n2,Troll\n3-7,Orc\n8-12,Ogre":              {"orc": 11, "ogre": 8, "troll": 1},
		"d100,Monster\n1-99,Orc\n100,Troll":                     {"orc": 19, "troll": 1},
		"d40,Monster\n1-20,Orc\n" + ogresFrom(21, 40):           {"orc": 10, "ogre": 10},
	} {
		r := withFile(t, "encounters-wood.csv", text).tables.Roller("1")
		got := map[string]int{}
		for _, row := range creature.Sightings(r, "encounters-wood", func(string) bool { return false }) {
			got[row.Monster]++
		}
		if !maps.Equal(got, want) {
			t.Errorf("%q is printed as %v, %v", text, got, r.Err())
		}
	}
}

func ogresFrom(low, high int) (rows string) {
	for n := low; n <= high; n++ {
		rows += strconv.Itoa(n) + ",Ogre\n"
	}
	return rows
}
