package plot

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/table"
)

// Lose answers for the death of a plot's villain, witness or patron, and returns what has followed. It reports whether
// the name was one of those.
func (t Teller) Lose(v weave.Revision, name string) (did string, plotted bool) {
	for _, s := range t.plotted() {
		r := s.r.At("death")
		switch name {
		case s.plot.Villain.Name:
			return s.loseVillain(r, v), true
		case s.plot.Witness:
			s.losePerson(r, name, "witness-dead")
			return "", true
		case s.plot.Patron:
			s.losePerson(r, name, "patron-dead")
			return ", and the heirs will pay the reward", true
		}
	}
	return "", false
}

// loseVillain leaves the finale its treasure, and its guards unless a successor brings more.
func (s telling) loseVillain(r table.Roller, v weave.Revision) (did string) {
	room, name := s.Room(s.plot.Villain.At), s.plot.Villain.Name
	before := *room
	before.Hoard = nil // which stays, maps and all
	v.Rooms[room.ID] = before
	room.Monsters = slices.DeleteFunc(slices.Clone(room.Monsters), func(g adventure.Group) bool { return g.Called == name })
	room.Activity = s.fill(r, table.Lookup[string](r, "plot-death-lines", "leaderless"), nil)
	if len(room.Monsters) == 0 {
		room.Encounter = adventure.Encounter{}
	}
	s.fall(r, v, true)
	if s.plot.Ended {
		room.Stock = adventure.Placed
		return ", and the plot is over"
	}
	return ", and " + s.plot.Villain.Name + " has taken up the work"
}

func (s telling) losePerson(r table.Roller, name, line string) {
	m := s.module
	s.plot.Events = append(s.plot.Events, s.fill(r, table.Lookup[string](r, "plot-death-lines", line), table.Values{"patron": s.plot.Patron}))
	m.People = slices.DeleteFunc(m.People, func(p adventure.Person) bool { return p.Name == name })
	m.Things = slices.DeleteFunc(m.Things, func(thing adventure.Thing) bool { return thing.Name == name })
	m.Hooks = slices.DeleteFunc(m.Hooks, func(hook adventure.Hook) bool { return hook.Thing == name })
}
