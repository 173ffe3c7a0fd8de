package workshop

import (
	"context"
	"path/filepath"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/folder"
)

// SteppedBack is the result of an undo.
type SteppedBack struct {
	Result
	// KeptIn is the folder that has what was undone, if anything had to be kept.
	KeptIn string
}

// Undo takes a folder back to its last state.
func (w Workshop) Undo(ctx context.Context, stored Stored) (SteppedBack, error) {
	b, err := w.lock(ctx, w.find(stored))
	if err != nil {
		return SteppedBack{}, err
	}
	defer b.Close()
	back := SteppedBack{Result: Result{Dir: b.Dir}}
	var earlier restored
	keptIn, warnings, err := b.Undo(moduleSet, b.restorer(ctx, &earlier))
	back.addWritten(warnings, nil)
	if err == nil {
		back.Module, back.Event, back.KeptIn = earlier.module, Undone, keptIn
		back.Reprints, back.Edition = earlier.reprints, b.Folder.Edition()
	}
	return back, err
}

// Redo takes back the last undo.
func (w Workshop) Redo(ctx context.Context, stored Stored) (Result, error) {
	b, err := w.lock(ctx, w.find(stored))
	if err != nil {
		return Result{}, err
	}
	defer b.Close()
	var later restored
	if err := b.Redo(moduleSet, b.restorer(ctx, &later)); err != nil {
		return Result{Dir: b.Dir}, err
	}
	return Result{Module: later.module, Dir: b.Dir, Event: Changed, Edition: b.Folder.Edition(), Reprints: later.reprints}, nil
}

// Steps reports whether there is anything for Undo and for Redo to do. It waits for no other call.
func (w Workshop) Steps(stored Stored) (canUndo, canRedo bool) {
	dir := filepath.Clean(w.find(stored).Dir)
	if w.fence().CheckAll(dir) != nil {
		return false, false
	}
	return folder.Steps(dir)
}

// restored is a module from history/, printed to take the place of the folder's.
type restored struct {
	module *adventure.Module
	printing
}

// restorer prints whichever module it is asked for, and notes the last.
func (b bench) restorer(ctx context.Context, last *restored) folder.Remaker {
	return func(path string, stage *folder.Stage) (revision folder.Revision, err error) {
		e, err := until(ctx, func() (edition, error) { return readEdition(path, b.Encoding) })
		if err != nil {
			return revision, err
		}
		e.isStep, last.module = true, e.Module
		revision, last.printing, err = b.print(ctx, stage, e)
		return revision, err
	}
}
