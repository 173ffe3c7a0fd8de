package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/tidwall/pretty"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/folder"
	"github.com/delvepress/delvepress/internal/jsondoc"
)

// Loss is the refusal to replace a module that could not be had again.
type Loss struct {
	Dir string
	// What would go, in words.
	What []string
	// Placeable marks a new recipe with more set pieces for the same seed, which Place could apply instead.
	Placeable bool
}

func (l *Loss) Error() string {
	return fmt.Sprintf("nothing was written, because %s would lose %s", l.Dir, strings.Join(l.What, ", and "))
}

// checkReplaceable returns a *Loss unless a new module has all of the folder's changes, and either gives its module back or
// leaves that to be made again by its own recipe.
func (w Workshop) checkReplaceable(dir string, next *adventure.Module) error {
	path := filepath.Join(dir, folder.ModuleFile)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || folder.HasForeignModule(dir, moduleSet) {
		return nil
	}
	old, err := readEdition(path, "")
	if err != nil {
		return &Loss{Dir: dir, What: []string{fmt.Sprintf("a module that cannot be read as it stands (%v)", err)}}
	}
	if lost := w.lostWith(dir, old.Module, next); lost != nil {
		return &Loss{dir, lost, old.Seed == next.Seed && len(addedPieces(old.Recipe, next.Recipe)) > 0}
	}
	return nil
}

func (w Workshop) lostWith(dir string, old, next *adventure.Module) (lost []string) {
	if lacking := changesLacking(old.Recipe.Changes, next.Recipe.Changes); lacking != nil {
		lost = append(lost, "its changes ("+some(lacking)+")")
	}
	if old.Release != adventure.Release {
		return append(lost, fmt.Sprintf("%q, which release %s made and this one cannot make again", old.Title, old.Release))
	}
	if edits, err := editsIn(old, next); err == nil && edits == nil {
		return lost
	}
	again, err := w.remake(dir, old)
	var edits []string
	if err == nil {
		edits, err = editsIn(old, again)
	}
	switch {
	case err != nil:
		return append(lost, fmt.Sprintf("%q, which its own recipe no longer makes (%v)", old.Title, err))
	case edits != nil:
		return append(lost, "what differs from its recipe in module.json ("+some(edits)+")")
	}
	return lost
}

// changesLacking counts all from the first that differs, since each change rolls by its place in the list.
func changesLacking(old, next []adventure.Change) (lacking []string) {
	for n, change := range old {
		if lacking == nil && n < len(next) && reflect.DeepEqual(change, next[n]) {
			continue
		}
		lacking = append(lacking, change.String())
	}
	return lacking
}

func (w Workshop) remake(dir string, m *adventure.Module) (*adventure.Module, error) {
	g, err := Workshop{Within: string(w.fence())}.load(ForRolling(dir, m.Recipe))
	if err != nil {
		return nil, err
	}
	return g.Generate(m.Seed)
}

// editsIn names the fields in which a stored module differs from one that has just been made. How it is printed is no edit.
func editsIn(stored, made *adventure.Module) (edits []string, err error) {
	alike := *made
	alike.Recipe.Output, alike.Recipe.Imprint = stored.Recipe.Output, stored.Recipe.Imprint
	ours, err := stored.JSON()
	if err != nil {
		return nil, err
	}
	theirs, err := alike.JSON()
	if err != nil {
		return nil, err
	}
	for _, d := range jsondoc.Differences(pretty.Ugly(ours), pretty.Ugly(theirs)) {
		edits = append(edits, strings.TrimSuffix(d.Field+" of "+d.In, " of "))
	}
	return edits, nil
}

// some lists the first few of many.
func some(all []string) string {
	const most = 4
	if len(all) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(all[:most], ", "), len(all)-most)
	}
	return strings.Join(all, ", ")
}
