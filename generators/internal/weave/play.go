package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// HideKey puts the key to a door that has just been locked in one of some rooms.
func HideKey(r table.Roller, dealer *table.Dealer, m *adventure.Module, plan *routes.Map, door *adventure.Link, rooms []*adventure.Room) {
	if unvisited := routes.Where(rooms, func(room *adventure.Room) bool { return room.State == "" }); len(unvisited) > 0 {
		rooms = unvisited
	}
	newWeaver(dealer, m, plan).hideKey(r, door, rooms)
}

// Succeed gives a settled place another ruler in the place of one who has died, and returns the heir's name. It returns
// nothing if the name is no ruler's.
func Succeed(r table.Roller, dealer *table.Dealer, m *adventure.Module, name string) string {
	i := slices.IndexFunc(m.People, func(p adventure.Person) bool { return p.Name == name })
	if i < 0 || m.Region == nil {
		return ""
	}
	w := newRegionWeaver(dealer, m)
	seat, found := w.placeAt(m.People[i].At)
	if !found || !seat.Kind.IsSettled() || slices.IndexFunc(m.People, func(p adventure.Person) bool { return p.At == seat.String() && p.Plot == "" }) != i {
		return ""
	}
	m.People[i] = w.ruler(r, seat)
	return m.People[i].Name
}
