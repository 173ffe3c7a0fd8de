package stock

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// staple is something that an evening's play should not be without, named by the stock that supplies it.
type staple = adventure.Stock

func staples() []staple { return []staple{adventure.Monsters, adventure.Trapped, adventure.Special} }

// least returns how many of a staple the dungeon must have. It is none if the dice have rooms enough to be trusted, or if
// the table of contents is the referee's.
func (s stocker) least(want staple) int {
	rule := func(key string) int { return table.Lookup[int](s.root, "fair-danger", key) }
	large := slices.ContainsFunc(s.Levels, func(level adventure.Level) bool { return len(routes.Keyed(level)) >= rule("large-level") })
	own := slices.ContainsFunc(s.root.Table("room-contents").Rows, func(row *table.Row) bool { return row.Own })
	switch {
	case !s.fair || large || own || len(s.rooms) < rule("small-from") || !slices.Contains(staples(), want):
		return 0
	case want == adventure.Monsters:
		return rule("fights")
	}
	return 1
}

// staple returns what a lot supplies, or else Empty.
func (l lot) staple(r table.Roller) staple {
	switch {
	case l.hasMonsters() && !l.kind.Dangerous && l.kind.IsFoe(r):
		return adventure.Monsters
	case l.stock == adventure.Trapped || l.stock == adventure.TrapTreasure:
		return adventure.Trapped
	case l.stock == adventure.Special:
		return adventure.Special
	}
	return adventure.Empty
}

func stapleIn(r table.Roller, room *adventure.Room) staple {
	switch {
	case room.Stock == adventure.Plotted:
	case creature.IsFight(r, room.Encounter):
		return adventure.Monsters
	case menace.HasTrap(room):
		return adventure.Trapped
	case menace.HasOddity(room):
		return adventure.Special
	}
	return adventure.Empty
}

// supply makes up the staples that a small dungeon's dice left out, in the rooms that lose least by it.
func (s stocker) supply(r table.Roller, floors []floor) {
	type place struct {
		room *adventure.Room
		lot  *lot
	}
	var places []place
	count := map[staple]int{}
	for _, f := range floors {
		for i, room := range f.rooms {
			places = append(places, place{room, &f.lots[i]})
			count[f.lots[i].staple(r)]++
		}
	}
	for _, want := range staples() {
		for range s.least(want) - count[want] {
			spare := slices.DeleteFunc(dice.Shuffled(r.Stream, places), func(p place) bool {
				has := p.lot.staple(r)
				return has != adventure.Empty && count[has] <= s.least(has)
			})
			if len(spare) == 0 {
				return
			}
			p := slices.MinFunc(spare, func(a, b place) int { return s.worth(a.room, *a.lot) - s.worth(b.room, *b.lot) })
			count[p.lot.staple(r)]--
			*p.lot = s.stapleLot(r.Fork().For(p.room.ID, s.Level(p.room.ID).Depth), p.room, want)
			count[want]++
		}
	}
}

// worth ranks what is lost by giving a room over to a staple, which might never be found in a hidden one.
func (s stocker) worth(room *adventure.Room, l lot) int {
	switch {
	case s.IsHidden(room.ID):
		return 3
	case l.stock != adventure.Empty:
		return 2
	case s.IsEntrance(room.ID):
		return 1
	}
	return 0
}

func (s stocker) stapleLot(r table.Roller, room *adventure.Room, want staple) lot {
	if want != adventure.Monsters {
		return lot{stock: want}
	}
	suits := func(kind creature.Kind) bool { return kind.IsFoe(r) && s.misfit(room, s.lotOf(r, want, kind)) == 0 }
	kind := s.ordinaryKind(r, suits)
	if !suits(kind) { // a foe in too small a room is better than none
		kind = s.kindFor(r, room)
	}
	return s.lotOf(r, want, kind)
}

// oddity deals one, or a plain trap if none of the kind rolled suits the room. A small dungeon rolls again.
func (s stocker) oddity(room *adventure.Room, r table.Roller) *adventure.Trap {
	trap := s.contrivance(room, r, oddities, r.ID("special-kind"), false)
	for tries := 0; !trap.Oddity && s.least(adventure.Special) > 0 && tries < mostTries; tries++ {
		trap = s.contrivance(room, r, oddities, r.ID("special-kind"), false)
	}
	return trap
}
