package hexmap

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// firstMapped returns the first column and row in which the referee's map has a hex, leaving at least three of each.
func firstMapped(region *adventure.Region) hex.Hex {
	grid := region.Grid()
	corner, first := grid.First(), hex.Hex{Col: grid.Last().Col - 2, Row: grid.Last().Row - 2}
	for i := 0; i < len(region.Hexes) && first != corner; i++ {
		if region.Hexes[i].Terrain != adventure.Unmapped {
			first = hex.Hex{Col: min(first.Col, i/region.Height+corner.Col), Row: min(first.Row, i%region.Height+corner.Row)}
		}
	}
	return first
}

func (c *country) isMapped(h hex.Hex) bool {
	return c.grid.Has(h) && c.Hexes[c.grid.Index(h)].Terrain != adventure.Unmapped
}

// blanks paints out whatever has spread into the hexes that the referee's map leaves out.
func (c *country) blanks() (shapes []ink.Shape) {
	for h := range c.block {
		if c.terrainAt(h) == adventure.Unmapped {
			shapes = append(shapes, c.filled([][]ink.Point{draw.Arc(hexCentre(h), hexRadius+0.02, 0, 2*math.Pi, 6)[1:]}, draw.Cream))
		}
	}
	return shapes
}
