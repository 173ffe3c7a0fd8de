package hoard

import "github.com/delvepress/delvepress/adventure"

// Ware is an entry of "price-list". Its price is in gold pieces, its weight in pounds and its range in feet.
type Ware struct {
	Price, Weight int
	AC, Shield    int
	Damage        string
	Melee         bool
	Range         []int
	With          string // what is bought with it
	Shelf         string // where the town lists it, if its figures do not say
}

// Shelved returns where the town lists it.
func (w Ware) Shelved() string {
	switch {
	case w.Shelf != "":
		return w.Shelf
	case w.AC > 0 || w.Shield > 0:
		return adventure.ArmourShelf
	case w.Damage != "":
		return adventure.WeaponShelf
	}
	return adventure.GearShelf
}
