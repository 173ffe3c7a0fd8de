package book

import "github.com/delvepress/delvepress/adventure"

// wares gives a paragraph to each shelf of the town's price list.
func (e editor) wares() []Entry {
	var shelves []Entry
	for _, shelf := range []string{adventure.ArmourShelf, adventure.WeaponShelf, adventure.GearShelf} {
		var prices []string
		for _, ware := range e.module.Region.Town.Wares {
			if ware.Shelf == shelf {
				prices = append(prices, e.Say("ware", "name", ware.Name, "value", e.Money(ware.Price)))
			}
		}
		if prices != nil {
			shelves = append(shelves, entryOf(e.labelled(e.Say("wares-"+shelf), e.list(prices)+".")))
		}
	}
	return e.headed("wares", shelves)
}
