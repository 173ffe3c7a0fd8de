package sites

import (
	"errors"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
)

// mostHexes is the most columns or rows that ids of two figures can number.
const mostHexes = 99

// block is the hexes from one corner to another.
type block struct{ first, last hex.Hex }

func (b block) with(h hex.Hex) block {
	return block{
		hex.Hex{Col: min(b.first.Col, h.Col), Row: min(b.first.Row, h.Row)},
		hex.Hex{Col: max(b.last.Col, h.Col), Row: max(b.last.Row, h.Row)},
	}
}

func (b block) grid() hex.Grid {
	return hex.Grid{Width: b.last.Col - b.first.Col + 1, Height: b.last.Row - b.first.Row + 1, West: 1 - b.first.Col, North: 1 - b.first.Row}
}

// widened returns a region's grid once it has been extended, and the hexes to add. The sides are counted from what is
// mapped, and a ragged side of the referee's map is filled in.
func widened(region *adventure.Region, asked adventure.Extend) (wide hex.Grid, added []hex.Hex, err error) {
	sides := []int{asked.East, asked.West, asked.North, asked.South}
	if slices.Min(sides) < 0 {
		return wide, nil, errors.New("land can be added but not taken away; give a number from 1 up")
	}
	if slices.Max(sides) > mostHexes {
		return wide, nil, tooLarge(region)
	}
	old := region.Grid()
	isMapped := func(h hex.Hex) bool { return old.Has(h) && region.Hexes[old.Index(h)].Terrain != adventure.Unmapped }
	mapped := block{old.At(region.Home), old.At(region.Home)}
	for _, h := range old.All() {
		if isMapped(h) {
			mapped = mapped.with(h)
		}
	}
	grown := block{
		hex.Hex{Col: mapped.first.Col - asked.West, Row: mapped.first.Row - asked.North},
		hex.Hex{Col: mapped.last.Col + asked.East, Row: mapped.last.Row + asked.South},
	}
	wide = grown.with(old.First()).with(old.Last()).grid()
	if max(wide.Width, wide.Height) > mostHexes {
		return wide, nil, tooLarge(region)
	}
	within := mapped.grid()
	opensTo := func(h hex.Hex, across, down int) bool {
		for within.Has(h) && !isMapped(h) {
			h = hex.Hex{Col: h.Col + across, Row: h.Row + down}
		}
		return !isMapped(h) && grown.grid().Has(h)
	}
	return wide, slices.DeleteFunc(grown.grid().All(), func(h hex.Hex) bool {
		return !opensTo(h, 1, 0) && !opensTo(h, -1, 0) && !opensTo(h, 0, 1) && !opensTo(h, 0, -1)
	}), nil
}

func tooLarge(region *adventure.Region) error {
	return fmt.Errorf("a region can be at most %[1]dx%[1]d hexes; this one is %[2]dx%[3]d, so it has room for %[4]d more columns and %[5]d more rows",
		mostHexes, region.Width, region.Height, mostHexes-region.Width, mostHexes-region.Height)
}
