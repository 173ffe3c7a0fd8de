package change

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/gazetteer"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// byPlace is a change that is made to rooms and hexes one at a time. Each method says why it leaves one alone, if it does.
type byPlace interface {
	room(v *revision, rooms stock.Restocker, room *adventure.Room) (left string)
	hex(v *revision, hexes sites.Restocker, at hex.Hex) (left string)
}

// eachPlace returns the ids of those that have changed.
func (v *revision) eachPlace(given []string, change byPlace) (changed []string, outcomes []Outcome, err error) {
	m := v.module
	ids, err := gazetteer.Of(m).Expand(given)
	if err != nil {
		return nil, nil, err
	}
	outcomes = make([]Outcome, len(ids))
	for i := range m.Dungeons {
		rooms := stock.NewRestocker(v.root, v.dealer, routes.Of(&m.Dungeons[i]), m, ids)
		for n, id := range ids {
			if room := rooms.Room(id); room != nil {
				outcomes[n] = Outcome{id, change.room(v, rooms, room)}
			}
		}
	}
	if m.Region != nil {
		hexes := sites.NewRestocker(v.r, v.dealer, m.Region)
		for n, id := range ids {
			if at, isHex := hex.Parse(id); isHex {
				outcomes[n] = Outcome{id, change.hex(v, hexes, at)}
			}
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !v.Changed(id) }), outcomes, nil
}

// indoors returns the roller for one try at a room.
func (v *revision) indoors(plan *routes.Map, room *adventure.Room, try int) table.Roller {
	return v.r.At(room.ID+"/"+strconv.Itoa(try)).For(room.ID, plan.Level(room.ID).Depth)
}

// outdoors returns the roller for one try at a hex.
func (v *revision) outdoors(h *adventure.Hex, try int) table.Roller {
	return v.scripts.Outdoors(h.ID+"/"+strconv.Itoa(try), h.ID)
}
