package workshop_test

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/workshop"
)

// inFolder returns a workshop in a new folder that holds some files.
func inFolder(t *testing.T, files map[string]string) workshop.Workshop {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		sample.Must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return workshop.Workshop{Dir: dir}
}

// order asks for a small dungeon in the folder m.
func order(more string) workshop.Order {
	text := "seed: 1\nkind: dungeon\ndungeon: {levels: 1, rooms: 5}\noutput: {formats: json, ppi: 8}\n" + more
	return workshop.Order{Recipe: sample.Must(adventure.ParseRecipe("recipe.yaml", []byte(text))), Out: "m"}
}

func reroll(id string) adventure.Change { return adventure.Change{Reroll: []string{id}} }

func withMarkdown(output *adventure.OutputRecipe, _ *adventure.Imprint) {
	output.Formats = []string{"md"}
}

// contents reads every file under a folder.
func contents(dir string) map[string]string {
	files := map[string]string{}
	sample.Must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(sample.Must(os.ReadFile(filepath.Join(dir, name))))
		}
		return err
	}))
	return files
}

func TestPathsStartFromTheWorkshopAndPrintsGoToItsWriter(t *testing.T) {
	w := inFolder(t, map[string]string{"mine.yaml": "room-detail: [Salt on the sill.]", "say.lua": `gen.on("finish", function() print("finished") end)`})
	var prints strings.Builder
	w.Prints = &prints
	t.Chdir(t.TempDir())
	asked := order("tables: mine.yaml\nscripts: say.lua")
	asked.Out = ""
	result := sample.Must(w.Make(t.Context(), asked))
	if result.Dir != filepath.Join(w.Dir, "out", "1") || !strings.Contains(contents(w.Dir)["out/1/module.json"], "Salt on the sill.") {
		t.Errorf("%s has no module with the referee's row", result.Dir)
	}
	sample.Must(w.Change(t.Context(), workshop.Stored{Dir: "out/1"}, reroll("A1-2")))
	if got := strings.Count(prints.String(), "finished"); got != 2 {
		t.Errorf("a make and a change printed %q", &prints)
	}
	if strays := contents("."); len(strays) > 0 {
		t.Errorf("the working directory has %d files", len(strays))
	}
}

func TestEachCallSaysWhatItDid(t *testing.T) {
	w, stored := inFolder(t, nil), workshop.Stored{Dir: "m"}
	expect := func(result workshop.Result, want workshop.Event, changes int) {
		t.Helper()
		files := contents(w.Dir)
		if result.Event != want || len(result.Module.Recipe.Changes) != changes || string(sample.Must(result.Module.JSON())) != files["m/module.json"] {
			t.Errorf("event %d with %v, want %d with %d changes and the folder's module", result.Event, result.Module.Recipe.Changes, want, changes)
		}
	}
	expect(sample.Must(w.Make(t.Context(), order(""))), workshop.Made, 0)
	expect(sample.Must(w.Change(t.Context(), stored, reroll("A1-2"))).Result, workshop.Changed, 1)

	var loss *workshop.Loss
	if result, err := w.Make(t.Context(), order("")); !errors.As(err, &loss) || result.Event != workshop.Nothing {
		t.Errorf("making it again over a change: event %d, %v", result.Event, err)
	}
	expect(sample.Must(w.Undo(t.Context(), stored)).Result, workshop.Undone, 0)
	expect(sample.Must(w.Render(t.Context(), stored, withMarkdown)), workshop.Rendered, 0)
	if contents(w.Dir)["m/module.md"] == "" {
		t.Error("no module.md was rendered")
	}
}

func TestABatchMakesOnlyWhatIsMissing(t *testing.T) {
	w, events := inFolder(t, nil), map[string]workshop.Event{}
	for _, seeds := range [][]string{{"1"}, {"1", "2"}} {
		batch := workshop.Batch{Recipe: order("").Recipe, Seeds: seeds, Jobs: 2, Out: "b"}
		sample.Must(w.Batch(t.Context(), batch, func(seed string, result workshop.Result, failure error) error {
			events[seed] = result.Event
			return failure
		}))
	}
	if want := map[string]workshop.Event{"1": workshop.Nothing, "2": workshop.Made}; !maps.Equal(events, want) {
		t.Errorf("the second batch reported %v, want %v", events, want)
	}
}

func TestACancelledCallWritesNothing(t *testing.T) {
	w, stored := inFolder(t, nil), workshop.Stored{Dir: "m"}
	sample.Must(w.Make(t.Context(), order("")))
	sample.Must(w.Change(t.Context(), stored, reroll("A1-2")))
	before, another := contents(w.Dir), order("")
	another.Out = "another"
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	failures := map[string]error{}
	_, failures["make"] = w.Make(ctx, another)
	_, failures["change"] = w.Change(ctx, stored, reroll("A1-3"))
	_, failures["render"] = w.Render(ctx, stored, withMarkdown)
	_, failures["undo"] = w.Undo(ctx, stored)
	_, failures["batch"] = w.Batch(ctx, workshop.Batch{Recipe: another.Recipe, Seeds: []string{"1"}, Jobs: 1, Out: "b"}, nil)
	for call, err := range failures {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", call, err)
		}
	}
	if !maps.Equal(contents(w.Dir), before) {
		t.Error("the files have changed")
	}
}

func TestCallsAtOnceKeepTheirOwnWarnings(t *testing.T) {
	w := inFolder(t, map[string]string{"a.yaml": "room-detail:\n  - ${no-apples}", "b.yaml": "\n\nroom-detail:\n  - ${no-beans}"})
	var calls sync.WaitGroup
	for _, want := range []workshop.Warning{{File: "a.yaml", Line: 2, Text: "no-apples"}, {File: "b.yaml", Line: 4, Text: "no-beans"}} {
		calls.Go(func() {
			asked := order("tables: " + want.File)
			asked.Out = want.Text
			result, err := w.Make(t.Context(), asked)
			got := result.Warnings
			if err != nil || len(got) != 1 || got[0].File != filepath.Join(w.Dir, want.File) || got[0].Line != want.Line || !strings.Contains(got[0].Text, want.Text) {
				t.Errorf("got %+v and %v, want %+v alone", got, err, want)
			}
		})
	}
	calls.Wait()
}

func TestACallStoppedWhileItDrawsLeavesNoLitter(t *testing.T) {
	w, stored, asked := inFolder(t, nil), workshop.Stored{Dir: "m"}, order("")
	asked.Recipe.Output.Formats = []string{"png"}
	sample.Must(w.Make(t.Context(), asked))
	sample.Must(w.Change(t.Context(), stored, reroll("A1-2")))
	makeIn := func(out string) func(context.Context, workshop.Workshop) error {
		return func(ctx context.Context, w workshop.Workshop) error {
			_, err := w.Make(ctx, workshop.Order{Recipe: asked.Recipe, Out: out, Fresh: true})
			return err
		}
	}
	before := listing(w.Dir)
	for name, call := range map[string]func(context.Context, workshop.Workshop) error{
		"a new folder": makeIn("new"), "someone's folder": makeIn("."), "gen's folder": makeIn("m"),
		"an undo": func(ctx context.Context, w workshop.Workshop) error { _, err := w.Undo(ctx, stored); return err },
	} {
		ctx, stop := context.WithCancel(t.Context())
		w.Progress = func(done, _ int) {
			if done > 3 {
				stop()
			}
		}
		if err := call(ctx, w); !errors.Is(err, context.Canceled) || !maps.Equal(listing(w.Dir), before) {
			t.Errorf("%s: %v, or the files have changed", name, err)
		}
		stop()
	}
}
