package creature

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Placed rolls the monsters that a set piece names. They are left idle if its description may say what they are doing.
func Placed(r table.Roller, dealer *table.Dealer, piece adventure.SetPiece) (e adventure.Encounter, err error) {
	if piece.Monster == "none" {
		return e, nil
	}
	if piece.Called != "" {
		piece.Count = max(piece.Count, 1)
	}
	if kind, _ := byName(r, piece.Monster); kind.ID == adventurer {
		e, err = Party(r, r.Where.Depth), kind.Allowed(r)
	} else {
		e.Monsters = make([]adventure.Group, 1)
		e.Monsters[0], err = Muster(r, piece.Monster, piece.Count)
	}
	if err != nil {
		return adventure.Encounter{}, err
	}
	Call(&e, piece.Called)
	if piece.Description == "" {
		Occupy(r, dealer, &e)
	}
	return e, nil
}

// Reinforcements rolls a band of the same kind and alignment as a group, for a room of so many squares.
func Reinforcements(r table.Roller, kin adventure.Group, squares int, limit Limit) (adventure.Encounter, error) {
	kind, err := byName(r, kin.Name)
	if err != nil || kind.ID != kin.ID {
		if kind, err = byName(r, kin.ID); err != nil {
			return adventure.Encounter{}, err
		}
	}
	kind = kind.Chosen(r)
	kind.alignment = kin.Stats.Alignment
	return Band(r, kind.Within(limit), r.Where.Depth, squares), nil
}
