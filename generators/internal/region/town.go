package region

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/terrain"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// forHire is a row of "mercenaries" or "specialists". Its wage is for a month, in gold unless it names a coin.
type forHire struct {
	Hireling string
	Chance   dice.Odds
	Number   dice.Expr
	Wage     dice.Expr
	Coin     string
	Port     bool
}

type hirelingWords struct {
	Noun  adventure.Noun `yaml:",inline"`
	Notes string
}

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
	town := &b.out.Town
	count := func(name string) int { return table.Lookup[dice.Expr](r, "town-rules", name).Roll(r.Stream) }
	for _, kind := range append([]string{"inn", "temple"}, slices.Repeat([]string{"trader"}, count("traders"))...) {
		place := table.Next[adventure.Look](b.dealer, kind)
		town.Places = append(town.Places, adventure.Look{At: r.Fill(place.At, nil), Text: r.Fill(place.Text, nil)})
	}
	for range count("retainers") {
		r := r.Fork()
		character, class := creature.Retainer(r)
		loyalty := count("loyalty")
		town.Retainers = append(town.Retainers, adventure.Retainer{
			Character: character, Price: adventure.Money(count("price")) * adventure.GP, Loyalty: loyalty,
			Morale: r.Line("loyalty-notes", r.ID(table.Column("loyalty", loyalty)), nil),
			Gear:   b.dealer.Text(r, "retainer-gear-"+class, nil), Manner: b.dealer.Text(r, "retainer-manner", nil),
		})
	}
	port := b.realm.Solid != "" || b.Touches(b.home, terrain.Water)
	town.Mercenaries, town.Specialists = hirelings(r, "mercenaries", port), hirelings(r, "specialists", port)
	if port {
		for range count("ships") {
			town.Ships = append(town.Ships, b.ship(r, true))
		}
	}
}

func hirelings(r table.Roller, name string, port bool) []adventure.Hireling {
	var found []adventure.Hireling
	for _, row := range table.All[forHire](r, r.Table(name).Rows) {
		if r := r.Fork(); row.Chance.ComesUp(r.Stream, 1) && (port || !row.Port) {
			words, coin := wordsFor(r, row.Hireling), adventure.GP
			if row.Coin != "" {
				coin = table.Lookup[adventure.Money](r, "coin-values", row.Coin)
			}
			found = append(found, adventure.Hireling{
				Noun: words.Noun, Count: row.Number.RollOr(r.Stream, 1), Wage: adventure.Money(row.Wage.Roll(r.Stream)) * coin,
				Notes: r.Fill(words.Notes, nil),
			})
		}
	}
	return found
}

// wordsFor lets a rule set describe a few specialists anew without restating every hireling.
func wordsFor(r table.Roller, id string) hirelingWords {
	if r.Has("specialist-names") && r.Table("specialist-names").Entry(id) != nil {
		return table.Lookup[hirelingWords](r, "specialist-names", id)
	}
	return table.Lookup[hirelingWords](r, "hireling-names", id)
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
