package workshop

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/delvepress/delvepress/internal/folder"
)

// shelfDepth is how many folders down a module may lie and be found.
const shelfDepth = 3

// Shelf lists the folders in Dir that hold a module, with forward slashes, the last changed first. Dir itself is ".". It
// follows no link.
func (w Workshop) Shelf() []string {
	changed := map[string]time.Time{}
	var names []string
	root := os.DirFS(w.path("."))
	_ = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error { // what cannot be read is not on the shelf
		if err != nil || !entry.IsDir() {
			return nil //nolint:nilerr // As above.
		}
		_, isOwn := changed["."]
		if name != "." && (strings.HasPrefix(entry.Name(), ".") || isOwn && name == "history") {
			return fs.SkipDir
		}
		info, absent := fs.Lstat(root, path.Join(name, folder.ModuleFile))
		if absent == nil {
			names, changed[name] = append(names, name), info.ModTime()
		}
		if name != "." && (absent == nil || strings.Count(name, "/")+1 >= shelfDepth) {
			return fs.SkipDir
		}
		return nil
	})
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(changed[b].Compare(changed[a]), cmp.Compare(a, b)) })
	return names
}

// FreeFolder names a folder for a seed that Dir does not have yet.
func (w Workshop) FreeFolder(seed string) string {
	name := folder.Name(seed)
	for n := 2; ; n++ {
		if _, absent := os.Lstat(w.path(name)); absent != nil {
			return name
		}
		name = folder.Name(seed) + "-" + strconv.Itoa(n)
	}
}

// Edition returns what Read would give as one, without reading the module as JSON. It is empty if there is none.
func (w Workshop) Edition(stored Stored) string {
	file := filepath.Join(w.find(stored).Dir, folder.ModuleFile)
	if w.fence().Check(file) != nil {
		return ""
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return ""
	}
	return folder.EditionOf(text)
}

// IsPrinted reports whether a folder's files were made from the stored Edition, and not before an edit by hand.
func (w Workshop) IsPrinted(stored Stored) bool {
	dir := filepath.Clean(w.find(stored).Dir)
	return w.fence().CheckAll(dir) == nil && folder.IsPrintedFrom(dir, moduleSet, stored.Edition)
}
