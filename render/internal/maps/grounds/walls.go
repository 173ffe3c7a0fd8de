package grounds

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// How thick walls are drawn, in squares.
const (
	curtainWidth = 0.72
	stoneWidth   = 0.3
	timberWidth  = 0.15
)

// roofed are the kinds of work that enclose a room with walls.
func roofed() []adventure.GroundKind {
	return []adventure.GroundKind{adventure.GroundTent, adventure.GroundTimber, adventure.GroundMasonry}
}

// standing returns what is left of a work's wall, between its doors and breaches and outside the rooms built over it.
func (m *siteMap) standing(index int, isGap func(door) bool) [][]ink.Point {
	w := m.works[index]
	var over []work
	for i, other := range m.works {
		isLater := i > index || !slices.Contains(roofed(), w.Kind)
		isOver := other.Kind == adventure.GroundBreach || isLater && (other.Kind == adventure.GroundRoof || slices.Contains(roofed(), other.Kind))
		if isOver && i != index && other.box.Overlaps(w.box.Grown(0.1)) {
			over = append(over, other)
		}
	}
	return cut(w.path(), func(at ink.Point) bool {
		return slices.ContainsFunc(over, func(other work) bool { return other.covers(at) }) ||
			slices.ContainsFunc(m.doors, func(d door) bool { return isGap(d) && d.opens(at) })
	})
}

// wallsOf returns the standing walls of one kind, as they are drawn.
func (m *siteMap) wallsOf(kind adventure.GroundKind) (lines [][]ink.Point) {
	for i, w := range m.works {
		if w.Kind == kind {
			lines = append(lines, m.standing(i, func(d door) bool { return d.Kind != adventure.Secret })...)
		}
	}
	return lines
}

// buildings draws all that was built, from the ground up.
func (m *siteMap) buildings() (shapes []ink.Shape) {
	stone, curtain := m.wallsOf(adventure.GroundMasonry), m.wallsOf(adventure.GroundCurtain)
	for _, w := range m.of(adventure.GroundTent, adventure.GroundTimber, adventure.GroundMasonry, adventure.GroundRoof, adventure.GroundBivouac, adventure.GroundBastion, adventure.GroundHull) {
		if (!m.Ruined || w.Kind == adventure.GroundHull) && w.box.Min.Y < m.ground.Max.Y && !m.isBuried {
			shapes = append(shapes, shadow(w.lines(), 0.42))
		}
	}
	shapes = append(shapes, stroke(draw.Displaced(curtain, ink.Point{X: 0.26, Y: 0.32}), ink.Pale, curtainWidth))
	shapes = slices.Concat(shapes, m.fences(m.wallsOf(adventure.GroundFence)), m.palisade(m.wallsOf(adventure.GroundPalisade)), m.curtain(curtain),
		m.each(adventure.GroundBastion, m.bastion), m.each(adventure.GroundRoof, m.roof), m.each(adventure.GroundBivouac, m.bivouac))
	for _, w := range m.of(adventure.GroundHull, adventure.GroundTent, adventure.GroundTimber, adventure.GroundMasonry) {
		shapes = append(shapes, m.floor(w)...)
	}
	for _, w := range m.of(adventure.GroundFence) {
		if w.Room != "" {
			shapes = append(shapes, squaresIn(w))
		}
	}
	return slices.Concat(shapes, m.each(adventure.GroundBreach, m.breach), m.rail(m.wallsOf(adventure.GroundHull)), m.canvas(m.wallsOf(adventure.GroundTent)),
		m.timber(m.wallsOf(adventure.GroundTimber)), m.masonry(stone))
}

// floor is paved, planked or flooded, and ruled into squares.
func (m *siteMap) floor(w work) []ink.Shape {
	tone := ink.White
	if m.isFlooded(w.Room) {
		tone = ink.Pale
		m.key("water", waterSample)
	}
	var grain [][]ink.Point
	for y := w.box.Min.Y + 0.2; m.origin == "ship" && y < w.box.Max.Y; y += 1.0 / 3 {
		grain = append(grain, []ink.Point{{X: w.box.Min.X, Y: y}, {X: w.box.Max.X, Y: y}})
	}
	inside := []ink.Shape{stroke(grain, ink.Pale, draw.Fine)}
	if w.Kind != adventure.GroundHull {
		inside = append(inside, fill(slices.Concat(w.lines(), draw.Displaced(w.lines(), ink.Point{X: 0.34, Y: 0.42})), ink.Faint))
	}
	if w.Kind == adventure.GroundMasonry {
		inside = append(inside, m.flagstones(w.box))
	}
	return []ink.Shape{fill(w.lines(), tone), ink.Group{Clip: w.lines(), Shapes: inside}, squaresIn(w)}
}

// flagstones show in patches.
func (m *siteMap) flagstones(box ink.Rect) ink.Shape {
	var stones [][]ink.Point
	for row := math.Floor(box.Min.Y * 3); row < box.Max.Y*3; row++ {
		for x := math.Floor(box.Min.X) - 0.25*math.Mod(math.Abs(row), 2); x < box.Max.X; x += 0.5 {
			at := ink.Point{X: x + 0.25, Y: (row + 0.5) / 3}
			if m.drift(at.Times(2.4), 5)*m.noise(at, 6) > 0.55 {
				stones = append(stones, draw.RectAt(at, ink.Point{X: 0.42, Y: 0.25}).Corners())
			}
		}
	}
	return outline(stones, ink.None, ink.Mid, draw.Hairline)
}

// squaresIn rules the grid within a work.
func squaresIn(w work) ink.Shape {
	var lines [][]ink.Point
	from := ink.Point{X: math.Floor(w.box.Min.X), Y: math.Floor(w.box.Min.Y)}
	for x := from.X + 1; x < w.box.Max.X; x++ {
		lines = append(lines, []ink.Point{{X: x, Y: from.Y}, {X: x, Y: w.box.Max.Y}})
	}
	for y := from.Y + 1; y < w.box.Max.Y; y++ {
		lines = append(lines, []ink.Point{{X: from.X, Y: y}, {X: w.box.Max.X, Y: y}})
	}
	return ink.Group{Clip: w.lines(), Shapes: []ink.Shape{ruled(lines)}}
}

func ruled(lines [][]ink.Point) ink.Path {
	return ink.Path{Lines: lines, Stroke: ink.Mid, Width: draw.Fine, Dash: []float64{1.0 / 15, 0.1}}
}

// keyedWall draws the walls of one kind, and adds that to the legend, if there are any.
func (m *siteMap) keyedWall(name string, lines [][]ink.Point, picture func([][]ink.Point) []ink.Shape) []ink.Shape {
	if lines == nil {
		return nil
	}
	m.key(name, func() []ink.Shape { return picture(sampleLine()) })
	return picture(lines)
}

// masonry is solid while it is kept. In a ruin it is single stones, with some fallen at its foot.
func (m *siteMap) masonry(lines [][]ink.Point) []ink.Shape {
	picture := func(lines [][]ink.Point) []ink.Shape {
		if !m.Ruined || m.isBuried {
			return []ink.Shape{stroke(lapped(lines), ink.Black, stoneWidth)}
		}
		if !m.Razed {
			return m.courses(lines, stoneWidth+0.04)
		}
		isBelow := func(line []ink.Point) bool { return line[0].Y > m.ground.Max.Y }
		below := slices.DeleteFunc(slices.Clone(lines), func(line []ink.Point) bool { return !isBelow(line) })
		return append(m.footings(slices.DeleteFunc(slices.Clone(lines), isBelow)), m.courses(below, stoneWidth+0.04)...)
	}
	name := "wall"
	if m.Razed {
		name = "footings"
	}
	return m.keyedWall(name, lines, picture)
}

// lapped carries a closed line on round its first corner, which would otherwise be notched.
func lapped(lines [][]ink.Point) [][]ink.Point {
	lines = slices.Clone(lines)
	for i, line := range lines {
		if line[0].Minus(line[len(line)-1]).Length() < 1e-6 {
			lines[i] = append(slices.Clone(line), line[1])
		}
	}
	return lines
}

// footings are a row of loose stones.
func (m *siteMap) footings(lines [][]ink.Point) []ink.Shape {
	var stones [][]ink.Point
	pace(lines, 0.36, func(at, _ ink.Point) { stones = append(stones, m.lump(at, 0.15+0.08*m.noise(at, 14), 6)) })
	return []ink.Shape{stroke(lines, ink.Pale, 0.42), outline(stones, ink.White, ink.Black, draw.Fine*1.3)}
}

// courses draws a wall as the stones that are left of it.
func (m *siteMap) courses(lines [][]ink.Point, width float64) []ink.Shape {
	var joints, fallen [][]ink.Point
	pace(lines, 0.42, func(at, out ink.Point) {
		skew := ink.Point{X: -out.Y, Y: out.X}.Times(0.16 * (m.noise(at, 11) - 0.5))
		joints = append(joints, []ink.Point{at.Minus(out.Times(width / 2)).Plus(skew), at.Plus(out.Times(width / 2)).Minus(skew)})
		if luck := m.noise(at, 12); luck < 0.22 {
			side := math.Copysign(width/2+0.14+luck*1.6, m.noise(at, 13)-0.3)
			fallen = append(fallen, m.lump(at.Plus(out.Times(side)), 0.07+0.09*m.noise(at, 14), 5))
		}
	})
	return []ink.Shape{
		outline(fallen, ink.Pale, ink.Black, draw.Hairline),
		stroke(lapped(lines), ink.Black, width+0.09), stroke(lapped(lines), ink.Mid, width-0.06), stroke(joints, ink.Black, draw.Fine*1.3),
	}
}

// curtain has a walk along it, and battlements on the outside.
func (m *siteMap) curtain(lines [][]ink.Point) []ink.Shape {
	picture := func(lines [][]ink.Point) []ink.Shape {
		if m.Ruined {
			return m.courses(lines, curtainWidth*0.8)
		}
		var merlons [][]ink.Point
		pace(lines, 0.5, func(at, out ink.Point) {
			along := ink.Point{X: -out.Y, Y: out.X}.Times(0.15)
			at = at.Plus(out.Times(curtainWidth/2 - 0.15))
			merlons = append(merlons, []ink.Point{at.Minus(along), at.Plus(along)})
		})
		return []ink.Shape{stroke(lapped(lines), ink.Black, curtainWidth+0.08), stroke(lapped(lines), ink.Pale, curtainWidth-0.12), stroke(merlons, ink.Black, 0.24)}
	}
	return m.keyedWall("curtain", lines, picture)
}

// timber has a post at every square or so.
func (m *siteMap) timber(lines [][]ink.Point) []ink.Shape {
	picture := func(lines [][]ink.Point) []ink.Shape {
		return []ink.Shape{stroke(lapped(lines), ink.Black, timberWidth), fill(dots(lines, 1, 0.13), ink.Black)}
	}
	return m.keyedWall("timber", lines, picture)
}

func dots(lines [][]ink.Point, stride, radius float64) (rings [][]ink.Point) {
	pace(lines, stride, func(at, _ ink.Point) { rings = append(rings, draw.Arc(at, radius, 0, 2*math.Pi, 9)[1:]) })
	return rings
}

// canvas is held out by guy ropes.
func (m *siteMap) canvas(lines [][]ink.Point) []ink.Shape {
	picture := func(lines [][]ink.Point) []ink.Shape {
		var guys, pegs [][]ink.Point
		pace(lines, 0.8, func(at, out ink.Point) {
			peg := at.Plus(out.Times(0.34))
			guys, pegs = append(guys, []ink.Point{at, peg}), append(pegs, draw.Arc(peg, 0.05, 0, 2*math.Pi, 6)[1:])
		})
		return []ink.Shape{stroke(lapped(lines), ink.Black, 0.09), stroke(guys, ink.Black, draw.Fine), fill(pegs, ink.Black)}
	}
	return m.keyedWall("tent", lines, picture)
}

func (m *siteMap) rail(lines [][]ink.Point) []ink.Shape {
	picture := func(lines [][]ink.Point) []ink.Shape {
		return []ink.Shape{stroke(lapped(lines), ink.Black, 0.24), stroke(lapped(lines), ink.White, 0.1)}
	}
	return m.keyedWall("rail", lines, picture)
}

func (m *siteMap) palisade(lines [][]ink.Point) []ink.Shape {
	picture := func(lines [][]ink.Point) []ink.Shape {
		logs := dots(lines, 0.34, 0.17)
		return []ink.Shape{stroke(draw.Displaced(lines, ink.Point{X: 0.16, Y: 0.2}), ink.Pale, 0.4), outline(logs, ink.Mid, ink.Black, draw.Medium)}
	}
	return m.keyedWall("palisade", lines, picture)
}

func (m *siteMap) fences(lines [][]ink.Point) []ink.Shape {
	picture := func(lines [][]ink.Point) []ink.Shape {
		return []ink.Shape{stroke(lines, ink.Black, draw.Medium), outline(dots(lines, 0.6, 0.09), ink.White, ink.Black, draw.Fine*1.3)}
	}
	return m.keyedWall("fence", lines, picture)
}

// breach heaps the stones where a wall has come down. A gap in a kept wall is a gateway.
func (m *siteMap) breach(w work) []ink.Shape {
	isWall := func(other work) bool {
		walls := append(roofed(), adventure.GroundCurtain, adventure.GroundPalisade, adventure.GroundHull)
		return slices.Contains(walls, other.Kind) && other.isNear(w.box.Centre(), 0.2)
	}
	i := slices.IndexFunc(m.works, isWall)
	if !m.Ruined || i < 0 {
		return nil
	}
	name, wreckage := "breach", m.heap
	if kind := m.works[i].Kind; kind != adventure.GroundMasonry && kind != adventure.GroundCurtain {
		name, wreckage = "splinters", m.splinters
	}
	m.key(name, func() []ink.Shape { return wreckage(ink.Point{X: 0.5, Y: 0.5}, 0.4) })
	footing := cut(m.works[i].path(), func(at ink.Point) bool { return !w.encloses(at) })
	m.busy = append(m.busy, w.box)
	return append([]ink.Shape{ink.Path{Lines: footing, Stroke: ink.Dark, Width: draw.Medium, Dash: []float64{0.14, 0.12}}}, wreckage(w.box.Centre(), w.radius())...)
}

func (m *siteMap) splinters(centre ink.Point, radius float64) (shapes []ink.Shape) {
	for n := range 2 + int(radius*5) {
		at := centre.Plus(ink.Polar(float64(n)*2.4, radius*m.noise(centre, 50+n)))
		half := ink.Polar(math.Pi*m.noise(at, 18), 0.25+0.35*radius*m.noise(at, 19))
		plank := [][]ink.Point{{at.Minus(half), at.Plus(half)}}
		shapes = append(shapes, stroke(plank, ink.Black, 0.17), stroke(plank, ink.White, 0.09))
	}
	return shapes
}

func (m *siteMap) heap(centre ink.Point, radius float64) (shapes []ink.Shape) {
	count := 5 + int(radius*radius*16)
	for n := count; n > 0; n-- {
		share := float64(n) / float64(count)
		at := centre.Plus(ink.Polar(float64(n)*2.4+6*m.noise(centre, 15), 1.05*radius*math.Sqrt(share)))
		stone := m.lump(at, 0.07+0.16*(1-share)*m.noise(at, 16)+0.05*m.noise(at, 17), 5)
		shapes = append(shapes, outline([][]ink.Point{stone}, []ink.Tone{ink.White, ink.Pale, ink.Mid}[n%3], ink.Black, draw.Hairline))
	}
	return shapes
}

// lump is an uneven outline.
func (m *siteMap) lump(centre ink.Point, radius float64, corners int) []ink.Point {
	points := make([]ink.Point, corners)
	for i := range points {
		angle := 2 * math.Pi * (float64(i) + 0.7*m.noise(centre, 20+i) + m.noise(centre, 19)) / float64(corners)
		points[i] = centre.Plus(ink.Polar(angle, radius*(0.75+0.4*m.noise(centre, 40+i))))
	}
	return points
}
