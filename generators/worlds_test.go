package generators_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/tables"
)

func worldKinds() [][2]string {
	return [][2]string{
		{"rust", "planet"}, {"spore", "planet"}, {"rime", "planet"}, {"fern", "time"}, {"dusk", "time"}, {"brass", "time"},
		{"ember", "dimension"}, {"lawn", "dimension"}, {"gulf", "dimension"},
	}
}

// homeProse is all that is written for the sites, towns and talk of our own world.
func homeProse() string {
	var all strings.Builder
	for _, name := range []string{"landmarks", "ruins", "lairs", "settlements", "town", "places"} {
		all.Write(sample.Must(fs.ReadFile(tables.FS(), "en/"+name+".yaml")))
	}
	return all.String()
}

func checkWorld(t *testing.T, what string, m *adventure.Module, home string) {
	t.Helper()
	w, kinds := m.Region.World, map[string]bool{}
	for _, law := range w.Laws {
		if kinds[law.Kind] = true; !slices.Contains([]string{"gravity", "time", "scale", "heat", "fire"}, law.Kind) || len(law.Text) < 100 {
			t.Errorf("%s has the law %+v", what, law)
		}
	}
	if len(kinds) != len(w.Laws) || len(kinds) < 2 || len(kinds) > 3 {
		t.Errorf("%s has %d laws, of %d kinds", what, len(w.Laws), len(kinds))
	}
	texts := slices.Clone(m.Region.Town.Places)
	for _, h := range m.Region.Hexes {
		if _, known := m.Region.Ground(h.Terrain); !known {
			t.Errorf("%s: %s is %s, which the world does not have", what, h.ID, h.Terrain)
		}
		if h.Site != nil {
			texts = append(texts, adventure.Look{At: h.ID, Text: h.Site.Description})
		}
	}
	for _, look := range texts {
		if strings.Contains(home, look.Text) {
			t.Errorf("%s: %s has the words of home: %q", what, look.At, look.Text)
		}
	}
	if slices.ContainsFunc(m.Region.Weather, func(day string) bool { return day == "Overcast" || day == "Clear" }) {
		t.Errorf("%s has the weather of home", what)
	}
	natives := string(sample.Must(fs.ReadFile(tables.FS(), "en/worlds/natives.yaml")))
	for _, met := range m.Region.Encounters {
		count := 0
		for _, row := range met.Rows {
			if strings.Contains(natives, "    "+row.Monster+":") {
				if count++; len(row.Stats.Saves) != 5 || row.Stats.XP == 0 || row.Stats.THAC0 == 0 {
					t.Errorf("%s: %s has the figures %+v", what, row.Monster, row.Stats)
				}
			}
		}
		if 2*count < len(met.Rows) {
			t.Errorf("%s: only %d of the encounters in %s are natives", what, count, met.Name)
		}
	}
}

func TestEachWorldIsItsOwnAndStaysSoThroughChanges(t *testing.T) {
	home := homeProse()
	french := regexp.MustCompile(`(^|[ (])((?i:le|la|de|que|du|au) [aeéèêiîoôuAEÉÈÊIÎOÔU]|[Dd]e les? [A-ZÉ]|[àÀ] les? [A-ZÉ])| (the|and|with|of) |[^\x{a0}][;!?»]`)
	for n := range max(sample.Size(54), len(worldKinds())) {
		id, kind := worldKinds()[n%9][0], worldKinds()[n%9][1]
		rules, lang := []string{"dd", "bx", "pmt"}[(n+n/9)%3], []string{"en", "fr"}[(n+n/54)%2]
		g := generatorFor(func(r *adventure.Recipe) {
			r.Kind, r.Rules, r.Lang, r.Region.World, r.Region.Size = "hexmap", rules, lang, id, "8x7"
			r.Region.Terrain, r.Region.Keyed = []string{"natural", "natural", "natural", "book"}[n%4], 40
			r.Changes = []adventure.Change{
				{Reroll: []string{"0301..0307"}}, {Restock: []string{"0601..0607"}}, {Extend: &adventure.Extend{East: 2, West: 1, North: 1, South: 2}},
			}
		})
		m, what := sample.Must(g.Generate(strconv.Itoa(n))), fmt.Sprint(id, " under ", rules, " in ", lang)
		if w := m.Region.World; m.Region.Realm != "other" || w.ID != id || w.Kind != kind || m.Region.Width != 11 || m.Region.Height != 10 {
			t.Errorf("%s is %s, a %s of %s", what, w.ID, w.Kind, m.Region.Grid())
		}
		if checkWorld(t, what, m, home); len(g.Warnings()) > 0 {
			t.Error(what, g.Warnings())
		}
		withoutWords(m, func(text string) {
			if fault := french.FindString(strings.ReplaceAll(text, " onz", " _")); lang == "fr" && fault != "" {
				t.Errorf("%s: %q in %q", what, fault, text)
			}
		})
	}
}

func TestAChangeToAStoredWorldIsTheOneThatReplays(t *testing.T) {
	asked := adventure.Change{Extend: &adventure.Extend{West: 3}}
	order := func(r *adventure.Recipe) { r.Kind, r.Region.Realm, r.Region.Size = "hexmap", "other", "5x5" }
	g := generatorFor(order)
	changed, _, err := g.Apply(sample.Must(g.Generate("1")), asked)
	replayed := sample.Must(generatorFor(func(r *adventure.Recipe) {
		order(r)
		r.Changes = []adventure.Change{asked}
	}).Generate("1"))
	if err != nil || !reflect.DeepEqual(sample.Must(changed.JSON()), sample.Must(replayed.JSON())) {
		t.Error("the two differ", err)
	}
}

func TestAWorldIsOrderedByKindOrRefused(t *testing.T) {
	g := generatorFor(func(r *adventure.Recipe) { r.Kind, r.Region.World, r.Region.Size = "hexmap", "Time", "3x3" })
	seen := map[string]bool{}
	for seed := range 12 {
		seen[sample.Must(g.Generate(strconv.Itoa(seed))).Region.World.ID] = true
	}
	if !reflect.DeepEqual(seen, map[string]bool{"fern": true, "dusk": true, "brass": true}) {
		t.Errorf("the other times are %v", seen)
	}
	for want, region := range map[string][3]string{
		`did you mean "ember"`: {"other", "embr", "any"}, "not sea": {"sea", "rust", "any"}, "its own climate": {"other", "", "arid"},
	} {
		r := adventure.DefaultRecipe()
		r.Region.Realm, r.Region.World, r.Region.Climate = region[0], region[1], region[2]
		if _, err := generators.New(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v", region, err)
		}
	}
}

func TestTheManualsOwnWorldIsMade(t *testing.T) {
	_, example, _ := strings.Cut(string(sample.Must(os.ReadFile("../docs/worlds.md"))), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	path := filepath.Join(t.TempDir(), "world.yaml")
	if err := os.WriteFile(path, []byte(example), 0o600); err != nil {
		t.Fatal(err)
	}
	g := generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Tables, r.Region.World, r.Region.Size = "hexmap", []string{path}, "pearl", "8x8"
	})
	if w := sample.Must(g.Generate("1")).Region.World; w.Name != "the Pearl Moon" || len(w.Laws) != 2 || len(g.Warnings()) > 0 {
		t.Errorf("%+v, %v", w, g.Warnings())
	}
}

func TestEveryNativeHasALairUnderEveryRuleSet(t *testing.T) {
	natives := regexp.MustCompile(`(?m)^    ([a-z-]+):$`).FindAllStringSubmatch(string(sample.Must(fs.ReadFile(tables.FS(), "en/worlds/natives.yaml"))), -1)
	if len(natives) != 4*len(worldKinds()) {
		t.Fatalf("there are %d natives", len(natives))
	}
	for _, rules := range []string{"dd", "bx", "pmt"} {
		g := generatorFor(func(r *adventure.Recipe) { r.Rules = rules })
		for _, native := range natives {
			for lair, err := range g.Lairs("1", native[1]) {
				if err != nil || lair.Monsters[0].ID != native[1] || lair.Monsters[0].Stats.XP == 0 || lair.Activity == "" {
					t.Errorf("%s under %s: %v, %+v", native[1], rules, err, lair.Encounter)
				}
				break
			}
		}
	}
}

func TestGatesAreRareAndDeep(t *testing.T) {
	gates, dungeons := 0, sample.Size(200)
	g := generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Dungeon.Depth, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 4, 2, 3
	})
	for seed := range dungeons {
		for _, gate := range sample.Must(g.Generate(strconv.Itoa(seed))).Gates {
			if gates++; !strings.HasPrefix(gate.At, "A2-") {
				t.Errorf("seed %d has a gate in %s, above depth 5", seed, gate.At)
			}
		}
	}
	if gates > dungeons/4 || gates < dungeons/25 {
		t.Errorf("%d of %d dungeons have a gate", gates, dungeons)
	}
}
