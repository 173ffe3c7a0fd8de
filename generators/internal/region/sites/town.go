package sites

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/generators/internal/region/town"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// shipClass is a row of "ships".
type shipClass struct {
	Ship            string
	Hull, Artillery int
	HullPoints      dice.Expr `yaml:"hull-points"`
	Crew            []crew
}

type crew struct {
	Role   string
	Number dice.Expr
}

// foundHome gives the home town its inn, temple and traders, and those who are for hire.
func (b *builder) foundHome(r table.Roller) {
	home := &b.out.Town
	if site := b.hexAt(b.home).Site; site != nil && site.Players == "" && b.pieces[b.home].Description == "" {
		site.Players = site.Description // a copy, so that whatever the referee later writes there stays private
	}
	count := func(name string) int { return table.Lookup[dice.Expr](r, "town-rules", name).Roll(r.Stream) }
	for _, kind := range append([]string{"inn", "temple"}, slices.Repeat([]string{"trader"}, count("traders"))...) {
		home.Places = append(home.Places, town.NewPlace(r, b.dealer, kind))
	}
	home.Wares = wares(r.At("wares"))
	for range count("retainers") {
		r := r.Fork()
		character, class := creature.Retainer(r)
		loyalty := count("loyalty")
		home.Retainers = append(home.Retainers, adventure.Retainer{
			Character: character, Price: adventure.Money(count("price")) * adventure.GP, Loyalty: loyalty,
			Morale: r.Line("loyalty-notes", r.ID(table.Column("loyalty", loyalty)), nil),
			Gear:   b.dealer.Text(r, "retainer-gear-"+class, nil), Manner: b.dealer.Text(r, "retainer-manner", nil),
		})
	}
	port := b.realm.Solid != "" || b.out.World == nil && b.Touches(b.home, terrain.Water)
	home.Mercenaries, home.Specialists = creature.ForHire(r, "mercenaries", port), creature.ForHire(r, "specialists", port)
	if port {
		for range count("ships") {
			home.Ships = append(home.Ships, b.ship(r, true))
		}
	}
}

// ship rolls a vessel's hull and crew. One in port also has an errand.
func (b *builder) ship(r table.Roller, inPort bool) adventure.Look {
	r = r.Fork()
	class := table.Roll[shipClass](r, "ships")
	points := class.HullPoints.Roll(r.Stream)
	for range class.Hull {
		points += table.Lookup[dice.Expr](r, "creature-rules", "hit-die").Roll(r.Stream)
	}
	var hands []string
	for _, c := range class.Crew {
		hands = append(hands, r.Line("crews", c.Role, table.Values{"count": strconv.Itoa(c.Number.Roll(r.Stream))}))
	}
	if class.Artillery > 0 {
		hands = append(hands, r.Line("crews", "artillery", table.Values{"count": strconv.Itoa(class.Artillery)}))
	}
	text := r.Line("lines", "ship-"+b.out.Realm, table.Values{
		"ship": r.Line("ship-classes", class.Ship, nil), "count": strconv.Itoa(class.Hull), "hp": strconv.Itoa(points), "crew": strings.Join(hands, ", "),
	})
	if inPort {
		text += " " + b.dealer.Text(r, "ship-errand", nil)
	}
	return adventure.Look{At: b.dealer.Text(r, "ship-name", nil), Text: text}
}
