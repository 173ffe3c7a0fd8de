// Package stock stocks a floor plan by the rule set's tables. It never adds or moves a link, cell or furnishing.
package stock

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

type stocker struct {
	*routes.Map
	root       table.Roller
	dealer     *table.Dealer
	cohesion   int
	fair       bool // it is not the plain book
	party      int  // how many they are
	partyLevel int
	rooms      []*adventure.Room
	themes     map[int]creature.Theme // by depth
	aside      map[string]bool        // whether a room is off the main way
	habitats   map[string]*table.Facts
	controls   map[string]bool // the rooms from which a bar is opened
}

func newStocker(root table.Roller, dealer *table.Dealer, m *routes.Map, recipe adventure.Recipe) stocker {
	order := adventure.OrderOf(recipe, m.Dungeon)
	return stocker{
		Map: m, root: root, dealer: dealer, cohesion: order.Cohesion, fair: !order.IsPlain(),
		party: recipe.For(m.Dungeon.ID).PartySize(), partyLevel: adventure.LevelOnEntering(recipe, m.Dungeon),
		rooms: routes.Keyed(m.Levels...), themes: map[int]creature.Theme{}, aside: map[string]bool{},
		habitats: map[string]*table.Facts{}, controls: controlsOf(m.Links),
	}
}

// lot is what the dice gave a room, before its particulars are rolled.
type lot struct {
	stock   adventure.Stock
	kind    creature.Kind
	squares int // of the smallest room that suits it
	habits  table.Tags
	proof   bool // against all that a party can bring with it
}

func (l lot) hasMonsters() bool {
	return l.stock == adventure.Monsters || l.stock == adventure.MonsterTreasure
}

// floor is the rooms of a level that the dice fill, and their lots.
type floor struct {
	rooms     []*adventure.Room
	lots      []lot
	residents map[string]*creature.Kind
}

// Rooms fills every room of a dungeon but those of its plot.
func Rooms(root table.Roller, dealer *table.Dealer, m *routes.Map, recipe adventure.Recipe) {
	s := newStocker(root, dealer, m, recipe)
	r := root.At("dungeon/" + m.ID + "/fairness")
	floors := make([]floor, len(m.Levels))
	for i := range floors {
		floors[i] = s.drawFloor(i)
	}
	s.supply(r.At("staples"), floors)
	for i, f := range floors {
		level := &m.Levels[i]
		r := r.Fork().For("", level.Depth)
		if s.fair {
			s.tame(r, f.lots)
		}
		s.keepToTheme(r, level, f.lots)
		s.trade(f.rooms, f.lots, f.residents)
		if s.fair {
			s.evict(r, f.rooms, f.lots)
		}
		for n, room := range f.rooms {
			s.stockRoom(room, f.lots[n], root.At("room/"+room.ID+"/stock").For(room.ID, level.Depth))
		}
	}
}

func (s stocker) drawFloor(index int) floor {
	level := &s.Levels[index]
	f := floor{
		rooms:     routes.Where(routes.Keyed(*level), func(room *adventure.Room) bool { return room.Stock != adventure.Plotted }),
		residents: s.settle(s.residentsRoller(index), level),
	}
	for _, room := range f.rooms {
		r := s.root.At("room/"+room.ID+"/contents").For(room.ID, level.Depth)
		f.lots = append(f.lots, s.drawLot(r, level.Depth, f.residents[room.ID]))
	}
	return f
}

func (s stocker) residentsRoller(index int) table.Roller {
	return s.root.At(fmt.Sprintf("dungeon/%s/level/%d/residents", s.ID, index+1)).For("", s.Levels[index].Depth)
}

// drawLot keeps the book's odds of each stock at any cohesion.
func (s stocker) drawLot(r table.Roller, depth int, resident *creature.Kind) lot {
	l := lot{stock: adventure.Stock(r.ID("room-contents"))}
	switch {
	case !l.hasMonsters():
		return l
	case r.Chance(s.cohesion, 100) && resident != nil:
		return s.lotOf(r, l.stock, *resident)
	case s.theme(depth).IsSet() && r.Chance(1, 2):
		return s.lotOf(r, l.stock, s.theme(depth).Roll(r))
	}
	return s.lotOf(r, l.stock, creature.ByDepth(r, depth))
}

func (s stocker) lotOf(r table.Roller, stock adventure.Stock, kind creature.Kind) lot {
	return lot{stock: stock, kind: kind.Within(s.limit(r)), squares: kind.LeastRoom(r), habits: creature.Habits(r, kind.ID), proof: s.isProof(r, kind.ID)}
}

// trade moves a monster that is too dangerous for the way in, or wrong for its room, by swapping lots with the room
// where both do best: in the same territory if it can. No roll is lost, so the level as a whole keeps the book's odds.
func (s stocker) trade(rooms []*adventure.Room, lots []lot, residents map[string]*creature.Kind) {
	for i, room := range rooms {
		if s.misfit(room, lots[i]) == 0 {
			continue
		}
		best, most := i, 0
		for j, other := range rooms {
			gain := 2 * (s.misfit(room, lots[i]) + s.misfit(other, lots[j]) - s.misfit(room, lots[j]) - s.misfit(other, lots[i]))
			if gain > 0 && residents[other.ID] == residents[room.ID] {
				gain++
			}
			if gain > most {
				best, most = j, gain
			}
		}
		lots[i], lots[best] = lots[best], lots[i]
	}
}

// unfair is the misfit of danger that a party cannot avoid or prepare for, which is worse than any lack of space.
const unfair = 1000

// misfit is 0 if a lot suits a room.
func (s stocker) misfit(room *adventure.Room, l lot) int {
	if l.kind.Dangerous && !s.mayBeDeadly(room) || l.proof && s.IsEntrance(room.ID) {
		return unfair
	}
	if !creature.WouldLive(l.habits, s.habitat(room)) {
		return absurd
	}
	return max(l.squares-len(room.Cells), 0)
}

// stockRoom fills one room. Its figures come only from that room's stream.
func (s stocker) stockRoom(room *adventure.Room, l lot, r table.Roller) {
	level := s.Level(room.ID)
	r = r.In(facts.OfRoom(s.Map, room))
	valid := []adventure.Stock{
		adventure.Empty, adventure.Monsters, adventure.MonsterTreasure, adventure.Trapped, adventure.TrapTreasure, adventure.Treasure,
		adventure.Special,
	}
	if room.Stock = l.stock; !slices.Contains(valid, l.stock) {
		r.Refuse("room-contents", string(l.stock), suggest.Unknown("row of room-contents", l.stock, valid))
	}
	switch l.stock {
	case adventure.Monsters:
		s.people(room, r, func() { room.Encounter = creature.Band(r, l.kind, level.Depth, len(room.Cells)) })
	case adventure.MonsterTreasure:
		s.people(room, r, func() { s.guard(room, l.kind, r) })
	case adventure.Trapped:
		room.Trap = s.trap(room, r, false)
	case adventure.Special:
		room.Trap = s.oddity(room, r)
		if !room.Trap.Oddity { // none suits the room, so it has a plain trap
			room.Stock = adventure.Trapped
		}
	case adventure.TrapTreasure:
		room.Trap, room.Hoard = s.trap(room, r, true), hoard.ByDepth(r, level.Depth)
	case adventure.Treasure:
		room.Hoard = hoard.ByDepth(r, level.Depth)
	default:
	}
	if isDragons := room.Lair && creature.IsDragon(r, room.Monsters[0].ID); s.fair && !isDragons {
		hoard.Temper(r, room.Hoard, level.Depth)
	}
	s.stow(room, r)
	creature.Occupy(r, s.dealer, &room.Encounter)
	creature.LeaveMarks(r, s.dealer, &room.Encounter)
}

// stow says where a room's treasure lies, by what guards it.
func (s stocker) stow(room *adventure.Room, r table.Roller) {
	switch {
	case room.Hoard == nil:
	case len(room.Monsters) > 0 && creature.HasHands(r, room.Monsters[0].ID):
		hoard.Stow(r, s.dealer, room.Hoard, "treasure-kept")
	case len(room.Monsters) > 0:
		hoard.Strew(r, s.dealer, room.Hoard)
	case menace.HasTrap(room):
		hoard.Stow(r, s.dealer, room.Hoard, "treasure-bait")
	default:
		hoard.Hide(r, s.dealer, room.Hoard, "treasure-hiding")
	}
}

// guard sets a monster over treasure: its own hoard if the room can be its lair, or else the level's.
func (s stocker) guard(room *adventure.Room, kind creature.Kind, r table.Roller) {
	depth := s.Level(room.ID).Depth
	var lair bool
	room.Encounter, room.Hoard, lair = creature.RoomLair(r.Fork(), kind, depth, len(room.Cells))
	if !lair || s.fair && s.hasSeat(r, room, kind.ID) {
		room.Encounter, room.Hoard = creature.Band(r, kind, depth, len(room.Cells)), nil
	}
	if room.Hoard == nil {
		room.Hoard = hoard.ByDepth(r, depth)
	}
}
