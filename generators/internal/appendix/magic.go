package appendix

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/spells"
	"github.com/delvepress/delvepress/internal/table"
)

// outlay is a price in gold pieces, and a time in "spell-terms".
type outlay struct {
	GP   int
	Time string
}

func (o outlay) worded(r table.Roller) adventure.Outlay {
	return adventure.Outlay{Price: gold(o.GP), Time: spells.Term(r, o.Time)}
}

// spellCost is a row of "spell-costs", which has one for each level.
type spellCost struct{ Research, Scroll, Book outlay }

func addMagic(root table.Roller, module *adventure.Module) {
	if !slices.Contains(module.Recipe.Appendices, "magic") {
		return
	}
	r := root.At("appendix/magic")
	magic := &adventure.Magic{
		Rules:           looks(r, table.Rows[adventure.Look](r, "magic-notes")),
		EnchantingRules: looks(r, table.Rows[adventure.Look](r, "enchanting-notes")),
	}
	for i, cost := range table.Rows[spellCost](r, "spell-costs") {
		magic.Costs = append(magic.Costs, adventure.SpellCost{Level: i + 1, Research: cost.Research.worded(r), Scroll: cost.Scroll.worded(r), Book: cost.Book.worded(r)})
	}
	for _, row := range r.Table("enchanting-costs").Rows {
		name := r.Line("enchanting-names", row.Key, nil)
		magic.Enchantments = append(magic.Enchantments, adventure.Enchantment{ID: row.Key, Name: name, Outlay: table.Read[outlay](r, row).worded(r)})
	}
	module.Appendices.Magic = magic
	mendCommissions(root, module)
}
