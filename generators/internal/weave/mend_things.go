package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// namedThings returns the names that a module's factions, people, hooks, rumours and troubles give.
func namedThings(m *adventure.Module) map[string]bool {
	named := map[string]bool{}
	for _, f := range m.Factions {
		named[f.Thing], named[f.Token] = true, true
	}
	for _, p := range m.People {
		named[p.Thing] = true
	}
	for _, hook := range m.Hooks {
		named[hook.Thing] = true
	}
	for _, rumour := range m.Rumours {
		named[rumour.Thing] = true
	}
	for _, trouble := range m.Troubles {
		named[trouble.Thing] = true
	}
	return named
}

// markRaidedThings notes which things the party has had the chance to deal with. Only the referee knows whether they
// did, so each stays. A token is a custom of its faction's, and cannot be carried off.
func (v Revision) markRaidedThings(m *adventure.Module) {
	for i, t := range m.Things {
		isToken := slices.ContainsFunc(m.Factions, func(f adventure.Faction) bool { return f.Token == t.Name })
		if v.Looted && v.Changed(t.At) && t.Text != "" && !isToken {
			m.Things[i].Raided = true
		}
	}
}

// dropUnwantedThings forgets those whose seekers the change has taken away. One that nobody named before is the
// referee's own, and one with no text is part of its entry.
func (v Revision) dropUnwantedThings(m *adventure.Module) {
	named := namedThings(m)
	m.Things = slices.DeleteFunc(m.Things, func(t adventure.Thing) bool { return t.Text != "" && v.named[t.Name] && !named[t.Name] })
}

// moveToken has a faction ask for its token in a room that it still holds.
func (w mender) moveToken(f *adventure.Faction, held []*adventure.Room) {
	if i := thingIndex(w.module, f.Token); i >= 0 && !slices.Contains(f.Rooms, w.module.Things[i].At) {
		w.module.Things[i].At = guardPost(held).ID
	}
}
