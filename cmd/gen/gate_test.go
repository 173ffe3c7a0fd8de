package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestAGatesCommandMakesTheWorldBeyondIt(t *testing.T) {
	dir := t.TempDir()
	run := func(folder, command string) *adventure.Module {
		words := strings.Fields(command)
		gen := exec.CommandContext(t.Context(), words[0], words[1:]...)
		gen.Dir = dir
		if said, err := gen.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", command, err, said)
		}
		return sample.Must(adventure.ParseModule(folder, sample.Must(os.ReadFile(filepath.Join(dir, folder, "module.json")))))
	}
	if err := os.WriteFile(filepath.Join(dir, "gates.yaml"), []byte("world-rules:\n  entries: {gate: 1 in 1}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	run("deep", "gen dungeon --seed 1 --rules bx --lang fr --units feet --depth 4 --levels 1 --rooms 5 --tables gates.yaml --formats md --ppi 8 --out deep")
	run("deep", "gen extend deep --level A")
	deep := run("deep", "gen reroll deep A2-1..5")
	if len(deep.Gates) != 1 {
		t.Fatalf("there are %d gates", len(deep.Gates))
	}
	gate := deep.Gates[0]
	if page := string(sample.Must(os.ReadFile(filepath.Join(dir, "deep", "module.md")))); !strings.Contains(page, gate.Command) || !strings.Contains(page, gate.Beyond) {
		t.Errorf("the key lacks %q, or what lies beyond", gate.Command)
	}
	beyond := run("beyond", gate.Command+" --formats json --out beyond")
	if w := beyond.Region.World; w == nil || w.ID != gate.World || beyond.Rules != "bx" || beyond.Lang != "fr" || beyond.Units != "feet" {
		t.Errorf("%q gives %+v under %s, in %s and %s", gate.Command, w, beyond.Rules, beyond.Lang, beyond.Units)
	}
}
