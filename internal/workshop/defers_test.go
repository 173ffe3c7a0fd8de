package workshop_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/workshop"
)

func asItIs(*adventure.OutputRecipe, *adventure.Imprint) {}

// offered reads a module's folder, but for its history.
func offered(dir string) map[string]string {
	files := contents(dir)
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "history/") })
	return files
}

func TestADeferredCallLeavesNothingStaleAndARenderMakesTheRest(t *testing.T) {
	prompt, stored, asked := inFolder(t, nil), workshop.Stored{Dir: "m"}, order("")
	asked.Recipe.Output.Formats = []string{"md", "obsidian"}
	dir, deferring := filepath.Join(prompt.Dir, "m"), prompt
	deferring.Defers = true
	sample.Must(prompt.Make(t.Context(), asked))
	sample.Must(0, os.WriteFile(filepath.Join(dir, "module.md"), []byte("my edit"), 0o600))
	vault := contents(filepath.Join(dir, "obsidian"))
	expectBare := func(call string) {
		t.Helper()
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(offered(dir))), func(name string) bool { return strings.HasPrefix(name, "obsidian/") })
		if !slices.Equal(names, []string{"module.json", "recipe.yaml"}) || !maps.Equal(contents(filepath.Join(dir, "obsidian")), vault) {
			t.Errorf("%s left %v, or touched the vault", call, names)
		}
	}
	sample.Must(deferring.Change(t.Context(), stored, reroll("A1-2")))
	expectBare("a change")
	if got := contents(dir)["history/0001/module.md"]; got != "my edit" {
		t.Errorf("history/ keeps %q of the edit", got)
	}
	sample.Must(deferring.Change(t.Context(), stored, reroll("A1-3")))
	sample.Must(deferring.Undo(t.Context(), stored))
	expectBare("an undo")
	sample.Must(deferring.Redo(t.Context(), stored))
	expectBare("a redo")

	asked.Recipe, asked.Out = sample.Must(deferring.Render(t.Context(), stored, asItIs)).Module.Recipe, "fresh"
	sample.Must(prompt.Make(t.Context(), asked))
	if got, want := offered(dir)["module.md"], offered(filepath.Join(prompt.Dir, "fresh"))["module.md"]; got != want || got == "" {
		t.Error("the render has not made the Markdown of a fresh folder")
	}
}

func TestACallOnAStaleEditionWritesNothing(t *testing.T) {
	w, stored := inFolder(t, nil), workshop.Stored{Dir: "m"}
	expectSteps := func(undo, redo bool) {
		t.Helper()
		if canUndo, canRedo := w.Steps(stored); canUndo != undo || canRedo != redo {
			t.Errorf("undo %v and redo %v, want %v and %v", canUndo, canRedo, undo, redo)
		}
	}
	stored.Edition = sample.Must(w.Make(t.Context(), order(""))).Edition
	expectSteps(false, false)
	stale := stored
	stored.Edition = sample.Must(w.Change(t.Context(), stored, reroll("A1-2"))).Edition
	expectSteps(true, false)
	before, failures := contents(w.Dir), map[string]error{}
	_, failures["change"] = w.Change(t.Context(), stale, reroll("A1-3"))
	_, failures["place"] = w.Place(t.Context(), stale, adventure.Change{})
	_, failures["render"] = w.Render(t.Context(), stale, withMarkdown)
	_, failures["undo"] = w.Undo(t.Context(), stale)
	_, failures["redo"] = w.Redo(t.Context(), stale)
	for call, err := range failures {
		if !errors.Is(err, workshop.ErrStale) || !maps.Equal(contents(w.Dir), before) {
			t.Errorf("%s: %v, or the files have changed", call, err)
		}
	}
	stored.Edition = sample.Must(w.Undo(t.Context(), stored)).Edition
	expectSteps(false, true)
	stored.Edition = sample.Must(w.Redo(t.Context(), stored)).Edition
	stored.Edition = sample.Must(w.Render(t.Context(), stored, withMarkdown)).Edition
	if read := sample.Must(w.Read(stored)).Edition; read != stored.Edition || read == "" {
		t.Errorf("read %q after writing %q", read, stored.Edition)
	}
}
