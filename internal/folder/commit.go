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

	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/internal/textfile"
)

// disk makes each change to a folder as a step of its own.
type disk struct {
	// fault, if it is not nil, is asked before each step, so that a test can fail any of them.
	fault func() error
	// object, if it is not nil, is asked before anything is replaced.
	object func() error
}

func (d disk) step(path string, do func() error) error {
	if d.fault != nil {
		if err := d.fault(); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return do()
}

func (d disk) writeAll(dir string, files Files) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, name)
		if err := d.step(path, func() error { return os.WriteFile(path, files[name], 0o666) }); err != nil {
			return err
		}
	}
	return nil
}

func (d disk) move(from, to string) error {
	err := d.step(to, func() error { return os.Rename(from, to) })
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return fmt.Errorf("%s: %w", filepath.Base(to), link.Err)
	}
	return err
}

// clear removes a folder of gen's own.
func (d disk) clear(dir string) error { return d.step(dir, func() error { return os.RemoveAll(dir) }) }

// unfinishedError is a failure after the module has gone into place, such as a PDF that a viewer holds open.
type unfinishedError struct {
	dir string
	error
}

func (e unfinishedError) Error() string {
	return fmt.Sprintf("the module in %s has changed, but not all of its files (%v); close any that are open, then run: gen render %s",
		e.dir, textfile.Cause(e.error), shell.Word(e.dir))
}

// commit writes the rest aside too, so that a full disk changes nothing, and then only renames.
func (f *Folder) commit(u update, state string) error {
	stage := u.draft.dir
	// Until the end the manifest allows both old and new, so that a run cut short is not mistaken for an edit.
	staged := Files{"interim": u.written.with(u.final).text(), "final": u.final.text()}
	for name, data := range u.keep {
		staged["old/"+name] = data
	}
	lastMoves := stageVault(u, staged)
	if log := logOf(u.draft.Stage, u.draft.Note); log != nil {
		staged["log"], lastMoves = log, append(lastMoves, [2]string{"log", logName(u.set)})
	}
	if err := f.disk.writeAll(stage, staged); err != nil {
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
		if !u.unchanged[name] || name == ModuleFile {
			moves = append(moves, [2]string{"new/" + name, name})
		}
	}
	happened := false
	failure := func(err error) error {
		if err != nil && happened {
			return unfinishedError{f.dir, err}
		}
		return err
	}
	for _, m := range append(moves, lastMoves...) {
		if err := f.disk.move(filepath.Join(stage, m[0]), f.path(m[1])); err != nil {
			return failure(err)
		}
		happened = happened || m[1] == ModuleFile
	}
	if err := f.finishVault(u.vault, stage); err != nil {
		return failure(err)
	}
	if err := f.removeStale(u); err != nil {
		return failure(err)
	}
	return failure(f.disk.move(filepath.Join(stage, "final"), f.path(manifestName(u.set))))
}

func (f *Folder) removeStale(u update) error {
	for _, name := range slices.Sorted(maps.Keys(u.written)) {
		if u.final[name] != nil || f.isRenamed(name, maps.Keys(u.files)) {
			continue
		}
		if err := f.remove(name); err != nil {
			return err
		}
	}
	return nil
}

// remove takes away a file, and the folder that it leaves empty.
func (f *Folder) remove(name string) error {
	if err := f.disk.step(f.path(name), func() error { return os.Remove(f.path(name)) }); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", name, textfile.Cause(err))
	}
	if parent := filepath.Dir(name); parent != "." && isFolder(f.path(parent)) {
		_ = os.Remove(f.path(parent)) // which it can only if that is now empty
	}
	return nil
}

// isFolder is false of a link to one, which is the referee's.
func isFolder(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}
