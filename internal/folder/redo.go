package folder

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/delvepress/delvepress/internal/textfile"
)

// undoneFrom is a file in a state that was undone. It holds the hash of the module that the undo brought back.
const undoneFrom = ".undone-to"

func (f *Folder) moduleHash() []byte {
	present, _ := os.ReadFile(f.path(ModuleFile)) // one that is missing matches no state
	return []byte(hash(present))
}

// markRedoable may fail and lose nothing: the state is still there, to be copied back by hand.
func (f *Folder) markRedoable(state string) {
	if state != "" {
		_ = os.WriteFile(filepath.Join(state, undoneFrom), f.moduleHash(), 0o666)
	}
}

// Redo takes back the last undo, if the module has not changed since. What it replaces is a state to undo to again.
func (f *Folder) Redo(set string, remake func(modulePath string) (Revision, error)) error {
	for _, n := range slices.Backward(f.states(undone)) {
		state := f.path(stateName(undone, n))
		if from, _ := os.ReadFile(filepath.Join(state, undoneFrom)); !bytes.Equal(from, f.moduleHash()) {
			continue
		}
		later, _, err := f.read(state)
		if err != nil {
			return fmt.Errorf("cannot read %s: %w", state, textfile.Cause(err))
		}
		module := filepath.Join(state, ModuleFile)
		if later[ModuleFile] == nil {
			module = f.path(ModuleFile)
		}
		made, err := remake(module)
		if err != nil {
			return err
		}
		if _, err := f.restore(set, later, made, ""); err != nil {
			return cannotWrite(f.dir, err)
		}
		return f.spend(state)
	}
	return errors.New("there is nothing to redo: nothing has been undone since the module last changed")
}
