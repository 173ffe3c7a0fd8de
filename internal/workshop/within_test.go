package workshop_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/workshop"
)

// fenced returns a workshop that keeps within root/in, beside root/away.
func fenced(t *testing.T) (w workshop.Workshop, root string) {
	t.Helper()
	root = t.TempDir()
	for name, text := range map[string]string{
		"away/t.yaml": "room-detail: [Salt.]", "away/rules.yaml": "extends: dd", "away/s.lua": "", "away/deep/x.txt": "",
		"in/t.yaml": "room-detail: [Soot.]", "in/rules.yaml": "extends: ../away/rules.yaml", "in/mixed/own.yaml": "room-detail: [Sand.]",
	} {
		sample.Must(0, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o700))
		sample.Must(0, os.WriteFile(filepath.Join(root, name), []byte(text), 0o600))
	}
	for name, to := range map[string]string{"mixed/t.yaml": "../../away/t.yaml", "deep": "../away/deep", "dangling": "../away/new", "alias.yaml": "t.yaml"} {
		if err := os.Symlink(to, filepath.Join(root, "in", name)); err != nil {
			t.Skip(err)
		}
	}
	return workshop.Workshop{Dir: filepath.Join(root, "in"), Within: filepath.Join(root, "in")}, root
}

// listing has the name and text of all that is under a folder, and follows no link.
func listing(root string) map[string]string {
	all := map[string]string{}
	sample.Must(0, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if all[path] = ""; err == nil && entry.Type().IsRegular() {
			all[path] = string(sample.Must(os.ReadFile(path)))
		}
		return err
	}))
	return all
}

func expectRefusal(t *testing.T, root, named string, call func() error) {
	t.Helper()
	before := listing(root)
	if err := call(); !errors.Is(err, workshop.ErrOutside) || !strings.Contains(filepath.ToSlash(err.Error()), named) {
		t.Errorf("%s: %v", named, err)
	}
	if !maps.Equal(listing(root), before) {
		t.Errorf("%s: the files have changed", named)
	}
}

func TestARecipeReadsNothingOutside(t *testing.T) {
	w, root := fenced(t)
	for more, named := range map[string]string{
		"tables: ../away/t.yaml": "away/t.yaml", "tables: ../away": "away", "tables: mixed": "mixed/t.yaml", "tables: deep/../t.yaml": "deep/../t.yaml",
		"tables: ../away/none.yaml": "none.yaml", "scripts: " + filepath.Join(root, "away/s.lua"): "s.lua", "rules: rules.yaml": "away/rules.yaml",
		"use: {room-detail: '../away/t.yaml#room-detail'}": "away/t.yaml", "cover: deep/x.txt": "x.txt", "region: {map: deep/x.txt}": "x.txt",
		"changes: [{reroll: A1-1, tables: ../away/t.yaml}]": "away/t.yaml",
	} {
		asked := order(more)
		if asked.Recipe.Region.Map != "" {
			asked.Recipe.Kind = "module"
		}
		expectRefusal(t, root, named, func() error { _, err := w.Make(t.Context(), asked); return err })
	}
	asked := order("")
	asked.Recipe.Dungeon.Map = "deep/x.txt"
	expectRefusal(t, root, "x.txt", func() error { _, err := w.Make(t.Context(), asked); return err })
	for out, named := range map[string]string{"../m": "/m", "deep/m": "deep/m", "dangling": "dangling", "dangling/m": "dangling/m"} {
		asked := order("")
		asked.Out = out
		expectRefusal(t, root, named, func() error { _, err := w.Make(t.Context(), asked); return err })
	}
	sample.Must(w.Make(t.Context(), order("tables: alias.yaml")))
}

func TestAStoredFolderReachesNothingOutside(t *testing.T) {
	w, root := fenced(t)
	stored, dir := workshop.Stored{Dir: "m"}, filepath.Join(root, "in/m")
	asked := order("tables: t.yaml")
	asked.Recipe.Output.Formats = []string{"md"}
	source := sample.Must(w.Make(t.Context(), asked)).Module.Recipe.Tables[0]
	sample.Must(w.Change(t.Context(), stored, reroll("A1-2")))
	change := func() error { _, err := w.Change(t.Context(), stored, reroll("A1-3")); return err }
	render := func() error { _, err := w.Render(t.Context(), stored, asItIs); return err }
	undo := func() error { _, err := w.Undo(t.Context(), stored); return err }
	for _, name := range []string{"module.json", "history", "history/0001", "maps", "sources", source} {
		here, away := filepath.Join(dir, name), filepath.Join(root, "away/moved")
		sample.Must(0, errors.Join(os.Rename(here, away), os.Symlink(away, here)))
		for _, call := range []func() error{change, render, undo} {
			expectRefusal(t, root, name, call)
		}
		if name == "module.json" {
			expectRefusal(t, root, name, func() error { _, err := w.Read(stored); return err })
		}
		sample.Must(0, errors.Join(os.Remove(here), os.Rename(away, here)))
	}
	expectRefusal(t, root, "away/s.lua", func() error {
		_, err := w.Change(t.Context(), stored, adventure.Change{Reroll: []string{"A1-3"}, Scripts: []string{"../away/s.lua"}})
		return err
	})
	expectRefusal(t, root, "x.txt", func() error {
		_, err := w.Render(t.Context(), stored, func(_ *adventure.OutputRecipe, imprint *adventure.Imprint) { imprint.Cover = "deep/x.txt" })
		return err
	})
	for _, name := range []string{"module.json", "history/0001/module.json"} {
		module := sample.Must(adventure.ParseModule(name, []byte(contents(dir)[name])))
		module.Recipe.Tables, module.Recipe.Cover = []string{"../../away/t.yaml"}, "../deep/x.txt"
		sample.Must(0, os.WriteFile(filepath.Join(dir, name), sample.Must(module.JSON()), 0o600))
	}
	expectRefusal(t, root, "away/t.yaml", change)
	expectRefusal(t, root, "x.txt", render)
	expectRefusal(t, root, "x.txt", undo)
}
