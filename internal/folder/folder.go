// Package folder writes output folders so that a failed run leaves no half-written one, and no one's work is lost.
package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/delvepress/delvepress/internal/textfile"
)

const (
	// ModuleFile goes into place before what is made from it. From then on the run has happened, and rendering it
	// repairs anything else.
	ModuleFile = "module.json"
	sources    = "sources/"
	history    = "history"
	lockFile   = history + "/lock"
)

// Files are named with forward slashes. One whose data is nil stays as it is.
type Files map[string][]byte

// Folder is an output folder that no other run may change until it is closed.
type Folder struct {
	dir  string
	lock *flock.Flock
}

// Open waits for any other run on a module's folder to end. The system frees the lock of one that is killed.
func Open(dir string) (*Folder, error) {
	if _, err := os.Stat(filepath.Join(dir, ModuleFile)); err != nil {
		if _, noHistory := os.Stat(filepath.Join(dir, history)); noHistory != nil {
			return nil, fmt.Errorf("cannot read %s: %w", filepath.Join(dir, ModuleFile), textfile.Cause(err))
		}
	}
	f, err := lock(dir)
	return f, cannotWrite(dir, err)
}

func lock(dir string) (*Folder, error) {
	if err := os.MkdirAll(filepath.Join(dir, history), 0o777); err != nil {
		return nil, err
	}
	f := &Folder{dir, flock.New(filepath.Join(dir, lockFile), flock.SetPermissions(0o666))}
	return f, f.lock.Lock()
}

// Close lets other runs go on.
func (f *Folder) Close() { _ = f.lock.Close() } // it ends with the process in any case

func (f *Folder) path(names ...string) string {
	return filepath.Join(append([]string{f.dir}, names...)...)
}

func cannotWrite(dir string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write the folder %s: %w", dir, textfile.Cause(err))
}

// Write makes dir hold the files. set names the manifest that lists them: files that an earlier Write of the same set
// left, and this one does not have, are removed. A file that was edited since is moved to history/ instead of being
// replaced, with a warning. Any that was not written here stays as it is.
func Write(dir, set string, files Files) (warnings []string, err error) {
	if warnings, err = write(dir, set, files); err != nil {
		return nil, fmt.Errorf("%w; choose another with --out", cannotWrite(dir, err))
	}
	return warnings, nil
}

func write(dir, set string, files Files) (warnings []string, err error) {
	info, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		failed := create(dir, set, files)
		if info, err = os.Stat(dir); failed == nil || err != nil {
			return nil, failed
		} // else another run made it first
	}
	switch {
	case err != nil:
		return nil, err
	case !info.IsDir():
		return nil, errors.New("it is a file")
	}
	if _, err := os.Stat(filepath.Join(dir, history)); err != nil { // a refusal is not to leave a lock in someone's folder
		if _, err := (&Folder{dir: dir}).plan(set, files); err != nil {
			return nil, err
		}
	}
	f, err := lock(dir)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	u, err := f.plan(set, files)
	if err != nil {
		return nil, err
	}
	return u.warnings(f.path(f.nextState(""))), f.commit(u, f.nextState(""))
}

// Revise is Write for a module that was read from the folder, and so has the edits that were made to it.
func (f *Folder) Revise(set string, files Files) (warnings []string, err error) {
	u, err := f.plan(set, files)
	if err != nil {
		return nil, cannotWrite(f.dir, err)
	}
	u.edited = slices.DeleteFunc(u.edited, func(name string) bool { return name == ModuleFile })
	return u.warnings(f.path(f.nextState(""))), cannotWrite(f.dir, f.commit(u, f.nextState("")))
}

// create builds the folder beside its place and renames it there.
func create(dir, set string, files Files) (err error) {
	parent := filepath.Dir(filepath.Clean(dir))
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return err
	}
	temporary, err := os.MkdirTemp(parent, ".gen-")
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(temporary)) }()
	stage := filepath.Join(temporary, "new") // unlike its parent, it gets the usual permissions
	if err := writeAll(stage, files, Files{lockFile: {}, manifestName(set): manifestOf(files).text()}); err != nil {
		return err
	}
	return os.Rename(stage, dir)
}

func writeAll(dir string, sets ...Files) error {
	for _, files := range sets {
		for name, data := range files {
			path := filepath.Join(dir, name)
			if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)); err != nil {
				return err
			}
		}
	}
	return nil
}

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// commit writes everything aside first, so that a full disk changes nothing, and then only renames.
func (f *Folder) commit(u update, state string) (err error) {
	stage := f.path(history, "unfinished")
	if err := os.RemoveAll(stage); err != nil { // a killed run's
		return err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(stage)) }()
	// Until the end the manifest allows both old and new, so that a run cut short is not mistaken for an edit.
	lists := Files{"interim": u.written.with(u.final).text(), "final": u.final.text()}
	if err := cmp.Or(writeAll(stage, lists), writeAll(filepath.Join(stage, "new"), u.files), writeAll(filepath.Join(stage, "old"), u.keep)); err != nil {
		return err
	}
	moves := [][2]string{{"interim", manifestName(u.set)}}
	if len(u.keep) > 0 {
		moves = slices.Insert(moves, 0, [2]string{"old", state})
	}
	turn := func(name string) int { // the module needs its sources, and the rest need the module
		return slices.Index([]bool{strings.HasPrefix(name, sources), name == ModuleFile, true}, true)
	}
	for _, name := range slices.SortedFunc(maps.Keys(u.files), func(a, b string) int { return cmp.Or(turn(a)-turn(b), cmp.Compare(a, b)) }) {
		moves = append(moves, [2]string{"new/" + name, name})
	}
	for _, m := range moves {
		if err := move(filepath.Join(stage, m[0]), f.path(m[1])); err != nil {
			return err
		}
	}
	for name := range u.written {
		if u.final[name] != nil {
			continue
		}
		if err := os.Remove(f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if parent := filepath.Dir(name); parent != "." {
			_ = os.Remove(f.path(parent)) // which it can only if that is now empty
		}
	}
	return move(filepath.Join(stage, "final"), f.path(manifestName(u.set)))
}
