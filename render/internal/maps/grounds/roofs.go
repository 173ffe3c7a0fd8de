package grounds

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// roof is hipped, or a cone. In a ruin only the footings are left.
func (m *siteMap) roof(w work) []ink.Shape {
	m.busy = append(m.busy, w.box)
	if m.Ruined && m.audience != forParty {
		return m.courses([][]ink.Point{w.path()}, 0.2)
	}
	m.key("roof", func() []ink.Shape { return hipped(draw.RectAt(ink.Point{X: 0.5, Y: 0.5}, ink.Point{X: 1, Y: 0.7})) })
	if len(w.line) != 4 {
		return cone(w, 20)
	}
	return hipped(w.box)
}

func hipped(box ink.Rect) []ink.Shape {
	size, corners := box.Size(), box.Corners()
	half := min(size.X, size.Y) / 2
	a, b := box.Min.Plus(ink.Point{X: 0.7 * half, Y: half}), box.Max.Minus(ink.Point{X: 0.7 * half, Y: half})
	lee, hips := []ink.Point{a, b, corners[1], corners[2], corners[3]}, [][]ink.Point{{corners[0], a, corners[3]}, {corners[1], b, corners[2]}, {a, b}}
	if size.Y > size.X {
		a, b = box.Min.Plus(ink.Point{X: half, Y: 0.7 * half}), box.Max.Minus(ink.Point{X: half, Y: 0.7 * half})
		lee, hips = []ink.Point{b, a, corners[1], corners[2], corners[3]}, [][]ink.Point{{corners[0], a, corners[1]}, {corners[3], b, corners[2]}, {a, b}}
	}
	edge := [][]ink.Point{corners}
	return []ink.Shape{fill(edge, ink.Faint), fill([][]ink.Point{lee}, ink.Mid), stroke(hips, ink.Black, draw.Fine), outline(edge, ink.None, ink.Black, draw.Medium*1.4)}
}

// cone has seams that meet in the middle, and is shaded to the south-east.
func cone(w work, seams int) []ink.Shape {
	centre, lee := w.box.Centre(), []ink.Point{w.box.Centre()}
	reach := w.box.Size().Length()
	var ribs [][]ink.Point
	for n := range seams {
		ribs = append(ribs, []ink.Point{centre, centre.Plus(ink.Polar(2*math.Pi*float64(n)/float64(seams), reach))})
	}
	lee = append(lee, draw.Arc(centre, reach, -math.Pi/4, 3*math.Pi/4, 6)...)
	return []ink.Shape{
		ink.Group{Clip: w.lines(), Shapes: []ink.Shape{fill(w.lines(), ink.White), fill([][]ink.Point{lee}, ink.Pale), stroke(ribs, ink.Black, draw.Hairline)}},
		outline(w.lines(), ink.None, ink.Black, draw.Medium*1.2),
	}
}

func (m *siteMap) bivouac(w work) []ink.Shape {
	m.busy = append(m.busy, w.box)
	m.key("bivouac", func() []ink.Shape { return cone(sampleDisc(), 8) })
	return cone(w, 8)
}

// bastion is solid, with a fighting top.
func (m *siteMap) bastion(w work) []ink.Shape {
	m.busy = append(m.busy, w.box)
	picture := func(w work) []ink.Shape {
		var merlons [][]ink.Point
		pace([][]ink.Point{w.path()}, 0.45, func(at, out ink.Point) { merlons = append(merlons, []ink.Point{at, at.Minus(out.Times(0.2))}) })
		return []ink.Shape{outline(w.lines(), ink.Pale, ink.Black, 0.1), stroke(merlons, ink.Black, 0.22)}
	}
	m.key("bastion", func() []ink.Shape { return picture(sampleDisc()) })
	return picture(w)
}

// fittings are the small things that stand about: masts, engines and gravestones.
func (m *siteMap) fittings() (shapes []ink.Shape) {
	for _, w := range m.of(adventure.GroundMast, adventure.GroundCatapult, adventure.GroundHeadstone) {
		m.busy = append(m.busy, draw.SquareAt(w.box.Centre(), 0.45))
		shapes = append(shapes, fitting(w.Kind, w.box.Centre())...)
		m.key(string(w.Kind), func() []ink.Shape { return fitting(w.Kind, ink.Point{X: 0.5, Y: 0.5}) })
		if w.Kind == adventure.GroundMast {
			yard := [][]ink.Point{{w.box.Centre().Plus(ink.Point{X: -0.9, Y: -3.9}), w.box.Centre().Plus(ink.Point{X: 0.9, Y: 3.9})}}
			shapes = slices.Insert(shapes, 0, ink.Shape(ink.Path{Lines: yard, Stroke: ink.Dark, Width: 0.09, Round: true}))
		}
	}
	return shapes
}

// gasbag is the outline of what holds up a ship of the air, with its stays.
func (m *siteMap) gasbag() []ink.Shape {
	decks := m.of(adventure.GroundHull, adventure.GroundTimber, adventure.GroundRoof)
	if m.origin != "ship" || m.Realm != "sky" {
		return nil
	}
	var rails []ink.Point
	for _, w := range decks {
		if w.box.Min.Y < m.ground.Max.Y {
			rails = append(rails, w.line...)
		}
	}
	if rails == nil {
		return nil
	}
	hull := draw.BoundsOf(rails)
	var stays [][]ink.Point
	bag := draw.Arc(ink.Point{}, 1, 0, 2*math.Pi, 72)
	for i, at := range bag {
		bag[i] = hull.Centre().Plus(ink.Point{X: at.X * (hull.Size().X/2 + 2.2), Y: at.Y * (hull.Size().Y/2 + 2.8)})
		if i%6 == 3 {
			stays = append(stays, []ink.Point{bag[i], hull.Centre()})
		}
	}
	dashed := func(lines [][]ink.Point) ink.Shape {
		return ink.Path{Lines: lines, Stroke: ink.Dark, Width: draw.Medium, Dash: []float64{0.35, 0.2}}
	}
	m.key("gasbag", func() []ink.Shape { return []ink.Shape{dashed(sampleLine())} })
	return []ink.Shape{stroke(stays, ink.Dark, draw.Hairline), dashed([][]ink.Point{bag})}
}

func fitting(kind adventure.GroundKind, at ink.Point) (shapes []ink.Shape) {
	p := draw.Upright(&shapes, at, 1)
	switch kind {
	case adventure.GroundMast:
		p.Body(ink.White, p.Ring(0, 0, 0.36))
		p.Disc(ink.Dark, 0, 0, 0.22)
	case adventure.GroundCatapult:
		p.Body(ink.White, p.Oblong(0, 0, 0.56, 0.76))
		p.Strokes(ink.Black, 0.09, []float64{-0.42, -0.22, 0.42, -0.22}, []float64{-0.42, 0.24, 0.42, 0.24}, []float64{0, -0.3, 0, 0.36})
		p.Disc(ink.White, 0, 0.44, 0.13)
	default:
		p.Inlay(ink.Faint, p.Oblong(0, 0.08, 0.34, 0.62))
		p.Body(ink.Dark, p.Oblong(0, -0.28, 0.44, 0.13))
	}
	return shapes
}
