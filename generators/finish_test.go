package generators_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

// Everything that this script adds is different after each change.
const countingScript = `gen.on("finish", function(module)
  local count = #module.recipe.changes
  for i, title in ipairs({ "Edited", "Deleted " .. count, "Retitled", "Left" }) do
    table.insert(module.sections, { title = title, text = i .. " after " .. count .. " in " .. module.title })
    table.insert(module.rumours, { about = "A1-" .. i, text = i .. " after " .. count })
  end
  if count == 2 then table.insert(module.rumours, 1, { about = "A1-5", text = "New" }) end
end)`

func countingGenerator(t *testing.T) *generators.Generator {
	t.Helper()
	file := filepath.Join(t.TempDir(), "count.lua")
	if err := os.WriteFile(file, []byte(countingScript), 0o600); err != nil {
		t.Fatal(err)
	}
	return generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Title, r.Dungeon.Levels, r.Scripts = "dungeon", "Ur", 1, []string{file}
	})
}

func additionsOf(m *adventure.Module) (lines []string) {
	for _, section := range m.Sections {
		lines = append(lines, section.Title+": "+section.Text)
	}
	for _, rumour := range m.Rumours {
		if rumour.Scripted {
			lines = append(lines, fmt.Sprintf("%s: %s, %t", rumour.About, rumour.Text, rumour.True))
		}
	}
	return lines
}

func TestEditsToWhatFinishAddedAreKept(t *testing.T) {
	g := countingGenerator(t)
	for _, recorded := range []bool{true, false} {
		m := sample.Must(g.Generate("1"))
		if !recorded { // as release 0.1.0 stored it
			m.Finished = nil
		}
		m.Sections[0].Text, m.Sections[2].Title = "Mine", "My title"
		m.Sections = append(slices.Delete(m.Sections, 1, 2), adventure.Section{Title: "My own", Text: "Notes"})
		first := len(m.Rumours) - 4
		m.Rumours[first].Text, m.Rumours[first+2].True = "Mine", false
		m.Rumours = slices.Delete(m.Rumours, first+1, first+2)

		m, _ = applied(t, g, m, adventure.Change{Reroll: []string{"A1-1..3"}})
		m, _ = applied(t, g, m, adventure.Change{Restock: []string{"A1-4"}})
		want := []string{
			"Edited: Mine", "My title: 3 after 2 in Ur", "Left: 4 after 2 in Ur", "My own: Notes",
			"A1-1: Mine, true", "A1-3: 3 after 0, false", "A1-4: 4 after 2, true", "A1-5: New, true",
		}
		if diff := cmp.Diff(want, additionsOf(m)); diff != "" {
			t.Errorf("recorded %t: %s", recorded, diff)
		}
	}
}

func TestAdditionsFollowAnEditToWhatFinishReads(t *testing.T) {
	g := countingGenerator(t)
	m := sample.Must(g.Generate("1"))
	m.Title = "Uruk"
	m, _ = applied(t, g, m, adventure.Change{Restock: []string{"A1-4"}})
	if len(m.Sections) != 4 || m.Sections[0].Text != "1 after 1 in Uruk" {
		t.Errorf("the sections are %v", m.Sections)
	}
}
