package sites

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// listing is what a shop needs of an entry of "price-list".
type listing struct {
	Price, Weight int
	AC, Shield    int
	Damage, With  string
	Melee         bool
	Range         []int
	Shelf         string
}

func (l listing) shelf() string {
	switch {
	case l.Shelf != "":
		return l.Shelf
	case l.AC > 0 || l.Shield > 0:
		return adventure.ArmourShelf
	case l.Damage != "":
		return adventure.WeaponShelf
	}
	return adventure.GearShelf
}

// wares is the rule set's price list.
func wares(r table.Roller) (all []adventure.Ware) {
	for _, row := range r.Table("price-list").Rows {
		l, name := table.Read[listing](r, row), row.Key
		if words := r.Table("gear-names").Entry(row.Key); words != nil {
			name = r.Fill(words.Text(), nil)
		}
		all = append(all, adventure.Ware{ID: row.Key, Name: name, Shelf: l.shelf(), Price: adventure.Money(l.Price) * adventure.GP})
	}
	return all
}
