package grounds

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

// hachures run from an edge down its slope, long and short in turn. A negative length is inwards.
func (m *siteMap) hachures(lines [][]ink.Point, length float64) ink.Shape {
	var strokes [][]ink.Point
	pace(lines, 0.24, func(at, out ink.Point) {
		share := []float64{1, 0.45}[len(strokes)%2] * (0.7 + 0.5*m.noise(at, 30))
		along := ink.Point{X: -out.Y, Y: out.X}.Times(0.035)
		strokes = append(strokes, []ink.Point{at.Minus(along), at.Plus(along), at.Plus(out.Times(length * share))})
	})
	return fill(strokes, ink.Dark)
}

// isle has surf round it at sea. In the sky its underside shows.
func (m *siteMap) isle(w work) []ink.Shape {
	return append(m.below(w), outline(w.lines(), ink.White, ink.Black, 0.1))
}

// below is what lies under the edge of a rock that is not on land.
func (m *siteMap) below(w work) (shapes []ink.Shape) {
	if m.Realm == "sea" {
		for _, reach := range []float64{0.95, 0.5} {
			shapes = append(shapes, outline(draw.Swollen(draw.Coarsened(w.lines(), 0.2), reach, 0.1), ink.None, ink.Mid, draw.Fine))
		}
		return shapes
	}
	var crags [][]ink.Point
	pace([][]ink.Point{w.path()}, 0.7, func(at, out ink.Point) {
		if out.Y > 0.05 {
			drop := ink.Point{X: -0.4 * out.X, Y: 0.7 + 1.7*out.Y*m.noise(at, 31)}
			crags = append(crags, []ink.Point{at.Plus(ink.Point{X: -0.7, Y: -0.4}), at.Plus(ink.Point{X: 0.7, Y: -0.4}), at.Plus(drop)})
		}
	})
	for i, crag := range crags {
		shapes = append(shapes, outline([][]ink.Point{crag}, []ink.Tone{ink.Mid, ink.Pale}[i%2], ink.Black, draw.Fine))
	}
	return shapes
}

// crag is the rock or bank that caves are in.
func (m *siteMap) crag(w work) (shapes []ink.Shape) {
	top := ink.Faint
	if m.Realm != "land" && len(m.of(adventure.GroundIsle)) == 0 {
		shapes, top = m.below(w), ink.White
	}
	m.key("cliff", func() []ink.Shape {
		return []ink.Shape{m.hachures(sampleLine(), -0.45), stroke(sampleLine(), ink.Black, 0.09)}
	})
	return append(shapes, m.hachures([][]ink.Point{w.path()}, 0.8), outline(w.lines(), top, ink.Black, 0.09))
}

func (m *siteMap) mound(w work) []ink.Shape {
	m.key("mound", func() []ink.Shape { return []ink.Shape{m.hachures(sampleLine(), -0.45)} })
	crest := draw.Swollen(w.lines(), -1.1, 0)[0]
	return []ink.Shape{outline(w.lines(), ink.Faint, ink.Mid, draw.Fine), m.hachures([][]ink.Point{append(crest, crest[0])}, 1.05)}
}

// caverns are hatched where they are in rock, and open where they come out of it.
func (m *siteMap) caverns() []ink.Shape {
	var walls, rock [][]ink.Point
	var floors []ink.Shape
	for _, w := range m.of(adventure.GroundCavern) {
		walls, floors = append(walls, w.line), append(floors, fill(w.lines(), ink.White))
	}
	for _, w := range m.of(adventure.GroundCavern) {
		floors = append(floors, squaresIn(w))
	}
	for _, w := range m.of(adventure.GroundCrag, adventure.GroundMound) {
		rock = append(rock, w.line)
	}
	hewn := slices.Clone(walls)
	for _, w := range m.of(adventure.GroundMasonry) {
		hewn = append(hewn, w.line)
	}
	if rock == nil || hewn == nil {
		return nil
	}
	return append([]ink.Shape{ink.Group{Clip: rock, Shapes: append(draw.RockAround(hewn), draw.WallLine(walls, 2*draw.Heavy))}}, floors...)
}

// clearings are open ground, or open water, in a thicket.
func (m *siteMap) clearings() (shapes []ink.Shape) {
	tone := ink.White
	if m.origin == "reef" {
		tone = ink.Faint
	}
	for _, w := range m.of(adventure.GroundThicket) {
		shapes = append(shapes, fill(draw.Swollen(w.lines(), -0.5, 0), ink.Mid))
	}
	for _, w := range m.of(adventure.GroundClearing) {
		shapes = append(shapes, fill(draw.Swollen(w.lines(), 0.15, 0), tone))
	}
	for _, w := range m.of(adventure.GroundClearing) {
		shapes = append(shapes, squaresIn(w))
	}
	return shapes
}

// yard is trodden ground. On no island it is a ledge, or a patch of shallows or cloud.
func (m *siteMap) yard(w work) []ink.Shape {
	if m.Realm == "land" || len(m.of(adventure.GroundIsle)) > 0 {
		return []ink.Shape{fill(w.lines(), ink.White), squaresIn(w)}
	}
	w.line = draw.Smooth(draw.Smooth(w.line, true), true)
	if m.origin == "reef" {
		return []ink.Shape{fill(w.lines(), ink.Faint), squaresIn(w)}
	}
	return []ink.Shape{outline(w.lines(), ink.White, ink.Dark, draw.Medium), squaresIn(w)}
}

// tiers are rings of steps.
func (m *siteMap) tiers(w work) []ink.Shape {
	var rings, aisles [][]ink.Point
	centre, outer := w.box.Centre(), w.box.Size().X/2
	for radius := outer; radius > 1; radius -= 0.5 {
		rings = append(rings, draw.Arc(centre, radius, 0, 2*math.Pi, 72))
	}
	for n := range 12 {
		aisles = append(aisles, []ink.Point{centre, centre.Plus(ink.Polar(math.Pi*float64(n)/6, outer))})
	}
	return []ink.Shape{fill(w.lines(), ink.Faint), stroke(rings, ink.Dark, draw.Fine), stroke(aisles, ink.Dark, 0.42), stroke(aisles, ink.White, 0.34)}
}

// floods cover the caves and open ground that are all under water, but for a reef's, which are the sea.
func (m *siteMap) floods() (shapes []ink.Shape) {
	for _, w := range m.of(adventure.GroundCavern, adventure.GroundClearing, adventure.GroundYard, adventure.GroundFence, adventure.GroundTiers) {
		if w.To == "" && m.isFlooded(w.Room) && m.origin != "reef" {
			shapes = append(shapes, m.pond(w)...)
		}
	}
	return shapes
}

func (m *siteMap) isFlooded(id string) bool {
	room := m.room(id)
	return room != nil && len(room.Water) == len(room.Cells)
}

func (m *siteMap) pond(w work) []ink.Shape {
	m.key("water", waterSample)
	shapes := []ink.Shape{outline(w.lines(), ink.Pale, ink.Dark, draw.Medium), outline(draw.Swollen(w.lines(), -0.22, 0), ink.None, ink.White, draw.Fine), squaresIn(w)}
	for at := range m.lattice(w.box, 1.2) {
		if w.encloses(at) && !w.isNear(at, 0.5) {
			symbols.Ripple(draw.Upright(&shapes, at, 1))
		}
	}
	return shapes
}

func (m *siteMap) ditch(w work) []ink.Shape {
	picture := func(line []ink.Point, half float64) []ink.Shape {
		var banks [2][]ink.Point
		pace([][]ink.Point{line}, 0.3, func(at, out ink.Point) {
			banks[0], banks[1] = append(banks[0], at.Plus(out.Times(half))), append(banks[1], at.Minus(out.Times(half)))
		})
		if len(banks[0]) < 2 {
			return nil
		}
		return []ink.Shape{
			ink.Path{Lines: [][]ink.Point{line}, Stroke: ink.Faint, Width: 2 * half, Round: half > 0.5}, stroke(banks[:], ink.Dark, draw.Fine),
			m.hachures(banks[:1], -0.8*half), m.hachures(banks[1:], 0.8*half),
		}
	}
	m.key("ditch", func() []ink.Shape { return picture(sampleLine()[0], 0.42) })
	return picture(w.path(), 0.8)
}

func (m *siteMap) moat(w work) []ink.Shape {
	m.key("water", waterSample)
	course := [][]ink.Point{w.path()}
	shapes := []ink.Shape{ink.Path{Lines: course, Stroke: ink.Dark, Width: 1.9, Round: true}, ink.Path{Lines: course, Stroke: ink.Pale, Width: 1.76, Round: true}}
	pace(course, 1.7, func(at, out ink.Point) {
		symbols.Ripple(draw.Upright(&shapes, at.Plus(out.Times(m.noise(at, 32)-0.5)), 1))
	})
	return shapes
}

// track has broken edges, and ruts if anything with wheels or feet still uses it.
func (m *siteMap) track(w work) []ink.Shape {
	var edges [2][]ink.Point
	pace(w.lines(), 0.5, func(at, out ink.Point) {
		half := 0.55 + 0.12*m.noise(at, 33)
		edges[0], edges[1] = append(edges[0], at.Plus(out.Times(half))), append(edges[1], at.Minus(out.Times(half)))
	})
	if len(edges[0]) < 2 {
		return nil
	}
	return []ink.Shape{ink.Path{Lines: edges[:], Stroke: ink.Dark, Width: draw.Medium * 0.8, Dash: []float64{0.5, 0.16, 0.12, 0.2}, Round: true}}
}

func (m *siteMap) bridge(w work) []ink.Shape {
	picture := func(line []ink.Point, half float64) []ink.Shape {
		var planks [][]ink.Point
		pace([][]ink.Point{line}, 0.25, func(at, out ink.Point) {
			planks = append(planks, []ink.Point{at.Plus(out.Times(half)), at.Minus(out.Times(half))})
		})
		return []ink.Shape{stroke([][]ink.Point{line}, ink.Black, 2*half+0.16), stroke([][]ink.Point{line}, ink.White, 2*half), stroke(planks, ink.Black, draw.Hairline)}
	}
	m.key("bridge", func() []ink.Shape { return picture(sampleLine()[0], 0.3) })
	return picture(slices.Clone(w.line), 0.46)
}
