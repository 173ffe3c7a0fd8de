package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Fence is a folder that paths must stay inside, once links are followed. An empty one allows any path.
type Fence string

// ErrOutside is wrapped by each refusal of a Fence.
var ErrOutside = errors.New("is outside the folder")

// Check refuses a path that leads outside, or through a link that leads nowhere. The file need not exist.
func (f Fence) Check(path string) error {
	if f == "" {
		return nil
	}
	_, err := f.resolve(path)
	return err
}

// CheckAll is Check for a folder and for every link in it, at any depth.
func (f Fence) CheckAll(dir string) error {
	if f == "" {
		return nil
	}
	return f.checkLinks(dir, map[string]bool{})
}

func (f Fence) checkLinks(dir string, seen map[string]bool) error {
	target, err := f.resolve(dir)
	if err != nil || seen[target] {
		return err
	}
	seen[target] = true
	return fs.WalkDir(os.DirFS(target), ".", func(name string, entry fs.DirEntry, _ error) error { // what cannot be read leads nowhere
		if entry != nil && entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 { // a junction, on Windows, is irregular
			return f.checkLinks(filepath.Join(target, name), seen)
		}
		return nil
	})
}

func (f Fence) resolve(path string) (string, error) {
	root, rootErr := resolved(string(f))
	target, err := resolved(path)
	if rootErr == nil && err == nil {
		if inside, err := filepath.Rel(root, target); err == nil && filepath.IsLocal(inside) {
			return target, nil
		}
	}
	return "", fmt.Errorf("%s %w %s, or is a link that leads out of it", path, ErrOutside, f)
}

// resolved follows the links in as much of a path as exists. It does not clean the path first, since ".." after a link
// is the parent of what that leads to.
func resolved(path string) (string, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return absolute(target)
	}
	dir, last := filepath.Split(strings.TrimRight(filepath.ToSlash(path), "/"))
	if last == "" || last == "." && dir == "" {
		return "", fs.ErrNotExist
	}
	if dir == "" {
		dir = "."
	}
	parent, err := resolved(dir)
	if err != nil {
		return "", err
	}
	path = filepath.Join(parent, last)
	if _, err := os.Lstat(path); err != nil {
		return path, nil //nolint:nilerr // What is not there is no link.
	}
	return filepath.EvalSymlinks(path)
}

// absolute is for a path that has no links, though the working directory's may.
func absolute(path string) (string, error) {
	if filepath.IsAbs(path) || !filepath.IsLocal(path) && !strings.HasPrefix(path, "..") { // on Windows, \x and C:x are neither
		return filepath.Abs(path)
	}
	here, err := os.Getwd()
	if err == nil {
		here, err = filepath.EvalSymlinks(here)
	}
	return filepath.Join(here, path), err
}
