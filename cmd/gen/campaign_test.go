package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

func TestTheCampaignCanBePlayed(t *testing.T) {
	page := string(sample.Must(os.ReadFile("../../docs/campaign.md")))
	t.Chdir(t.TempDir())
	tables := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(page)[1]
	if err := os.WriteFile("traces.yaml", []byte(tables), 0o600); err != nil {
		t.Fatal(err)
	}
	play := func(args ...string) string {
		var out, warnings strings.Builder
		c := newConsole(&out, &warnings)
		if err := run(args, c); err != nil || c.out.Flush() != nil || strings.Contains(warnings.String(), "warning") {
			t.Fatalf("gen %v: %v %s", args, err, &warnings)
		}
		return out.String()
	}
	var said string
	for n, args := range commandsIn(page) {
		if n == 0 { // pictures take most of the time
			args = append(args, "--formats", "json")
		}
		said = play(args...)
	}
	for _, change := range []string{"without zombie", "event flood", "using sources/traces", "mark dead"} {
		if !strings.Contains(said, change) {
			t.Errorf("the history lacks %q:\n%s", change, said)
		}
	}
	play("vale/recipe.yaml", "--out", "again")
	if string(sample.Must(os.ReadFile("vale/module.json"))) != string(sample.Must(os.ReadFile("again/module.json"))) {
		t.Error("its recipe does not give the campaign back")
	}
}

func TestAChangeCopiesOnlyWhatCanBeRolled(t *testing.T) {
	t.Chdir(t.TempDir())
	notes := "# The miller is the traitor.\naftermath-visit: [{at: Chalk, text: An arrow.}]\nmy-secrets: [The traitor has the key.]\n"
	if err := os.WriteFile("notes.yaml", []byte(notes), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{"dungeon --seed 1 --levels 1 --rooms 6 --formats json --out m", "mark m seen A1-1 --tables notes.yaml"} {
		if err := run(strings.Fields(command), newConsole(t.Output(), t.Output())); err != nil {
			t.Fatal(err)
		}
	}
	copies := sample.Must(os.ReadDir("m/sources"))
	if len(copies) != 1 {
		t.Fatalf("the copies are %v", copies)
	}
	if text := string(sample.Must(os.ReadFile("m/sources/" + copies[0].Name()))); !strings.Contains(text, "An arrow") || strings.Contains(text, "traitor") {
		t.Errorf("the copy is:\n%s", text)
	}
}
