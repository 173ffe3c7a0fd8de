package folder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/vault"
)

// update is what one run is to do to a folder.
type update struct {
	set   string
	draft draft
	// files are those of the draft, and final also has those that it keeps.
	files, written, final manifest
	unchanged             map[string]bool
	// keep goes to history/: the earlier module, the sources that only it needs, and all that was edited by hand.
	keep   Files
	edited []string
	vault  vault.Update
}

// plan fails if one of the files would replace someone else's.
func (f *Folder) plan(set string, next draft) (u update, err error) {
	files, staged := next.manifest(), next.all()
	u = update{set: set, draft: next, files: files, final: maps.Clone(files), keep: Files{}, unchanged: map[string]bool{}}
	if u.written, err = readManifest(f.path(manifestName(set))); err != nil {
		return u, err
	}
	if _, inVault := withoutVault(next.Files); files[ModuleFile] != nil && !next.LeavesVault { // another set leaves the module's vault alone
		if u.vault, err = vault.Plan(os.DirFS(f.path(vault.Folder)), inVault); err != nil {
			return u, err
		}
	}
	present, _ := os.ReadFile(f.path(ModuleFile)) // any fault is met again below
	// A module may be copied without its history.
	lostManifest := u.written == nil && files[ModuleFile] != nil && looksLikeOurs(present)
	for _, name := range slices.Sorted(maps.Keys(u.written.with(u.final))) {
		wanted := files[name] != nil
		if !wanted && slices.Contains(next.Kept, name) {
			u.final[name] = slices.Compact(slices.Clone(u.written[name]))
			continue
		}
		old := staged[name].sum
		if !staged[name].isKept {
			old, err = hashFile(f.path(name))
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			err = nil
		case err != nil:
		case wanted && old == staged[name].sum:
			u.unchanged[name] = true
		case !wanted && f.isRenamed(name, maps.Keys(files)):
		case u.written[name] == nil && !lostManifest:
			return u, fmt.Errorf("it holds a %s that gen did not write", name)
		case !slices.Contains(u.written[name], old):
			u.edited = append(u.edited, name)
			u.keep[name], err = os.ReadFile(f.path(name))
		case name == ModuleFile || strings.HasPrefix(name, sources):
			u.keep[name], err = os.ReadFile(f.path(name))
		}
		if err != nil {
			return u, fmt.Errorf("%s: %w", name, textfile.Cause(err))
		}
	}
	if len(u.edited) > 0 && files[ModuleFile] != nil && present != nil { // so that the state needs no later one
		u.keep[ModuleFile] = present
	}
	return u, nil
}

// looksLikeOurs is false of other programs' files that are called module.json.
func looksLikeOurs(module []byte) bool {
	return bytes.Contains(module, []byte(`"format"`)) && bytes.Contains(module, []byte(`"recipe"`))
}

// HasForeignModule reports whether a folder's module.json is another program's, which no write will replace.
func HasForeignModule(dir, set string) bool {
	written, _ := readManifest(filepath.Join(dir, manifestName(set))) // the write meets any fault again
	present, err := os.ReadFile(filepath.Join(dir, ModuleFile))
	return err == nil && written == nil && !looksLikeOurs(present)
}

// isRenamed reports whether a file is one of those wanted, on a disk that does not tell capitals from small letters.
func (f *Folder) isRenamed(name string, wanted iter.Seq[string]) bool {
	for other := range wanted {
		if strings.EqualFold(name, other) {
			a, _ := os.Stat(f.path(name))
			b, _ := os.Stat(f.path(other))
			return os.SameFile(a, b)
		}
	}
	return false
}

// statePrefix sets apart what is kept but is no step to undo: another set's files, or sources that a killed run left.
func (u update) statePrefix() string {
	if u.keep[ModuleFile] != nil || u.files[ModuleFile] != nil && len(u.edited) > 0 {
		return ""
	}
	return u.set + "-"
}

func (u update) warnings(state string) (warnings []string) {
	for _, name := range u.edited {
		warnings = append(warnings, fmt.Sprintf("%s was changed by hand; that version is now %s", name, filepath.Join(state, name)))
	}
	return append(warnings, u.vault.Warnings...)
}
