package creature

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Squares is the floor that so many of a group take up, rounded down.
func Squares(r table.Roller, g adventure.Group, count int) int {
	b := breed{}
	if g.Class == "" && g.ID != adventurer {
		b = lookUp(r, g.ID, "")
	}
	return count * b.footprint(r) / fineness
}
