package weave

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// leastFactions is how many a level has if it has that many kinds that talk, residents or not.
const leastFactions = 2

// relation is how each of two factions regards the other.
type relation struct{ Ours, Theirs string }

func (w weaver) formFactions(r table.Roller) {
	ours := len(w.module.Factions) // those before are other dungeons'
	for i := range w.Levels {
		first := len(w.module.Factions)
		for _, monster := range talkers(r, &w.Levels[i]) {
			w.formFaction(r.Fork(), routes.Keyed(w.Levels[i]), monster)
		}
		for n := first; n < len(w.module.Factions); n++ {
			// Each knows the two before it on its level; the first knows one on a level above.
			for other := max(n-2, min(first, n-1), ours); other < n; other++ {
				w.relate(r.Fork(), &w.module.Factions[n], &w.module.Factions[other])
			}
		}
	}
}

// talkers returns the intelligent residents and set pieces that hold a room, and then other intelligent kinds if those are too few.
func talkers(r table.Roller, level *adventure.Level) []string {
	var residents, others []string
	for _, room := range routes.Where(routes.Keyed(*level), hasMonsters) {
		switch id := occupant(room); {
		case isFinale(room) || slices.Contains(residents, id) || !creature.Talks(r, id):
		case isResident(level, id) || room.Stock == adventure.Placed:
			residents, others = append(residents, id), slices.DeleteFunc(others, func(other string) bool { return other == id })
		case !slices.Contains(others, id):
			others = append(others, id)
		}
	}
	return append(residents, others[:min(max(leastFactions-len(residents), 0), len(others))]...)
}

func isResident(level *adventure.Level, monster string) bool {
	return slices.ContainsFunc(level.Residents, func(resident adventure.Resident) bool { return resident.Monster == monster })
}

func (w weaver) formFaction(r table.Roller, rooms []*adventure.Room, monster string) {
	held := routes.Where(rooms, func(room *adventure.Room) bool { return occupant(room) == monster && !isFinale(room) })
	nature := creature.Nature(r, monster)
	faction := adventure.Faction{Name: w.factionName(r.Fork(), nature), Monster: monster}
	name := w.leaderName(r, monster)
	faction.Leader = name.Text
	faction.Wants, faction.Thing = w.wants(r, rooms, monster)
	faction.Offers, faction.Token = say(r, w.dealer, w.module, "faction-offers-"+nature, nil, inRoom(guardPost(held)))
	for _, room := range held {
		faction.Rooms = append(faction.Rooms, room.ID)
		faction.Leader = cmp.Or(room.Monsters[0].Called, faction.Leader)
	}
	if held = routes.Where(held, hasFigures); len(held) > 0 {
		w.module.People = append(w.module.People, w.leader(r, &faction, name, held))
	}
	w.module.Factions = append(w.module.Factions, faction)
}

// guardPost is where a faction asks for its token: the first of its rooms that is no set piece, if it has one.
func guardPost(held []*adventure.Room) *adventure.Room {
	return held[max(slices.IndexFunc(held, func(room *adventure.Room) bool { return !inRoom(room).written }), 0)]
}

// wants may name a room that the faction does not hold, and a thing there.
func (w weaver) wants(r table.Roller, rooms []*adventure.Room, monster string) (text, name string) {
	coveted := preferably(r, rooms,
		func(room *adventure.Room) bool {
			return hasMonsters(room) && occupant(room) != monster && !isFinale(room)
		},
		func(room *adventure.Room) bool { return occupant(room) != monster })
	return say(r, w.dealer, w.module, "faction-wants-"+creature.Nature(r, monster), table.Values{"room": Mention(r, coveted)}, inRoom(coveted))
}

func (w weaver) leaderName(r table.Roller, monster string) people.Name {
	if r.Has("leader-name-" + monster) {
		return people.New(r, w.dealer, w.module, "leader-name-"+monster, monster)
	}
	return people.New(r, w.dealer, w.module, "leader-name-"+creature.Nature(r, monster), monster)
}

// leader seats a faction's leader in the best of its rooms.
func (w weaver) leader(r table.Roller, faction *adventure.Faction, name people.Name, held []*adventure.Room) adventure.Person {
	seat := slices.MaxFunc(held, func(a, b *adventure.Room) int { return standing(a) - standing(b) })
	chief := chiefOf(seat)
	line := "leader-among"
	namesakes := slices.DeleteFunc(slices.Clone(seat.Monsters), func(g adventure.Group) bool { return g.Name != chief.Name })
	if len(namesakes) == 1 && chief.Count == 1 {
		line = "leader-alone"
	}
	lines := "lines"
	if chief.Called != "" {
		faction.Leader, lines, line = chief.Called, "called-lines", "leader"
	}
	if faction.Leader != name.Text { // the referee has named them
		name = people.Name{Text: faction.Leader}
	}
	values := table.Values{"monster": name.Noun(r, chief.Noun).Name, "hp": strconv.Itoa(chief.HP[0]), "faction": faction.Name}
	name.Supply(values, "person")
	values["manner"] = w.dealer.Text(r, "leader-manner", values)
	if line == "leader-among" {
		values["mark"] = w.dealer.Text(r, "leader-mark", nil)
	}
	return adventure.Person{At: seat.ID, Name: name.Text, Gender: name.Gender, Faction: faction.Name, Text: r.Line(lines, line, values)}
}

// factionName numbers a name only in a dungeon so large that the table has run out.
func (w weaver) factionName(r table.Roller, nature string) string {
	name := w.dealer.Text(r, "faction-name-"+nature, nil)
	taken := func() bool {
		return slices.ContainsFunc(w.module.Factions, func(f adventure.Faction) bool { return f.Name == name })
	}
	for tries := 0; tries < 20 && taken(); tries++ {
		name = w.dealer.Text(r, "faction-name-"+nature, nil)
	}
	for n, stem := 2, name; taken() && r.Err() == nil; n++ {
		name = r.Line("lines", "faction-branch", table.Values{"faction": stem, "count": strconv.Itoa(n)})
	}
	return name
}

// chiefOf returns the one with a name, or the group that the rules put in charge of a room, or else its main body.
func chiefOf(room *adventure.Room) adventure.Group {
	if i := slices.IndexFunc(room.Monsters, func(g adventure.Group) bool { return g.Called != "" && len(g.HP) > 0 }); i >= 0 {
		return room.Monsters[i]
	}
	return room.Monsters[max(slices.IndexFunc(room.Monsters, func(g adventure.Group) bool { return g.Leads && len(g.HP) > 0 }), 0)]
}

// standing ranks a room as a leader's seat: one with a name, then a lair, then the toughest chief, then treasure.
func standing(room *adventure.Room) int {
	rank := 2 * chiefOf(room).HP[0]
	if chiefOf(room).Called != "" {
		rank += 10_000
	}
	if room.Lair {
		rank += 1000
	}
	if room.Hoard != nil {
		rank++
	}
	return rank
}

// relate never makes law and chaos friends.
func (w weaver) relate(r table.Roller, a, b *adventure.Faction) {
	alignments := []string{w.alignment(a), w.alignment(b)}
	column := "mixed"
	if alignments[0] == alignments[1] {
		column = "alike"
	} else if !slices.Contains(alignments, "neutral") {
		column = "opposed"
	}
	natures := table.Knowing(creature.Nature(r, a.Monster), creature.Nature(r, b.Monster))
	rel := table.Next[relation](w.dealer, r.In(natures), "faction-"+r.ID("faction-relation#"+column))
	a.Regards = append(a.Regards, adventure.Regard{Faction: b.Name, Text: r.Fill(rel.Ours, nil)})
	b.Regards = append(b.Regards, adventure.Regard{Faction: a.Name, Text: r.Fill(rel.Theirs, nil)})
}

func (w weaver) alignment(f *adventure.Faction) string {
	if room := w.Room(f.Rooms[0]); hasMonsters(room) {
		return room.Monsters[0].Stats.Alignment
	}
	return "neutral" // the referee has emptied it by hand
}
