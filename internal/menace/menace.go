// Package menace says what is to be feared in a room or hex, so that warnings and summaries agree on it.
package menace

import "github.com/delvepress/delvepress/adventure"

// Worst returns the group whose members are each worth the most experience, the first of equals, or nothing if no one
// is there. Experience is how every rule set weighs hit dice and powers together.
func Worst(e adventure.Encounter) adventure.Group {
	if len(e.Monsters) == 0 {
		return adventure.Group{}
	}
	return e.Monsters[WorstIndex(e)]
}

// WorstIndex is where the worst stands among the groups. It is 0 if the main body has no worse company.
func WorstIndex(e adventure.Encounter) int {
	worst := 0
	for i, group := range e.Monsters {
		if group.Stats.XP > e.Monsters[worst].Stats.XP {
			worst = i
		}
	}
	return worst
}

// HasOddity reports whether what a room keeps in its Trap is an oddity.
func HasOddity(room *adventure.Room) bool {
	return room.Trap != nil && (room.Trap.Oddity || room.Stock == adventure.Special)
}

// HasTrap reports whether a room has a trap, which an oddity is not.
func HasTrap(room *adventure.Room) bool { return room.Trap != nil && !HasOddity(room) }
