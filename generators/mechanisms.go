package generators

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/mechanism"
	"github.com/delvepress/delvepress/internal/routes"
)

// contrive lays the mechanisms, of which the plain book has none.
func (d *draft) contrive() error {
	spokenFor := d.roomsSpokenFor()
	for i := range d.Dungeons {
		if !adventure.OrderOf(d.Recipe, &d.Dungeons[i]).IsPlain() {
			d.Mechanisms = append(d.Mechanisms, mechanism.Lay(d.root, routes.Of(&d.Dungeons[i]), spokenFor)...)
		}
	}
	return nil
}

// roomsSpokenFor returns those that the referee has described in a set piece, or named on their own map.
func (d *draft) roomsSpokenFor() []string {
	pieces := d.Recipe.Place
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(pieces)), func(id string) bool { return pieces[id].Description == "" })
	if d.g.level == nil {
		return ids
	}
	for _, room := range routes.Keyed(d.g.level.Dungeon().Levels...) {
		if room.Name != "" || room.Note != "" {
			ids = append(ids, room.ID)
		}
	}
	return ids
}
