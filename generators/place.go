package generators

import (
	"fmt"
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// placeRooms lays the referee's set pieces over what the dice and the hooks have done, so that no other room differs.
func placeRooms(root table.Roller, script scripting, plan *routes.Map, pieces map[string]adventure.SetPiece) error {
	for _, room := range routes.Keyed(plan.Levels...) {
		piece, placed := pieces[room.ID]
		if !placed {
			continue
		}
		r, rolled := root.At("room/"+room.ID+"/place").For(room.ID, plan.Level(room.ID).Depth), room.Hoard
		if err := dungeon.Place(r, plan, room, piece); err != nil {
			return yamlfile.Wrong(fmt.Errorf("place %s: %w", room.ID, err), "place", room.ID)
		}
		if !script.idle() && room.Hoard != nil && room.Hoard != rolled && room.Hoard.Type != "" {
			script.hoard(r.At("hooks"), room.Hoard)
		}
	}
	return nil
}

// checkPlaces refuses a set piece for a room or hex that the module does not have.
func checkPlaces(m *adventure.Module) error {
	if len(m.Recipe.Place) == 0 {
		return nil
	}
	places := gazetteerOf(m)
	for _, id := range slices.Sorted(maps.Keys(m.Recipe.Place)) {
		if _, _, err := places.find(id); err != nil {
			return yamlfile.Wrong(fmt.Errorf("place: %w", err), "place", id)
		}
	}
	return nil
}
