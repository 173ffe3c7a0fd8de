package folder_test

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/internal/folder"
)

func write(dir string, namesAndTexts ...string) ([]string, error) {
	files := map[string][]byte{}
	for i := 0; i < len(namesAndTexts); i += 2 {
		files[namesAndTexts[i]] = []byte(namesAndTexts[i+1])
	}
	return folder.Write(context.Background(), dir, "module", files)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "manifest.json") || strings.HasSuffix(name, "history/lock") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNothingIsLost(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out", "1")
	_, err := write(dir, "module.json", "old", "recipe.yaml", "old", "maps/A2.png", "stale", "maps/A3.png", "stale")
	must(t, err)
	for _, name := range []string{"recipe.yaml", "maps/A3.png", "notes.txt"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o666))
	}
	warnings, err := write(dir, "module.json", "new", "recipe.yaml", "new")
	must(t, err)
	wantFiles(t, dir, map[string]string{
		"module.json": "new", "recipe.yaml": "new", "notes.txt": "mine",
		"history/0001/module.json": "old", "history/0001/recipe.yaml": "mine", "history/0001/maps/A3.png": "mine",
	})
	if len(warnings) != 2 {
		t.Errorf("got warnings %q, want one for each edited file", warnings)
	}
}

func TestSomeoneElsesFileIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "recipe.yaml"), []byte("mine"), 0o666))
	if _, err := write(dir, "module.json", "new", "recipe.yaml", "new"); err == nil || !strings.Contains(err.Error(), "recipe.yaml") {
		t.Errorf("got %v", err)
	}
	wantFiles(t, dir, map[string]string{"recipe.yaml": "mine"})
}

func TestFailureLeavesNoFolder(t *testing.T) {
	parent := t.TempDir()
	if _, err := write(filepath.Join(parent, "1"), "maps", "a file", "maps/A1.png", "and a folder"); err == nil {
		t.Fatal("no error")
	}
	if left, _ := os.ReadDir(parent); len(left) != 0 {
		t.Errorf("left %v", left)
	}
}

func TestManifestCannotReachOutside(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "1")
	_, err := write(dir, "module.json", "old")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(parent, "precious"), []byte("mine"), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "history", "module-manifest.json"), []byte(`{"../precious": [""]}`), 0o666))
	if _, err := write(dir, "module.json", "new"); err == nil {
		t.Error("no error")
	}
	wantFiles(t, parent, map[string]string{"precious": "mine", "1/module.json": "old"})
}

func TestName(t *testing.T) {
	for seed, want := range map[string]string{
		"1974": "1974", "black-fen": "black-fen", "Black Fen": "black-fen-HASH", "Forêt": "foret-HASH", "../../etc": "etc-HASH",
		"con": "con-HASH", "lpt1": "lpt1-HASH", "龍": "HASH", strings.Repeat("a", 41): strings.Repeat("a", 31) + "-HASH",
	} {
		if got := folder.Name(seed); !regexp.MustCompile("^" + strings.ReplaceAll(want, "HASH", "[0-9a-f]{8}") + "$").MatchString(got) {
			t.Errorf("%q: got %q, want %s", seed, got, want)
		}
	}
	if folder.Name("Fen") == folder.Name("FEN") {
		t.Error("two seeds share a folder")
	}
}
