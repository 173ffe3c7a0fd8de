package reach

import (
	"strconv"
	"strings"
)

// families knows the names that the generator makes up around an id, such as leader-name-orc or dungeon-monsters-7, by
// their likeness to built-in names.
type families[T comparable] struct {
	library Library[T]
	names   map[string]bool
	frames  map[frame]bool
	ids     map[string]bool // in built-in tables; read when first needed
}

// frame is the words before and after an id.
type frame struct{ before, after string }

func newFamilies[T comparable](library Library[T], names []string) *families[T] {
	f := &families[T]{library: library, names: map[string]bool{}, frames: map[frame]bool{}}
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
func (f *families[T]) hold(name string, t T, ownIDs map[string]bool) bool {
	forRolling, isEveryday := f.library.ForRolling(t), f.library.IsEveryday(t)
	if f.names[name] {
		return forRolling || !isEveryday
	}
	for around, id := range framesOf(name) {
		if !f.frames[around] {
			continue
		}
		_, err := strconv.Atoi(id)
		// One word and an id make everyday phrases too, such as Town Guard.
		isDistinct := strings.Contains(around.before, "-") || around.before != "" && (around.after != "" || !isEveryday)
		if ownIDs[id] && (isDistinct || err != nil && (forRolling || !isEveryday)) || isDistinct && (err == nil || f.isBuiltInID(id)) {
			return true
		}
	}
	return false
}

func (f *families[T]) isBuiltInID(id string) bool {
	if f.ids == nil {
		f.ids = f.library.BuiltInIDs()
	}
	return f.ids[id]
}
