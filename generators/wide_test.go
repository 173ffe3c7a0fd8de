package generators_test

import (
	"bytes"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// traces returns each line of a module, its recipe apart, that has a monster's id as a value.
func traces(m *adventure.Module, id string) []string {
	rest := *m
	rest.Recipe = adventure.Recipe{}
	return regexp.MustCompile(`"(id|monster|guards)": ?"`+id+`"`).FindAllString(string(sample.Must(rest.JSON())), -1)
}

// targets are a module's monsters in each of their parts: guards, villain, resident, wanderer, follower and sighting.
func targets(m *adventure.Module) []string {
	d := m.Dungeons[0]
	ids := []string{d.Levels[0].Residents[0].Monster, d.Levels[0].Wandering[5].Monster, m.Region.Encounters[0].Rows[0].Monster}
	if d.Plot != nil {
		ids = append(ids, d.Plot.Villain.Guards, d.Plot.Villain.Monster)
	}
	for _, h := range m.Region.Hexes {
		if h.Site != nil && len(h.Site.Monsters) > 1 && len(ids) < 7 {
			ids = append(ids, h.Site.Monsters[len(h.Site.Monsters)-1].ID)
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return id == "adventurer" })
}

func smallRecipe(seed int) adventure.Recipe {
	r := adventure.DefaultRecipe()
	r.Rules, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = []string{"dd", "bx", "pmt"}[seed%3], 2, 14, "9x8"
	return r
}

func wantReplay(t *testing.T, m *adventure.Module, seed int) {
	t.Helper()
	recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", sample.Must(m.Recipe.YAML())))
	if again := generate(recipe, seed); !bytes.Equal(sample.Must(again.JSON()), sample.Must(m.JSON())) {
		t.Errorf("seed %d: %v does not replay", seed, m.Recipe.Changes)
	}
}

func TestABanishedMonsterIsNowhereAndStaysAway(t *testing.T) {
	stored := sample.Must(adventure.ParseModule("module.json", sample.Must(os.ReadFile("../cmd/gen/testdata/stored/format-1/module.json"))))
	stored.Recipe.Tables, stored.Recipe.Use, stored.Recipe.Scripts, stored.Recipe.Place = nil, nil, nil, nil
	for seed := range sample.Few(30) {
		m := stored
		if seed > 0 {
			m = generate(smallRecipe(seed), seed)
		}
		g, ids := sample.Must(generators.New(m.Recipe)), targets(m)
		for _, id := range ids {
			change := adventure.Change{Without: []string{id}}
			after, outcomes, err := g.Apply(m, change)
			if err != nil {
				t.Fatalf("seed %d, %s: %v", seed, change, err)
			}
			for _, fault := range slices.Concat(traces(after, id), newFaults(staleIn(m), staleIn(after)), strayed(m, after, change, outcomes)) {
				if m.Lang == "en" || !strings.Contains(fault, "misnames") {
					t.Errorf("seed %d, %s: %s", seed, change, fault)
				}
			}
			m = after
		}
		later := []adventure.Change{{Reroll: []string{"A1-1..6", "0101..0103"}}, {Restock: []string{"A1-1..6"}}}
		later = append(later, adventure.Change{Extend: &adventure.Extend{East: 2}}, adventure.Change{Extend: &adventure.Extend{Level: "A"}})
		for _, change := range later {
			var err error
			if m, _, err = g.Apply(m, change); err != nil {
				t.Fatalf("seed %d, %s: %v", seed, change, err)
			}
		}
		for _, id := range ids {
			if traces(m, id) != nil {
				t.Errorf("seed %d: %s is back", seed, id)
			}
		}
		if seed > 0 {
			wantReplay(t, m, seed)
		}
	}
}

func TestAnUpheavalIsMappedAndKeyedAndShutsNothing(t *testing.T) {
	for seed := range sample.Size(40) {
		event := []string{"cave-in", "flood", "slime", "winter"}[seed%4]
		before := generate(smallRecipe(seed), seed)
		m, _, err := sample.Must(generators.New(before.Recipe)).Apply(before, adventure.Change{Restock: []string{"A1-1..14", "A2-1..14"}, Event: event})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		old, now := routes.Of(&before.Dungeons[0]), routes.Of(&m.Dungeons[0])
		unmarked := 0
		for _, room := range routes.Keyed(now.Levels...) {
			was := old.Room(room.ID)
			worked := slices.ContainsFunc(m.Mechanisms, func(w adventure.Mechanism) bool { return slices.Contains(w.Rooms, room.ID) })
			switch {
			case event == "flood" && worked:
				if !slices.Equal(was.Water, room.Water) {
					t.Errorf("seed %d: the mechanism in %s is under water", seed, room.ID)
				}
			case len(room.Upheavals) != 1 || room.Upheavals[0].Sight == "" || len(room.Upheavals[0].Looks) == 0:
				t.Errorf("seed %d: %s is keyed with %v", seed, room.ID, room.Upheavals)
			case len(room.Furniture) == len(was.Furniture) && (event != "flood" || len(room.Water) == 0):
				unmarked++
			}
		}
		if unmarked > 2 { // a closet may have no square to spare
			t.Errorf("seed %d: the map shows no %s in %d rooms", seed, event, unmarked)
		}
		for i, link := range now.Links {
			if link.Water = old.Links[i].Water; !reflect.DeepEqual(link, old.Links[i]) {
				t.Errorf("seed %d: the way from %s to %s has changed", seed, link.From, link.To)
			}
		}
		if p, was := now.Plot, old.Plot; p.Ended || p.Villain != was.Villain || p.Weakness != was.Weakness || len(p.Clues) != len(was.Clues) {
			t.Errorf("seed %d: the plot is spoilt", seed)
		}
		wantReplay(t, m, seed)
	}
}
