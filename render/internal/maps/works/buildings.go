package works

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// building draws what stands in a room with walls of its own.
func (d drafter) building() bool {
	switch d.Kind {
	case "tower":
		d.eachPart(d.tower)
	case "houses":
		for _, box := range d.plots() {
			turned := adventure.North
			if box.Width() > box.Height() {
				turned = adventure.East
			}
			d.house(d.frameOf(box, turned))
		}
	case "huts":
		d.eachPart(d.hut)
	case "bales":
		d.eachCell(bale)
		d.eachPart(func(f frame) { d.block(f.Oblong(0, 0, 2*f.w-0.1, 2*f.h-0.1)) })
	case "strongroom":
		d.strongroom(d.whole())
	default:
		return false
	}
	return true
}

func (d drafter) tower(f frame) {
	radius := f.radius() - 0.02
	f.Body(ink.White, circle(f, radius))
	d.dot(ink.Black, 0.3, 0.52, circle(f, radius-0.16))
	d.fill(ink.Faint, draw.Fine, circle(f, radius-0.32))
	f.Inlay(ink.Mid, f.Oblong(0, 0, 0.4, 0.4))
	d.block(f.Ring(0, 0, radius))
}

// plots cuts the work into oblongs of up to six squares.
func (d drafter) plots() (boxes []grid.Box) {
	left := grid.NewSet(d.Cells...)
	isLeft := func(box grid.Box) bool {
		return !slices.ContainsFunc(slices.Collect(box.Cells), func(c adventure.Cell) bool { return !left[c] })
	}
	for c := range grid.Around(d.Cells...).Cells {
		for _, size := range []adventure.Cell{{X: 3, Y: 2}, {X: 2, Y: 3}, {X: 2, Y: 2}, {X: 2, Y: 1}, {X: 1, Y: 2}, {X: 1, Y: 1}} {
			if box := grid.Around(c, adventure.Cell{X: c.X + size.X - 1, Y: c.Y + size.Y - 1}); isLeft(box) {
				boxes = append(boxes, box)
				for under := range box.Cells {
					delete(left, under)
				}
			}
		}
	}
	return boxes
}

// house is a tiled roof, whose ridge runs the way that the pen is turned.
func (d drafter) house(f frame) {
	w, h := f.w-0.08-0.14*draw.Noise(f.Cell, 5), f.h-0.08-0.14*draw.Noise(f.Cell, 6)
	walls := f.Oblong(0, 0, 2*w, 2*h)
	f.Body(ink.White, walls)
	d.fill(ink.Mid, 0, f.Oblong(w/2, 0, w, 2*h))
	d.stroke(ink.Dark, draw.Hairline, rungs(f, w, h, h/math.Ceil(h/0.2))...)
	d.fill(ink.None, 0.08, walls)
	f.Line(0.08, 0, -h, 0, h)
	f.Box(ink.White, -0.4*w, h*(draw.Noise(f.Cell, 7)-0.5), 0.32, 0.32)
	f.Dot(ink.Black, -0.4*w, h*(draw.Noise(f.Cell, 7)-0.5), 0.08)
	d.block(walls)
}

// hut is a dome of dry stone, with its door towards the middle of the room.
func (d drafter) hut(f frame) {
	f.Body(ink.White, circle(f, f.radius()))
	for _, share := range []float64{0.86, 0.58, 0.3} {
		d.Shapes = append(d.Shapes, ink.Path{Lines: [][]ink.Point{circle(f, share*f.radius())}, Stroke: ink.Mid, Width: 0.17, Dash: []float64{0.24, 0.07}})
	}
	inward := draw.AreaOf(grid.Around(d.room.Cells...)).Centre().Minus(f.Origin)
	door := math.Atan2(inward.Y, inward.X)
	d.stroke(ink.Black, 0.34, draw.Arc(f.Origin, f.radius()-0.15, door-0.3, door+0.3, 3))
	d.block(f.Ring(0, 0, f.radius()))
}

func bale(p draw.Pen) {
	p.Turned = p.Turned.Turn(int(2 * draw.Noise(p.Cell, 8)))
	p.Body(ink.Pale, draw.RoundedBox(draw.SquareAt(p.Origin, 0.44), 0.18))
	p.Strokes(ink.Black, draw.Fine, []float64{-0.18, -0.44, -0.18, 0.44}, []float64{0.18, -0.44, 0.18, 0.44}, []float64{-0.44, 0, 0.44, 0})
}

// strongroom has its round door ajar, towards the near end of the room.
func (d drafter) strongroom(f frame) {
	w, h, door := f.w-0.3, f.h-0.3, min(0.8, f.w/3)
	wall := f.Through(-door, h, -w, h, -w, -h, w, -h, w, h, door, h)
	d.fill(ink.White, 0, wall)
	for x := 0.85 - w; x < w-0.5; x += 0.75 {
		for _, y := range []float64{0.75 - h, 1.45 - h} {
			if y < h-1 {
				f.Box(ink.Pale, x, y, 0.55, 0.45)
				f.Dot(ink.Black, x, y, 0.05)
			}
		}
	}
	d.stroke(ink.Black, 0.6, wall)
	d.dot(ink.White, 0.1, 0.4, wall)
	leaf := f.At(0.9*door, h+0.15, door)
	leaf.Body(ink.White, leaf.Ring(0, 0, 1))
	leaf.Disc(ink.Pale, 0, 0, 0.72)
	leaf.Spokes(8, 0, 0.62)
	leaf.Disc(ink.Black, 0, 0, 0.16)
	back := slices.Clone(wall[1 : len(wall)-1])
	slices.Reverse(back)
	d.block(slices.Concat(wall, back))
}
