package folder

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/textfile"
)

const undone = "undone-"

// Remaker makes the files of the module at a path.
type Remaker func(modulePath string, stage *Stage) (Revision, error)

// Undo brings back the last state in history/. What it replaces is
// kept too, in the folder that it returns, where no later Undo looks. So is any state on the way whose module is broken,
// with a warning.
func (f *Folder) Undo(set string, remake Remaker) (keptIn string, warnings []string, err error) {
	var broken []string
	var faults []error
	for _, n := range slices.Backward(f.states("")) {
		state := f.path(stateName("", n))
		earlier, differs, err := f.read(state)
		if err != nil {
			return "", nil, fmt.Errorf("cannot read %s: %w", state, textfile.Cause(err))
		}
		if !differs { // a run that was cut short may leave a state that is the present one
			if err := f.spend(state); err != nil {
				return "", nil, err
			}
			continue
		}
		made, err := f.remade(set, state, earlier, remake)
		if _, cannot := errors.AsType[writeError](err); cannot || errors.Is(err, textfile.ErrOutside) || isStop(err) { // which is no fault of the state's
			return "", nil, err
		}
		if err != nil {
			broken, faults = append(broken, state), append(faults, err)
			continue
		}
		defer made.end()
		for i, state := range broken {
			aside := f.path(f.nextState(undone))
			if err := f.disk.move(state, aside); err != nil {
				return "", warnings, cannotWrite(f.dir, err)
			}
			warnings = append(warnings, fmt.Sprintf("passed over a broken state, which is now %s (%v)", aside, faults[i]))
		}
		if keptIn, err = f.restore(set, earlier, made, undone); err != nil {
			return "", warnings, cannotWrite(f.dir, err)
		}
		f.markRedoable(keptIn)
		return keptIn, warnings, f.spend(state)
	}
	return "", nil, cmp.Or(append(faults, fmt.Errorf("there is nothing to undo: %s has no earlier state", f.path(history)))...)
}

// spend renames a state before it removes it, which ends it at a stroke.
func (f *Folder) spend(state string) error {
	spent := f.path(unfinished)
	err := f.disk.clear(spent)
	if err == nil {
		err = f.disk.move(state, spent)
	}
	_ = f.disk.clear(spent) // or else the next run does
	return cannotWrite(f.dir, err)
}

func (f *Folder) read(state string) (files Files, differs bool, err error) {
	files = Files{}
	err = fs.WalkDir(os.DirFS(state), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || isLitter(entry.Name()) {
			return err
		}
		files[name], err = os.ReadFile(filepath.Join(state, name))
		now, missing := os.ReadFile(f.path(name))
		differs = differs || missing != nil || !bytes.Equal(now, files[name])
		return err
	})
	return files, differs, err
}

// isLitter knows what a file browser leaves.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// remade drafts the files of a state's module, or of the folder's if the state has none.
func (f *Folder) remade(set, state string, has Files, remake Remaker) (draft, error) {
	module := filepath.Join(state, ModuleFile)
	if has[ModuleFile] == nil {
		module = f.path(ModuleFile)
	}
	return f.draft(set, func(stage *Stage) (Revision, error) { return remake(module, stage) })
}

func isStop(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// restore returns the folder in which it has kept what it replaced, if there was anything.
func (f *Folder) restore(set string, earlier Files, made draft, prefix string) (keptIn string, err error) {
	files, unedited := maps.Clone(earlier), made.all()
	for _, name := range made.Kept {
		if _, missing := os.Stat(f.path(name)); missing == nil || files[name] != nil || unedited[name].sum != "" {
			continue
		}
		if data := f.Retired(name); data != nil {
			files[name] = data
		}
	}
	if err := made.putAll(files); err != nil {
		return "", err
	}
	u, err := f.plan(set, made)
	if err != nil {
		return "", err
	}
	for name := range earlier {
		if name != ModuleFile && !strings.HasPrefix(name, sources) { // it was edited, and is to count as edited again
			u.final[name] = []string{cmp.Or(unedited[name].sum, hash(nil))}
		}
	}
	state := f.nextState(prefix)
	if len(u.keep) > 0 {
		keptIn = f.path(state)
	}
	return keptIn, f.commit(u, state)
}

// Retired returns a source from wherever history/ has it, or nil. Its name has a hash in it, so any copy will do.
func (f *Folder) Retired(name string) []byte {
	if !strings.HasPrefix(name, sources) || !filepath.IsLocal(name) {
		return nil
	}
	states, _ := os.ReadDir(f.path(history)) // with none to read, there are none
	for _, state := range slices.Backward(states) {
		if data, err := os.ReadFile(f.path(history, state.Name(), name)); err == nil && state.Name() != filepath.Base(unfinished) {
			return data
		}
	}
	return nil
}
