package stock

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// mostTries is how often the dice are thrown for something that suits. A referee's tables may hold nothing that does.
const mostTries = 50

// people has roll put monsters in a room, and marks it by the worst of them. A kind that suits a room may still bring
// company that does not, and is then rolled again.
func (s stocker) people(room *adventure.Room, r table.Roller, roll func()) {
	for range mostTries {
		roll()
		if room.Dangerous || !creature.HasDeadlyCompany(r, room.Encounter) {
			return
		}
		room.Dangerous = true
		if !s.fair && !s.IsEntrance(room.ID) {
			return
		}
	}
}

// mayBeDeadly reports whether a monster from far deeper may be in a room.
func (s stocker) mayBeDeadly(room *adventure.Room) bool {
	if !s.fair {
		return !s.IsEntrance(room.ID)
	}
	aside, known := s.aside[room.ID]
	if !known {
		aside = s.isAside(room.ID)
		s.aside[room.ID] = aside
	}
	return aside
}

// isAside reports whether a party can leave a room alone and lose nothing but a hidden room behind it: it has no way to
// another level, and the way round it needs no key, mechanism or secret door.
func (s stocker) isAside(id string) bool {
	if s.isLandmark(id) {
		return false
	}
	var around []string
	for _, link := range s.Ways(id) {
		if next := routes.Beyond(link, id); !s.IsHidden(next) || len(s.Ways(next)) > 1 || s.isLandmark(next) {
			around = append(around, next)
		}
	}
	if len(around) == 0 {
		return false
	}
	reached := s.Steps(around[0], func(link *adventure.Link) bool {
		barred := link.Kind == adventure.Secret || link.Kind == adventure.Locked || link.Kind == adventure.Portcullis || link.Bar != nil
		return routes.OnLevel(link) && !barred && !link.OneWay && link.From != id && link.To != id
	})
	return !slices.ContainsFunc(around[1:], func(next string) bool { return reached[next] == 0 && next != around[0] })
}

// isLandmark reports whether the main way starts or ends in a room, or may be opened from it.
func (s stocker) isLandmark(id string) bool {
	leaves := slices.ContainsFunc(s.Ways(id), func(link *adventure.Link) bool { return link.Kind.Descends() })
	return leaves || s.controls[id] || s.IsEntrance(id) || s.Room(id).Stock == adventure.Plotted || len(routes.LooseEnds(s.Level(id), id)) > 0
}

func controlsOf(links []adventure.Link) map[string]bool {
	controls := map[string]bool{}
	for _, link := range links {
		if link.Bar != nil {
			controls[link.Bar.Control] = true
		}
	}
	return controls
}

// tame leaves a level one monster from far deeper at most.
func (s stocker) tame(r table.Roller, lots []lot) {
	met := false
	for i, l := range lots {
		if l.kind.Dangerous && met {
			lots[i] = s.lotOf(r, l.stock, s.ordinaryKind(r.Fork(), anyKind))
		}
		met = met || l.kind.Dangerous
	}
}

// evict replaces what no trade has found a fair or likely place for.
func (s stocker) evict(r table.Roller, rooms []*adventure.Room, lots []lot) {
	for i, room := range rooms {
		if s.misfit(room, lots[i]) >= absurd {
			lots[i] = s.lotOf(r, lots[i].stock, s.kindFor(r.Fork(), room))
		}
	}
}

// hasOtherDeadly reports whether another room of the level has a monster from far deeper.
func (s stocker) hasOtherDeadly(room *adventure.Room) bool {
	return slices.ContainsFunc(routes.Keyed(*s.Level(room.ID)), func(other *adventure.Room) bool {
		return other != room && other.Dangerous && other.Stock != adventure.Plotted
	})
}

// limit is none for the plain book.
func (s stocker) limit(r table.Roller) creature.Limit {
	if !s.fair {
		return creature.Limit{}
	}
	return creature.LimitFor(r, s.party, r.Where.Depth)
}

// isProof reports whether a monster must be kept from the entrances, so that what hurts it can be found first.
func (s stocker) isProof(r table.Roller, monster string) bool {
	return s.fair && creature.MeansAgainst(r, monster).MustBeFound(s.partyLevel)
}
