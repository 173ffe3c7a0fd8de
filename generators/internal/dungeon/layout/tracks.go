package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
)

// A track has up to so many branches, each through up to so many rooms.
const mostBranches, longestBranch = 4, 3

// tracklayer runs rails, or the like, out from a structure.
type tracklayer struct {
	*routes.Map
	roll   *dice.Stream
	kind   adventure.WorkKind
	closed map[string]bool // rooms that it has reached, or may not
}

// LayTrack runs a structure's track on through the rooms around it. The doors must be hung, for it gives away no
// secret one. It keeps out of the best room for a finale, and reports whether any left the structure.
func LayTrack(roll *dice.Stream, m *routes.Map, start *adventure.Room, kind adventure.WorkKind) bool {
	t := tracklayer{Map: m, roll: roll, kind: kind, closed: map[string]bool{start.ID: true, Finales(m)[0].ID: true}}
	branches := 0
	for _, link := range dice.Shuffled(roll, m.Ways(start.ID)) {
		if branches < mostBranches && t.follow(start, link, longestBranch) {
			branches++
		}
	}
	return branches > 0
}

// follow lays the track out of a room by one way, and on for so many rooms. It reports whether it could.
func (t tracklayer) follow(from *adventure.Room, link *adventure.Link, rooms int) bool {
	if !routes.OnLevel(link) || link.Kind == adventure.Secret {
		return false
	}
	next := t.Room(routes.Beyond(link, from.ID))
	door, side := threshold(link, from.ID)
	spur, entry := t.spur(from, door, side.Turn(2)), t.entry(next, link)
	if t.closed[next.ID] || spur == nil || entry == nil {
		return false
	}
	t.closed[next.ID], link.Track = true, t.kind
	t.lay(from, spur)
	t.lay(next, entry)
	if next.Stock != adventure.Junction {
		rooms--
	}
	for _, onward := range dice.Shuffled(t.roll, t.Ways(next.ID)) {
		if rooms > 0 && onward != link && t.follow(next, onward, rooms) && next.Stock != adventure.Junction {
			break
		}
	}
	return true
}

// threshold returns the square of a room that a way opens on, and the wall that it is in.
func threshold(link *adventure.Link, room string) (cell, direction) {
	end, side := routes.End(link, room)
	return end.Step(side, -1), side
}

// entry is the first of the track in a room: two squares, or one in a junction.
func (t tracklayer) entry(room *adventure.Room, link *adventure.Link) []cell {
	door, side := threshold(link, room.ID)
	if room.Stock == adventure.Junction {
		return []cell{door}
	}
	open, inner := t.open(room), door.Step(side, -1)
	if len(room.Cells) < 12 || !open.Has(door) || !open.Has(inner) {
		return nil
	}
	return []cell{door, inner}
}

// open returns the squares of a room that a track may be laid on.
func (t tracklayer) open(room *adventure.Room) grid.Patch {
	return grid.NewPatch(grid.Around(room.Cells...), NewFurnisher(t.Level(room.ID), room, t.Ways(room.ID)).bare()...)
}

// spur returns the squares from a door to the room's track, with at most one bend. It is empty if the track is at the
// door already, and nil if there is no such way.
func (t tracklayer) spur(room *adventure.Room, door cell, inward direction) []cell {
	if room.Structure != "" {
		if spur := t.straightSpur(room, door, inward); spur != nil || room.Shape != adventure.Cave {
			return spur
		}
	}
	track, open := t.trackIn(room), t.open(room)
	touches := func(c cell) bool { return len(track.Walls(c)) < 4 }
	if track[door] {
		return []cell{}
	}
	var best, straight []cell
	for c := door; open.Has(c); c = c.Step(inward, 1) {
		if straight = append(straight, c); touches(c) {
			return onlyOneJoint(straight, track)
		}
		for _, turn := range []int{-1, 1} {
			bent := slices.Clone(straight)
			for next := c.Step(inward.Turn(turn), 1); open.Has(next) && !touches(bent[len(bent)-1]); next = next.Step(inward.Turn(turn), 1) {
				bent = append(bent, next)
			}
			if touches(bent[len(bent)-1]) && (best == nil || len(bent) <= len(best)) {
				best = bent
			}
		}
	}
	return onlyOneJoint(best, track)
}

// straightSpur is spur for a structure, which keeps its lines clean. A channel may end in its water, and a carpet may
// cross its marble.
func (t tracklayer) straightSpur(room *adventure.Room, door cell, inward direction) []cell {
	track, open, water := t.trackIn(room), t.open(room), grid.NewSet()
	for _, work := range room.Works {
		if work.Kind == adventure.DeepWater && t.kind == "channel" {
			water.Add(work.Cells...)
		} else if work.Kind == "chequer" {
			open.Add(work.Cells...)
		}
	}
	spur := []cell{}
	for c := door; !track[c] && !water[c]; c = c.Step(inward, 1) {
		isFurnished := slices.ContainsFunc(room.Furniture, func(piece adventure.Furnishing) bool { return piece.At == c })
		if !open.Has(c) || isFurnished || track[c.Step(inward.Turn(1), 1)] || track[c.Step(inward.Turn(-1), 1)] {
			return nil
		}
		spur = append(spur, c)
	}
	return spur
}

func (t tracklayer) trackIn(room *adventure.Room) grid.Set {
	if i := t.indexIn(room); i >= 0 {
		return grid.NewSet(room.Works[i].Cells...)
	}
	return grid.NewSet()
}

// onlyOneJoint refuses a spur that would meet the track on two sides, and so be drawn as a knot.
func onlyOneJoint(spur []cell, track grid.Set) []cell {
	if spur == nil || len(track.Walls(spur[len(spur)-1])) != 3 {
		return nil
	}
	return spur
}

func (t tracklayer) indexIn(room *adventure.Room) int {
	return slices.IndexFunc(room.Works, func(w adventure.Work) bool { return w.Kind == t.kind })
}

func (t tracklayer) lay(room *adventure.Room, cells []cell) {
	if len(cells) == 0 {
		return
	}
	if t.indexIn(room) < 0 {
		room.Works = append(room.Works, adventure.Work{Kind: t.kind})
	}
	work := &room.Works[t.indexIn(room)]
	work.Cells = append(work.Cells, cells...)
}
