package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsRecipesRun(t *testing.T) {
	page, err := os.ReadFile("../../docs/recipe.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(page, -1)
	if len(examples) < 3 {
		t.Fatalf("found %d examples", len(examples))
	}
	for _, example := range examples {
		file := filepath.Join(t.TempDir(), "example.yaml")
		if err := os.WriteFile(file, example[1], 0o600); err != nil {
			t.Fatal(err)
		}
		var out, warnings strings.Builder
		if err := run([]string{file, "--formats", "json", "--out", file + ".out"}, newConsole(&out, &warnings)); err != nil || warnings.Len() > 0 {
			t.Errorf("%v %s\n%s", err, &warnings, example[1])
		}
	}
}

func TestTheManualsTablesAreSoundAndMakeADungeon(t *testing.T) {
	page, err := os.ReadFile("../../docs/tables.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(page, -1)
	if len(examples) < 4 {
		t.Fatalf("found %d examples", len(examples))
	}
	for _, example := range examples {
		dir := t.TempDir()
		file := filepath.Join(dir, "example.yaml")
		if err := os.WriteFile(file, example[1], 0o600); err != nil {
			t.Fatal(err)
		}
		flag := "--tables"
		if strings.HasPrefix(string(example[1]), "extends:") {
			flag = "--rules"
		}
		for _, args := range [][]string{
			{"tables", "check", file},
			{"dungeon", "--seed", "1", "--formats", "json", "--out", filepath.Join(dir, "out"), flag, file},
		} {
			var out, warnings strings.Builder
			c := newConsole(&out, &warnings)
			if err := run(args, c); err != nil || c.out.Flush() != nil || strings.Contains(warnings.String(), "warning") {
				t.Errorf("gen %s: %v %s %s\n%s", args[0], err, &out, &warnings, example[1])
			}
		}
	}
}
