package workshop_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render"
)

// everyChange has one of each kind, at places picked by lot.
func everyChange(m *adventure.Module, lot *rand.Rand) []adventure.Change {
	var rooms, sites []string
	for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
		rooms = append(rooms, room.ID)
	}
	one := func(ids []string) []string { return []string{ids[lot.IntN(len(ids))]} }
	changes := []adventure.Change{
		{Reroll: one(rooms)}, {Restock: one(rooms), Event: adventure.AnyEvent}, {Mark: &adventure.Mark{Seen: one(rooms)}},
		{Mark: &adventure.Mark{Cleared: one(rooms)}}, {Edit: &adventure.Edit{At: one(rooms)[0], Set: adventure.SetPiece{Trap: "yes"}}},
		{Rename: &adventure.Rename{From: m.Title, To: fmt.Sprint("Part ", lot.Int())}}, {Extend: &adventure.Extend{Level: "A"}},
	}
	if m.Region == nil {
		return changes
	}
	for _, h := range m.Region.Hexes {
		if h.Site != nil && h.Site.Kind != adventure.DungeonSite {
			sites = append(sites, h.ID)
		}
	}
	return append(changes, []adventure.Change{
		{Reroll: one(sites)}, {Mark: &adventure.Mark{Seen: one(sites)}}, {Rename: &adventure.Rename{From: one(sites)[0], To: "Quill"}},
		{Extend: &adventure.Extend{East: 1}}, {Extend: &adventure.Extend{Site: one(sites)[0]}},
	}...)
}

// meddle does one of the things that a referee may do to a folder between commands, or nothing.
func meddle(dir string, lot *rand.Rand) {
	pictures := sample.Must(filepath.Glob(filepath.Join(dir, "maps", "*.png")))
	if len(pictures) == 0 {
		return
	}
	path, picture := filepath.Join(dir, "module.json"), pictures[lot.IntN(len(pictures))]
	switch lot.IntN(5) {
	case 0:
		sample.Must(0, os.Remove(picture))
	case 1:
		sample.Must(0, os.WriteFile(picture, []byte("drawn on"), 0o600))
	case 2:
		m := sample.Must(adventure.ParseModule(path, sample.Must(os.ReadFile(path))))
		m.Dungeons[0].Name += " Below"
		sample.Must(0, os.WriteFile(path, sample.Must(m.JSON()), 0o600))
	case 3:
		sample.Must(0, os.WriteFile(filepath.Join(dir, "history", "module-printed.json"), []byte("{"), 0o600))
	}
}

// expectFresh compares a folder with a new print of its module.
func expectFresh(t *testing.T, dir, after string) {
	t.Helper()
	got := offered(dir)
	for _, file := range sample.Must(render.Files(sample.Must(adventure.ParseModule("module.json", []byte(got["module.json"]))))) {
		if got[file.Name] != string(file.Data) {
			t.Errorf("after %s, %s is not as a fresh print has it", after, file.Name)
		}
		delete(got, file.Name)
	}
	for name := range got {
		if name != render.ReprintFile && !strings.HasPrefix(name, "sources/") {
			t.Errorf("after %s, %s is left over", after, name)
		}
	}
}

func TestAfterAnyChangeAFolderIsAsAFreshPrint(t *testing.T) {
	starts := []string{"", "../../cmd/gen/testdata/stored/format-1", "", "../../cmd/gen/testdata/stored/format-1-maps"}
	formats := []string{"pdf png obsidian", "pdf png", "md", "png vtt"}
	for seed := range sample.Few(4) {
		w, stored, lot := inFolder(t, nil), workshop.Stored{Dir: "m"}, rand.New(rand.NewPCG(uint64(seed), 1))
		dir := filepath.Join(w.Dir, "m")
		if starts[seed] != "" {
			sample.Must(0, os.CopyFS(dir, os.DirFS(starts[seed])))
		} else {
			asked := order("")
			asked.Recipe.Seed, asked.Recipe.Kind, asked.Recipe.Region.Size, asked.Recipe.Dungeon.Levels = fmt.Sprint(seed), "module", "5x5", 2
			sample.Must(w.Make(t.Context(), asked))
		}
		m := sample.Must(w.Render(t.Context(), stored, func(output *adventure.OutputRecipe, _ *adventure.Imprint) {
			output.Formats, output.PPI, output.Booklet, output.OnePage = strings.Fields(formats[seed]), 8, seed == 2, seed == 2
		})).Module
		changes := everyChange(m, lot)
		lot.Shuffle(len(changes), reflect.Swapper(changes))
		if !sample.IsFull() || strings.Contains(formats[seed], "vtt") { // whose pictures are large at any ppi
			changes = changes[:2]
		}
		for _, change := range changes {
			meddle(dir, lot)
			if revised, err := w.Change(t.Context(), stored, change); err != nil || revised.Event == workshop.Nothing {
				t.Logf("%s did nothing: %v", change, err) // not every site can be mapped, nor every map grown
				continue
			}
			expectFresh(t, dir, change.String())
		}
		sample.Must(w.Undo(t.Context(), stored))
		sample.Must(w.Redo(t.Context(), stored))
		expectFresh(t, dir, "an undo and a redo")
	}
}

func TestARenderReprintsAllThatWasDeferred(t *testing.T) {
	w, asked := inFolder(t, nil), order("")
	asked.Recipe.Output.Formats, asked.Recipe.Dungeon.Levels = []string{"pdf"}, 2
	deferring, stored := w, workshop.Stored{Dir: "m"}
	deferring.Defers = true
	note := func(at string) adventure.Change {
		return adventure.Change{Edit: &adventure.Edit{At: at, Note: new("Mine.")}}
	}
	sample.Must(deferring.Make(t.Context(), asked))
	sample.Must(deferring.Change(t.Context(), stored, reroll("A1-1")))
	if reprints := sample.Must(w.Render(t.Context(), stored, asItIs)).Reprints; reprints != nil {
		t.Errorf("a book that was never printed is to be reprinted: %v", reprints)
	}
	var each []int
	for _, at := range []string{"A1-2", "A2-2"} {
		each = append(each, sample.Must(w.Change(t.Context(), stored, note(at))).Reprints[0].Changed...)
		sample.Must(w.Undo(t.Context(), stored))
	}
	sample.Must(0, os.Remove(filepath.Join(w.Dir, "m/history/module-printed.json"))) // as in an earlier release's folder
	for _, at := range []string{"A1-2", "A2-2"} {
		sample.Must(deferring.Change(t.Context(), stored, note(at)))
	}
	if _, err := os.Stat(filepath.Join(w.Dir, "m", render.ReprintFile)); !errors.Is(err, fs.ErrNotExist) {
		t.Error("a stale reprint is still offered")
	}
	reprints := sample.Must(w.Render(t.Context(), stored, asItIs)).Reprints
	files := offered(filepath.Join(w.Dir, "m"))
	if len(reprints) != 1 || !slices.Equal(reprints[0].Changed, each) || bytes.Count([]byte(files[render.ReprintFile]), []byte("/Type /Page\n")) != len(each) {
		t.Errorf("the reprint has %v, and the changes one at a time cost %v", reprints, each)
	}
	if sample.Must(w.Render(t.Context(), stored, asItIs)); !maps.Equal(offered(filepath.Join(w.Dir, "m")), files) {
		t.Error("a second render changes the folder")
	}
}
