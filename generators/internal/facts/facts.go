// Package facts says what is true of a room or a hex, for the tags of tables' rows. docs/tables.md lists the facts.
package facts

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// OfRoom returns what the plan shows of a room, and what the rows that describe it have added.
func OfRoom(plan *routes.Map, room *adventure.Room) *table.Facts {
	level := plan.Level(room.ID)
	f := table.Knowing(room.Facts...)
	f.Place, f.Theme = room.ID, plan.Theme
	f.Note(size(room), true)
	f.Note(plan.Origin, true)
	f.Note("built", level.Style != adventure.Caves)
	f.Note("natural", level.Style == adventure.Caves)
	f.Note("entrance", plan.SeesDaylight(room.ID))
	f.Note("hidden", plan.IsHidden(room.ID))
	f.Note("wet", len(room.Water) > 0)
	f.Note("flooded", len(room.Water) == len(room.Cells))
	return f
}

func size(room *adventure.Room) string {
	switch squares := len(room.Cells); {
	case squares <= 12:
		return "small"
	case squares < 30:
		return "medium"
	}
	return "large"
}

// OfHex returns those of a hex with some terrain.
func OfHex(region *adventure.Region, terrain string) *table.Facts {
	f := table.Knowing(terrain, region.Realm, "climate-"+region.Climate, "built") // which is to say, no cave
	if region.World != nil {
		f.Note(region.World.ID, true)
	}
	return f
}

// OfModule returns what a module has, for the sheets at the back of its book.
func OfModule(m *adventure.Module) *table.Facts {
	f := table.Knowing()
	f.Note("dungeon", len(m.Leading()) > 0)
	if m.Region != nil {
		f.Note("region", true)
		f.Note(m.Region.Realm, true)
		f.Note("land", m.Region.IsOverland())
		f.Note("sea", m.Region.World == nil && slices.ContainsFunc(m.Region.Features, func(feature adventure.Feature) bool { return feature.Kind == "sea" }))
	}
	return f
}

// Named is the fact of a room that the referee has named on a map of their own.
const Named = "named"

// OpenAir is the fact of an area of a mapped site that has no roof.
const OpenAir = "open-air"
