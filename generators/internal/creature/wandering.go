package creature

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Wanders reports whether a result from an encounter table can be met in a corridor.
func (k Kind) Wanders(r table.Roller) bool { return !k.settled && Moves(r, k.ID) }

// CanSendBand reports whether a group is numerous enough for the least band that its kind wanders in. A party of
// characters keeps together, and one with a name stays at home.
func CanSendBand(r table.Roller, group adventure.Group) bool {
	return group.ID != adventurer && group.Called == "" && Moves(r, group.ID) && group.Count >= leastBand(r, group.ID)
}

func leastBand(r table.Roller, id string) int {
	number := monsterOf(r, id).Number
	if number.IsZero() {
		return 1
	}
	outcomes, err := number.Outcomes()
	if err != nil { // a referee's dice, too many to work out
		return 1
	}
	return forParty(r, max(outcomes[0].Value, 1))
}

// BandFrom rolls how many of a group are met wandering: the book's number, if there are so many. One stays at home
// if the band can spare it.
func BandFrom(r table.Roller, group adventure.Group) int {
	if isStranger(r, group.ID) { // no book has a number for it
		return r.Between(1, (group.Count+1)/2)
	}
	rolled := forParty(r, monsterOf(r, group.ID).Number.RollOr(r.Stream, 1))
	return max(min(rolled, group.Count-1), leastBand(r, group.ID))
}
