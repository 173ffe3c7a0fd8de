// Package earshot works out who comes at the noise of a fight, and how soon.
package earshot

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
)

// These are in squares, walked from the middle of one room to the middle of another.
const (
	earshot      = 24
	doorMuffles  = 4 // as much as this much passage
	squaresRound = 6 // that are covered in a round, after the one spent in taking up arms
)

// Arrival is the coming of those in another room.
type Arrival struct {
	From   string
	Rounds int
}

type dungeon struct {
	*routes.Map
	factions []adventure.Faction
}

// Help returns who comes to a fight in a room, the nearest first.
func Help(ways *routes.Map, factions []adventure.Faction, fight *adventure.Room) (arrivals []Arrival) {
	d := dungeon{Map: ways, factions: factions}
	away := d.withinEarshot(fight)
	helpers := routes.Where(routes.Keyed(*d.Level(fight.ID)), func(other *adventure.Room) bool {
		return away[other.ID] > 0 && leavesItsRoom(other) && d.areAllies(fight, other)
	})
	slices.SortStableFunc(helpers, func(a, b *adventure.Room) int { return cmp.Compare(away[a.ID], away[b.ID]) })
	for _, helper := range helpers {
		arrivals = append(arrivals, Arrival{From: helper.ID, Rounds: 1 + (away[helper.ID]+squaresRound-1)/squaresRound})
	}
	return arrivals
}

// withinEarshot returns how far off each area is from which help could hear and come: by no way that is shut, and
// through no stranger's room.
func (d dungeon) withinEarshot(fight *adventure.Room) map[string]int {
	away := map[string]int{fight.ID: 0}
	for queue := []*adventure.Room{fight}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here != fight && len(here.Monsters) > 0 && !d.areAllies(fight, here) {
			continue
		}
		for _, link := range d.Ways(here.ID) {
			next := d.Room(routes.Beyond(link, here.ID))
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
func (d dungeon) areAllies(fight, other *adventure.Room) bool {
	ours, theirs := d.factionIn(fight), d.factionIn(other)
	switch {
	case ours.Name != "" && theirs.Name != "":
		return ours.Name == theirs.Name
	case fight.Stock == adventure.Plotted && theirs.Side != "":
		return theirs.Side == adventure.Serves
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

func (d dungeon) factionIn(room *adventure.Room) adventure.Faction {
	for _, f := range d.factions {
		if slices.Contains(f.Rooms, room.ID) {
			return f
		}
	}
	return adventure.Faction{}
}
