package sites

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/table"
)

// wares is the rule set's price list.
func wares(r table.Roller) (all []adventure.Ware) {
	for _, row := range r.Table("price-list").Rows {
		l, name := table.Read[hoard.Ware](r, row), row.Key
		if words := r.Table("gear-names").Entry(row.Key); words != nil {
			name = r.Fill(words.Text(), nil)
		}
		all = append(all, adventure.Ware{ID: row.Key, Name: name, Shelf: l.Shelved(), Price: adventure.Money(l.Price) * adventure.GP})
	}
	return all
}
