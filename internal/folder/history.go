package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// states returns the numbers of the folders in history/ that have a prefix, in order.
func (f *Folder) states(prefix string) (numbers []int) {
	entries, _ := os.ReadDir(f.path(history)) // with none to read, there are none
	for _, entry := range entries {
		if n, err := strconv.Atoi(strings.TrimPrefix(entry.Name(), prefix)); err == nil && entry.Name() == filepath.Base(stateName(prefix, n)) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers
}

func stateName(prefix string, n int) string {
	return filepath.Join(history, fmt.Sprintf("%s%04d", prefix, n))
}

func (f *Folder) nextState(prefix string) string {
	return stateName(prefix, slices.Max(append(f.states(prefix), 0))+1)
}

// EditionOf names the bytes of a module.json.
func EditionOf(module []byte) string { return hash(module) }

// Edition names the bytes of the folder's module.json.
func (f *Folder) Edition() string {
	present, _ := os.ReadFile(f.path(ModuleFile)) // one that is missing matches no state
	return EditionOf(present)
}
