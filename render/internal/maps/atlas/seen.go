package atlas

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/maps/level"
)

// AsSeen ends the name of a map that has only what the party has found.
const AsSeen = "-seen"

// SeenHexes returns those that are marked, and those of the dungeons that the party has been in.
func SeenHexes(m *adventure.Module) (ids []string) {
	for _, h := range m.Region.Hexes {
		entered := slices.ContainsFunc(m.Dungeons, func(d adventure.Dungeon) bool {
			return d.Hex == h.ID && slices.ContainsFunc(d.Levels, level.IsSeen)
		})
		if h.State != "" || entered {
			ids = append(ids, h.ID)
		}
	}
	return ids
}
