package plot

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// factions returns the dungeon's own.
func (s telling) factions() (own []*adventure.Faction) {
	for i, f := range s.module.Factions {
		if len(f.Rooms) > 0 && s.Room(f.Rooms[0]) != nil {
			own = append(own, &s.module.Factions[i])
		}
	}
	return own
}

// takeSides gives one to each faction that has none. They go round the sides, so that a dungeon with three has all of them.
func (s telling) takeSides(r table.Roller) {
	taken := map[adventure.Side]int{}
	for _, f := range s.factions() {
		taken[f.Side]++
	}
	for _, f := range s.factions() {
		if f.Side != "" {
			continue
		}
		r := r.Fork().In(table.Knowing(creature.Nature(r, f.Monster)))
		f.Side = slices.MinFunc(dice.Shuffled(r.Stream, s.sidesFor(r, f)), func(a, b adventure.Side) int { return taken[a] - taken[b] })
		f.Stance = s.sayAfresh(r, string(f.Side), taken[f.Side], nil)
		taken[f.Side]++
	}
}

// sidesFor has those who hold an outpost serve, and the Lawful only fear. Nobody bows to a weaker villain.
func (s telling) sidesFor(r table.Roller, f *adventure.Faction) []adventure.Side {
	first, chiefs := s.Room(f.Rooms[0]), s.Room(s.plot.Villain.At).Monsters
	nature := creature.Nature(r, f.Monster)
	switch {
	case slices.ContainsFunc(f.Rooms, s.isOutpost):
		return []adventure.Side{adventure.Serves}
	case len(first.Monsters) > 0 && first.Monsters[0].Stats.Alignment == "lawful":
		return []adventure.Side{adventure.Fears}
	case f.Monster == s.plot.Villain.Guards:
		return []adventure.Side{adventure.Serves}
	case len(first.Monsters) > 0 && len(chiefs) > 0 && creature.MightOf(first.Monsters[0]) > creature.MightOf(chiefs[0]):
		return []adventure.Side{adventure.Unseats}
	case slices.Contains(table.Lookup[[]string](r, "plot-rules", "never-serve"), nature) && nature != creature.Nature(r, s.plot.Villain.Monster):
		return []adventure.Side{adventure.Fears, adventure.Unseats}
	}
	return []adventure.Side{adventure.Serves, adventure.Fears, adventure.Unseats}
}
