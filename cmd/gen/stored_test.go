package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

// storedFolder is a copy of one in testdata/stored. Each was written by the release that it names and is never made
// again, so these tests go by what it holds, and never by what its seed gives now.
type storedFolder struct {
	*testing.T
	original, dir string
}

func eachStored(t *testing.T, check func(storedFolder)) {
	stored, _ := filepath.Glob("testdata/stored/*")
	if len(stored) < adventure.Format {
		t.Fatalf("%d stored folders for %d formats", len(stored), adventure.Format)
	}
	for _, original := range stored {
		t.Run(filepath.Base(original), func(t *testing.T) {
			f := storedFolder{t, original, filepath.Join(t.TempDir(), "folder")}
			if err := os.CopyFS(f.dir, os.DirFS(original)); err != nil {
				t.Fatal(err)
			}
			check(f)
		})
	}
}

func (f storedFolder) gen(command string, args ...string) string {
	f.Helper()
	return succeed(f.T, append([]string{command, f.dir}, args...)...)
}

func (f storedFolder) module() *adventure.Module {
	return sample.Must(adventure.ParseModule("module.json", contents(f.T, f.dir, "module.json")))
}

// wantAllOf fails unless the folder's module has all that a stored one has, but for its output options.
func (f storedFolder) wantAllOf(stored, after string) {
	f.Helper()
	var old, now map[string]any
	if json.Unmarshal(contents(f.T, stored), &old) != nil || json.Unmarshal(contents(f.T, f.dir, "module.json"), &now) != nil {
		f.Fatal("module.json is not JSON")
	}
	delete(old["recipe"].(map[string]any), "output")
	if lost := lostFrom(old, now, ""); lost != "" {
		f.Errorf("after %s, %s of %s is lost", after, lost, stored)
	}
}

// wantRefereesWords looks for a set piece, an edit by hand and, if the folder has one, a field of the referee's own.
func (f storedFolder) wantRefereesWords() {
	f.Helper()
	for _, kept := range []string{"The Toll Bridge", "edited by hand"} {
		if !bytes.Contains(contents(f.T, f.dir, "module.md"), []byte(kept)) {
			f.Errorf("the book has lost %q", kept)
		}
	}
	own := []byte(`"played_on"`)
	if bytes.Count(contents(f.T, f.dir, "module.json"), own) != bytes.Count(contents(f.T, f.original, "module.json"), own) {
		f.Error("a field of the referee's is lost")
	}
}

func TestStoredFoldersOpenWhole(t *testing.T) {
	eachStored(t, func(f storedFolder) {
		recipe := filepath.Join(f.dir, "recipe.yaml")
		if err := run([]string{recipe, "--out", f.dir}, newConsole(f.Output(), f.Output())); err == nil {
			f.Error("it was made again over itself")
		}
		formats := "pdf,md"
		if sample.IsFull() {
			formats = "pdf,png,md,obsidian,vtt"
		}
		f.gen("render", "--formats", formats, "--ppi", "8")
		f.wantAllOf(filepath.Join(f.original, "module.json"), "rendering")
		f.wantRefereesWords()
	})
}

// A recipe that names people or places may not suit another release's adventure, but one of rerolls and restocks must.
func TestTheFirstReleasesRecipesRun(t *testing.T) {
	for _, name := range []string{"format-1", "format-1-maps"} {
		succeed(t, filepath.Join("testdata", "stored", name, "recipe.yaml"), "--out", filepath.Join(t.TempDir(), "again"))
	}
}

func TestStoredHistoriesUndo(t *testing.T) {
	eachStored(t, func(f storedFolder) {
		states, _ := filepath.Glob(filepath.Join(f.original, "history", "0*", "module.json"))
		if len(states) == 0 {
			f.Fatal("it has no history")
		}
		for _, state := range slices.Backward(states) {
			f.gen("undo")
			f.wantAllOf(state, "an undo")
		}
		for range states {
			f.gen("redo")
		}
		f.wantAllOf(filepath.Join(f.original, "module.json"), "redoing")
	})
}

func TestStoredFoldersChangeAndGrow(t *testing.T) {
	eachStored(t, func(f storedFolder) {
		before := f.module()
		if said := f.gen("reroll", "A1-1..3", "0101") + f.gen("restock", "A1-3"); strings.Count(said, "now:") < 3 {
			f.Errorf("too little has changed:\n%s", said)
		}
		f.gen("extend", "--level", "A")
		f.gen("extend", "--east", "2")
		if sample.IsFull() {
			f.changeInEveryOtherWay()
		}
		after := f.module()
		if len(after.Dungeons[0].Levels) != len(before.Dungeons[0].Levels)+1 || after.Region.Width != before.Region.Width+2 {
			f.Error("it has not grown by a level and two columns")
		}
		f.gen("render", "--formats", "md", "--ppi", "8")
		f.wantRefereesWords()
	})
}

func (f storedFolder) changeInEveryOtherWay() {
	f.gen("restock", "A1-1", "--event", "any")
	f.gen("edit", "A1-1", "monster=ogre", "note=Chalked.")
	f.gen("reroll", "--without", "kobold")
	f.gen("mark", "cleared", "A1-3")
	f.gen("mark", "seen", "A1-1")
	m := f.module()
	f.gen("rename", m.People[len(m.People)-1].Name, "Zeddicus")
	f.gen("mark", "dead", "Zeddicus")
	for _, h := range m.Region.Hexes {
		if h.Site != nil && h.Site.Kind != adventure.LandmarkSite {
			f.gen("extend", "--site", h.ID)
		}
	}
	bare := slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool {
		return h.Site == nil && h.Terrain != "water" && h.Terrain != adventure.Unmapped
	})
	f.gen("extend", "--dungeon", m.Region.Hexes[bare].ID, "--levels", "1", "--rooms", "6")
	f.gen("render", "--formats", "pdf", "--ppi", "8")
}

// kindsIn lists the fields of a change, and those of a mark and an extension, with whether each is set.
func kindsIn(value reflect.Value, path string, isSet map[string]bool) {
	for field, part := range value.Fields() {
		name := path + field.Name
		isSet[name] = isSet[name] || !part.IsZero()
		if !part.IsZero() && (field.Name == "Mark" || field.Name == "Extend" || field.Name == "Edit") {
			kindsIn(part.Elem(), name+".", isSet)
		}
	}
}

func TestEveryKindOfChangeIsInAStoredFolder(t *testing.T) {
	isStored := map[string]bool{}
	eachStored(t, func(f storedFolder) {
		recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", contents(t, f.dir, "recipe.yaml")))
		if !reflect.DeepEqual(recipe.Changes, f.module().Recipe.Changes) {
			f.Error("its recipe and its module are read as having different changes")
		}
		for _, change := range recipe.Changes {
			kindsIn(reflect.ValueOf(change), "", isStored)
		}
	})
	for kind, stored := range isStored {
		if !stored {
			t.Errorf("no folder in testdata/stored has a change with %s; add a new one that has, and leave the others as they are", kind)
		}
	}
}
