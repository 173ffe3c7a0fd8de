package mechanism

import (
	"iter"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/suggest"
)

// joint is how the rooms of a kind of mechanism lie to each other. docs/table-prose.md describes each.
type joint string

const (
	apart    joint = "apart"
	nextDoor joint = "next-door"
	secret   joint = "secret"
	gate     joint = "gate"
	backGate joint = "back-gate"
)

// UnmarshalText reads a joint's name.
func (j *joint) UnmarshalText(text []byte) error {
	*j = joint(text)
	if all := []joint{apart, nextDoor, secret, gate, backGate}; !slices.Contains(all, *j) {
		return suggest.Unknown("way to join rooms", *j, all)
	}
	return nil
}

func (j joint) bars() bool { return j == gate || j == backGate }

// These are counted in links.
const (
	nearest     = 2 // so that a mechanism's ends are not in sight of each other
	farthest    = 5 // so that players still remember the one when they find the other
	leastDetour = 4 // of the way round, for a short cut to be worth having
)

// site is where a mechanism could go.
type site struct {
	rooms []*adventure.Room // one for each part
	way   *adventure.Link   // out of the last, if the mechanism bars or reveals one
	to    *adventure.Room   // what a barred way leads to
	only  bool              // there is no way round it but by secret doors
}

func (s site) last() *adventure.Room { return s.rooms[len(s.rooms)-1] }

// sites offers places for a mechanism of so many parts among some rooms, in their order.
func (b builder) sites(joins joint, parts int, rooms []*adventure.Room) iter.Seq[site] {
	return func(yield func(site) bool) {
		for _, last := range rooms {
			for _, s := range b.endingIn(last, joins) {
				controls := b.controls(s, joins, rooms)
				for i := 0; i+parts-1 <= len(controls); i++ {
					s.rooms = append(slices.Clone(controls[i:i+parts-1]), last)
					if !yield(s) {
						return
					}
				}
			}
		}
	}
}

// endingIn returns the sites that could end in a room, as yet with no other.
func (b builder) endingIn(last *adventure.Room, joins joint) (sites []site) {
	if joins == apart || joins == nextDoor {
		return []site{{rooms: []*adventure.Room{last}}}
	}
	for _, way := range b.Ways(last.ID) {
		s := site{rooms: []*adventure.Room{last}, way: way}
		switch {
		case !b.isAloneOnItsSide(way, last):
		case joins == secret && way.Kind == adventure.Secret && !b.IsHidden(last.ID):
			sites = append(sites, s)
		case joins.bars() && b.canBar(way, last):
			s.to, s.only = b.gain(way, last)
			if s.to != nil {
				sites = append(sites, s)
			}
		}
	}
	return sites
}

// controls returns the rooms from which a site could be worked. Each can be walked to from its last room with no key,
// secret or other mechanism. So a bar only ever delays a party: it cannot strand one, nor shut away a key.
func (b builder) controls(s site, joins joint, rooms []*adventure.Room) []*adventure.Room {
	steps := b.Steps(s.last().ID, func(link *adventure.Link) bool { return link != s.way && isWalkable(link) })
	return routes.Where(rooms, func(room *adventure.Room) bool {
		switch away := steps[room.ID]; joins {
		case nextDoor:
			return away > 0 && away <= nearest && slices.Contains(b.NextDoor(s.last().ID), room)
		case backGate:
			return away >= leastDetour && room.ID == routes.Beyond(s.way, s.last().ID)
		case gate:
			return away >= nearest && away <= farthest && room != s.to && (steps[s.to.ID] == 0 || 2*away <= steps[s.to.ID])
		default:
			return away >= nearest && away <= farthest && (s.way == nil || room.ID != routes.Beyond(s.way, s.last().ID))
		}
	})
}

func isPlain(link *adventure.Link) bool { return link.Kind != adventure.Secret }

func isWalkable(link *adventure.Link) bool {
	return routes.OnLevel(link) && link.From != adventure.Outside && !link.OneWay && link.Bar == nil &&
		link.Kind != adventure.Locked && link.Kind != adventure.Secret
}

// isAloneOnItsSide is so if text can name a way by its direction.
func (b builder) isAloneOnItsSide(way *adventure.Link, room *adventure.Room) bool {
	_, side := routes.End(way, room.ID)
	return side != 0 && !slices.ContainsFunc(b.Ways(room.ID), func(other *adventure.Link) bool {
		_, its := routes.End(other, room.ID)
		return other != way && its == side
	})
}

// canBar keeps to ways that were dug, whose doors are at the room's end or within sight of it.
func (b builder) canBar(way *adventure.Link, room *adventure.Room) bool {
	inSight := way.To == room.ID || len(way.Cells) <= 3 || b.Level(room.ID).Style == adventure.Caves
	return isWalkable(way) && inSight && !b.Level(room.ID).Imported && !b.taken[routes.Beyond(way, room.ID)]
}

// gain returns the room that makes a way worth opening, if a party comes to this side of it first: one that is a long
// walk round, or the first of several that no other way leads to.
func (b builder) gain(way *adventure.Link, before *adventure.Room) (to *adventure.Room, only bool) {
	round := func(link *adventure.Link) bool { return link != way && isPlain(link) }
	behind := routes.Beyond(way, before.ID)
	if b.fromOutside[before.ID] == 0 || b.fromOutside[behind] < b.fromOutside[before.ID] {
		return nil, false
	}
	only = !b.isReachedWithin(behind, b.fromOutside[before.ID], round)
	unbarred := func(link *adventure.Link) bool { return round(link) && link.Bar == nil }
	if !only && b.Distance(before.ID, behind, unbarred) == 0 { // two gates would each be the way round the other
		return nil, false
	}
	beyond := b.Steps(behind, func(link *adventure.Link) bool { return round(link) && routes.OnLevel(link) })
	rooms := routes.Where(routes.Keyed(*b.Level(behind)), func(room *adventure.Room) bool { return room.ID == behind || beyond[room.ID] > 0 })
	if len(rooms) < 2 {
		return nil, false
	}
	to = slices.MinFunc(rooms, func(x, y *adventure.Room) int { return beyond[x.ID] - beyond[y.ID] })
	if !only && b.Distance(before.ID, to.ID, round) < leastDetour+beyond[to.ID] {
		return nil, false
	}
	return to, only
}

// isReachedWithin reports whether passable links lead to an area from any that is within some links of the outside.
func (b builder) isReachedWithin(id string, links int, passable func(*adventure.Link) bool) bool {
	for area := range b.Approaches(id, passable) {
		if away, reached := b.fromOutside[area]; reached && away <= links {
			return true
		}
	}
	return false
}
