package draw

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// CentreOf returns the middle of a cell.
func CentreOf(c adventure.Cell) ink.Point {
	return ink.Point{X: float64(c.X) + 0.5, Y: float64(c.Y) + 0.5}
}

// CellAt returns the cell that a point lies in.
func CellAt(p ink.Point) adventure.Cell {
	return adventure.Cell{X: int(math.Floor(p.X)), Y: int(math.Floor(p.Y))}
}

func cellsUnder(area ink.Rect) grid.Box {
	return grid.Box{Min: CellAt(area.Min), Max: CellAt(area.Max)}
}

// Unit returns a step of one square in a direction.
func Unit(d adventure.Direction) ink.Point {
	step := adventure.Cell{}.Step(d, 1)
	return ink.Point{X: float64(step.X), Y: float64(step.Y)}
}

// Wedge is positive if b points clockwise of a.
func Wedge(a, b ink.Point) float64 { return a.X*b.Y - a.Y*b.X }

// RectAt returns a rectangle by its middle and its size.
func RectAt(centre, size ink.Point) ink.Rect {
	return ink.Rect{Min: centre.Minus(size.Times(0.5)), Max: centre.Plus(size.Times(0.5))}
}

// WindowOn returns an area of some size that is as nearly centred on a point as it can be within a whole, or centred on
// the whole if it is larger.
func WindowOn(centre, size ink.Point, whole ink.Rect) ink.Rect {
	half := size.Times(0.5)
	slack := ink.Point{X: max(whole.Size().X/2-half.X, 0), Y: max(whole.Size().Y/2-half.Y, 0)}
	centre = NearestIn(ink.Rect{Min: whole.Centre().Minus(slack), Max: whole.Centre().Plus(slack)}, centre)
	return ink.Rect{Min: centre.Minus(half), Max: centre.Plus(half)}
}

// AreaOf returns the rectangle that a box of cells covers.
func AreaOf(box grid.Box) ink.Rect {
	return ink.Rect{Min: CentreOf(box.Min), Max: CentreOf(box.Max)}.Grown(0.5)
}

// SquareAt returns a square by its middle and half its side.
func SquareAt(centre ink.Point, half float64) ink.Rect {
	return ink.Rect{Min: centre, Max: centre}.Grown(half)
}

// NearestIn returns the point of an area that is nearest to another point.
func NearestIn(area ink.Rect, to ink.Point) ink.Point {
	return ink.Point{X: ink.Within(to.X, area.Min.X, area.Max.X), Y: ink.Within(to.Y, area.Min.Y, area.Max.Y)}
}

// BoundsOf returns the least rectangle that holds some points.
func BoundsOf(points []ink.Point) ink.Rect {
	area := SquareAt(points[0], 0)
	for _, at := range points {
		area.Min.X, area.Min.Y = min(area.Min.X, at.X), min(area.Min.Y, at.Y)
		area.Max.X, area.Max.Y = max(area.Max.X, at.X), max(area.Max.Y, at.Y)
	}
	return area
}

// LeftOf returns a step of one unit to the left of the way from a to b, which is out of a clockwise ring.
func LeftOf(a, b ink.Point) ink.Point {
	way := b.Minus(a)
	return ink.Point{X: way.Y, Y: -way.X}.Times(1 / max(way.Length(), 1e-9))
}
