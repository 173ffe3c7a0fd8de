package sites

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
)

// musterParties rolls each party that the encounter tables name and the region lacks.
func (b *builder) musterParties() {
	for _, t := range b.out.Encounters {
		for _, row := range t.Rows {
			if row.Party != "" && !slices.ContainsFunc(b.out.Parties, func(p adventure.Party) bool { return p.ID == row.Party }) {
				b.out.Parties = append(b.out.Parties, creature.StrongParty(b.r.At("parties/"+row.Party), row.Party, b.rule("level")))
			}
		}
	}
}
