package grounds

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// door is where a way goes through a wall, or along a tunnel.
type door struct {
	*adventure.Link
	at, along ink.Point
	half      float64 // of its width
	inTunnel  bool
}

// opens reports whether a point of a wall is in the doorway. One wall may stand a little behind another.
func (d door) opens(at ink.Point) bool {
	off := at.Minus(d.at)
	return !d.inTunnel && math.Abs(off.Dot(d.along)) < d.half && math.Abs(draw.Wedge(d.along, off)) < 0.45
}

func (d door) ends() [2]ink.Point {
	return [2]ink.Point{d.at.Minus(d.along.Times(d.half)), d.at.Plus(d.along.Times(d.half))}
}

// hangDoors sets each way in the nearest wall to the middle of its cells. One that has none near is across a tunnel, or on
// open ground.
func (m *siteMap) hangDoors() {
	walls := m.of(adventure.GroundMasonry, adventure.GroundTimber, adventure.GroundTent, adventure.GroundHull, adventure.GroundPalisade, adventure.GroundFence, adventure.GroundCurtain, adventure.GroundRoof)
	for _, link := range m.links {
		if link.Kind.Descends() {
			continue
		}
		a, b := draw.CentreOf(link.Cells[0]), draw.CentreOf(link.Cells[1])
		middle := a.Plus(b).Times(0.5)
		d := door{Link: link, at: middle, along: draw.Unit(max(link.ToSide, adventure.North).Turn(1)), half: 0.36}
		if link.Form == adventure.Double || link.Kind == adventure.Portcullis {
			d.half = 0.5
		}
		nearest := 0.75
		for _, w := range walls {
			at, along := w.nearest(middle)
			off := at.Minus(middle).Length()
			if w.Room != link.From && w.Room != link.To {
				off += 0.3
			}
			if off < nearest {
				d.at, d.along, nearest = at, along, off
			}
		}
		if d.inTunnel = nearest == 0.75; d.inTunnel {
			d.along, d.half = draw.LeftOf(a.Minus(draw.Unit(link.FromSide)), b.Minus(draw.Unit(link.ToSide))), 0.85
		}
		if !d.inTunnel || link.Kind != adventure.Open {
			m.doors = append(m.doors, d)
		}
	}
}

// doorLeaves draws each as the dungeons' maps do, turned to its wall.
func (m *siteMap) doorLeaves() (shapes []ink.Shape) {
	for _, d := range m.doors {
		kind := d.Kind
		if m.audience != forReferee && (kind == adventure.Locked || kind == adventure.Stuck) {
			kind = adventure.Door
		}
		if ends := d.ends(); d.inTunnel {
			shapes = append(shapes, stroke([][]ink.Point{ends[:]}, ink.Black, draw.Heavy*1.4))
		}
		if kind == adventure.Open || kind == adventure.Secret && m.audience == forTabletop {
			continue
		}
		name, leaf := string(kind), func(p draw.Pen) { symbols.Door(p, kind) }
		if kind == adventure.Door && d.Form == adventure.Double {
			name, leaf = string(d.Form), func(p draw.Pen) { symbols.Form(p, d.Form) }
		}
		m.symbol(name, leaf)
		var drawn []ink.Shape
		leaf(draw.Upright(&drawn, ink.Point{}, 1.12))
		if kind == adventure.Secret { // which is a letter
			d.along = ink.Point{X: 1}
		}
		shapes, m.busy = append(shapes, turned(drawn, d.at, d.along)...), append(m.busy, draw.SquareAt(d.at, 0.45))
	}
	return shapes
}

// turned moves paths from the origin to a point, with their east along a heading.
func turned(shapes []ink.Shape, to, along ink.Point) []ink.Shape {
	for _, shape := range shapes {
		path, _ := shape.(ink.Path)
		for _, line := range path.Lines {
			for i, at := range line {
				line[i] = to.Plus(along.Times(at.X)).Plus(ink.Point{X: -along.Y, Y: along.X}.Times(at.Y))
			}
		}
	}
	return shapes
}

// landing is one end of some stairs.
type landing struct {
	at       ink.Point
	in, to   string
	descends bool
}

func (m *siteMap) landings() (all []landing) {
	for _, link := range m.links {
		if link.Kind.Descends() {
			all = append(all, landing{draw.CentreOf(link.Cells[0]), link.From, link.To, true}, landing{draw.CentreOf(link.Cells[1]), link.To, link.From, false})
		}
	}
	return slices.DeleteFunc(all, func(l landing) bool { return m.room(l.in) == nil })
}

func (m *siteMap) stairs() (shapes []ink.Shape) {
	name, well := "spiral", func(p draw.Pen) { symbols.Well(p, "spiral") }
	if m.origin == "ship" {
		name, well = "stairs", func(p draw.Pen) { symbols.Flight(p, adventure.Stairs, 1, true) }
	}
	for _, l := range m.landings() {
		well(draw.Upright(&shapes, l.at, 1))
		m.symbol(name, well)
		m.busy = append(m.busy, draw.SquareAt(l.at, 0.45))
	}
	return shapes
}
