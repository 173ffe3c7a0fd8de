package table

import (
	"io/fs"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/table/builtin"
)

// families knows the names that the generator makes up around an id, such as leader-name-orc or dungeon-monsters-7, by
// their likeness to built-in names.
type families struct {
	set    *Set
	names  map[string]bool
	frames map[frame]bool
	ids    map[string]bool // in built-in tables; read when first needed
}

// frame is the words before and after an id.
type frame struct{ before, after string }

func newFamilies(s *Set, names []string) *families {
	f := &families{set: s, names: map[string]bool{}, frames: map[frame]bool{}}
	for _, name := range names {
		f.names[name], f.frames[frame{before: name}] = true, true
		for around := range framesOf(name) {
			f.frames[around] = true
		}
	}
	return f
}

// framesOf returns each way of taking an id out of a name.
func framesOf(name string) map[frame]string {
	words, ids := strings.Split(name, "-"), map[frame]string{}
	for from := range min(len(words), 8) {
		for to := max(from+1, len(words)-8); to <= len(words); to++ {
			if to-from < len(words) {
				ids[frame{strings.Join(words[:from], "-"), strings.Join(words[to:], "-")}] = strings.Join(words[from:to], "-")
			}
		}
	}
	return ids
}

// hold reports whether the generator may ask for a table by this name. ownIDs are those in the referee's tables.
func (f *families) hold(name string, t *Table, ownIDs map[string]bool) bool {
	if f.names[name] {
		return t.forRolling || !isEveryday(t.Name)
	}
	for around, id := range framesOf(name) {
		if !f.frames[around] {
			continue
		}
		_, err := strconv.Atoi(id)
		// One word and an id make everyday phrases too, such as Town Guard.
		isDistinct := strings.Contains(around.before, "-") || around.before != "" && (around.after != "" || !isEveryday(t.Name))
		if ownIDs[id] && (isDistinct || err != nil && (t.forRolling || !isEveryday(t.Name))) || isDistinct && (err == nil || f.isBuiltInID(id)) {
			return true
		}
	}
	return false
}

func (f *families) isBuiltInID(id string) bool {
	if f.ids == nil {
		f.ids = map[string]bool{}
		for name := range f.set.builtIn {
			f.ids[name[strings.LastIndexByte(name, '-')+1:]] = true
			for _, part := range f.set.get(name).Parts() {
				for _, row := range part.Rows {
					f.ids[row.Key], f.ids[row.node.Value] = true, true
				}
			}
		}
	}
	return f.ids[id]
}

// NamesIn returns the names of the tables in the files that match each pattern.
func NamesIn(files fs.FS, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		paths, _ := fs.Glob(files, pattern) // Load tells of a fault in these files
		for _, path := range paths {
			text, _ := fs.ReadFile(files, path)
			for _, p := range builtin.Cut(path, text) {
				names = append(names, p.Name)
			}
		}
	}
	return names
}
