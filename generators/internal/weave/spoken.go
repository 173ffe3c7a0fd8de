package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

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
	values := table.Values{"chamber": r.Line("spoken-rooms", kind, nil), "sight": rarestSight(r, level, room)}
	if values["sight"] != "" {
		return r.Line("spoken-rooms", "with", values)
	}
	for _, next := range plan.NextDoor(room.ID) {
		values["sight"] = rarestSight(r, level, next)
		if values["sight"] != "" && plan.Level(next.ID) == level && !plan.IsHidden(next.ID) {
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

// rarestSight is the one that fewest rooms of the level share. It is empty if the room has none.
func rarestSight(r table.Roller, level *adventure.Level, room *adventure.Room) string {
	own := sights(r, room)
	if len(own) == 0 {
		return ""
	}
	shared := map[string]int{}
	for _, other := range routes.Keyed(*level) {
		for _, sight := range sights(r, other) {
			shared[sight]++
		}
	}
	return slices.MinFunc(own, func(a, b string) int { return shared[a] - shared[b] })
}

// sights are the things that a room's description shows and a closer look rewards, or else its water and furniture.
func sights(r table.Roller, room *adventure.Room) (seen []string) {
	for _, look := range room.Looks {
		if sight, found := r.Noticed(look.At, room.Description); found {
			seen = append(seen, sight)
		}
	}
	if seen != nil {
		return seen
	}
	pieces := map[string]int{}
	for _, piece := range room.Furniture {
		pieces[piece.Kind]++
	}
	for _, piece := range room.Furniture {
		if row := r.Table("spoken-furniture").Entry(piece.Kind); row != nil && pieces[piece.Kind] > 0 {
			seen = append(seen, r.Fill(row.Text(), table.Values{"count": r.Number(pieces[piece.Kind])}))
			pieces[piece.Kind] = 0
		}
	}
	if len(room.Water) > 0 {
		seen = append(seen, r.Line("spoken-rooms", "water", nil))
	}
	return seen
}
