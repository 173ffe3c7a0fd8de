package generators_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

// staleMagicIn returns each spell that someone has and the module does not explain, and each commission that cannot be.
func staleMagicIn(m *adventure.Module) (faults []string) {
	need := func(where string, names []string) {
		for _, name := range names {
			if !slices.ContainsFunc(m.Spells, func(s adventure.Spell) bool { return s.Name == name && s.Text != "" }) {
				faults = append(faults, fmt.Sprintf("%s has %s, which is not explained", where, name))
			}
		}
	}
	all := holdingsOf(m)
	for id, place := range all {
		var items []adventure.Item
		for _, group := range place.Monsters {
			need(id, group.Spells)
			items = append(items, group.Items...)
		}
		if place.Hoard != nil {
			items = append(items, place.Hoard.Items...)
		}
		for _, item := range items {
			need(id, item.Spells)
		}
	}
	if m.Appendices.Magic == nil {
		return faults
	}
	for _, c := range m.Appendices.Magic.Commissions {
		casts := slices.ContainsFunc(all[c.Hex].Monsters, func(g adventure.Group) bool { return g.Spells != nil })
		if !casts && c.Hex != m.Region.Home || all.occupant(c.Source) != c.Monster {
			faults = append(faults, fmt.Sprintf("nobody is there for %+v", c))
		}
	}
	return faults
}

func withSpells(t *testing.T, text string) *generators.Generator {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Units, r.Tables, r.Appendices, r.Party = "dungeon", "metres", []string{path}, []string{"pregens"}, "3x3"
		r.Dungeon.Levels, r.Dungeon.Rooms = 1, 4
	})
}

func TestARefereesSpellIsRolledAndExplained(t *testing.T) {
	m := sample.Must(withSpells(t, `
spell-lists:
  add: {magic-user: [[sleep, ash-cloud], [web]]}
spell-names:
  add: {ash-cloud: ash cloud}
magic-spells:
  add:
    frost-fingers: {lists: {magic-user: 1}, range: 30 ft, duration: until dawn, text: "Freezes ${10 ft} of water, as wall of fire burns."}
`).Generate("1"))
	explained := map[string]adventure.Spell{}
	for _, spell := range m.Spells {
		explained[spell.Name] = spell
	}
	got := explained["frost fingers"]
	if got.Level != 1 || got.Range != "9\u00a0m" || got.Duration != "until dawn" || !strings.HasPrefix(got.Text, "Freezes 3\u00a0m") {
		t.Errorf("it is %+v", got)
	}
	if explained["wall of fire"].Text == "" || explained["ash cloud"].Level != 1 {
		t.Errorf("the spell that it names, or the one with only a name, is missing from %+v", m.Spells)
	}
	if !slices.ContainsFunc(m.Appendices.Pregens[2].Spells, func(s adventure.Spell) bool { return s.Text == got.Text }) {
		t.Errorf("the magic-user, with three spells to choose from, has %+v", m.Appendices.Pregens[2].Spells)
	}
	for lists, want := range map[string]string{"wizard: 1": `unknown spell list "wizard"`, "cleric: 6": "levels 1 to 5, not 6"} {
		_, err := withSpells(t, "magic-spells:\n  add:\n    frost: {lists: {"+lists+"}}\n").Spell("frost")
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.yaml:3") {
			t.Errorf("%s gives %v", lists, err)
		}
	}
}
