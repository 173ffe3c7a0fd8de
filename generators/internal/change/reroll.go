package change

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/internal/hex"
)

// reroll gives some rooms or hexes other contents, as if the dice had fallen otherwise.
type reroll []string

// mostTries is how often the dice are thrown in the hope of something new.
const mostTries = 200

const (
	setPiece  = "it is a set piece"
	onlyThing = "its tables give nothing else"
)

func (ids reroll) apply(v *revision) (*adventure.Change, []Outcome, error) {
	changed, outcomes, err := v.eachPlace(ids, ids)
	if len(changed) == 0 {
		return nil, outcomes, err
	}
	return &adventure.Change{Reroll: changed}, outcomes, nil
}

func (reroll) spares(v *revision, room *adventure.Room) (why string) {
	if v.holdsLord(room) {
		return "it holds the lord of the place; restock it once the party has won there"
	}
	if room.Stock == adventure.Placed {
		return setPiece
	}
	if room.Stock == adventure.Plotted {
		return "it carries the plot; restock it once the party has won there"
	}
	if v.module.ArtifactAt(room.ID) != nil {
		return "an artifact lies there; restock it once the party has won there"
	}
	return ""
}

func (ids reroll) room(v *revision, rooms stock.Restocker, room *adventure.Room) (left string) {
	if left = ids.spares(v, room); left != "" {
		return left
	}
	before := *room
	for try := range mostTries {
		r := v.indoors(rooms.Map, room, try)
		rooms.Reroll(room, r)
		v.scripts.Room(rooms.Map, room, r.At("hooks"))
		if roomGist(room) != roomGist(&before) || r.Err() != nil {
			v.Rooms[room.ID] = before
			return ""
		}
	}
	*room = before
	return onlyThing
}

func (reroll) hex(v *revision, hexes sites.Restocker, at hex.Hex) (left string) {
	h := &v.module.Region.Hexes[hexes.Index(at)]
	if mapped := v.mappedAs(h.ID); mapped != "" {
		return mapped
	}
	if _, placed := v.module.Recipe.Place[h.ID]; placed && !wasRestocked(v.module.Recipe, h.ID) {
		return setPiece
	}
	before := *h
	if v.module.ArtifactAt(h.ID) != nil {
		v.Hexes[h.ID] = before
		v.artifacts().Reroll(h)
		return ""
	}
	settled := before.Site != nil && before.Site.Kind.IsSettled()
	for try := range mostTries {
		r := v.outdoors(h, try)
		if left = hexes.Reroll(at, r); left != "" {
			return left
		}
		v.scripts.Site(h, r.At("hooks"))
		if settled || hexGist(h) != hexGist(&before) || r.Err() != nil {
			v.Hexes[h.ID] = before
			return ""
		}
		*h = before
	}
	return onlyThing
}

func wasRestocked(r adventure.Recipe, id string) bool {
	return slices.ContainsFunc(r.Changes, func(c adventure.Change) bool { return slices.Contains(c.Restock, id) })
}

// gist is what makes one place's contents unlike another's to a referee.
type gist struct {
	kind, monster string
	treasure      bool
}

func gistOf(kind string, e adventure.Encounter, h *adventure.Hoard) gist {
	g := gist{kind: kind, treasure: h != nil}
	if len(e.Monsters) > 0 {
		g.monster = e.Monsters[0].ID
	}
	return g
}

func roomGist(room *adventure.Room) gist {
	if room.Trap != nil {
		return gistOf(room.Trap.Kind, room.Encounter, room.Hoard)
	}
	return gistOf("", room.Encounter, room.Hoard)
}

func hexGist(h *adventure.Hex) gist {
	if h.Site == nil {
		return gist{}
	}
	return gistOf(string(h.Site.Kind), h.Site.Encounter, h.Site.Hoard)
}
