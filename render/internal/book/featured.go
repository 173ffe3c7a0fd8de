package book

import "github.com/delvepress/delvepress/adventure"

// Featured returns the dungeon that a cover shows, if there is one, and the hex of its way in, or else of the home
// town, if there is a region. A lair or ruin that has been mapped is not for the players' eyes, and is passed over.
func Featured(m *adventure.Module) (*adventure.Dungeon, *adventure.Hex) {
	for i := range m.Dungeons {
		h := hexOf(m, m.Dungeons[i].Hex)
		if h == nil || h.Site == nil || h.Site.Kind == adventure.DungeonSite {
			return &m.Dungeons[i], h
		}
	}
	if m.Region == nil {
		return nil, nil
	}
	return nil, hexOf(m, m.Region.Home)
}

// hexOf returns a module's hex of some id, or nil.
func hexOf(m *adventure.Module, id string) *adventure.Hex {
	for i := 0; m.Region != nil && i < len(m.Region.Hexes); i++ {
		if m.Region.Hexes[i].ID == id {
			return &m.Region.Hexes[i]
		}
	}
	return nil
}
