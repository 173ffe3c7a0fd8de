package stock

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/table"
)

// Usurpers take the rooms of banned monsters. On each level one kind follows another, so that a territory stays whole.
type Usurpers struct {
	Restocker
	r     table.Roller
	heirs map[string]creature.Kind // by depth and banned monster
}

// Usurpers are for one change.
func (s Restocker) Usurpers(r table.Roller) Usurpers {
	return Usurpers{s, r, map[string]creature.Kind{}}
}

// heir prefers a kind that is as ready to talk and to fight, and that does not hold the level already.
func (u Usurpers) heir(level *adventure.Level, old string) creature.Kind {
	key := strconv.Itoa(level.Depth) + "/" + old
	if _, known := u.heirs[key]; !known {
		r := u.r.At(key).For("", level.Depth)
		u.heirs[key] = u.ordinaryKind(r, func(kind creature.Kind) bool {
			return isLike(r, kind, old) && !slices.ContainsFunc(level.Residents, func(other adventure.Resident) bool { return other.Monster == kind.ID })
		})
	}
	return u.heirs[key]
}

func isLike(r table.Roller, kind creature.Kind, old string) bool {
	return kind.ID != creature.Adventurer && kind.IsFoe(r) && creature.Talks(r, kind.ID) == creature.Talks(r, old) &&
		creature.HasHands(r, kind.ID) == creature.HasHands(r, old)
}

// Take puts others in a room, which keeps its treasure and its trap.
func (u Usurpers) Take(room *adventure.Room, r table.Roller) {
	r = r.In(facts.OfRoom(u.Map, room))
	if !creature.IsLedByBanned(r, room.Encounter) {
		room.Encounter = creature.WithStandIns(r, room.Encounter)
		return
	}
	old, lair := room.Monsters[0], room.Lair
	l := u.lotOf(r, adventure.Monsters, u.heir(u.Level(room.ID), old.ID))
	if u.misfit(room, l) > 0 {
		l = u.stapleLot(r.Fork(), room, adventure.Monsters)
	}
	u.people(room, r, func() { room.Encounter = creature.Band(r, l.kind, r.Where.Depth, len(room.Cells)) })
	room.Lair = lair
	creature.Occupy(r, u.dealer, &room.Encounter)
	room.Aftermath = slices.Clone(room.Aftermath)
	for i, look := range room.Aftermath {
		room.Aftermath[i].Text = r.Swapped(look.Text, old.Plural, creature.Plural(r, l.kind.ID))
	}
}

// Settle hands the territories of banned residents to their heirs.
func (u Usurpers) Settle() {
	for n := range u.Levels {
		level := &u.Levels[n]
		for i, resident := range level.Residents {
			if creature.IsBanned(u.r, resident.Monster) {
				level.Residents[i].Monster = u.heir(level, resident.Monster).ID
			}
		}
	}
}
