package workshop_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/workshop"
)

func TestWhatIsWrittenInAVaultSurvivesEveryCommand(t *testing.T) {
	w, asked, stored := inFolder(t, nil), order(""), workshop.Stored{Dir: "m"}
	asked.Recipe.Output.Formats = []string{"obsidian"}
	villain := sample.Must(w.Make(t.Context(), asked)).Module.Dungeons[0].Plot.Villain.Name
	dir := filepath.Join(w.Dir, "m", "obsidian")
	sample.Must(0, os.Mkdir(filepath.Join(dir, ".obsidian"), 0o700))
	before := contents(dir)
	for _, name := range []string{"Rooms/A1-2.md", "People/" + villain + ".md", "Log.md", ".obsidian/app.json"} {
		sample.Must(0, os.WriteFile(filepath.Join(dir, name), []byte(before[name]+"My own words.\n"), 0o600))
	}
	check := func(step, person string) {
		t.Helper()
		now := contents(dir)
		for _, name := range []string{"Rooms/A1-2.md", "People/" + person + ".md", "Log.md", ".obsidian/app.json"} {
			if !strings.HasSuffix(now[name], "My own words.\n") || strings.Count(now[name], "My own words.") != 1 {
				t.Fatalf("after %s, %s is %q", step, name, now[name])
			}
		}
	}
	sample.Must(w.Change(t.Context(), stored, adventure.Change{Rename: &adventure.Rename{From: villain, To: "Zog/the: #1"}}))
	check("a rename", "Zog the 1")
	sample.Must(w.Undo(t.Context(), stored))
	check("an undo", villain)
	sample.Must(w.Redo(t.Context(), stored))
	check("a redo", "Zog the 1")
	sample.Must(w.Change(t.Context(), stored, reroll("A1-2")))
	check("a reroll", "Zog the 1")
	sample.Must(w.Change(t.Context(), stored, adventure.Change{Mark: &adventure.Mark{Dead: "Zog/the: #1"}}))
	check("a death", "Zog the 1")
	sample.Must(w.Render(t.Context(), stored, func(o *adventure.OutputRecipe, _ *adventure.Imprint) { o.Formats = []string{"json"} }))
	check("a render without the vault", "Zog the 1")
	asked.Fresh = true
	sample.Must(w.Make(t.Context(), asked))
	check("a fresh start", villain)
	now := contents(dir)
	for name, text := range before {
		if strings.TrimSpace(strings.TrimSuffix(now[name], "My own words.\n")) != strings.TrimSpace(text) {
			t.Errorf("%s has become\n%s", name, now[name])
		}
	}
	if len(now) != len(before)+2 {
		t.Errorf("%d files have become %d", len(before), len(now))
	}
}
