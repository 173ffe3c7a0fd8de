package creature

import "github.com/delvepress/delvepress/internal/table"

// Means is an entry of "means": what hurts a monster that ordinary weapons cannot.
type Means struct {
	ID     string `yaml:"-"`
	Bought bool
	// Plus is the least magic weapon that serves, if any does, and Weapons those that may be left for the party to find.
	Plus    int
	Weapons []string
	// Hero is the level from which a fighter needs nothing.
	Hero int
}

// MeansAgainst returns what it takes to hurt a monster, or nothing if any weapon will do.
func MeansAgainst(r table.Roller, id string) Means {
	if id == adventurer || !IsKnown(r, id) || monsterOf(r, id).HarmedBy == "" {
		return Means{}
	}
	need := monsterOf(r, id).HarmedBy
	means := table.Lookup[Means](r, "means", need)
	means.ID = need
	return means
}

// IsInnate reports whether a party of some level needs nothing but itself.
func (m Means) IsInnate(level int) bool { return m.Hero > 0 && level >= m.Hero }

// MustBeFound reports whether a party of some level can come by the means only in the dungeon.
func (m Means) MustBeFound(level int) bool { return m.ID != "" && !m.Bought && !m.IsInnate(level) }
