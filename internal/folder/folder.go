// Package folder writes output folders so that a failed run leaves no half-written one, and no one's work is lost.
package folder

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/delvepress/delvepress/internal/textfile"
)

// commitFile goes into place first. From then on the run has happened, and rendering it repairs anything else.
const commitFile = "module.json"

// Write makes dir hold the files, which are named with forward slashes. set names the manifest that lists them: files
// that an earlier Write of the same set left, and this one does not have, are removed. A file that was edited since is
// moved to history/ instead of being replaced, with a warning. A file whose data is nil stays as it is, as
// does any that was not written here.
func Write(dir, set string, files map[string][]byte) (warnings []string, err error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = create(dir, set, files)
	case err == nil && !info.IsDir():
		err = errors.New("it is a file")
	case err == nil:
		warnings, err = update(dir, set, files)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write the folder %s: %w; choose another with --out", dir, textfile.Cause(err))
	}
	return warnings, nil
}

// create builds the folder beside its place and renames it there.
func create(dir, set string, files map[string][]byte) error {
	parent := filepath.Dir(filepath.Clean(dir))
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return err
	}
	return staged(parent, set, files, func(stage string) error { return os.Rename(stage, dir) })
}

// staged writes the files and their manifest into a folder of their own, hands it to use, and removes what is left.
func staged(parent, set string, files map[string][]byte, use func(stage string) error) (err error) {
	temporary, err := os.MkdirTemp(parent, ".gen-")
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(temporary)) }()
	stage := filepath.Join(temporary, "new") // unlike its parent, it gets the usual permissions
	for name, data := range files {
		if err := writeFile(filepath.Join(stage, name), data); err != nil {
			return err
		}
	}
	if err := manifestOf(files).write(filepath.Join(stage, manifestName(set))); err != nil {
		return err
	}
	return use(stage)
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

func update(dir, set string, files map[string][]byte) (warnings []string, err error) {
	written, err := readManifest(filepath.Join(dir, manifestName(set)))
	if err != nil {
		return nil, err
	}
	files, left := maps.Clone(files), manifest{}
	for name, data := range files {
		if data != nil {
			continue
		}
		if written[name] != nil {
			left[name] = written[name]
		}
		delete(files, name)
		delete(written, name)
	}
	keep, warnings, err := toKeep(dir, written, files)
	if err != nil {
		return nil, err
	}
	return warnings, staged(dir, set, files, func(stage string) error {
		for name, data := range keep {
			if err := writeFile(filepath.Join(dir, name), data); err != nil {
				return err
			}
		}
		// Until the end the manifest allows both old and new, so that a run cut short is not mistaken for an edit.
		interim := filepath.Join(stage, "interim")
		if err := cmp.Or(written.with(manifestOf(files)).with(left).write(interim), move(interim, filepath.Join(dir, manifestName(set)))); err != nil {
			return err
		}
		names := slices.Sorted(maps.Keys(files))
		if i := slices.Index(names, commitFile); i >= 0 {
			names[0], names[i] = names[i], names[0]
		}
		for _, name := range names {
			if err := move(filepath.Join(stage, name), filepath.Join(dir, name)); err != nil {
				return err
			}
		}
		for name := range written {
			if _, wanted := files[name]; !wanted {
				if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
					return err
				}
				if parent := filepath.Dir(name); parent != "." {
					_ = os.Remove(filepath.Join(dir, parent)) // which it can only if that is now empty
				}
			}
		}
		return cmp.Or(manifestOf(files).with(left).write(interim), move(interim, filepath.Join(dir, manifestName(set))))
	})
}

// toKeep returns what must go to history/ before the files are written, by its name there: the earlier module, and
// anything edited by hand. It fails if one of the files would replace someone else's.
func toKeep(dir string, written manifest, files map[string][]byte) (keep map[string][]byte, warnings []string, err error) {
	_, err = os.Stat(filepath.Join(dir, commitFile))
	_, isModule := files[commitFile]
	lostManifest := written == nil && err == nil && isModule // a module that was copied without its history
	state := nextState(dir)
	keep = map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(written.with(manifestOf(files)))) {
		old, err := os.ReadFile(filepath.Join(dir, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", name, textfile.Cause(err))
		}
		data, wanted := files[name]
		edited := !slices.Contains(written[name], hash(old))
		switch {
		case wanted && bytes.Equal(old, data):
		case written[name] == nil && !lostManifest:
			return nil, nil, fmt.Errorf("it holds a %s that gen did not write", name)
		case edited:
			warnings = append(warnings, fmt.Sprintf("%s was changed by hand; that version is now %s", name, filepath.Join(dir, state, name)))
			fallthrough
		case name == commitFile:
			keep[filepath.Join(state, name)] = old
		}
	}
	return keep, warnings, nil
}

// nextState names an unused folder in history/.
func nextState(dir string) string {
	for n := 1; ; n++ {
		name := filepath.Join("history", fmt.Sprintf("%04d", n))
		if _, err := os.Lstat(filepath.Join(dir, name)); err != nil {
			return name
		}
	}
}
