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
	residents map[*adventure.Level]map[string]*creature.Kind
}

// NewRestocker is for one change, to the rooms with these ids.
func NewRestocker(root table.Roller, dealer *table.Dealer, plan *routes.Map, m *adventure.Module, changing []string) Restocker {
	s := stocker{Map: plan, root: root, dealer: dealer, cohesion: m.Recipe.Dungeon.Cohesion}
	return Restocker{s, m.Factions, changing, map[*adventure.Level]map[string]*creature.Kind{}}
}

func empty(room *adventure.Room) {
	room.Stock, room.Encounter, room.Trap, room.Hoard, room.Aftermath = adventure.Empty, adventure.Encounter{}, nil, nil, nil
}

// Reroll stocks a room as it was stocked at first, passing over monsters that do not suit it.
func (s Restocker) Reroll(room *adventure.Room, r table.Roller) {
	l := s.drawLot(r.Fork(), r.Where.Depth, s.residentOf(room))
	for tries := 0; s.misfit(room, l) > 0 && tries < 50; tries++ {
		l = s.drawLot(r.Fork(), r.Where.Depth, s.residentOf(room))
	}
	empty(room)
	s.stockRoom(room, l, r)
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
	traces := s.traces(room, r)
	empty(room)
	room.Aftermath = []adventure.Look{traces}
	neighbour, column := s.survivorsNear(room, r), "alone"
	if neighbour != nil {
		column = "beside-faction"
	}
	switch fate := r.ID("restock#" + column); {
	case fate == "empty":
	case fate == "faction" && neighbour != nil:
		s.fortify(room, neighbour, r)
	case fate == "newcomer" || fate == "faction":
		s.moveIn(room, r)
	default:
		r.Refuse("restock", fate, suggest.Unknown("row of restock", fate, []string{"empty", "faction", "newcomer"}))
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
		for _, id := range faction.Rooms {
			if away, reached := steps[id]; reached && away < least && !slices.Contains(s.changing, id) && len(s.Room(id).Monsters) > 0 {
				nearest, least = s.Room(id), away
			}
		}
	}
	return nearest
}

// fortify posts guards of the same kind and alignment as those next door, behind a defence and perhaps a trap.
func (s Restocker) fortify(room, from *adventure.Room, r table.Roller) {
	kin, deadly := from.Monsters[0], creature.IsDeadlyAlone(r, from.Encounter)
	if l := (lot{kind: creature.Kind{Dangerous: deadly}}); s.misfit(room, l) > 0 {
		return
	}
	s.people(room, r, func() {
		// This fails only for a monster that the referee has put into module.json by hand.
		if guards, err := creature.Reinforcements(r.Fork(), kin, len(room.Cells)); err == nil {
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
func (s Restocker) moveIn(room *adventure.Room, r table.Roller) {
	for range 50 {
		kind := creature.ByDepth(r.Fork(), r.Where.Depth)
		if kind.Wanders(r) && s.misfit(room, lot{kind: kind, squares: kind.LeastRoom(r), dry: creature.ShunsWater(r, kind.ID)}) == 0 {
			s.people(room, r, func() { room.Encounter = creature.Band(r, kind, r.Where.Depth, len(room.Cells)) })
			room.Aftermath = append(room.Aftermath, s.look(r, "arrival", nil))
			return
		}
	}
}
