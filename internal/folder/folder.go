// Package folder writes output folders so that a failed run leaves no half-written one, and no one's work is lost.
package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/vault"
)

const (
	// ModuleFile goes into place before what is made from it. From then on the run has happened, and rendering it
	// repairs anything else.
	ModuleFile = "module.json"
	sources    = "sources/"
	history    = "history"
	lockFile   = history + "/lock"
	unfinished = history + "/unfinished"
)

// Files are named with forward slashes.
type Files map[string][]byte

// Revision is the files that a folder is to be given, and the names of those that it is to keep as they are.
type Revision struct {
	Files Files
	Kept  []string
	// LeavesVault keeps an Obsidian vault as it is, which would otherwise go if the Files had none.
	LeavesVault bool
}

// Folder is an output folder that no other run may change until it is closed.
type Folder struct {
	dir  string
	lock *flock.Flock
	disk disk
}

// Open waits for any other run on a module's folder to end. The system frees the lock of one that is killed.
func Open(dir string) (*Folder, error) { return disk{}.open(dir) }

func (d disk) open(dir string) (*Folder, error) {
	f, err := d.lock(dir)
	return f, cannotWrite(dir, err)
}

// CheckFenced refuses a folder that could not be made or replaced without going outside a fence.
func CheckFenced(dir string, fence textfile.Fence) error {
	return cmp.Or(fence.Check(dir), fence.CheckAll(filepath.Clean(dir)), fence.CheckAll(nursery(dir)))
}

// HasLock reports whether any run has opened or written a folder.
func HasLock(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, lockFile))
	return err == nil
}

func (d disk) lock(dir string) (*Folder, error) {
	if err := os.MkdirAll(filepath.Join(dir, history), 0o777); err != nil {
		return nil, err
	}
	f := &Folder{dir, flock.New(filepath.Join(dir, lockFile), flock.SetPermissions(0o666)), d}
	return f, f.lock.Lock()
}

// Close lets other runs go on.
func (f *Folder) Close() { _ = f.lock.Close() } // it ends with the process in any case

func (f *Folder) path(names ...string) string {
	return filepath.Join(append([]string{f.dir}, names...)...)
}

func cannotWrite(dir string, err error) error {
	if _, late := errors.AsType[unfinishedError](err); err == nil || late {
		return err
	}
	return fmt.Errorf("cannot write the folder %s: %w", dir, textfile.Cause(err))
}

// Write makes dir hold the files. set names the manifest that lists them: files that an earlier Write of the same set
// left, and this one does not have, are removed. A file that was edited since is moved to history/ instead of being
// replaced, with a warning. Any that was not written here stays as it is.
func Write(dir, set string, files Files) (warnings []string, err error) {
	return WriteUnless(dir, set, Revision{Files: files}, nil)
}

// WriteUnless is Write, but first asks object about a folder that is already there, while no other run can change it.
// If that returns an error, nothing is written.
func WriteUnless(dir, set string, revision Revision, object func() error) (warnings []string, err error) {
	var objection error
	d := disk{object: func() error {
		if object != nil {
			objection = object()
		}
		return objection
	}}
	warnings, err = d.write(dir, set, revision)
	if _, late := errors.AsType[unfinishedError](err); err == nil || late || objection != nil {
		return warnings, err
	}
	return nil, fmt.Errorf("%w; choose another with --out", cannotWrite(dir, err))
}

func (d disk) write(dir, set string, revision Revision) (warnings []string, err error) {
	info, err := os.Stat(dir)
	if errors.Is(err, fs.ErrNotExist) {
		failed := d.create(dir, set, revision.Files)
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
	_ = os.RemoveAll(nursery(dir)) // a killed run's, and harmless if it stays
	if !HasLock(dir) {             // a refusal is not to leave a lock in someone's folder
		_, refusal := (&Folder{dir: dir, disk: d}).allowedPlan(set, revision)
		if refusal != nil && !HasLock(dir) { // else another run has begun
			return nil, refusal
		}
	}
	f, err := d.lock(dir)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	u, err := f.allowedPlan(set, revision)
	if err != nil {
		return nil, err
	}
	state := f.nextState(u.statePrefix())
	return u.warnings(f.path(state)), f.commit(u, state)
}

func (f *Folder) allowedPlan(set string, revision Revision) (update, error) {
	u, err := f.plan(set, revision)
	if err == nil && f.disk.object != nil {
		err = f.disk.object()
	}
	return u, err
}

// Revise is Write for a module that was read from the folder, and so has the edits that were made to it.
func (f *Folder) Revise(set string, revision Revision) (warnings []string, err error) {
	u, err := f.plan(set, revision)
	if err != nil {
		return nil, cannotWrite(f.dir, err)
	}
	state := f.nextState(u.statePrefix())
	u.edited = slices.DeleteFunc(u.edited, func(name string) bool { return name == ModuleFile })
	return u.warnings(f.path(state)), cannotWrite(f.dir, f.commit(u, state))
}

// IsWhole reports whether the last run on a folder ended, and all that it wrote is still there.
func IsWhole(dir, set string) bool {
	written, _ := readManifest(filepath.Join(dir, manifestName(set))) // if it is damaged, the next write says so
	for name, hashes := range written {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil || len(hashes) != 1 {
			return false
		}
	}
	return written != nil && vault.IsWhole(os.DirFS(filepath.Join(dir, vault.Folder)))
}
