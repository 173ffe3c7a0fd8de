package change

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/gazetteer"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// byPlace is a change that is made to rooms and hexes one at a time. Each method says why it leaves one alone, if it does.
type byPlace interface {
	room(v *revision, rooms stock.Restocker, room *adventure.Room) (left string)
	hex(v *revision, hexes sites.Restocker, at hex.Hex) (left string)
}

// sparing is a change that knows beforehand which rooms it will leave alone. The recipe does not record those, so they must
// not sway what happens in the rest.
type sparing interface {
	spares(v *revision, room *adventure.Room) (why string)
}

// unspared leaves out the rooms that a change will spare.
func (v *revision) unspared(ids []string, change byPlace) []string {
	s, spares := change.(sparing)
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		if _, isRoom := roomid.Parse(id); !isRoom || !spares {
			return false
		}
		_, room := v.room(id)
		return room != nil && s.spares(v, room) != ""
	})
}

// eachPlace returns the ids of those that have changed.
func (v *revision) eachPlace(given []string, change byPlace) (changed []string, outcomes []Outcome, err error) {
	m := v.module
	ids, err := gazetteer.Of(m).Expand(given)
	if err != nil {
		return nil, nil, err
	}
	if _, isReroll := change.(reroll); !isReroll { // a raid on a mapped hex is a raid on all its areas
		ids, _ = gazetteer.Of(m).Expand(v.withAreas(ids))
	}
	outcomes = make([]Outcome, len(ids))
	changing := v.unspared(ids, change)
	for i := range m.Dungeons {
		rooms := stock.NewRestocker(v.root, v.dealer, routes.Of(&m.Dungeons[i]), m, changing)
		for n, id := range ids {
			if room := rooms.Room(id); room != nil {
				outcomes[n] = Outcome{ID: id, Left: change.room(v, rooms, room)}
			}
		}
	}
	if m.Region != nil {
		hexes := sites.NewRestocker(v.r, v.dealer, m.Region)
		for n, id := range ids {
			if at, isHex := hexes.Find(id); isHex {
				outcomes[n] = Outcome{ID: id, Left: change.hex(v, hexes, at)}
			}
		}
	}
	for _, id := range ids {
		if state := v.stateOf(id); v.Changed(id) && *state == adventure.Cleared && !v.Vacated {
			*state = adventure.Seen // it may hold something again
		}
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !v.Changed(id) }), outcomes, nil
}

// indoors returns the roller for one try at a room.
func (v *revision) indoors(plan *routes.Map, room *adventure.Room, try int) table.Roller {
	return v.forParty(v.r, plan.Dungeon).At(room.ID+"/"+strconv.Itoa(try)).For(room.ID, plan.Level(room.ID).Depth)
}

// outdoors returns the roller for one try at a hex.
func (v *revision) outdoors(h *adventure.Hex, try int) table.Roller {
	return v.scripts.Outdoors(h.ID+"/"+strconv.Itoa(try), h.ID)
}

// room returns a room with its dungeon, or nil.
func (v *revision) room(id string) (*routes.Map, *adventure.Room) {
	at, _ := roomid.Parse(id)
	for i, d := range v.module.Dungeons {
		if d.ID == at.Dungeon {
			plan := routes.Of(&v.module.Dungeons[i])
			return plan, plan.Room(id)
		}
	}
	return nil, nil
}

// hex returns a hex, or nil.
func (v *revision) hex(id string) *adventure.Hex { return v.module.Region.Hex(id) }

// stateOf is for an id that the module has.
func (v *revision) stateOf(id string) *adventure.State {
	if _, room := v.room(id); room != nil {
		return &room.State
	}
	return &v.hex(id).State
}

// onePlace spells out an id as it was typed.
func (v *revision) onePlace(given string) (string, error) {
	ids, err := gazetteer.Of(v.module).Expand([]string{given})
	if err == nil && len(ids) > 1 {
		err = fmt.Errorf("name one room or hex, not %s", given)
	}
	return append(ids, "")[0], err
}
