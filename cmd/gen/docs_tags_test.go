package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

func TestTheManualsTaggedRowsComeWhereItSays(t *testing.T) {
	_, section, _ := strings.Cut(string(contents(t, "../../docs/tables.md")), "### Tones, themes and versions\n")
	example := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(section)
	if example == nil {
		t.Fatal("the example has left the manual")
	}
	file := filepath.Join(t.TempDir(), "details.yaml")
	sample.Must(0, os.WriteFile(file, []byte(example[1]), 0o600))
	rows := []string{"Grit crunches", "Bats hang from the rock", "Grave dust lies", "tally is chalked", "counts down to one", "corrected the tally"}
	for flags, want := range map[string][]string{
		"--style halls --tone grim --theme undead": {"Grit crunches", "Grave dust lies", "tally is chalked", "counts down to one"},
		"--style halls --tone wry":                 {"Grit crunches", "tally is chalked", "corrected the tally"},
		"--style caves --tone grim":                {"Grit crunches", "Bats hang from the rock"},
	} {
		if !strings.Contains(section, "`"+flags+"`") {
			t.Errorf("the manual does not show %s", flags)
		}
		dir := filepath.Join(t.TempDir(), "out")
		args := append([]string{"dungeon", "--tables", file, "--seed", "1", "--formats", "json", "--out", dir}, strings.Fields(flags)...)
		var out, warnings strings.Builder
		if err := run(args, newConsole(&out, &warnings)); err != nil {
			t.Fatal(err)
		}
		module := string(contents(t, filepath.Join(dir, "module.json")))
		got := slices.DeleteFunc(slices.Clone(rows), func(row string) bool { return !strings.Contains(module, row) })
		if !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", flags, got, want)
		}
	}
}
