package generators

import (
	"fmt"
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/gazetteer"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// placeRooms lays the referee's set pieces over what the dice and the hooks have done, so that no other room differs.
func placeRooms(root table.Roller, scripts script.Runner, plan *routes.Map, pieces map[string]adventure.SetPiece) error {
	for _, room := range routes.Keyed(plan.Levels...) {
		piece, placed := pieces[room.ID]
		if !placed {
			continue
		}
		r, rolled := root.At("room/"+room.ID+"/place").For(room.ID, plan.Level(room.ID).Depth), room.Hoard
		if err := stock.Place(r, plan, room, piece); err != nil {
			return yamlfile.Wrong(fmt.Errorf("place %s: %w", room.ID, err), "place", room.ID)
		}
		if room.Hoard != nil && room.Hoard != rolled && room.Hoard.Type != "" {
			scripts.PlacedHoard(r.At("hooks"), room.Hoard)
		}
	}
	return nil
}

// checkPlaces refuses a set piece for a room or hex that the module does not have.
func checkPlaces(m *adventure.Module) error {
	if len(m.Recipe.Place) == 0 {
		return nil
	}
	places := gazetteer.Of(m)
	for _, id := range slices.Sorted(maps.Keys(m.Recipe.Place)) {
		if err := places.Check(id); err != nil {
			return yamlfile.Wrong(fmt.Errorf("place: %w", err), "place", id)
		}
	}
	return nil
}
