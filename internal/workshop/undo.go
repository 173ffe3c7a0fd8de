package workshop

import (
	"cmp"
	"context"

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
	b, err := lock(w.find(stored))
	if err != nil {
		return SteppedBack{}, err
	}
	defer b.Close()
	back := SteppedBack{Result: Result{Dir: b.Dir}}
	if err := ctx.Err(); err != nil { // later, it would be taken for a broken state
		return back, err
	}
	var earlier edition
	keptIn, warnings, err := b.Undo(moduleSet, func(path string) (revision folder.Revision, err error) {
		if earlier, err = readEdition(path, b.Encoding); err == nil {
			revision, _, err = earlier.print()
		}
		return revision, err
	})
	back.addWritten(warnings, nil)
	if err == nil {
		back.Module, back.Event, back.KeptIn = earlier.Module, Undone, keptIn
	}
	return back, err
}

// Redo takes back the last undo.
func (w Workshop) Redo(ctx context.Context, stored Stored) (Result, error) {
	b, err := lock(w.find(stored))
	if err != nil {
		return Result{}, err
	}
	defer b.Close()
	var later edition
	err = b.Redo(moduleSet, func(path string) (revision folder.Revision, err error) {
		if later, err = readEdition(path, b.Encoding); err == nil {
			revision, _, err = later.print()
		}
		return revision, cmp.Or(err, ctx.Err())
	})
	if err != nil {
		return Result{Dir: b.Dir}, err
	}
	return Result{Module: later.Module, Dir: b.Dir, Event: Changed}, nil
}
