package level

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// curvedWall is the convex outline, clockwise, of a room whose walls leave the grid.
type curvedWall struct {
	outline []ink.Point
	centre  ink.Point
}

// curveOf returns nil for a room whose walls follow its cells, or whose cells are not of the shape that it claims.
func (p *plan) curveOf(room *adventure.Room) *curvedWall {
	cells := grid.Around(room.Cells...)
	box := draw.AreaOf(cells)
	w, half := &curvedWall{centre: box.Centre()}, min(box.Size().X, box.Size().Y)/2
	switch {
	case room.Shape == adventure.Round:
		// Just wide enough to pass through the jambs of a door on either axis.
		w.outline = draw.Arc(w.centre, math.Hypot(half, 0.5), 0, 2*math.Pi, 64)[1:]
	case room.Shape == adventure.Octagon:
		for _, d := range grid.Directions() {
			for _, along := range []float64{-0.414, 0.414} {
				w.outline = append(w.outline, w.centre.Plus(draw.Unit(d).Times(half)).Plus(draw.Unit(d.Turn(1)).Times(half*along)))
			}
		}
	case room.Shape == adventure.Apsed && room.Apse != 0:
		ahead, across := draw.Unit(room.Apse), draw.Unit(room.Apse.Turn(1))
		length, radius := math.Abs(box.Size().Dot(ahead))/2, math.Abs(box.Size().Dot(across))/2
		if 2*length <= radius {
			return nil
		}
		facing, back := math.Atan2(ahead.Y, ahead.X), w.centre.Minus(ahead.Times(length))
		w.outline = append(draw.Arc(w.centre.Plus(ahead.Times(length-radius)), radius, facing-math.Pi/2, facing+math.Pi/2, 24),
			back.Plus(across.Times(radius)), back.Minus(across.Times(radius)))
	default:
		return nil
	}
	for c := range cells.Cells {
		at := draw.CentreOf(c)
		inside := w.towards(at).Minus(w.centre).Length() - at.Minus(w.centre).Length()
		if own := p.roomAt[c] == room; own && inside < 0.02 || !own && (inside > 0.5 || p.floor[c] && inside > -0.2) {
			return nil
		}
	}
	return w
}

// towards returns where the wall is, looking from the centre through a point.
func (w *curvedWall) towards(at ink.Point) ink.Point {
	ray, nearest := at.Minus(w.centre), math.Inf(1)
	if ray == (ink.Point{}) {
		return w.outline[0]
	}
	for i, a := range w.outline {
		side := w.outline[(i+1)%len(w.outline)].Minus(a)
		if closing := draw.Wedge(ray, side); closing > 1e-9 {
			nearest = min(nearest, draw.Wedge(a.Minus(w.centre), side)/closing)
		}
	}
	return w.centre.Plus(ray.Times(nearest))
}

// behind returns the part of the wall that an edge hides from the centre, without its last point.
func (w *curvedWall) behind(e draw.Edge) []ink.Point {
	from, to := e.At(-0.5, 0).Minus(w.centre), e.At(0.5, 0).Minus(w.centre)
	hidden := func(i int) bool {
		ray := w.outline[i%len(w.outline)].Minus(w.centre)
		return draw.Wedge(from, ray) > 1e-6 && draw.Wedge(ray, to) > 1e-6
	}
	points := []ink.Point{w.towards(e.At(-0.5, 0))}
	for first := range w.outline {
		if hidden(first+1) && !hidden(first) {
			for i := first + 1; hidden(i); i++ {
				points = append(points, w.outline[i%len(w.outline)])
			}
			break
		}
	}
	return points
}
