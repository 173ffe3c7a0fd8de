package routes

import "github.com/delvepress/delvepress/adventure"

// WayBack returns how many links away each area is from which a party could walk to a room with no key, and without
// finding a secret door. It looks no higher than the room's level, or the outside, and no lower than the next.
func (m *Map) WayBack(id string) map[string]int {
	isNear := func(end string) bool {
		below := m.LevelIndex(end) - m.LevelIndex(id)
		return end == adventure.Outside || below == 0 || below == 1
	}
	return m.Steps(id, func(link *adventure.Link) bool {
		return !link.OneWay && link.Kind != adventure.Locked && link.Kind != adventure.Secret && isNear(link.From) && isNear(link.To)
	})
}
