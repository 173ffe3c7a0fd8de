// Package symbols draws the signs of a plan, each with a pen that stands in its cell: doors, stairs, traps and furniture.
package symbols

import (
	"slices"

	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// PillarRadius is in squares.
const PillarRadius = 0.26

// Furniture draws a piece in the unit square, with its back to -y. A kind that it does not know is a plain block.
func Furniture(p draw.Pen, kind string) {
	if !fixture(p, kind) && !movable(p, kind) && !natural(p, kind) && !blight(p, kind) && !growth(p, kind) && !gear(p, kind) && !profile(p, kind) {
		p.Body(ink.White, p.Oblong(0, 0, 0.55, 0.55))
	}
}

// Grandeur is how many squares across a kind of piece is drawn when the floor round it is clear.
func Grandeur(kind string) float64 {
	switch kind {
	case "pillar", "prop", "tub":
		return 1
	case "dais", "fountain", "pool", "circle":
		return 1.6
	case "altar", "throne", "hearth", "well", "pit", "wheel", "tomb", "table", "cart", "web", "root", "skiff", "ballista", "gallows", "spyglass":
		return 1.4
	}
	return 1.22
}

// IsStrewn is true of what nobody set square to the walls.
func IsStrewn(kind string) bool {
	return slices.Contains([]string{"boulder", "rubble", "stalagmite", "fungus", "bones", "slime", "column", "root", "crystal"}, kind)
}
