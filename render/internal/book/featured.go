package book

import "github.com/delvepress/delvepress/adventure"

// Featured returns the dungeon that a cover shows, if there is one, and the hex of its way in, or else of the home
// town, if there is a region. A lair or ruin that has been mapped is not for the players' eyes, and is passed over.
func Featured(m *adventure.Module) (*adventure.Dungeon, *adventure.Hex) {
	for i := range m.Dungeons {
		h := m.Region.Hex(m.Dungeons[i].Hex)
		if h == nil || h.Site == nil || h.Site.Kind == adventure.DungeonSite {
			return &m.Dungeons[i], h
		}
	}
	if m.Region == nil {
		return nil, nil
	}
	return nil, m.Region.Hex(m.Region.Home)
}
