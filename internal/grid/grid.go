// Package grid is the integer geometry that floor plans and maps share.
package grid

import "github.com/delvepress/delvepress/adventure"

// Directions returns the four directions, clockwise from north.
func Directions() [4]adventure.Direction {
	return [4]adventure.Direction{adventure.North, adventure.East, adventure.South, adventure.West}
}

// Heading returns the direction that is nearest to the way from a to b, or none if they are one cell.
func Heading(a, b adventure.Cell) adventure.Direction {
	dx, dy := b.X-a.X, b.Y-a.Y
	switch {
	case a == b:
		return 0
	case dx > Abs(dy):
		return adventure.East
	case -dx > Abs(dy):
		return adventure.West
	case dy > 0:
		return adventure.South
	}
	return adventure.North
}

// Abs returns n without its sign.
func Abs(n int) int { return max(n, -n) }

// Distance returns the number of steps between two cells.
func Distance(a, b adventure.Cell) int { return Abs(a.X-b.X) + Abs(a.Y-b.Y) }

// Box is a rectangle of cells, both corners included.
type Box struct{ Min, Max adventure.Cell }

// Around returns the smallest box that holds the cells, of which there must be at least one.
func Around(cells ...adventure.Cell) Box {
	b := Box{cells[0], cells[0]}
	for _, c := range cells[1:] {
		b = b.Union(Box{c, c})
	}
	return b
}

// Union returns the smallest box that holds both.
func (b Box) Union(o Box) Box {
	b.Min.X, b.Min.Y = min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)
	b.Max.X, b.Max.Y = max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)
	return b
}

// Grown returns the box with n more cells on each side.
func (b Box) Grown(n int) Box {
	b.Min.X, b.Min.Y, b.Max.X, b.Max.Y = b.Min.X-n, b.Min.Y-n, b.Max.X+n, b.Max.Y+n
	return b
}

// Width is the number of columns.
func (b Box) Width() int { return b.Max.X - b.Min.X + 1 }

// Height is the number of rows.
func (b Box) Height() int { return b.Max.Y - b.Min.Y + 1 }

// Centre returns the middle cell, or the one north-west of the middle.
func (b Box) Centre() adventure.Cell {
	return adventure.Cell{X: b.Min.X + (b.Width()-1)/2, Y: b.Min.Y + (b.Height()-1)/2}
}

// Has reports whether c is in the box.
func (b Box) Has(c adventure.Cell) bool {
	return b.Min.X <= c.X && c.X <= b.Max.X && b.Min.Y <= c.Y && c.Y <= b.Max.Y
}

// Index numbers the box's cells from 0, row by row.
func (b Box) Index(c adventure.Cell) int { return (c.Y-b.Min.Y)*b.Width() + c.X - b.Min.X }

// Cells yields the box's cells, row by row.
func (b Box) Cells(yield func(adventure.Cell) bool) {
	for y := b.Min.Y; y <= b.Max.Y; y++ {
		for x := b.Min.X; x <= b.Max.X; x++ {
			if !yield(adventure.Cell{X: x, Y: y}) {
				return
			}
		}
	}
}

// Set is a set of cells. It is for looking up, not for ranging over.
type Set map[adventure.Cell]bool

// NewSet returns a set of the cells.
func NewSet(cells ...adventure.Cell) Set {
	s := make(Set, len(cells))
	s.Add(cells...)
	return s
}

// Add puts cells in the set.
func (s Set) Add(cells ...adventure.Cell) {
	for _, c := range cells {
		s[c] = true
	}
}

// Walls returns the sides of c on which the next cell is not in the set.
func (s Set) Walls(c adventure.Cell) []adventure.Direction {
	var walls []adventure.Direction
	for _, d := range Directions() {
		if !s[c.Step(d, 1)] {
			walls = append(walls, d)
		}
	}
	return walls
}
