package hoard

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Weapon returns a hoard of one magic weapon. It has no mind, which might turn it against whoever needs it.
func Weapon(r table.Roller, id string) *adventure.Hoard {
	item := Item(r.Fork(), id)
	item.Sword = nil
	pile := Pile{}
	pile.Items = []adventure.Item{item}
	return pile.Appraised(r)
}

// PlusOf returns the plus of a hand weapon that any finder can rely on, or else 0.
func PlusOf(r table.Roller, item adventure.Item) int {
	if item.Sword != nil || r.Table("magic-items").Entry(item.ID) == nil {
		return 0
	}
	effect := rulesOf(r, item.ID).InUse
	if effect.Weapon == "" || effect.Cursed || item.Kind != "sword" && item.Kind != "weapon" {
		return 0
	}
	return max(effect.Hit, effect.Damage)
}
