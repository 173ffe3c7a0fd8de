// Package folder writes output folders so that a failed run leaves no half-written one, and no one's work is lost.
package folder

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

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

// Revision is the files that a folder is to be given besides those on the stage, and the names of those that it is to
// keep as they are.
type Revision struct {
	Files Files
	Kept  []string
	// LeavesVault keeps an Obsidian vault as it is, which would otherwise go if the Files had none.
	LeavesVault bool
	// Note is for the next run to read.
	Note json.RawMessage
}

// Maker makes a folder's next files.
type Maker func(*Stage) (Revision, error)

// Folder is an output folder that no other run may change until it is closed.
type Folder struct {
	dir  string
	lock *flock.Flock
	disk disk
}

// Open waits for any other run on a module's folder to end. The system frees the lock of one that is killed.
func Open(ctx context.Context, dir string) (*Folder, error) { return disk{}.open(ctx, dir) }

func (d disk) open(ctx context.Context, dir string) (*Folder, error) {
	if err := os.MkdirAll(filepath.Join(dir, history), 0o777); err != nil {
		return nil, cannotWrite(dir, err)
	}
	f := &Folder{dir, flock.New(filepath.Join(dir, lockFile), flock.SetPermissions(0o666)), d}
	if _, err := f.lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, cmp.Or(ctx.Err(), cannotWrite(dir, err))
	}
	return f, nil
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

// Close lets other runs go on.
func (f *Folder) Close() { _ = f.lock.Close() } // it ends with the process in any case

func (f *Folder) path(names ...string) string {
	return filepath.Join(append([]string{f.dir}, names...)...)
}

// writeError is a failure to write a folder, as against one to make its files.
type writeError struct {
	dir   string
	cause error
}

func (e writeError) Error() string {
	return fmt.Sprintf("cannot write the folder %s: %v", e.dir, e.cause)
}

func (e writeError) Unwrap() error { return e.cause }

func cannotWrite(dir string, err error) error {
	if _, late := errors.AsType[unfinishedError](err); err == nil || late {
		return err
	}
	return writeError{dir, textfile.Cause(err)}
}

// draft is a revision whose files are all on its stage, but for a vault's notes.
type draft struct {
	*Stage
	Revision
}

// fill has a maker fill a stage.
func (s *Stage) fill(maker Maker) (draft, error) {
	revision, err := maker(s)
	if err == nil {
		files, _ := withoutVault(revision.Files)
		err = s.putAll(files)
	}
	if _, isOurs := errors.AsType[diskError](err); isOurs {
		err = cannotWrite(s.folder, err)
	}
	return draft{s, revision}, err
}

// draft makes a folder's next files in history/. The caller ends it, unless that fails.
func (f *Folder) draft(set string, maker Maker) (draft, error) {
	if err := f.disk.clear(f.path(unfinished)); err != nil { // a killed run's
		return draft{}, cannotWrite(f.dir, err)
	}
	next, err := f.disk.newStage(f.dir, f.path(unfinished), set).fill(maker)
	if err != nil {
		next.end()
	}
	return next, err
}

// Revise is Write for a module that was read from the folder, and so has the edits that were made to it.
func (f *Folder) Revise(set string, maker Maker) (warnings []string, err error) {
	next, err := f.draft(set, maker)
	if err != nil {
		return nil, err
	}
	defer next.end()
	u, err := f.plan(set, next)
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
