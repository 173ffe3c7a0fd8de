package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/textfile"
)

// update is what one run is to do to a folder.
type update struct {
	set            string
	files          Files
	written, final manifest
	// keep goes to history/: the earlier module, the sources that only it needs, and all that was edited by hand.
	keep   Files
	edited []string
}

// plan fails if one of the files would replace someone else's.
func (f *Folder) plan(set string, files Files) (u update, err error) {
	u = update{set: set, files: maps.Clone(files), keep: Files{}}
	if u.written, err = readManifest(f.path(manifestName(set))); err != nil {
		return u, err
	}
	maps.DeleteFunc(u.files, func(_ string, data []byte) bool { return data == nil })
	u.final = manifestOf(u.files)
	_, err = os.Stat(f.path(ModuleFile))
	lostManifest := u.written == nil && err == nil && files[ModuleFile] != nil // a module that was copied without its history
	for _, name := range slices.Sorted(maps.Keys(u.written.with(u.final))) {
		data, wanted := files[name]
		if wanted && data == nil {
			u.final[name] = u.written[name]
			continue
		}
		old, err := os.ReadFile(f.path(name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return u, fmt.Errorf("%s: %w", name, textfile.Cause(err))
		}
		switch {
		case wanted && bytes.Equal(old, data):
		case u.written[name] == nil && !lostManifest:
			return u, fmt.Errorf("it holds a %s that gen did not write", name)
		case !slices.Contains(u.written[name], hash(old)):
			u.keep[name], u.edited = old, append(u.edited, name)
		case name == ModuleFile || strings.HasPrefix(name, sources):
			u.keep[name] = old
		}
	}
	return u, nil
}

func (u update) warnings(state string) (warnings []string) {
	for _, name := range u.edited {
		warnings = append(warnings, fmt.Sprintf("%s was changed by hand; that version is now %s", name, filepath.Join(state, name)))
	}
	return warnings
}

// states returns the numbers of the folders in history/ that have a prefix, in order.
func (f *Folder) states(prefix string) (numbers []int) {
	entries, _ := os.ReadDir(f.path(history)) // with none to read, there are none
	for _, entry := range entries {
		if n, err := strconv.Atoi(strings.TrimPrefix(entry.Name(), prefix)); err == nil && entry.Name() == filepath.Base(stateName(prefix, n)) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers
}

func stateName(prefix string, n int) string {
	return filepath.Join(history, fmt.Sprintf("%s%04d", prefix, n))
}

func (f *Folder) nextState(prefix string) string {
	return stateName(prefix, slices.Max(append(f.states(prefix), 0))+1)
}

// Undo brings back the last state in history/. remake gives the files of the module at a path. What it replaces is
// kept too, in the folder that it returns, where no later Undo looks.
func (f *Folder) Undo(set string, remake func(modulePath string) (Files, error)) (keptIn string, err error) {
	for _, n := range slices.Backward(f.states("")) {
		state := f.path(stateName("", n))
		earlier, differs, err := f.read(state)
		if err != nil {
			return "", fmt.Errorf("cannot read %s: %w", state, textfile.Cause(err))
		}
		if differs { // a run that was cut short may leave a state that is the present one
			keptIn = f.nextState("undone-")
			if err := f.restore(set, state, earlier, remake, keptIn); err != nil {
				return "", err
			}
		}
		// Renaming it first ends the state at a stroke.
		spent := f.path(history, "unfinished")
		if err := errors.Join(os.RemoveAll(spent), os.Rename(state, spent), os.RemoveAll(spent)); err != nil || differs {
			return f.path(keptIn), cannotWrite(f.dir, err)
		}
	}
	return "", fmt.Errorf("there is nothing to undo: %s has no earlier state", f.path(history))
}

func (f *Folder) read(state string) (files Files, differs bool, err error) {
	files = Files{}
	err = fs.WalkDir(os.DirFS(state), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") { // a file browser's litter
			return err
		}
		files[name], err = os.ReadFile(filepath.Join(state, name))
		now, missing := os.ReadFile(f.path(name))
		differs = differs || missing != nil || !bytes.Equal(now, files[name])
		return err
	})
	return files, differs, err
}

func (f *Folder) restore(set, state string, earlier Files, remake func(string) (Files, error), keepIn string) error {
	module := filepath.Join(state, ModuleFile)
	if earlier[ModuleFile] == nil {
		module = f.path(ModuleFile)
	}
	made, err := remake(module)
	if err != nil {
		return err
	}
	files := maps.Clone(made)
	maps.Copy(files, earlier)
	u, err := f.plan(set, files)
	if err != nil {
		return cannotWrite(f.dir, err)
	}
	for name := range earlier {
		if name != ModuleFile && !strings.HasPrefix(name, sources) { // it was edited, and is to count as edited again
			u.final[name] = []string{hash(made[name])}
		}
	}
	return cannotWrite(f.dir, f.commit(u, keepIn))
}
