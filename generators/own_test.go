package generators

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// withFile returns a generator of small modules that loads one file of tables, or one script.
func withFile(t *testing.T, name, text string) *Generator {
	t.Helper()
	recipe, path := adventure.DefaultRecipe(), filepath.Join(t.TempDir(), name)
	recipe.Region.Size = "9x8"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if recipe.Tables = []string{path}; strings.HasSuffix(name, ".lua") {
		recipe.Tables, recipe.Scripts = nil, recipe.Tables
	}
	g, err := New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustGenerate(t *testing.T, g *Generator, seed string) *adventure.Module {
	t.Helper()
	m, err := g.Generate(seed)
	if err != nil {
		t.Fatalf("seed %s: %v", seed, err)
	}
	return m
}

func TestReplacingRoomDetailChangesOnlyDescriptions(t *testing.T) {
	plain := withFile(t, "unused.txt", "One.\nTwo.\n")
	for name, text := range map[string]string{
		"room-detail.csv": "2d6,Detail\n2-6,Marker [[1d6]].\n7-12,Marker.\n",
		"detail.lua":      `gen.table("room-detail", function(ctx) return "Marker " .. gen.roll("1d6") .. " in " .. ctx.id .. "." end)`,
	} {
		own := withFile(t, name, text)
		for seed := range sample.Size(20) {
			want, got := mustGenerate(t, plain, strconv.Itoa(seed)), mustGenerate(t, own, strconv.Itoa(seed))
			rooms := routes.Keyed(want.Dungeons[0].Levels...)
			for i, room := range routes.Keyed(got.Dungeons[0].Levels...) {
				if !strings.Contains(room.Description, "Marker") || name == "detail.lua" && !strings.Contains(room.Description, " in "+room.ID+".") {
					t.Fatalf("%s: %s reads %q", name, room.ID, room.Description)
				}
				room.Description = rooms[i].Description
			}
			want.Dungeons[0].Details = nil // which came from the table that has been replaced
			if got.Recipe = want.Recipe; !reflect.DeepEqual(got, want) {
				t.Errorf("%s, seed %d: more than the descriptions changed", name, seed)
			}
		}
	}
}

func TestHooksThatDoNothingChangeNothing(t *testing.T) {
	plain := withFile(t, "unused.txt", "One.\nTwo.\n")
	idle := withFile(t, "idle.lua", `for _, event in ipairs{"room", "hex", "encounter", "hoard", "finish"} do gen.on(event, function() gen.roll("1d6") end) end`)
	for seed := range sample.Size(20) {
		want, got := mustGenerate(t, plain, strconv.Itoa(seed)), mustGenerate(t, idle, strconv.Itoa(seed))
		want.Recipe, want.Finished = got.Recipe, &adventure.Finished{} // the record that finish added nothing
		if !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d changed", seed)
		}
	}
}

func TestWhatHooksChangeIsTotalledAgain(t *testing.T) {
	m := mustGenerate(t, withFile(t, "rich.lua", `gen.on("room", function(room)
		room.trap, room.monsters = nil, {{id = "troll", count = 2, hp = {9, 8}}}
		room.hoard = {coins = {gp = 100, sp = 55}, gems = {{name = "opal", value = 50}}, value = 1}
	end)`), "1")
	for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
		if room.ID == m.Dungeons[0].Plot.Villain.At { // who is put back
			room.Monsters = room.Monsters[1:]
		}
		if room.Stock != adventure.MonsterTreasure && room.Stock != adventure.Plotted || room.Hoard.Value != 15550 || room.Hoard.Where == "" {
			t.Fatalf("%s is %s, with %+v", room.ID, room.Stock, room.Hoard)
		}
		if troll := room.Monsters[0]; troll.Plural != "trolls" || troll.Stats.AC != 5 || troll.HP[0] != 9 || room.Activity == "" {
			t.Fatalf("%s holds %+v", room.ID, room.Encounter)
		}
	}
}

func TestHooksMayEmptyEverything(t *testing.T) {
	for _, script := range []string{
		`gen.on("room", function(room) room.stock = "empty" end)`,
		`gen.on("encounter", function(e, ctx) if not ctx.id:match("^%d") then e.monsters = {} end end)`,
		`gen.on("hoard", function() return {} end)`,
		`gen.on("hex", function(hex) if hex.site and hex.site.kind == "lair" then hex.site = nil end end)`,
	} {
		g := withFile(t, "bare.lua", script)
		for seed := range sample.Size(20) {
			if err := adventure.Validate(mustGenerate(t, g, strconv.Itoa(seed))); err != nil {
				t.Errorf("%s: %v", script, err)
			}
		}
	}
}

func TestTheWaysOfWritingAMonsterAndItsNumber(t *testing.T) {
	for row, want := range map[string]string{
		"Goblins (2d4)": "goblin 2d4", "2d4 goblins": "goblin 2d4", "GOBLIN x3": "goblin 3", "Rats, giant (3-18)": "giant-rat 3d6",
		"${1d6} orcs.": "orc 1d6", "Giant rats, 3–8": "giant-rat 1d6+2", "Orcs [1d4+1]": "orc 1d4+1", "orc": "orc 2d8",
		"Wolves (1d4 × 2)": "wolf 1d4 × 2", "Mud men (2)": "Mud men 2",
	} {
		var text strings.Builder
		for _, name := range withFile(t, "unused.txt", "One.\nTwo.\n").TableNames() {
			if strings.HasPrefix(name, "encounters-") {
				text.WriteString(name + ": [" + strconv.Quote(row) + "]\n")
			}
		}
		first := mustGenerate(t, withFile(t, "wilds.yaml", text.String()), "1").Region.Encounters[0].Rows[0]
		if got := first.Monster + " " + first.Number; got != want {
			t.Errorf("%q gave %q, want %q", row, got, want)
		}
	}
}

func TestAddedRowsTakeTheirShare(t *testing.T) {
	odds, err := withFile(t, "more.yaml", "dungeon-monsters-1:\n  add: [{weight: 5, text: Trolls}]").TableOdds("dungeon-monsters-1")
	if err != nil {
		t.Fatal(err)
	}
	if last := odds[0].Rows[len(odds[0].Rows)-1]; odds[0].Dice != "1d25" || last.Text != "Trolls" || last.Chance != 0.2 {
		t.Errorf("got %s with %+v", odds[0].Dice, last)
	}
}

func TestAFileThatIsNotUnicodeNeedsItsEncoding(t *testing.T) {
	recipe := adventure.DefaultRecipe()
	recipe.Tables = []string{filepath.Join(t.TempDir(), "drinks.csv")}
	if err := os.WriteFile(recipe.Tables[0], []byte("d2;Drink\r\n1-2;Caf\xe9\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := New(recipe); err == nil || !strings.Contains(err.Error(), "--encoding") {
		t.Fatalf("got %v", err)
	}
	recipe.Encoding = "windows-1252"
	g, err := New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	if odds, _ := g.TableOdds("drinks"); odds[0].Rows[0].Text != "Café" {
		t.Errorf("got %+v", odds)
	}
}

func TestAPlainWeatherTableGivesTheForecast(t *testing.T) {
	days := mustGenerate(t, withFile(t, "weather.csv", "d2,Sky\n1,Hail\n2,Hail\n"), "1").Region.Weather
	if len(days) == 0 || slices.ContainsFunc(days, func(day string) bool { return day != "Hail" }) {
		t.Errorf("got %q", days)
	}
}

func TestATableThatCannotStandForItsNamesakeIsBlamedByLine(t *testing.T) {
	for name, want := range map[string]string{"climate": `unknown entry in climates "wet"`, "room-contents": `"wet"`, "townsfolk": "columns headed who, wants"} {
		_, err := withFile(t, name+".csv", "d2,Result\n1-2,Wet\n").Generate("1")
		if err == nil || !strings.Contains(err.Error(), name+".csv:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheBestiaryIsInDictionaryOrder(t *testing.T) {
	var names []string
	for _, monster := range mustGenerate(t, withFile(t, "own.yaml", "dungeon-monster-table: [1]\ndungeon-monsters-1: [Zug, Épouvantail, orc]"), "1").Bestiary {
		if slices.Contains([]string{"Zug", "Épouvantail", "orc"}, monster.Name) {
			names = append(names, monster.Name)
		}
	}
	if !slices.Equal(names, []string{"Épouvantail", "orc", "Zug"}) {
		t.Errorf("got %q", names)
	}
}

func TestARefereeMayAddAThemeAndSayWhatHurtsAMonster(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFiles(t, map[string]string{"bog.yaml": `
themes:
  add:
    bog: {monsters: [Lizardmen, bog-wight], kin: [giant-toad]}
monsters:
  add:
    bog-wight: {hd: 1, number: 1d4, harmed-by: magic}
`})
	recipe := smallDungeon()
	recipe.Tables, recipe.Dungeon.Theme, recipe.Dungeon.Rooms = []string{"bog.yaml"}, "bog", 25
	m, wights := mustGenerate(t, mustLoad(t, recipe), "1"), 0
	for _, room := range m.Dungeons[0].Levels[0].Rooms {
		if len(room.Monsters) > 0 && room.Monsters[0].ID == "bog-wight" {
			wights++
			if len(room.Means) != 1 || room.Means[0].At == "" {
				t.Errorf("%s has the means %+v", room.ID, room.Means)
			}
		}
	}
	if wights == 0 {
		t.Error("no room has the theme's own monster")
	}
}
