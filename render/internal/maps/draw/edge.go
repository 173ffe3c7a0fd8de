package draw

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Edge is one side of a floor cell.
type Edge struct {
	Cell adventure.Cell
	Side adventure.Direction
}

// At returns a point on the edge: along runs clockwise round the floor from -0.5 to 0.5, and out goes into the rock.
func (e Edge) At(along, out float64) ink.Point {
	return CentreOf(e.Cell).Plus(Unit(e.Side).Times(0.5 + out)).Plus(Unit(e.Side.Turn(1)).Times(along))
}

// Facing is the same edge, seen from the next cell.
func (e Edge) Facing() Edge { return Edge{e.Cell.Step(e.Side, 1), e.Side.Turn(2)} }

// Next follows a wall clockwise round some floor.
func (e Edge) Next(floor grid.Set) Edge {
	ahead := e.Cell.Step(e.Side.Turn(1), 1)
	switch {
	case !floor[ahead]:
		return Edge{e.Cell, e.Side.Turn(1)}
	case floor[ahead.Step(e.Side, 1)]:
		return Edge{ahead.Step(e.Side, 1), e.Side.Turn(-1)}
	}
	return Edge{ahead, e.Side}
}
