package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/internal/sample"
)

// edition gives the files of a make-believe module, whose text lists its source and the files that are made from it.
func edition(module string) Files {
	files := Files{ModuleFile: []byte(module)}
	for _, name := range strings.Fields(module) {
		if files[name] = []byte(name + " of " + module); strings.HasPrefix(name, sources) {
			files[name] = []byte(name)
		}
	}
	return files
}

// remade is edition for a stored module, which has no sources to give.
func remade(path string, _ *Stage) (Revision, error) {
	module, err := os.ReadFile(path)
	files := edition(string(module))
	var kept []string
	for name := range files {
		if strings.HasPrefix(name, sources) {
			delete(files, name)
			kept = append(kept, name)
		}
	}
	return Revision{Files: files, Kept: kept}, err
}

const (
	first  = "sources/a.1 module.md maps/A1.png"
	second = "sources/a.2 module.md module.pdf maps/A1.png maps/A2.png"
	third  = "sources/a.3 module.md vtt/A1.png"
)

func giving(files Files) Maker {
	return func(*Stage) (Revision, error) { return Revision{Files: files}, nil }
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (d disk) makeAs(dir, module string) error {
	_, err := d.write(context.Background(), dir, "module", giving(edition(module)))
	return err
}

func (d disk) render(dir string) error {
	f, err := d.open(context.Background(), dir)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = f.Revise("module", func(s *Stage) (Revision, error) { return remade(f.path(ModuleFile), s) })
	return err
}

func (d disk) undo(dir string) error {
	f, err := d.open(context.Background(), dir)
	if err != nil {
		return err
	}
	defer f.Close()
	_, _, err = f.Undo("module", remade)
	return err
}

func (d disk) redo(dir string) error {
	f, err := d.open(context.Background(), dir)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Redo("module", remade)
}

// contents reads what is in a folder, and apart from that what its history/ keeps.
func contents(t *testing.T, dir string) (files Files, kept string) {
	t.Helper()
	files = Files{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, unfinished) {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		if strings.HasPrefix(name, history) {
			kept += string(data) + "\n"
		} else {
			files[name] = data
		}
		return err
	}))
	return files, kept
}

// eachFault runs a test with a disk that fails at its first step, then its second, and so on until none is left. A full
// disk fails that step alone; a kill also fails those that would tidy up. A quick run takes every fourth.
func eachFault(t *testing.T, test func(t *testing.T, d disk)) {
	stride := min(10/sample.Size(10), 4)
	for _, killed := range []bool{false, true} {
		for at, steps := 1, 1; steps >= at-stride; at += stride {
			steps = 0
			t.Run(fmt.Sprint("killed ", killed, " at ", at), func(t *testing.T) {
				test(t, disk{fault: func() error {
					if steps++; steps == at || killed && steps > at {
						return errors.New("fault")
					}
					return nil
				}})
			})
		}
	}
}

func TestAFaultAtAnyStepOfTheFirstRun(t *testing.T) {
	eachFault(t, func(t *testing.T, d disk) {
		parent := t.TempDir()
		dir := filepath.Join(parent, "1")
		failed := d.makeAs(dir, first)
		if _, err := os.Stat(dir); (err != nil) != (failed != nil) || err == nil && !IsWhole(dir, "module") {
			t.Errorf("the run gave %v, and the folder %v", failed, err)
		}
		check(t, disk{}.makeAs(dir, first))
		if left, _ := os.ReadDir(parent); len(left) != 1 {
			t.Errorf("left %v", left)
		}
	})
}

func TestAFaultAtAnyStepLosesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		run  func(d disk, dir string) error
		goal string
	}{
		"make":   {func(d disk, dir string) error { return d.makeAs(dir, third) }, third},
		"render": {disk.render, second},
		"undo":   {disk.undo, first},
	} {
		t.Run(name, func(t *testing.T) {
			eachFault(t, func(t *testing.T, d disk) {
				dir := filepath.Join(t.TempDir(), "1")
				check(t, errors.Join(disk{}.makeAs(dir, first), disk{}.makeAs(dir, second)))
				own := Files{"notes.txt": []byte("my notes"), "maps/mine.png": []byte("my map")}
				check(t, errors.Join(disk{}.writeAll(dir, own), disk{}.writeAll(dir, Files{"module.md": []byte("my edit")})))
				wantEdition := func(module string) {
					t.Helper()
					want := edition(module)
					maps.Copy(want, own)
					got, kept := contents(t, dir)
					if diff := cmp.Diff(want, got); diff != "" || !strings.Contains(kept, "my edit") || !IsWhole(dir, "module") {
						t.Fatalf("%s\nhistory keeps:\n%s", diff, kept)
					}
				}

				failed := c.run(d, dir)
				left, _ := contents(t, dir)
				module := string(left[ModuleFile])
				if module != c.goal && (failed == nil || module != second) || left[strings.Fields(module)[0]] == nil {
					t.Fatalf("the run gave %v, and left %q", failed, left)
				}
				if _, told := errors.AsType[unfinishedError](failed); name == "make" && failed != nil && told != (module == third) {
					t.Errorf("the run gave %v, and left %q", failed, module)
				}
				check(t, disk{}.render(dir))
				wantEdition(module)
				for (disk{}).undo(dir) == nil {
					now, _ := contents(t, dir)
					if now[strings.Fields(string(now[ModuleFile]))[0]] == nil {
						t.Fatalf("a source is missing from %q", now)
					}
				}
				check(t, disk{}.render(dir)) // an undo may have brought back the edit
				wantEdition(first)
			})
		})
	}
}

func TestAFaultAtAnyStepOfRedoLosesNothing(t *testing.T) {
	eachFault(t, func(t *testing.T, d disk) {
		dir := filepath.Join(t.TempDir(), "1")
		check(t, errors.Join(disk{}.makeAs(dir, first), disk{}.makeAs(dir, second)))
		check(t, errors.Join(disk{}.writeAll(dir, Files{"module.md": []byte("edit of the second")}), disk{}.undo(dir)))
		check(t, disk{}.writeAll(dir, Files{"notes.txt": []byte("my notes"), "module.md": []byte("edit of the first")}))
		wantEdition := func(module string) {
			t.Helper()
			check(t, disk{}.render(dir))
			want := edition(module)
			want["notes.txt"] = []byte("my notes")
			got, kept := contents(t, dir)
			if diff := cmp.Diff(want, got); diff != "" || !strings.Contains(kept, "edit of the first") || !strings.Contains(kept, "edit of the second") {
				t.Fatalf("%s\nhistory keeps:\n%s", diff, kept)
			}
		}

		failed := d.redo(dir)
		left, _ := contents(t, dir)
		module := string(left[ModuleFile])
		if module != second && (failed == nil || module != first) {
			t.Fatalf("the run gave %v, and left %q", failed, left)
		}
		wantEdition(module)
		if module == first {
			check(t, disk{}.redo(dir))
			wantEdition(second)
		}
		for (disk{}).undo(dir) == nil {
			continue
		}
		wantEdition(first)
	})
}

func TestRunsAtOnceTakeTurns(t *testing.T) {
	for _, dir := range []string{t.TempDir(), filepath.Join(t.TempDir(), "new")} {
		var runs sync.WaitGroup
		for n := range 8 {
			runs.Go(func() {
				if err := (disk{}).makeAs(dir, fmt.Sprintf("sources/a.%d maps/%[1]d.png module.md", n)); err != nil {
					t.Error(err)
				}
			})
		}
		runs.Wait()
		seen := map[string]bool{}
		for more := true; more; more = (disk{}).undo(dir) == nil {
			got, _ := contents(t, dir)
			if diff := cmp.Diff(edition(string(got[ModuleFile])), got); diff != "" {
				t.Fatal(diff)
			}
			seen[string(got[ModuleFile])] = true
		}
		if len(seen) != 8 {
			t.Errorf("undo found %d of 8 modules", len(seen))
		}
	}
}
