package grid

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// Patch is a set of the cells in a box, which is far quicker to ask than a Set. A cell outside the box is never in it.
type Patch struct {
	box Box
	in  []bool
}

// NewPatch returns a patch of some cells.
func NewPatch(box Box, cells ...adventure.Cell) Patch {
	p := Patch{box, make([]bool, box.Width()*box.Height())}
	p.Add(cells...)
	return p
}

// Add puts in those of the cells that are in the box.
func (p Patch) Add(cells ...adventure.Cell) {
	for _, c := range cells {
		if p.box.Has(c) {
			p.in[p.box.Index(c)] = true
		}
	}
}

// Has reports whether a cell is in the patch.
func (p Patch) Has(c adventure.Cell) bool { return p.box.Has(c) && p.in[p.box.Index(c)] }

// Clone returns a copy.
func (p Patch) Clone() Patch { return Patch{p.box, slices.Clone(p.in)} }
