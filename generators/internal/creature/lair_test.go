package creature_test

// Every expected figure in this file is copied from the rule book, not from tables/.

import (
	"fmt"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/sample"
)

func lairsOf(t *testing.T, rules, monster string, count int) []adventure.Site {
	t.Helper()
	root := tabletest.Roller(t, rules, "en")
	kind, lairs := sample.Must(creature.Named(root, monster)), make([]adventure.Site, count)
	for n := range lairs {
		r := root.Fork()
		lairs[n] = sample.Must(creature.Lair(r, kind.Chosen(r), 1))
	}
	return lairs
}

func TestAMonsterGoesByAnySpellingOfItsName(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	for _, name := range []string{"giant-rat", "Giant  Rats", "giant_rat", "Rats, giant", "rats ge\u0301ants"} {
		if kind, err := creature.Named(r, name); err != nil || kind.ID != "giant-rat" {
			t.Errorf("%q is %q: %v", name, kind.ID, err)
		}
	}
}

func TestStatBlocks(t *testing.T) { // Tables 1.10, 2.8, 3.1 and 3.8
	for name, want := range map[string]string{
		"orcs":               "AC 7 HD 1 THAC0 19 1d6 [12 13 14 15 16] 100",
		"goblin":             "AC 7 HD 1-1 THAC0 19 1d6 [12 13 14 15 16] 100",
		"Hobgoblins":         "AC 5 HD 1+1 THAC0 18 1d6 [12 13 14 15 16] 100",
		"Rats, giant":        "AC 7 HD 1/2 THAC0 19 1d3 [12 13 14 15 16] 50",
		"troll":              "AC 5 HD 6+3 THAC0 14 1d6 [8 9 10 12 12] 600",
		"doppelganger":       "AC 5 HD 4 THAC0 15 1d6 [6 7 8 9 10] 400",
		"gothrog":            "AC 3 HD 10 THAC0 11 2d6 [6 7 8 9 9] 1000",
		"ancient red dragon": "AC 2 HD 15 THAC0 9 3d6 [4 5 6 6 8] 1500",
		"eight-headed hydra": "AC 5 HD 8 THAC0 14 1d6 [8 9 10 9 12] 800",
	} {
		s := lairsOf(t, "dd", name, 1)[0].Monsters[0].Stats
		if got := fmt.Sprintf("AC %d HD %s THAC0 %d %s %v %d", s.AC, s.HD, s.THAC0, s.Damage, s.Saves, s.XP); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestOrcLairs(t *testing.T) {
	var warriors, guards, hp []int
	withOgres := 0
	lairs := lairsOf(t, "dd", "orc", sample.Size(3000))
	for _, lair := range lairs {
		main, chief, bodyguards := lair.Monsters[0], lair.Monsters[1], lair.Monsters[2]
		warriors, guards, hp = append(warriors, main.Count), append(guards, bodyguards.Count), append(hp, main.HP...)
		if chief.Count != 1 || chief.Stats.HD != "3" || !chief.Leads || bodyguards.Stats.HD != "2" || lair.Others[0].Count != main.Count/2 {
			t.Fatalf("%+v", lair)
		}
		if slices.ContainsFunc(lair.Monsters, func(g adventure.Group) bool { return g.ID == "ogre" }) {
			withOgres++
		}
	}
	sample.Dice(t, "orcs", warriors, 30, 300)
	sample.Dice(t, "bodyguards", guards, 3, 18)
	sample.Dice(t, "hit points", hp, 1, 6)
	sample.Frequency(t, "ogres", withOgres, len(lairs), 0.33)
}

func TestMenHaveLeadersByTheirNumbers(t *testing.T) {
	for _, lair := range lairsOf(t, "dd", "bandits", 50) {
		n, fighters := lair.Monsters[0].Count, 0
		for _, g := range lair.Monsters[1:] {
			if g.Name == "fighter" {
				fighters += g.Count
			}
		}
		if fighters != n/25+n/50+n/100 || lair.Others[0].Count < 3 || lair.Others[0].Count > 30 {
			t.Fatalf("%d bandits have %d fighters and %+v", n, fighters, lair.Others)
		}
	}
}
