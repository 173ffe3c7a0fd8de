package section

import "github.com/delvepress/delvepress/adventure"

// land decides what grows over a dungeon. Without a region it is temperate country.
type land struct{ climate, terrain string }

func landOver(d *adventure.Dungeon, region *adventure.Region) land {
	h := region.Hex(d.Hex)
	if h == nil {
		return land{}
	}
	return land{region.Climate, h.Terrain}
}

func (l land) isTreeless() bool { return l.terrain == "desert" || l.terrain == "arctic" }

func (l land) isConifer(luck float64) bool {
	switch l.climate {
	case "arctic":
		return true
	case "arid", "tropical":
		return false
	}
	return luck < 0.17
}
