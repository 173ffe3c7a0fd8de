package weave

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// mendFactions lets each faction of a level lose and gain the changed rooms, ends those that have none left, and forms
// any that the newcomers call for.
func (w mender) mendFactions(r table.Roller, level *adventure.Level) {
	rooms := routes.Keyed(*level)
	onLevel := func(f adventure.Faction) bool {
		return len(f.Rooms) > 0 && w.Room(f.Rooms[0]) != nil && w.Level(f.Rooms[0]) == level
	}
	var ended, standing []string
	for i, f := range w.module.Factions {
		if !onLevel(f) {
			continue
		}
		held := routes.Where(rooms, func(room *adventure.Room) bool {
			return w.Changed(room.ID) && occupant(room) == f.Monster && !isFinale(room) || !w.Changed(room.ID) && slices.Contains(f.Rooms, room.ID)
		})
		if len(held) == 0 {
			ended = append(ended, f.Name)
			continue
		}
		standing = append(standing, f.Monster)
		w.regroup(r.Fork(), &w.module.Factions[i], rooms, held)
	}
	w.module.Factions = slices.DeleteFunc(w.module.Factions, func(f adventure.Faction) bool { return slices.Contains(ended, f.Name) })
	w.module.People = slices.DeleteFunc(w.module.People, func(p adventure.Person) bool { return slices.Contains(ended, p.Faction) })
	for i, f := range w.module.Factions {
		w.module.Factions[i].Regards = slices.DeleteFunc(f.Regards, func(other adventure.Regard) bool { return slices.Contains(ended, other.Faction) })
	}
	for _, monster := range talkers(r, level) {
		arrived := slices.ContainsFunc(rooms, func(room *adventure.Room) bool { return w.Changed(room.ID) && occupant(room) == monster })
		if !arrived || slices.Contains(standing, monster) || len(standing) >= leastFactions && !isResident(level, monster) {
			continue
		}
		w.formFaction(r.Fork(), rooms, monster)
		standing = append(standing, monster)
		last := len(w.module.Factions) - 1
		for other, known := last-1, 0; other >= 0 && known < 2; other-- {
			if onLevel(w.module.Factions[other]) {
				w.relate(r.Fork(), &w.module.Factions[last], &w.module.Factions[other])
				known++
			}
		}
	}
}

// regroup gives a faction its rooms as they now are. A leader whose room was rerolled moves, and one whose room was
// raided is succeeded.
func (w mender) regroup(r table.Roller, f *adventure.Faction, rooms, held []*adventure.Room) {
	f.Rooms = nil
	for _, room := range held {
		f.Rooms = append(f.Rooms, room.ID)
		coveted := strings.Contains(f.Wants, roomid.Ref(room.ID)) || placeOfThing(w.module, f.Thing) == room.ID
		if w.Changed(room.ID) && coveted {
			f.Wants, f.Thing = w.wants(r, rooms, f.Monster)
		}
	}
	w.moveToken(f, held)
	i := slices.IndexFunc(w.module.People, func(p adventure.Person) bool { return p.Faction == f.Name && w.Changed(p.At) })
	if i < 0 {
		return
	}
	name := people.Name{Text: f.Leader, Gender: w.module.People[i].Gender}
	if w.Slain {
		name = w.leaderName(r, f.Monster)
		f.Leader = name.Text
	}
	if held = routes.Where(held, hasFigures); len(held) > 0 {
		w.module.People[i] = w.leader(r, f, name, held)
	} else {
		w.module.People = slices.Delete(w.module.People, i, i+1)
	}
}

// mendLoners replaces one whose room has been raided or has changed hands, and corrects what the others know.
func (w mender) mendLoners(r table.Roller, level *adventure.Level) {
	rooms := routes.Keyed(*level)
	var freed []string // captives, who have gone home
	defer func() {
		w.module.People = slices.DeleteFunc(w.module.People, func(p adventure.Person) bool { return slices.Contains(freed, p.Name) })
	}()
	for i, p := range w.module.People {
		room := w.Room(p.At)
		if p.Faction != "" || p.Plot != "" || room == nil || w.Level(p.At) != level {
			continue
		}
		if before, changed := w.Rooms[p.At]; changed && !w.Vacated && (w.Slain || hasMonsters(&before) || hasMonsters(room)) {
			// A changed room is taken if one will do, as its page is to be printed again anyway.
			places := routes.Where(rooms, func(room *adventure.Room) bool {
				return w.Changed(room.ID) && (!hasMonsters(room) || isGaoler(r, room))
			})
			if len(places) == 0 {
				places = rooms
			}
			w.module.People[i] = w.loner(r.Fork(), places, rooms)
			continue
		}
		if before := w.Rooms[p.At]; w.Vacated && isGaoler(r, &before) && !hasMonsters(room) {
			freed = append(freed, p.Name)
		}
		for _, changed := range rooms {
			before, ok := w.Rooms[changed.ID]
			if !ok {
				continue
			}
			for _, stale := range w.factsAbout(r, &before) {
				if strings.Contains(p.Text, stale) && stale != w.factAbout(r, changed) {
					w.module.People[i].Text = r.Reworded(p.Text, stale, w.fact(r.Fork(), rooms, room))
					break
				}
			}
		}
	}
}
