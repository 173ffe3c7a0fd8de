package creature

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

type lair struct {
	Chance   dice.Odds
	Number   dice.Expr
	Outdoors dice.Expr // the number in a wilderness lair, if it is another
	Roams    bool      // it is a camp on the move, and never a site on the map
	Wild     bool      // it and its hoard are only in the wilderness
	Treasure string
	Extra    []hoard.Line
	Company  []companyLine
	Settings []setting
	Mixed    []string
}

type setting struct {
	Setting  string
	Outdoors bool
	Company  []companyLine
}

// Lair rolls a monster's lair at full strength. It fails for a monster that keeps none.
func Lair(r table.Roller, kind Kind, depth int) (adventure.Site, error) {
	main := lookUp(r, kind.ID, kind.form)
	if isStranger(r, kind.ID) {
		main.Lair.Number = cmp.Or(kind.number, main.Number)
	}
	if main.Lair.Number = cmp.Or(main.Lair.Outdoors, main.Lair.Number); main.Lair.Number.IsZero() {
		return adventure.Site{}, fmt.Errorf("%s keep no lair under these rules; they are met wandering, %s at a time", main.words.Noun.Plural, main.Number)
	}
	place := dice.Pick(r.Stream, main.Lair.Settings)
	m := musterLair(r, main, kind, depth, place)
	values := table.Values{"monsters": Plural(r, kind.ID)}
	site := adventure.Site{Kind: adventure.LairSite, Name: r.Line("lines", "lair", values), Encounter: m.finish(), Hoard: main.hoard(r, depth)}
	if place.Setting != "" {
		site.Description = r.Line("lair-settings", place.Setting, nil)
	}
	return site, nil
}

// RoomLair rolls a lair for a dungeon room. It is one only if the monster has a treasure type there and the numbers
// rolled leave half the floor free to live on. Its hoard is nil if the type gave nothing.
func RoomLair(r table.Roller, kind Kind, depth, squares int) (adventure.Encounter, *adventure.Hoard, bool) {
	if kind.ID == adventurer || !kind.number.IsZero() {
		return adventure.Encounter{}, nil, false
	}
	main := lookUp(r, kind.ID, kind.form)
	if main.Lair.Treasure == "" || main.Lair.Number.IsZero() || main.Lair.Wild {
		return adventure.Encounter{}, nil, false
	}
	indoors := slices.DeleteFunc(slices.Clone(main.Lair.Settings), func(s setting) bool { return s.Outdoors })
	m := musterLair(r, main, kind, depth, dice.Pick(r.Stream, indoors))
	if 2*m.space > squares*fineness || !kind.limit.allowsLair(m.Encounter) {
		return adventure.Encounter{}, nil, false
	}
	return m.finish(), main.hoard(r, depth), true
}

func musterLair(r table.Roller, main breed, kind Kind, depth int, place setting) *muster {
	m := &muster{r: r, main: main, alignment: kind.alignment, depth: depth}
	m.Lair, m.Dangerous = true, kind.Dangerous
	number := r.Few(max(main.Lair.Number.Roll(r.Stream), 1), "monsters")
	kin := map[string]int{main.id: 1} // one, at least, is of the kind asked for
	for range number - 1 {
		id := dice.Pick(r.Stream, main.Lair.Mixed)
		if id == "" || IsBanned(r, id) {
			id = main.id
		}
		kin[id]++
	}
	m.addBody(kin[main.id], number, slices.Concat(main.Lair.Company, place.Company))
	for _, id := range main.Lair.Mixed {
		if id != main.id && kin[id] > 0 {
			m.addGroup(lookUp(r, id, ""), kin[id])
		}
	}
	m.addWritten(kind)
	return m
}

func (b breed) hoard(r table.Roller, depth int) *adventure.Hoard {
	var pile hoard.Pile
	if whole := 2; b.Lair.Treasure != "" {
		pile.RollType(r, b.Lair.Treasure, *cmp.Or(b.form.HoardHalves, &whole), depth)
	}
	if pile.Roll(r, b.Lair.Extra, depth); pile.IsEmpty() {
		return nil
	}
	return pile.Appraised(r)
}
