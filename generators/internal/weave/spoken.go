package weave

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Whereabouts are the values with which townsfolk speak of a room, and of its level.
func Whereabouts(r table.Roller, plan *routes.Map, room *adventure.Room) table.Values {
	return table.Values{"room": Spoken(r, plan, room), "level": r.Text(table.Column("ordinals", plan.Above+plan.LevelIndex(room.ID)+1), nil)}
}

// Spoken is what townsfolk call a room, without its article: "room with the skittles". They have not read the key, so
// they go by what a visitor would notice there or next door. A name that the referee gave is kept.
func Spoken(r table.Roller, plan *routes.Map, room *adventure.Room) string {
	if room.Stock == adventure.Placed || slices.Contains(room.Facts, facts.Named) {
		return r.Bare(room.Name)
	}
	r = r.At("spoken")
	level := plan.Level(room.ID)
	kind := "room"
	if level.Style == adventure.Caves {
		kind = "cave"
	}
	values := table.Values{"chamber": r.Line("spoken-rooms", kind, nil)}
	shared := sightsOn(r, level)
	rarest := func(room *adventure.Room) []string {
		return rank.Lowest(sights(r, room), func(sight string) int { return shared[sight] })
	}
	if own := rarest(room); len(own) > 0 {
		values["sight"] = own[0]
		if shared[own[0]] == 1 || len(own) == 1 {
			return r.Line("spoken-rooms", "with", values)
		}
		values["second"] = own[1]
		return r.Line("spoken-rooms", "with-both", values)
	}
	for _, next := range plan.NextDoor(room.ID) {
		if theirs := rarest(next); len(theirs) > 0 && plan.Level(next.ID) == level && !plan.IsHidden(next.ID) {
			values["sight"] = theirs[0]
			return r.Line("spoken-rooms", "beside", values)
		}
	}
	ways := len(plan.Ways(room.ID))
	if ways < 2 {
		return r.Line("spoken-rooms", "dead-end", values)
	}
	values["count"] = r.Number(ways)
	return r.Line("spoken-rooms", "ways", values)
}

// sightsOn counts the rooms of a level that have each sight.
func sightsOn(r table.Roller, level *adventure.Level) map[string]int {
	shared := map[string]int{}
	for _, room := range routes.Keyed(*level) {
		for _, sight := range sights(r, room) {
			shared[sight]++
		}
	}
	return shared
}

// sights are the things that a room's description shows and a closer look rewards, and then its furniture and water.
func sights(r table.Roller, room *adventure.Room) (seen []string) {
	see := func(sight string) {
		if !slices.Contains(seen, sight) {
			seen = append(seen, sight)
		}
	}
	for _, look := range room.Looks {
		if sight, found := r.Noticed(look.At, room.Description); found {
			see(sight)
		}
	}
	pieces := map[string]int{}
	for _, piece := range room.Furniture {
		pieces[piece.Kind]++
	}
	for _, piece := range room.Furniture {
		if row := r.Table("spoken-furniture").Entry(piece.Kind); row != nil && pieces[piece.Kind] > 0 {
			see(r.Fill(row.Text(), table.Values{"count": strconv.Itoa(pieces[piece.Kind])}))
			pieces[piece.Kind] = 0
		}
	}
	if len(room.Water) > 0 {
		see(r.Line("spoken-rooms", "water", nil))
	}
	return seen
}
