package generators_test

import (
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
)

// checkForces holds a module's unit cards and strong parties against its key.
func checkForces(t *testing.T, m *adventure.Module) {
	t.Helper()
	if m.Region == nil {
		return
	}
	for _, h := range m.Region.Hexes {
		site := h.Site
		if site == nil {
			site = &adventure.Site{}
		}
		if mapped := m.SiteIn(h.ID); mapped != nil {
			site = &adventure.Site{Kind: site.Kind, Name: site.Name, Encounter: mapped.Household()}
		}
		heads, carded := 0, 0
		for _, g := range site.Monsters {
			heads += g.Count + g.Nearby
		}
		for _, u := range m.Appendices.Battles.Units {
			if u.At != h.ID {
				continue
			}
			want := site.Population / 10
			if u.Kind != adventure.Militia {
				want, carded = heads, carded+1
			}
			if u.Size != want || u.Name != site.Name || (u.Kind == adventure.Garrison) != (site.Kind == adventure.StrongholdSite) {
				t.Errorf("seed %s: %q has %d, but its card is %+v", m.Seed, site.Name, want, u)
			}
		}
		armies := []string{"orc", "goblin", "hobgoblin", "gnoll", "bandit", "brigand", "dwarf", "nomad", "pirate", "buccaneer", "merman"}
		mustHave := heads > 0 && site.Kind == adventure.StrongholdSite || heads >= 30 && slices.Contains(armies, site.Monsters[0].ID)
		if carded > 1 || mustHave && carded == 0 {
			t.Errorf("seed %s: %s has %d cards", m.Seed, site.Name, carded)
		}
	}
	for _, party := range m.Region.Parties {
		if len(party.Monsters) < 2 || party.Monsters[0].Stats.HD == "" || party.Title == party.ID {
			t.Errorf("seed %s: the party %s lacks a name or figures", m.Seed, party.ID)
		}
	}
}
