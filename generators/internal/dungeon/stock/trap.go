package stock

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// oddities starts the names of the tables of specials.
const oddities = "special-"

// variant is one trick or trap of a kind. docs/table-prose.md describes its fields.
type variant struct {
	Name, Clue, Trigger, Effect string
	Leads                       string
	Built, Treasure             bool
}

func (v variant) Tags() table.Tags {
	tags := table.Tags{}.NeedingIf(v.Built, "built").NeedingIf(v.Treasure, "treasure")
	return tags.NeedingIf(v.Leads == "below", "level-below").NeedingIf(v.Leads != "" && v.Leads != "below", "other-rooms")
}

// wayKinds are the ways out of a room that a variant may need, and then speaks of.
func wayKinds() []string { return []string{"door", "passage", "stairs", "slope", "shaft", "chute"} }

// trapFacts adds to a room's facts what a trap there has to work with.
func (s stocker) trapFacts(room *adventure.Room, guardsTreasure bool) *table.Facts {
	f := facts.OfRoom(s.Map, room)
	f.Note("treasure", guardsTreasure)
	f.Note("other-rooms", len(s.destinations(room, "level")) > 0)
	f.Note("level-below", len(s.destinations(room, "below")) > 0)
	for _, kind := range wayKinds() {
		f.Note(kind, s.wayFor(room, kind) != nil)
	}
	return f
}

// trap rolls a kind of trap by the book, which may have a table apart for those that guard treasure.
func (s stocker) trap(room *adventure.Room, r table.Roller, guardsTreasure bool) *adventure.Trap {
	kinds := "trap-kind"
	if guardsTreasure && r.Has("treasure-trap-kind") {
		kinds = "treasure-trap-kind"
	}
	kind := r.ID(kinds)
	if substitute := r.Table("trap-on-treasure").Entry(kind); guardsTreasure && substitute != nil {
		kind = substitute.Text()
	}
	return s.contrivance(room, r, "trap-", kind, guardsTreasure)
}

// contrivance deals a variant of a kind of trap or special that the room, as it is drawn, can hold.
func (s stocker) contrivance(room *adventure.Room, r table.Roller, prefix, kind string, guardsTreasure bool) *adventure.Trap {
	level := s.Level(room.ID)
	known := s.trapFacts(room, guardsTreasure)
	card, found := table.Deal[variant](s.dealer, known, prefix+kind, nil)
	oddity := found && prefix == oddities
	if !found { // a teleporter in a dungeon of one room, say
		kind = table.Lookup[string](r, "dungeon-rules", "plainest-trap")
		card, found = table.Deal[variant](s.dealer, known, "trap-"+kind, nil)
	}
	if !found {
		r.Fail(fmt.Errorf("trap-%s has no row that suits room %s; add one that needs nothing", kind, room.ID))
	}
	v, need := card.Row, known.Meeting(card.Tags, wayKinds())
	harm := facts.HarmAt(r, level.Depth)
	values := table.Values{"light": harm.Light, "heavy": harm.Heavy, "fall": harm.Fall, "pit": r.Fill("${"+strconv.Itoa(harm.Pit)+" ft}", nil)}
	free := s.clearCells(room)
	trap := &adventure.Trap{Kind: kind, At: free[0], Oddity: oddity}
	if to := dice.Pick(r.Stream, s.destinations(room, v.Leads)); to != nil {
		trap.To, values["to"] = to.ID, roomid.Ref(to.ID)
	}
	if way := s.wayFor(room, need); way != nil {
		end, side := routes.End(way, room.ID)
		if before := end.Step(side, -1); before != room.Label && slices.Contains(free, before) {
			trap.At = before
		}
		values["way"] = s.nameWay(r, need, side)
	}
	trap.Name, trap.Clue, trap.Trigger, trap.Effect = r.Fill(v.Name, values), r.Fill(v.Clue, values), r.Fill(v.Trigger, values), r.Fill(v.Effect, values)
	return trap
}

// clearCells returns where a trap may be drawn, best first. The last resort is under the room's number.
func (s stocker) clearCells(room *adventure.Room) []adventure.Cell {
	free := layout.NewFurnisher(s.Level(room.ID), room, s.Ways(room.ID)).Clear()
	return append(slices.DeleteFunc(free, func(c adventure.Cell) bool { return c == room.Label }), room.Label)
}

// wayFor returns the room's own link that a variant needs, or nil. It must be the only one on its side, so that the
// text can name it by direction.
func (s stocker) wayFor(room *adventure.Room, need string) *adventure.Link {
	sideOf := func(link *adventure.Link) adventure.Direction {
		_, side := routes.End(link, room.ID)
		return side
	}
	for _, link := range s.Ways(room.ID) {
		alone := !slices.ContainsFunc(s.Ways(room.ID), func(other *adventure.Link) bool { return other != link && sideOf(other) == sideOf(link) })
		atHand := link.To == room.ID || len(link.Cells) == 1
		switch {
		case link.Bar != nil: // it is a mechanism's
		case need == string(link.Kind) && link.Kind.Descends(),
			need == "door" && link.Kind == adventure.Door && atHand && alone,
			need == "passage" && link.Kind == adventure.Open && len(link.Cells) > 1 && alone:
			return link
		}
	}
	return nil
}

func (s stocker) nameWay(r table.Roller, need string, side adventure.Direction) string {
	values := table.Values{}
	if side != 0 {
		values["side"] = r.Line("directions", side.String(), nil)
	}
	return r.Line("ways", need, values)
}

// destinations returns the rooms that a trap may send its victims to: none from which the way back needs a key or a secret door.
func (s stocker) destinations(room *adventure.Room, leads string) []*adventure.Room {
	index := s.LevelIndex(room.ID)
	if leads == "below" {
		index++
	}
	if leads == "" || index == len(s.Levels) {
		return nil
	}
	back := s.WayBack(room.ID)
	return routes.Where(routes.Keyed(s.Levels[index]), func(other *adventure.Room) bool { return back[other.ID] > 0 })
}
