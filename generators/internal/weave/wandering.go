package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// A wandering table has six rows, of which up to five are the level's own monsters.
const (
	wanderingRows = 6
	localRows     = 5
	// corridorSquares is the space in which strangers are met.
	corridorSquares = 9
)

func (w weaver) sendWanderers(r table.Roller) {
	for i := range w.Levels {
		r, level := r.Fork().For("", w.Levels[i].Depth), &w.Levels[i]
		homes := homesOf(r, level)
		for n := range min(localRows, 2*len(homes)) {
			level.Wandering = append(level.Wandering, w.fromRoom(r, homes[n%len(homes)]))
		}
		for len(level.Wandering) < wanderingRows && r.Err() == nil {
			level.Wandering = append(level.Wandering, w.stranger(r, level.Depth))
		}
	}
}

// stranger rolls a wanderer that comes from no room.
func (w weaver) stranger(r table.Roller, depth int) adventure.Wanderer {
	for tries := 0; ; tries++ {
		r := r.Fork()
		if kind := creature.ByDepth(r, depth); kind.Wanders(r) || tries > 100 {
			band := creature.Band(r, kind, depth, corridorSquares)
			band.Dangerous = band.Dangerous || creature.HasDeadlyCompany(r, band)
			creature.Occupy(r, w.dealer, &band)
			return adventure.Wanderer{Monster: kind.ID, Encounter: band}
		}
	}
}

// roams is false for a set piece, whose monsters stay where the referee put them.
func roams(r table.Roller, room *adventure.Room) bool {
	return hasMonsters(room) && room.Stock != adventure.Placed && room.Stock != adventure.Plotted && creature.CanSendBand(r, room.Monsters[0])
}

// homesOf returns the rooms that wanderers come from: each resident's in turn, or any monster's if they hold too few.
func homesOf(r table.Roller, level *adventure.Level) []*adventure.Room {
	roaming := routes.Where(dice.Shuffled(r.Stream, routes.Keyed(*level)), func(room *adventure.Room) bool { return roams(r, room) })
	turn, dealt := map[*adventure.Room]int{}, map[string]int{}
	for _, room := range roaming {
		turn[room] = dealt[occupant(room)]
		dealt[occupant(room)]++
	}
	slices.SortStableFunc(roaming, func(a, b *adventure.Room) int { return turn[a] - turn[b] })
	if homes := routes.Where(roaming, func(room *adventure.Room) bool { return isResident(level, occupant(room)) }); len(homes) >= 2 {
		return homes
	}
	return roaming
}

// fromRoom sends out a band of a room's main body. The strongest, who may be the leader, is the last to go.
func (w weaver) fromRoom(r table.Roller, room *adventure.Room) adventure.Wanderer {
	group := room.Monsters[0]
	group.Count, group.Nearby, group.Leads = creature.BandFrom(r, group), 0, false
	if len(group.HP) > group.Count {
		group.HP = dice.Shuffled(r.Fork().Stream, group.HP[1:])[:group.Count]
		slices.SortFunc(group.HP, func(a, b int) int { return b - a })
	}
	band := adventure.Encounter{Monsters: []adventure.Group{group}, Dangerous: creature.IsDeadlyAlone(r, room.Encounter)}
	creature.Occupy(r, w.dealer, &band)
	return adventure.Wanderer{Monster: group.ID, From: room.ID, Encounter: band}
}
