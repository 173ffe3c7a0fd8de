package adventure

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/internal/suggest"
)

// things checks that whatever is named is in Things, and that the book has an entry in which to print each.
func (v *validator) things() {
	var names []string
	for _, thing := range v.Things {
		names = append(names, thing.Name)
		where := fmt.Sprintf("thing %q", thing.Name)
		if thing.Name == "" {
			v.fail("things", errors.New("one has no name"))
		}
		v.place(where, cmp.Or(thing.At, missing))
		if h := v.hexes[thing.At]; h != nil && !v.hasEntry(h) {
			v.fail(where, fmt.Errorf("hex %s has no site, cache or person, and so no entry to print it in", h.ID))
		}
		if room := v.rooms[thing.At]; room != nil && room.Stock == Junction {
			v.fail(where, fmt.Errorf("%s is a junction, and so has no entry to print it in", room.ID))
		}
	}
	v.text("things", reflect.ValueOf(v.Things))
	named := func(where, name string) {
		if name != "" && !slices.Contains(names, name) {
			v.fail(where, suggest.Unknown("thing", name, names))
		}
	}
	for _, faction := range v.Factions {
		named("faction "+faction.Name, faction.Thing)
		named("faction "+faction.Name, faction.Token)
	}
	for _, person := range v.People {
		named("person "+person.Name, person.Thing)
	}
	for _, hook := range v.Hooks {
		named("the hook about "+hook.About, hook.Thing)
	}
	for _, rumour := range v.Rumours {
		named("the rumour about "+rumour.About, rumour.Thing)
	}
	for _, trouble := range v.Troubles {
		named("the trouble of "+trouble.At, trouble.Thing)
	}
}

func (v *validator) hasEntry(h *Hex) bool {
	return h.Site != nil ||
		slices.ContainsFunc(v.Caches, func(cache Cache) bool { return cache.At == h.ID }) ||
		slices.ContainsFunc(v.People, func(person Person) bool { return person.At == h.ID })
}
