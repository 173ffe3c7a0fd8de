package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// wares gives a paragraph to each shelf of the town's price list.
func (e editor) wares() []book.Entry {
	var shelves []book.Entry
	for _, shelf := range []string{adventure.ArmourShelf, adventure.WeaponShelf, adventure.GearShelf} {
		var prices []string
		for _, ware := range e.module.Region.Town.Wares {
			if ware.Shelf == shelf {
				prices = append(prices, e.Say("ware", "name", ware.Name, "value", e.Money(ware.Price)))
			}
		}
		if prices != nil {
			shelves = append(shelves, book.EntryOf(e.Labelled(e.Say("wares-"+shelf), e.List(prices)+".")))
		}
	}
	return e.Headed("wares", shelves)
}
