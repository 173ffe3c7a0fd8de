package creature

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Limit is the most that a party should meet at once, in half hit dice. The zero Limit leaves the book's numbers alone.
type Limit struct{ band, lair int }

// LimitFor returns the limit for a party of some size, at a depth.
func LimitFor(r table.Roller, size, depth int) Limit {
	halves := func(key string) int { return max(2*size*depth*table.Lookup[int](r, "fair-danger", key)/100, 1) }
	return Limit{band: halves("band"), lair: halves("lair")}
}

// Within returns the kind, to be met in no more than a limit's numbers. One from far deeper has no more for a lair.
func (k Kind) Within(limit Limit) Kind {
	if k.Dangerous {
		limit.lair = limit.band
	}
	if !k.ownNumber {
		k.limit = limit
	}
	return k
}

// halves weighs one creature. A special ability counts as a die.
func (h hitDice) halves() int { return max(2*h.dice, 1) + 2*h.stars }

// hitDiceOf is nothing for a monster that has no figures.
func hitDiceOf(group adventure.Group) (h hitDice) {
	if h.UnmarshalText([]byte(group.Stats.HD)) != nil {
		return hitDice{}
	}
	return h
}

// cut brings a number that is too great to somewhere in the upper half of the limit, so that such bands still differ.
func (l Limit) cut(r table.Roller, number int, each hitDice) int {
	most := max(l.band/each.halves(), 1)
	if l == (Limit{}) || each == (hitDice{}) || number <= most {
		return number
	}
	return r.Between(most/2+1, most)
}

// Band returns how many of a group may be met together outside a lair.
func (l Limit) Band(r table.Roller, group adventure.Group) int {
	return l.cut(r, group.Count, hitDiceOf(group))
}

func (l Limit) allowsLair(e adventure.Encounter) bool {
	total := 0
	for _, group := range e.Monsters {
		total += group.Count * hitDiceOf(group).halves()
	}
	return l == Limit{} || total <= l.lair || len(e.Monsters) == 1 && e.Monsters[0].Count == 1
}

// IsFoe reports whether a party that meets the kind can expect a fight.
func (k Kind) IsFoe(r table.Roller) bool { return isFoe(r, k.ID, k.alignment) }

// IsFight is IsFoe for those who are in a room already.
func IsFight(r table.Roller, e adventure.Encounter) bool {
	return len(e.Monsters) > 0 && !e.Dangerous && isFoe(r, e.Monsters[0].ID, e.Monsters[0].Stats.Alignment)
}

func (s sighting) mayBeFoe(r table.Roller) bool {
	id := s.Monster[0]
	return id != adventurer && slices.ContainsFunc(monsterOf(r, id).Alignment, func(alignment string) bool { return isFoe(r, id, alignment) })
}

func isFoe(r table.Roller, id, alignment string) bool {
	peaceable := table.Lookup[[]string](r, "natures", "peaceable")
	return alignment != "lawful" && Moves(r, id) && !slices.Contains(peaceable, Nature(r, id))
}
