// Package mechanism joins rooms by things that are done in one and matter in another. It works from the floor plan
// alone, before any room is stocked, so nothing that it says depends on who lives there.
package mechanism

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// kind is a row of "mechanism-kinds". Its versions are the rows of "mechanism-<kind>".
type kind struct {
	Kind  string
	Joins joint
}

// density is an entry of "mechanism-rules": a level of Least rooms has a mechanism, and one for every Each, up to Most.
type density struct{ Least, Each, Most int }

func (d density) count(rooms int) int {
	if rooms < d.Least {
		return 0
	}
	return min(max(rooms/max(d.Each, 1), 1), d.Most)
}

// builder lays the mechanisms of one dungeon.
type builder struct {
	*routes.Map
	dealer      *table.Dealer
	taken       map[string]bool // rooms that can be given no part
	fromOutside map[string]int  // by no secret door, which a mechanism neither adds nor takes away
}

// Lay gives a dungeon its mechanisms. It leaves alone the plot's rooms, and those that the referee has spoken for.
func Lay(root table.Roller, plan *routes.Map, spokenFor []string) (laid []adventure.Mechanism) {
	r := root.At("dungeon/" + plan.ID + "/mechanisms")
	b := builder{Map: plan, dealer: r.Dealer(), taken: map[string]bool{}, fromOutside: plan.Steps(adventure.Outside, isPlain)}
	for _, room := range routes.Keyed(plan.Levels...) {
		b.taken[room.ID] = room.Stock == adventure.Plotted || slices.Contains(spokenFor, room.ID)
	}
	wanted := table.Lookup[density](r, "mechanism-rules", "rooms")
	for i := range plan.Levels {
		level := &plan.Levels[i]
		for n := range wanted.count(len(routes.Keyed(*level))) {
			mechanism, found := b.layOne(r.At(fmt.Sprintf("%d/%d", i+1, n+1)).For("", level.Depth), level)
			if found {
				laid = append(laid, mechanism)
			}
		}
	}
	return laid
}

// layOne takes the first kind in the deck for which the level has a site. The others wait for the next level.
func (b builder) layOne(r table.Roller, level *adventure.Level) (mechanism adventure.Mechanism, found bool) {
	rooms := routes.Where(dice.Shuffled(r.At("rooms").Stream, routes.Keyed(*level)), b.isFree)
	known := table.Knowing(b.Origin)
	known.Theme = b.Theme
	known.Note("built", level.Style != adventure.Caves)
	known.Note("natural", level.Style == adventure.Caves)
	_, found = table.Deal(b.dealer, known, "mechanism-kinds", func(k table.Card[kind]) bool {
		_, fitted := table.Deal(b.dealer, known, "mechanism-"+k.Row.Kind, func(v table.Card[version]) bool {
			err := v.Row.check(k.Row)
			if err != nil {
				r.Refuse("mechanism-"+k.Row.Kind, k.Row.Kind, err)
				return false
			}
			for s := range b.sites(k.Row.Joins, len(v.Row.Parts), rooms) {
				if b.fit(r.At("furniture").Stream, v.Row, s) {
					mechanism = b.describe(r.At("words"), k.Row, v.Row, s)
					return true
				}
			}
			return false
		})
		return fitted
	})
	return mechanism, found
}

func (b builder) isFree(room *adventure.Room) bool { return !b.taken[room.ID] }
