package chapters

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// underHer returns a place's encounter with its chief in the feminine, if a woman leads there and stands alone in her group.
func (e editor) underHer(at string, met adventure.Encounter, leads func(adventure.Person) bool) adventure.Encounter {
	isShe := func(p adventure.Person) bool { return leads(p) && p.Gender == adventure.Female }
	if len(met.Monsters) == 0 || !slices.ContainsFunc(e.people[at], isShe) {
		return met
	}
	met.Monsters = slices.Clone(met.Monsters)
	chief := &met.Monsters[0]
	if i := slices.IndexFunc(met.Monsters, func(g adventure.Group) bool { return g.Leads }); i >= 0 && !isHex(at) {
		chief = &met.Monsters[i]
	}
	if chief.Count == 1 {
		chief.Article, chief.Name = e.Feminine(chief.Article, chief.Name)
	}
	return met
}

// inRoom is a room's encounter, as it is printed.
func (e editor) inRoom(room *adventure.Room) adventure.Encounter {
	return e.underHer(room.ID, room.Encounter, func(p adventure.Person) bool { return p.Faction != "" })
}

// atSite is a site's encounter, as it is printed.
func (e editor) atSite(h *adventure.Hex) adventure.Encounter {
	return e.underHer(h.ID, h.Site.Encounter, func(p adventure.Person) bool { return h.Site.Kind == adventure.StrongholdSite && p.Plot == "" })
}
