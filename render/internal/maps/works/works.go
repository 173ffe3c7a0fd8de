// Package works draws what is built over many squares of a level: canals, stacks, cells, tiers of seats and rails. All
// of it is meant to be clipped to the floor.
package works

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// Drawing is a work as it is drawn.
type Drawing struct {
	Shapes []ink.Shape
	Blocks [][]ink.Point // lines that block sight, each of which ends where it began
}

// drafter draws one work.
type drafter struct {
	*Drawing
	adventure.Work
	room  *adventure.Room
	floor grid.Set // of the room
}

// Draw draws a work of a room, unless it is a track.
func Draw(work adventure.Work, room *adventure.Room) Drawing {
	work.Faces = max(work.Faces, adventure.North)
	d := drafter{Drawing: &Drawing{}, Work: work, room: room, floor: grid.NewSet(room.Cells...)}
	for _, family := range []func() bool{d.paving, d.hollow, d.seating, d.enclosure, d.building, d.engine} {
		if family() {
			break
		}
	}
	return *d.Drawing
}

// IsFlat reports whether a kind is only a pattern on the floor, which lettering may cover.
func IsFlat(kind adventure.WorkKind) bool {
	return slices.Contains([]adventure.WorkKind{"chequer", "sand", "lawn", "furrows", "gallery"}, kind)
}

// Sample draws a little of a kind of work in the unit square, for a legend.
func Sample(kind adventure.WorkKind) ink.Shape {
	side := 2
	switch kind {
	case "oubliettes", "curtains", "bales", "pews", "bridge", "stacks", "chequer", "hedge", "lawn", "furrows", "gallery", "moulds", "rampart":
		side = 1
	case "maze", "sigil", "coin", "orrery", "telescope", "strongroom", "tiers", "ring-stacks", "furnace", "stars":
		side = 3
	}
	box := grid.Around(adventure.Cell{}, adventure.Cell{X: side - 1, Y: side - 1})
	room := adventure.Room{Cells: slices.Collect(box.Grown(1).Cells)}
	shapes := Draw(adventure.Work{Kind: kind, Cells: slices.Collect(box.Cells)}, &room).Shapes
	if kind.IsTrack() {
		side, shapes = 1, Track(kind, []adventure.Cell{{X: -1}, {}, {X: 1}}, false)
	}
	frame := ink.Rect{Max: ink.Point{X: float64(side), Y: float64(side)}}.Grown(0.04)
	return ink.Group{Scale: 1 / float64(side), Clip: [][]ink.Point{frame.Corners()}, Shapes: shapes}
}

// frame is a pen in the middle of a box of cells, with half the box's width and height as the pen sees them.
type frame struct {
	draw.Pen
	w, h float64
}

func (f frame) radius() float64 { return min(f.w, f.h) }

func (d drafter) frameOf(box grid.Box, turned adventure.Direction) frame {
	f := frame{Pen: draw.InCell(&d.Shapes, box.Min, turned), w: float64(box.Width()) / 2, h: float64(box.Height()) / 2}
	if f.Origin = draw.AreaOf(box).Centre(); turned == adventure.East || turned == adventure.West {
		f.w, f.h = f.h, f.w
	}
	return f
}

// whole is the frame of all the work, turned to the far end of its room.
func (d drafter) whole() frame { return d.frameOf(grid.Around(d.Cells...), d.Faces) }

// parts returns the box of each piece of the work that touches no other.
func (d drafter) parts() (boxes []grid.Box) {
	left := grid.NewSet(d.Cells...)
	for _, first := range d.Cells {
		if !left[first] {
			continue
		}
		part := []adventure.Cell{first}
		delete(left, first)
		for i := 0; i < len(part); i++ {
			for _, side := range grid.Directions() {
				if next := part[i].Step(side, 1); left[next] {
					part = append(part, next)
					delete(left, next)
				}
			}
		}
		boxes = append(boxes, grid.Around(part...))
	}
	return boxes
}

func (d drafter) eachPart(visit func(frame)) {
	for _, box := range d.parts() {
		visit(d.frameOf(box, d.Faces))
	}
}

// eachLengthwise turns each part's pen along it.
func (d drafter) eachLengthwise(visit func(frame)) {
	for _, box := range d.parts() {
		turned := d.Faces
		if f := d.frameOf(box, turned); f.w > f.h {
			turned = turned.Turn(1)
		}
		visit(d.frameOf(box, turned))
	}
}

func (d drafter) eachCell(visit func(draw.Pen)) {
	for _, c := range d.Cells {
		visit(draw.InCell(&d.Shapes, c, d.Faces))
	}
}

// front returns the side of a box that has the most floor before it.
func (d drafter) front(box grid.Box) (front adventure.Direction) {
	most := -1
	for _, side := range grid.Directions() {
		open := 0
		for c := range box.Cells {
			for n := 1; n <= 2; n++ {
				if beyond := c.Step(side, n); !box.Has(beyond) && d.floor[beyond] {
					open++
				}
			}
		}
		if open > most {
			front, most = side, open
		}
	}
	return front
}

// outline returns the edge of the work, drawn in by so much. Where it meets a wall it runs on under it.
func (d drafter) outline(inset float64) (rings [][]ink.Point) {
	cells, traced := grid.NewSet(d.Cells...), map[draw.Edge]bool{}
	out := func(e draw.Edge) float64 {
		if d.floor[e.Facing().Cell] {
			return -inset
		}
		return 0.48
	}
	for _, c := range d.Cells {
		for _, side := range cells.Walls(c) {
			var ring []ink.Point
			for e := (draw.Edge{Cell: c, Side: side}); !traced[e]; e = e.Next(cells) {
				next, corner := e.Next(cells), e.At(0.5, out(e))
				if traced[e] = true; next.Side != e.Side {
					corner = corner.Plus(draw.Unit(next.Side).Times(out(next)))
				} else if out(next) != out(e) {
					ring, corner = append(ring, corner), next.At(-0.5, out(next))
				}
				ring = append(ring, corner)
			}
			if ring != nil {
				rings = append(rings, ring)
			}
		}
	}
	return rings
}

// ragged shakes outlines at points a stride apart, by up to so much.
func ragged(rings [][]ink.Point, stride, by float64) (shaken [][]ink.Point) {
	for _, ring := range rings {
		var line []ink.Point
		draw.Pace([][]ink.Point{ring}, stride, func(at, _ ink.Point) {
			line = append(line, at.Plus(ink.Polar(2*math.Pi*draw.PointNoise(at, 1), by*draw.PointNoise(at, 2))))
		})
		shaken = append(shaken, line)
	}
	return shaken
}

func smoothed(rings [][]ink.Point) (smooth [][]ink.Point) {
	for _, ring := range rings {
		smooth = append(smooth, draw.Smooth(draw.Smooth(ring, true), true))
	}
	return smooth
}

func (d drafter) fill(tone ink.Tone, edge float64, rings ...[]ink.Point) {
	path := ink.Path{Lines: rings, Closed: true, Fill: tone, Width: edge}
	if edge > 0 {
		path.Stroke = ink.Black
	}
	d.Shapes = append(d.Shapes, path)
}

func (d drafter) stroke(tone ink.Tone, width float64, lines ...[]ink.Point) {
	d.Shapes = append(d.Shapes, ink.Path{Lines: lines, Stroke: tone, Width: width})
}

// dot draws lines as rows of dots, so far apart.
func (d drafter) dot(tone ink.Tone, width, apart float64, lines ...[]ink.Point) {
	d.Shapes = append(d.Shapes, ink.Path{Lines: lines, Stroke: tone, Width: width, Dash: []float64{width, apart - width}})
}

// block makes an outline stop the eye.
func (d drafter) block(outline []ink.Point) {
	d.Blocks = append(d.Blocks, append(slices.Clip(outline), outline[0]))
}

// circle is a ring that ends where it began.
func circle(f frame, radius float64) []ink.Point {
	return draw.Arc(f.Origin, radius, 0, 2*math.Pi, 16+int(8*radius))
}

// arc runs clockwise between two bearings, in turns from the way that the pen is turned.
func arc(p draw.Pen, radius, from, to float64) []ink.Point {
	ahead := float64(p.Turned-adventure.East) / 4
	return draw.Arc(p.Origin, radius, 2*math.Pi*(ahead+from), 2*math.Pi*(ahead+to), 3+int((to-from)*(16+8*radius)))
}

// bearing returns the point at a distance from the pen, so many turns clockwise from the way that it is turned.
func bearing(p draw.Pen, turns, distance float64) ink.Point {
	at := ink.Polar(2*math.Pi*(turns-0.25), distance)
	return p.Point(at.X, at.Y)
}

// band is the outline of the part of a ring between two bearings.
func band(p draw.Pen, inner, outer, from, to float64) []ink.Point {
	back := arc(p, inner, from, to)
	slices.Reverse(back)
	return append(arc(p, outer, from, to), back...)
}

// spokes are evenly spaced lines between two circles.
func spokes(p draw.Pen, count int, inner, outer float64) (lines [][]ink.Point) {
	for i := range count {
		turns := float64(i) / float64(count)
		lines = append(lines, []ink.Point{bearing(p, turns, inner), bearing(p, turns, outer)})
	}
	return lines
}

// rungs are lines across a frame, so far apart from its near end to its far end.
func rungs(f frame, halfWidth, halfLength, apart float64) (lines [][]ink.Point) {
	for y := apart - halfLength; y < halfLength-0.01; y += apart {
		lines = append(lines, f.Through(-halfWidth, y, halfWidth, y))
	}
	return lines
}
