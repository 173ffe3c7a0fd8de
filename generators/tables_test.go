package generators

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/table"
)

func builtIn(t *testing.T) (*Generator, table.Roller) {
	t.Helper()
	g, err := New(adventure.DefaultRecipe())
	if err != nil {
		t.Fatal(err)
	}
	r := g.tables.Roller("tables")
	t.Cleanup(func() {
		if err := r.Err(); err != nil {
			t.Error(err)
		}
	})
	return g, r
}

func TestEveryTableCoversItsDiceAndEveryReferenceResolves(t *testing.T) {
	for _, rules := range catalogue.Rules() {
		for _, lang := range catalogue.Languages() {
			recipe := adventure.DefaultRecipe()
			recipe.Rules, recipe.Lang = rules, lang
			g, err := New(recipe)
			if err != nil {
				t.Fatal(err)
			}
			for _, fault := range g.tables.Faults() {
				t.Error(rules, fault)
			}
		}
	}
}

// Ids in records are followed only when they are rolled, so this rolls everything until each has come up.
func TestEveryMonsterCanBeMet(t *testing.T) {
	_, r := builtIn(t)
	ids := r.Table("monsters").Keys()
	if len(ids) != 154 {
		t.Errorf("%d monsters, want the book's 154", len(ids))
	}
	for _, id := range ids {
		kind, err := creature.Named(r, id)
		r.Fail(err)
		words := creature.Describe(r, id, adventure.Stats{})
		if kind.ID != id || words.Article == "" || words.Plural == "" || words.Notes == "" || len(creature.Signs(r, id)) == 0 {
			t.Errorf("%s: found %s, with the words %+v", id, kind.ID, words)
		}
		for count := range 60 {
			site, _ := creature.Lair(r, kind.Chosen(r), 1)
			for _, g := range slices.Concat(site.Monsters, creature.Band(r, kind.Chosen(r), 1, 100).Monsters) {
				if g.Name == "" || len(g.Stats.Saves) != 5 || g.Stats.THAC0 == 0 || g.Stats.XP == 0 || g.Stats.Alignment == "" || g.Stats.Move == "" {
					t.Fatalf("%s: %+v", id, g)
				}
			}
			creature.Occupy(r, r.Dealer(), &adventure.Encounter{Monsters: []adventure.Group{{ID: id, Count: 1 + count%2}}})
		}
	}
	for depth := range 16 * 300 {
		creature.Band(r, creature.ByDepth(r, depth%16+1), depth%16+1, 30)
	}
}

func TestEveryMagicItemCanBeFound(t *testing.T) {
	_, r := builtIn(t)
	found := map[string]bool{}
	for range 30_000 {
		var pile hoard.Pile
		pile.RollTable(r, "map-cache-magic", 1)
		for _, item := range pile.Items {
			found[item.ID] = true
		}
	}
	for _, id := range r.Table("magic-items").Keys() {
		if !found[id] {
			t.Errorf("%s is on no table", id)
		}
	}
}

func TestThereIsEnoughWriting(t *testing.T) {
	_, r := builtIn(t)
	least := map[string]int{"origins": 12, "room-detail": 60}
	for _, row := range r.Table("origins").Rows {
		least[regexp.MustCompile(`origin: (\w+)`).FindStringSubmatch(row.Text())[1]+"-rooms"] = 15
	}
	for _, kind := range append(table.Rows[string](r, "trap-kind"), "deadly") {
		least["trap-"+kind] = 4
		for _, row := range r.Table("trap-" + kind).Rows {
			v := table.Read[map[string]string](r, row)
			if v["clue"] == "" || v["trigger"] == "" || !regexp.MustCompile(`\dd\d|\$\{(light|heavy|fall)\}`).MatchString(v["effect"]) {
				t.Errorf("%s needs a clue, a trigger and an effect with dice", row.At)
			}
		}
	}
	for name, rows := range least {
		if got := len(r.Table(name).Rows); got < rows {
			t.Errorf("%s has %d rows, want %d or more", name, got, rows)
		}
	}
}

func TestModulesCarryTheLicenceOfTheTables(t *testing.T) {
	file, err := os.ReadFile("../tables/LICENSE")
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range catalogue.Rules() {
		recipe := adventure.DefaultRecipe()
		recipe.Rules = rules
		g, err := New(recipe)
		if err != nil {
			t.Fatal(err)
		}
		printed, _ := g.Licence()
		for _, paragraph := range printed {
			if !strings.Contains(string(file), paragraph+"\n") {
				t.Errorf("tables/LICENSE lacks what %s modules print: %.60s", rules, paragraph)
			}
		}
		if len(printed) < 20 {
			t.Errorf("%s modules print %d paragraphs of the licence", rules, len(printed))
		}
	}
}
