package folder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/delvepress/delvepress/internal/textfile"
)

// undoneFrom is a file in a state that was undone. It holds the hash of the module that the undo brought back.
const undoneFrom = ".undone-to"

// markRedoable may fail and lose nothing: the state is still there, to be copied back by hand.
func (f *Folder) markRedoable(state string) {
	if state != "" {
		_ = os.WriteFile(filepath.Join(state, undoneFrom), []byte(f.Edition()), 0o666)
	}
}

// redoable returns the state that the last undo put aside, if the module has not changed since.
func (f *Folder) redoable() (state string, found bool) {
	edition := f.Edition()
	for _, n := range slices.Backward(f.states(undone)) {
		state = f.path(stateName(undone, n))
		if from, _ := os.ReadFile(filepath.Join(state, undoneFrom)); string(from) == edition {
			return state, true
		}
	}
	return "", false
}

// Steps reports whether a folder has a state to undo to, and an undo to take back. It takes no lock.
func Steps(dir string) (canUndo, canRedo bool) {
	f := &Folder{dir: dir}
	for _, n := range slices.Backward(f.states("")) {
		if _, canUndo, _ = f.read(f.path(stateName("", n))); canUndo { // if it cannot be read, Undo says so
			break
		}
	}
	_, canRedo = f.redoable()
	return canUndo, canRedo
}

// Redo takes back the last undo, if the module has not changed since. What it replaces is a state to undo to again.
func (f *Folder) Redo(set string, remake Remaker) error {
	state, found := f.redoable()
	if !found {
		return errors.New("there is nothing to redo: nothing has been undone since the module last changed")
	}
	later, _, err := f.read(state)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", state, textfile.Cause(err))
	}
	made, err := f.remade(set, state, later, remake)
	if err != nil {
		return err
	}
	defer made.end()
	if _, err := f.restore(set, later, made, ""); err != nil {
		return cannotWrite(f.dir, err)
	}
	return f.spend(state)
}
