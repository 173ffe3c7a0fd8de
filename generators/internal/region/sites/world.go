package sites

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/generators/internal/world"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// leastStrangeStretch is the fewest hexes that have a name in another world, whose relief breaks the ground up finely.
const leastStrangeStretch = 5

// worldShares is shares for another world. Its relief goes by the module's seed, and so is the same in every change.
func (b *builder) worldShares(r table.Roller) terrain.Shares {
	figures := world.Of(r)
	if figures.Relief != "" && !slices.Contains(terrain.Reliefs(), figures.Relief) {
		r.Fail(r.Entry("worlds", r.Order.World).At.Wrap(suggest.Unknown("relief", figures.Relief, terrain.Reliefs())))
	}
	s := figures.Shares
	return terrain.Shares{
		Sea: min(max(s.Water.Roll(r.Stream), 0), 90), Mountains: s.Mountains.Roll(r.Stream), Hills: s.Hills.Roll(r.Stream),
		Swamp: s.Swamp.Roll(r.Stream), Desert: s.Desert.Roll(r.Stream), Woods: s.Woods.Roll(r.Stream),
		Heights: figures.Relief.Heights(dice.NewStream(b.seed).At("region/relief/" + r.Order.World)),
	}
}

// country looks up a terrain, in which another world has its own things to meet.
func (b *builder) country(id string) country {
	c := table.Lookup[country](b.r, "terrains", id)
	c.Encounters = cmp.Or(b.realm.Meets[id], c.Encounters)
	return c
}

// travelled is the realm whose rules of travel apply.
func (b *builder) travelled() string {
	if b.out.World != nil {
		return "land"
	}
	return b.out.Realm
}

// travelNote gives the rule set's figures for a terrain, and what another world adds to them.
func (b *builder) travelNote(r table.Roller, id string) adventure.Look {
	note := adventure.Look{At: r.Line("terrain-names", id, nil), Text: r.Line("travel-notes", id, nil)}
	if b.out.World != nil && r.Has("ground-notes") && r.Table("ground-notes").Entry(id) != nil {
		note.Text += " " + r.Line("ground-notes", id, nil)
	}
	return note
}

// procedures returns the rule set's for travel, and then another world's own.
func (b *builder) procedures(r table.Roller) (looks []adventure.Look) {
	name := "travel-procedures-" + b.travelled()
	if !r.Has(name) {
		name = "travel-procedures"
	}
	rows := r.Table(name).Rows
	if b.out.World != nil && r.Has("perils") {
		rows = slices.Concat(rows, r.Table("perils").Rows)
	}
	for _, row := range rows {
		if look := table.Read[adventure.Look](r, row); !slices.Contains(row.Tags().RulesOut, b.out.Realm) {
			looks = append(looks, adventure.Look{At: look.At, Text: r.Fill(look.Text, nil)})
		}
	}
	return looks
}
