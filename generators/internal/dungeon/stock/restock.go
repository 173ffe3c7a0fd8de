package stock

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// Restocker fills rooms of a finished dungeon anew. A room keeps its name, description and furniture.
type Restocker struct {
	stocker
	factions  []adventure.Faction
	changing  []string
	done      map[string]bool // those of them that have had their turn
	residents map[*adventure.Level]map[string]*creature.Kind
}

// NewRestocker is for one change, to the rooms with these ids.
func NewRestocker(root table.Roller, dealer *table.Dealer, plan *routes.Map, m *adventure.Module, changing []string) Restocker {
	dealer.Avoid(stockProse(m))
	return Restocker{newStocker(root, dealer, plan, m.Recipe), m.Factions, changing, map[string]bool{}, map[*adventure.Level]map[string]*creature.Kind{}}
}

// stockProse is what a module says of its rooms' monsters, traps and treasure, which a change should not say again.
func stockProse(m *adventure.Module) (texts []string) {
	for _, d := range m.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			texts = append(append(texts, room.Activity), room.Marks...)
			if trap := room.Trap; trap != nil {
				texts = append(texts, trap.Name, trap.Clue, trap.Trigger, trap.Effect)
			}
			if room.Hoard != nil {
				texts = append(texts, room.Hoard.Where, room.Hoard.Found)
			}
		}
	}
	return texts
}

func empty(room *adventure.Room) {
	room.Stock, room.Encounter, room.Trap, room.Hoard, room.Aftermath = adventure.Empty, adventure.Encounter{}, nil, nil, nil
}

// Reroll stocks a room as it was stocked at first, passing over monsters that do not suit it. If the dungeon cannot spare
// what it held, it has another of the sort.
func (s Restocker) Reroll(room *adventure.Room, r table.Roller) {
	if s.IsSite() {
		s.rerollArea(room, r)
		return
	}
	rest := s.settledBut(room)
	want := stapleIn(r, room)
	needed := len(routes.Where(rest, func(other *adventure.Room) bool { return stapleIn(r, other) == want })) < s.least(want)
	themed := s.owesTheme(room, rest)
	suits := func(l lot) bool {
		return s.admits(room, l, rest) && (!needed || l.staple(r) == want) && (!themed || l.hasMonsters())
	}
	l := s.drawLot(r.Fork(), r.Where.Depth, s.residentOf(room))
	for tries := 0; !suits(l) && tries < mostTries; tries++ {
		l = s.drawLot(r.Fork(), r.Where.Depth, s.residentOf(room))
	}
	switch {
	case suits(l) || !s.fair && !themed:
	case themed:
		l = s.stapleLot(r.Fork(), room, adventure.Monsters)
	default:
		l = s.stapleLot(r.Fork(), room, want)
	}
	empty(room)
	s.stockRoom(room, l, r)
}

// settledBut starts a room's turn, and returns the other rooms whose contents this change will leave as they now are.
func (s Restocker) settledBut(room *adventure.Room) []*adventure.Room {
	s.done[room.ID] = true
	waiting := map[string]bool{}
	for _, id := range s.changing {
		waiting[id] = !s.done[id]
	}
	return routes.Where(s.rooms, func(other *adventure.Room) bool { return other != room && !waiting[other.ID] })
}

// owesTheme reports whether the theme would fall short if it lost a room.
func (s Restocker) owesTheme(room *adventure.Room, rest []*adventure.Room) bool {
	return s.isThemed(room) && !s.shareOf(rest).holds()
}

// admits reports whether a lot suits a room, and leaves the dungeon fair and true to its theme.
func (s Restocker) admits(room *adventure.Room, l lot, rest []*adventure.Room) bool {
	theme := s.theme(s.Level(room.ID).Depth)
	switch {
	case s.misfit(room, l) > 0, s.fair && l.kind.Dangerous && s.hasOtherDeadly(room):
		return false
	case !l.hasMonsters() || !theme.IsSet() || theme.Has(l.kind.ID) && !l.kind.Dangerous:
		return true
	}
	return s.shareOf(rest).with(false).holds()
}

// residentOf rolls a level's residents over again, to have their tribes and ages, and takes one only if the module
// agrees: it may be from another release.
func (s Restocker) residentOf(room *adventure.Room) *creature.Kind {
	level := s.Level(room.ID)
	if s.residents[level] == nil {
		scratch := *level
		scratch.Residents = nil
		s.residents[level] = s.settle(s.residentsRoller(s.LevelIndex(room.ID)), &scratch)
	}
	kind := s.residents[level][room.ID]
	if kind == nil || !slices.ContainsFunc(level.Residents, func(r adventure.Resident) bool { return r.Monster == kind.ID }) {
		return nil
	}
	return kind
}

// Restock leaves a room as a party would find it some weeks after clearing it: its monsters gone, its trap spent or
// its oddity stilled, its treasure taken, and perhaps someone new in it.
func (s Restocker) Restock(room *adventure.Room, r table.Roller) {
	r = r.In(facts.OfRoom(s.Map, room))
	traces, rest := s.traces(room, r), s.settledBut(room)
	themed := s.owesTheme(room, rest)
	empty(room)
	room.Aftermath = []adventure.Look{traces}
	if s.IsSite() && s.reoccupy(room, r) {
		return
	}
	neighbour, column := s.survivorsNear(room, r), "alone"
	if neighbour != nil {
		column = "beside-faction"
	}
	switch fate := r.ID("restock#" + column); {
	case fate == "empty":
	case fate == "faction" && neighbour != nil:
		s.fortify(room, neighbour, rest, r)
	case fate == "newcomer" || fate == "faction":
		s.moveIn(room, rest, r)
	default:
		r.Refuse("restock", fate, suggest.Unknown("row of restock", fate, []string{"empty", "faction", "newcomer"}))
	}
	if themed && len(room.Monsters) == 0 {
		s.arrive(room, s.stapleLot(r.Fork(), room, adventure.Monsters), r)
	}
	if len(room.Monsters) > 0 {
		room.Stock = adventure.Monsters
		creature.Occupy(r, s.dealer, &room.Encounter)
	}
}

// traces are what the party's visit has left.
func (s Restocker) traces(room *adventure.Room, r table.Roller) adventure.Look {
	name, values := "aftermath-visit", table.Values{}
	switch {
	case len(room.Monsters) > 0 && creature.HasHands(r, room.Monsters[0].ID):
		name = "aftermath-battle"
	case len(room.Monsters) > 0:
		name = "aftermath-fight"
	case menace.HasTrap(room):
		name = "aftermath-trap"
	case menace.HasOddity(room) && room.Trap.Name != "":
		name, values["oddity"] = "aftermath-oddity", room.Trap.Name
	case room.Hoard != nil:
		name = "aftermath-looting"
	}
	if len(room.Monsters) > 0 {
		values["monsters"] = creature.Plural(r, room.Monsters[0].ID)
	}
	return s.look(r, name, values)
}

func (s Restocker) look(r table.Roller, name string, values table.Values) adventure.Look {
	look := table.Next[adventure.Look](s.dealer, r, name)
	return adventure.Look{At: r.Fill(look.At, values), Text: r.Fill(look.Text, values)}
}

// survivorsNear returns the nearest room that a faction still holds, if that is near enough for it to spread from.
func (s Restocker) survivorsNear(room *adventure.Room, r table.Roller) *adventure.Room {
	steps, least := s.Steps(room.ID, routes.OnLevel), table.Lookup[int](r, "restock-rules", "reach")+1
	var nearest *adventure.Room
	for _, faction := range s.factions {
		if creature.IsBanned(r, faction.Monster) { // it lingers in a set piece
			continue
		}
		for _, id := range faction.Rooms {
			if away, reached := steps[id]; reached && away < least && !slices.Contains(s.changing, id) && len(s.Room(id).Monsters) > 0 {
				nearest, least = s.Room(id), away
			}
		}
	}
	return nearest
}

// fortify posts guards of the same kind and alignment as those next door, behind a defence and perhaps a trap.
func (s Restocker) fortify(room, from *adventure.Room, rest []*adventure.Room, r table.Roller) {
	kin, deadly := from.Monsters[0], creature.IsDeadlyAlone(r, from.Encounter)
	l := lot{stock: adventure.Monsters, kind: creature.Kind{ID: kin.ID, Dangerous: deadly}, habits: creature.Habits(r, kin.ID), proof: s.isProof(r, kin.ID)}
	if !s.admits(room, l, rest) {
		return
	}
	s.people(room, r, func() {
		// This fails only for a monster that the referee has put into module.json by hand.
		if guards, err := creature.Reinforcements(r.Fork(), kin, len(room.Cells), s.limit(r)); err == nil {
			room.Encounter, room.Dangerous = guards, deadly
		}
	})
	if len(room.Monsters) == 0 {
		return
	}
	room.Aftermath = append(room.Aftermath, s.look(r, "fortification", table.Values{"monsters": creature.Plural(r, kin.ID)}))
	if table.Lookup[dice.Odds](r, "restock-rules", "new-trap").ComesUp(r.Stream, r.Where.Depth) {
		room.Trap = s.contrivance(room, r, "restock-", "trap", false)
	}
}

// moveIn brings monsters from elsewhere, with only what they carry.
func (s Restocker) moveIn(room *adventure.Room, rest []*adventure.Room, r table.Roller) {
	theme := s.theme(r.Where.Depth)
	for try := range mostTries {
		kind := creature.ByDepth(r.Fork(), r.Where.Depth)
		if theme.IsSet() && try > 0 {
			kind = theme.Roll(r.Fork())
		}
		if l := s.lotOf(r, adventure.Monsters, kind); kind.Wanders(r) && s.admits(room, l, rest) {
			s.arrive(room, l, r)
			return
		}
	}
}

func (s Restocker) arrive(room *adventure.Room, l lot, r table.Roller) {
	s.people(room, r, func() { room.Encounter = creature.Band(r, l.kind, r.Where.Depth, len(room.Cells)) })
	room.Aftermath = append(room.Aftermath, s.look(r, "arrival", nil))
}
