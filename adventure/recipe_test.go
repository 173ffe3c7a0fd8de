package adventure_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
)

func TestRecipeAsPeopleTypeIt(t *testing.T) {
	want := adventure.DefaultRecipe()
	want.Seed, want.Dungeon.Levels, want.Dungeon.Cohesion, want.Dungeon.Style, want.Output.Paper = "0412", 10, 0, adventure.Caves, "a5"
	for _, text := range []string{
		"seed: 0412\ndungeon: {levels: 10, cohesion: 0, style: caves}\noutput: {paper: a5}",
		"---\r\n# mine\r\nseed: '0412'\r\ndungeon:\r\n  levels: 010\r\n  rooms:\r\n  cohesion: \"0\"\r\n  style: Caves\r\noutput:\r\n  paper: A5\r\n  formats: PNG, pdf\r\n---\r\n",
	} {
		got, err := adventure.ParseRecipe("r.yaml", []byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestAnySeedSurvivesTheRecipeFile(t *testing.T) {
	for _, seed := range []string{"010", "1e3", "1.50", "true", "null", "~", "2026-12-25", "a: b", "#1", "🐉", "0x1F"} {
		recipe := adventure.DefaultRecipe()
		recipe.Seed = seed
		text, err := recipe.YAML()
		if err != nil {
			t.Fatal(err)
		}
		if again, err := adventure.ParseRecipe("r.yaml", text); err != nil || again.Seed != seed {
			t.Errorf("%q came back as %q (%v)", seed, again.Seed, err)
		}
	}
}

func TestSeedsThatLookAlikeAreAlike(t *testing.T) {
	for _, seed := range []string{"Fore\u0302t 7", "Forêt\u00a07", " Forêt  7 "} {
		if recipe, err := adventure.ParseRecipe("r.yaml", []byte("seed: '"+seed+"'")); err != nil || recipe.Seed != "Forêt 7" {
			t.Errorf("%q became %q (%v)", seed, recipe.Seed, err)
		}
	}
}

func TestBadRecipesGiveLineAndRemedy(t *testing.T) {
	for text, want := range map[string][]string{
		"seed: 1\ndungeon:\n  levls: 2":     {"r.yaml:3", `"levls"`, `did you mean "levels"`},
		"seed: 1\ndungeon:\n  levels: 0":    {"r.yaml:3", "1 to 30", "nearest valid value is 1"},
		"seed: 1\ndungeon:\n  rooms: lots":  {"r.yaml:3", "whole number", `"lots"`},
		"seed: 1\ndungeon:\n  style: cavs":  {"r.yaml:3", `did you mean "caves"`},
		"seed: 1\noutput: {formats: [pgn]}": {"r.yaml:2", `did you mean "p`},
		"seed: 1\nseed: 2":                  {"r.yaml:2", "seed"},
		"seed:1":                            {"r.yaml:1", "space after the colon"},
		"seed: 1\ndungeon:\n\tlevels: 2":    {"r.yaml:3", "tab"},
		"seed:\u00a01\nkind: hexmap":        {"r.yaml:", "line 1 has a no-break space"},
		"seed: [1, 2]":                      {"r.yaml:1", "one piece of text"},
		"seed: 1\n---\nseed: 2":             {"second document"},
	} {
		_, err := adventure.ParseRecipe("r.yaml", []byte(text))
		for _, part := range want {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%q: got %v, want it to mention %q", text, err, part)
			}
		}
	}
}
