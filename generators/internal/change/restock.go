package change

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/hex"
)

// restock leaves some rooms or hexes as they are some weeks after the party has cleared them.
type restock []string

func (ids restock) apply(v *revision) (*adventure.Change, []Outcome, error) {
	v.Toll = weave.Toll{Looted: true, Slain: true}
	changed, outcomes, err := v.eachPlace(ids, ids)
	if len(changed) == 0 {
		return nil, outcomes, err
	}
	return &adventure.Change{Restock: changed}, outcomes, nil
}

func (restock) room(v *revision, rooms stock.Restocker, room *adventure.Room) (left string) {
	v.Rooms[room.ID] = *room
	r := v.indoors(rooms.Map, room, 0)
	rooms.Restock(room, r)
	v.scripts.Room(rooms.Map, room, r.At("hooks"))
	return ""
}

func (restock) hex(v *revision, hexes sites.Restocker, at hex.Hex) (left string) {
	h := &v.module.Region.Hexes[hexes.Index(at)]
	before, r := *h, v.outdoors(h, 0)
	if left = hexes.Restock(at, r); left != "" {
		return left
	}
	v.scripts.Site(h, r.At("hooks"))
	v.Hexes[h.ID] = before
	return ""
}
