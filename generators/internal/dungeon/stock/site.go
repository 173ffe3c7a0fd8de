package stock

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/table"
)

// rerollArea is Reroll for an area of a mapped site. While its masters hold any of it, the monsters that come are theirs.
// Nothing is rigged or walled up in the open air.
func (s Restocker) rerollArea(room *adventure.Room, r table.Roller) {
	kin, isHeld := garrisonOf(s.Dungeon)
	isOpen := slices.Contains(room.Facts, facts.OpenAir)
	suits := func(l lot) bool {
		if l.hasMonsters() {
			return (isHeld || s.misfit(room, l) == 0) && (l.stock == adventure.Monsters || !isOpen)
		}
		return l.stock == adventure.Empty || !isOpen
	}
	l := lot{stock: adventure.Empty}
	for range mostTries {
		if drawn := s.drawLot(r.Fork(), r.Where.Depth, nil); suits(drawn) {
			l = drawn
			break
		}
	}
	empty(room)
	if !isHeld || !l.hasMonsters() {
		s.stockRoom(room, l, r)
		return
	}
	if l.stock == adventure.MonsterTreasure {
		s.stockRoom(room, lot{stock: adventure.Treasure}, r)
	}
	room.Stock = l.stock
	s.post(room, kin, r)
}

// garrisonOf returns the most numerous of those in a site.
func garrisonOf(d *adventure.Dungeon) (_ adventure.Group, isHeld bool) {
	all := slices.DeleteFunc(d.Household().Monsters, func(g adventure.Group) bool { return g.Class != "" || g.Called != "" || g.Leads })
	if len(all) == 0 {
		return adventure.Group{}, false
	}
	return slices.MaxFunc(all, func(a, b adventure.Group) int { return a.Count - b.Count }), true
}

// post puts some more of a garrison in a room: up to a fifth of their number, with hit points like theirs.
func (s Restocker) post(room *adventure.Room, kin adventure.Group, r table.Roller) {
	const part = 5
	count, known := r.Between(1, max(min(kin.Count/part, len(room.Cells)), 1)), kin.HP
	kin.Count, kin.HP, kin.Items, kin.Nearby = count, nil, nil, 0
	for n := 0; n < count && len(known) > 0; n++ {
		kin.HP = append(kin.HP, known[r.Below(len(known))])
	}
	slices.SortFunc(kin.HP, func(a, b int) int { return b - a })
	room.Encounter = adventure.Encounter{Monsters: []adventure.Group{kin}}
	creature.Occupy(r.In(facts.OfRoom(s.Map, room)), s.dealer, &room.Encounter)
}

// reoccupy has those who are left elsewhere in a site come back to a room, as a faction would. It reports whether any are
// left, in which case no stranger moves in.
func (s Restocker) reoccupy(room *adventure.Room, r table.Roller) bool {
	rest := *s.Dungeon
	rest.Levels = []adventure.Level{{Rooms: slices.DeleteFunc(slices.Clone(s.Levels[0].Rooms), func(other adventure.Room) bool {
		return slices.Contains(s.changing, other.ID)
	})}}
	kin, isHeld := garrisonOf(&rest)
	if isHeld && kin.Count > 1 && r.ID("restock#beside-faction") == "faction" {
		room.Stock = adventure.Monsters
		s.post(room, kin, r)
	}
	return isHeld
}
