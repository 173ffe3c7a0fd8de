package change

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/gazetteer"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/hex"
)

// clearing records that the party has beaten and looted some rooms or hexes. Nobody new comes.
type clearing []string

func (ids clearing) apply(v *revision) (*adventure.Change, []Outcome, error) {
	v.Toll = weave.Toll{Looted: true, Slain: true, Vacated: true}
	changed, outcomes, err := v.eachPlace(ids, ids)
	if len(changed) == 0 {
		return nil, outcomes, err
	}
	return &adventure.Change{Mark: &adventure.Mark{Cleared: changed}}, outcomes, nil
}

const clearedAlready = "it is cleared already"

func (clearing) room(v *revision, rooms stock.Restocker, room *adventure.Room) (left string) {
	if room.State == adventure.Cleared {
		return clearedAlready
	}
	v.Rooms[room.ID] = *room
	rooms.Clear(room, v.indoors(rooms.Map, room, 0))
	room.State = adventure.Cleared
	return ""
}

func (clearing) hex(v *revision, hexes sites.Restocker, at hex.Hex) (left string) {
	h := &v.module.Region.Hexes[hexes.Index(at)]
	if h.State == adventure.Cleared {
		return clearedAlready
	}
	before := *h
	if left = hexes.Restock(at, v.outdoors(h, 0)); left != "" {
		return left
	}
	if h.Site.Encounter = (adventure.Encounter{}); h.Site.Kind == adventure.LairSite {
		h.Site.Kind = adventure.RuinSite
	}
	v.Hexes[h.ID], h.State = before, adventure.Cleared
	return ""
}

// sighting records that the party has seen some rooms or hexes.
type sighting []string

func (given sighting) apply(v *revision) (*adventure.Change, []Outcome, error) {
	ids, err := gazetteer.Of(v.module).Expand(given)
	var outcomes []Outcome
	var marked []string
	for _, id := range ids {
		if state := v.stateOf(id); *state != "" {
			outcomes = append(outcomes, Outcome{ID: id, Left: "it has been seen already"})
		} else {
			*state = adventure.Seen
			outcomes, marked = append(outcomes, Outcome{ID: id, Did: "seen"}), append(marked, id)
		}
	}
	if marked == nil {
		return nil, outcomes, err
	}
	return &adventure.Change{Mark: &adventure.Mark{Seen: marked}}, outcomes, nil
}
