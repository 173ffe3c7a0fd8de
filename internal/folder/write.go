package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/delvepress/delvepress/internal/vault"
)

// Write makes dir hold the files. set names the manifest that lists them: files that an earlier Write of the same set
// left, and this one does not have, are removed. A file that was edited since is moved to history/ instead of being
// replaced, with a warning. Any that was not written here stays as it is.
func Write(ctx context.Context, dir, set string, files Files) (warnings []string, err error) {
	return WriteUnless(ctx, dir, set, func(*Stage) (Revision, error) { return Revision{Files: files}, nil }, nil)
}

// WriteUnless is Write, but first asks object about a folder that is already there, while no other run can change it.
// If that returns an error, nothing is written. The maker is called again if another run makes the folder meanwhile.
func WriteUnless(ctx context.Context, dir, set string, maker Maker, object func() error) (warnings []string, err error) {
	warnings, err = disk{object: object}.write(ctx, dir, set, maker)
	if _, isOurs := errors.AsType[writeError](err); isOurs {
		return nil, fmt.Errorf("%w; choose another with --out", err)
	}
	return warnings, err
}

func (d disk) write(ctx context.Context, dir, set string, maker Maker) (warnings []string, err error) {
	info, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		failed := d.create(dir, set, maker)
		if info, err = os.Stat(dir); failed == nil || err != nil {
			return nil, failed
		} // else another run made it first
	}
	switch {
	case err != nil:
		return nil, cannotWrite(dir, err)
	case !info.IsDir():
		return nil, cannotWrite(dir, errors.New("it is a file"))
	}
	_ = os.RemoveAll(nursery(dir)) // a killed run's, and harmless if it stays
	if !HasLock(dir) {
		warnings, isTaken, err := d.moveIn(ctx, dir, set, maker)
		if isTaken || !HasLock(dir) { // else another run has begun
			return warnings, err
		}
	}
	f, err := d.open(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	_ = os.RemoveAll(porch(dir)) // likewise
	if err := d.objection(); err != nil {
		return nil, err
	}
	next, err := f.draft(set, maker)
	if err != nil {
		return nil, err
	}
	defer next.end()
	return f.replace(set, next)
}

func (d disk) objection() error {
	if d.object == nil {
		return nil
	}
	return d.object()
}

func (f *Folder) replace(set string, next draft) (warnings []string, err error) {
	u, err := f.plan(set, next)
	if err != nil {
		return nil, cannotWrite(f.dir, err)
	}
	state := f.nextState(u.statePrefix())
	return u.warnings(f.path(state)), cannotWrite(f.dir, f.commit(u, state))
}

// nursery is where runs build a folder that is not there yet. Its name is fixed, so that a killed run's can be found.
func nursery(dir string) string {
	dir = filepath.Clean(dir)
	return filepath.Join(filepath.Dir(dir), ".gen-"+hash([]byte(filepath.Base(dir)))[:16])
}

// porch is the nursery of a folder that is there, and that gen has never written.
func porch(dir string) string { return filepath.Join(dir, ".gen-unfinished") }

// draftIn makes a folder's first files in a nursery or a porch, which other runs may be using.
func (d disk) draftIn(shared, dir, set string, maker Maker) (next draft, end func(), err error) {
	own := ""
	if err = os.MkdirAll(shared, 0o777); err == nil {
		own, err = os.MkdirTemp(shared, "")
	}
	if err != nil {
		return next, func() {}, cannotWrite(dir, err)
	}
	next, err = d.newStage(dir, own, set).fill(maker)
	return next, func() {
		next.end()
		_ = os.Remove(shared) // which it can only if no other run's is there
	}, err
}

// create builds the folder beside its place and renames it there.
func (d disk) create(dir, set string, maker Maker) error {
	next, end, err := d.draftIn(nursery(dir), dir, set, maker)
	defer end()
	if err != nil {
		return err
	}
	rest := Files{lockFile: {}, manifestName(set): next.manifest().text()}
	if log := logOf(next.Stage, next.Note); log != nil {
		rest[logName(set)] = log
	}
	_, notes := withoutVault(next.Files)
	maps.DeleteFunc(notes, func(_ string, data []byte) bool { return vault.IsStandIn(data) })
	if err := d.writeAll(next.path(vault.Folder), notes); err != nil {
		return cannotWrite(dir, err)
	}
	if err = d.writeAll(next.path(""), rest); err == nil {
		err = d.move(next.path(""), dir) // unlike its parent, it has the usual permissions
	}
	if err == nil {
		_ = d.clear(nursery(dir)) // no other run's can be renamed now
	}
	return cannotWrite(dir, err)
}

// moveIn writes in someone's folder. It takes the lock last, so that a refusal or a stop leaves nothing there.
func (d disk) moveIn(ctx context.Context, dir, set string, maker Maker) (warnings []string, isTaken bool, err error) {
	if err := d.objection(); err != nil {
		return nil, false, err
	}
	next, end, err := d.draftIn(porch(dir), dir, set, maker)
	defer end()
	if err != nil {
		return nil, false, err
	}
	if _, err := (&Folder{dir: dir, disk: d}).plan(set, next); err != nil {
		return nil, false, cannotWrite(dir, err)
	}
	f, err := d.open(ctx, dir)
	if err != nil {
		return nil, true, err
	}
	defer f.Close()
	if !next.isAllThere() { // another run came first, and cleared the porch
		return nil, false, cannotWrite(dir, fs.ErrNotExist)
	}
	if err := d.objection(); err != nil {
		return nil, true, err
	}
	warnings, err = f.replace(set, next)
	if err == nil {
		_ = os.RemoveAll(porch(dir)) // with any killed run's
	}
	return warnings, true, err
}
