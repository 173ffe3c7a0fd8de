package book

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
)

// These are in squares, walked from the middle of one room to the middle of another.
const (
	earshot      = 24
	doorMuffles  = 4 // as much as this much passage
	squaresRound = 6 // that are covered in a round, after the one spent in taking up arms
)

// mostHelpers keeps the entry short, and the fight one that a party can leave.
const mostHelpers = 2

// withNoise adds, to the line that says who is in a room, who comes if they are fought.
func (e editor) withNoise(paras []Para, room *adventure.Room) []Para {
	if len(room.Monsters) > 0 && !e.terse {
		paras[0].Spans = slices.Concat(paras[0].Spans, e.spans(" "+e.noise(room), Plain))
	}
	return paras
}

func (e editor) noise(room *adventure.Room) string {
	away := e.withinEarshot(room)
	helpers := routes.Where(routes.Keyed(*e.Level(room.ID)), func(other *adventure.Room) bool {
		return away[other.ID] > 0 && leavesItsRoom(other) && e.areAllies(room, other)
	})
	if len(helpers) == 0 {
		return e.Say("noise-nobody")
	}
	slices.SortStableFunc(helpers, func(a, b *adventure.Room) int { return cmp.Compare(away[a.ID], away[b.ID]) })
	var arrivals []string
	for _, helper := range helpers[:min(len(helpers), mostHelpers)] {
		rounds := 1 + (away[helper.ID]+squaresRound-1)/squaresRound
		arrivals = append(arrivals, e.Say("noise-helper", "room", roomid.Ref(helper.ID), "count", e.Number(rounds)))
	}
	return e.Say("noise", "list", e.list(arrivals))
}

// withinEarshot returns how far off each area is from which help could hear and come: by no way that is shut, and
// through no stranger's room.
func (e editor) withinEarshot(fight *adventure.Room) map[string]int {
	away := map[string]int{fight.ID: 0}
	for queue := []*adventure.Room{fight}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here != fight && len(here.Monsters) > 0 && !e.areAllies(fight, here) {
			continue
		}
		for _, link := range e.Ways(here.ID) {
			next := e.Room(routes.Beyond(link, here.ID))
			if next == nil || !letsHelpThrough(link) {
				continue
			}
			squares := away[here.ID] + walk(here, link, next)
			if known, heard := away[next.ID]; squares <= earshot && (!heard || squares < known) {
				away[next.ID] = squares
				queue = append(queue, next)
			}
		}
	}
	return away
}

func letsHelpThrough(link *adventure.Link) bool {
	unlocked := link.Kind == adventure.Open || link.Kind == adventure.Door || link.Kind == adventure.Stuck
	return unlocked && link.Bar == nil && !link.OneWay
}

func walk(from *adventure.Room, link *adventure.Link, to *adventure.Room) int {
	start, _ := routes.End(link, from.ID)
	end, _ := routes.End(link, to.ID)
	squares := grid.Distance(from.Label, start) + len(link.Cells) - 1 + grid.Distance(end, to.Label)
	if link.Kind != adventure.Open {
		squares += doorMuffles
	}
	return squares
}

// leavesItsRoom is false for what cannot move or does not care, and for those whom the plot or the referee has posted.
func leavesItsRoom(room *adventure.Room) bool {
	return len(room.Monsters) > 0 && !room.Heedless && room.Monsters[0].Stats.Move != "-" && room.Stock != adventure.Plotted && room.Stock != adventure.Placed
}

// areAllies reports whether those in another room would help in a fight: they are of the same faction, or serve the
// villain whose room it is, or are of the same kind and no faction divides them.
func (e editor) areAllies(fight, other *adventure.Room) bool {
	ours, theirs := e.factions[fight.ID], e.factions[other.ID]
	side := e.sideOf(theirs)
	switch {
	case ours != "" && theirs != "":
		return ours == theirs
	case fight.Stock == adventure.Plotted && side != "":
		return side == adventure.Serves
	}
	// A villain is followed by guards, whose kin are their allies. Two parties of characters are strangers.
	bodies, kin := fight.Monsters[:1], other.Monsters[0]
	if fight.Stock == adventure.Plotted {
		bodies = fight.Monsters
	}
	return kin.Class == "" && slices.ContainsFunc(bodies, func(group adventure.Group) bool {
		return group.ID == kin.ID && group.Stats.Alignment == kin.Stats.Alignment
	})
}

func (e editor) sideOf(faction string) adventure.Side {
	for _, f := range e.module.Factions {
		if f.Name == faction {
			return f.Side
		}
	}
	return ""
}
