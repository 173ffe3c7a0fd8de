package grounds

import (
	"iter"
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// country is how much of open ground has trees, rocks and low growth, from 0 to 1.
type country struct {
	trees, rocks, tufts float64
	pines               bool
}

func (m *siteMap) country() country {
	switch m.Terrain {
	case "woods":
		return country{trees: 0.72, rocks: 0.02, tufts: 0.25}
	case "jungle":
		return country{trees: 0.9, tufts: 0.5}
	case "swamp":
		return country{trees: 0.3, tufts: 0.55}
	case "hills":
		return country{trees: 0.33, rocks: 0.09, tufts: 0.3}
	case "mountains", "peak":
		return country{trees: 0.28, rocks: 0.25, tufts: 0.1, pines: true}
	case adventure.Barren:
		return country{rocks: 0.3}
	case "desert":
		return country{rocks: 0.1, tufts: 0.2}
	case "arctic":
		return country{trees: 0.2, rocks: 0.06, tufts: 0.2, pines: true}
	}
	if m.Realm != "land" {
		return country{rocks: 0.14, tufts: 0.2}
	}
	return country{trees: 0.28, rocks: 0.02, tufts: 0.4}
}

// lattice yields points about a stride apart, from the north.
func (m *siteMap) lattice(box ink.Rect, stride float64) iter.Seq[ink.Point] {
	return func(yield func(ink.Point) bool) {
		for row := math.Floor(box.Min.Y / stride / 0.87); row*stride*0.87 < box.Max.Y; row++ {
			for column := math.Floor(box.Min.X / stride); column*stride < box.Max.X; column++ {
				node := ink.Point{X: column + math.Mod(math.Abs(row), 2)/2, Y: row * 0.87}
				if !yield(node.Plus(ink.Point{X: m.noise(node, 1) - 0.5, Y: m.noise(node, 2) - 0.5}.Times(0.6)).Times(stride)) {
					return
				}
			}
		}
	}
}

// drift is noise that changes slowly, so that things come in clumps.
func (m *siteMap) drift(at ink.Point, salt int) float64 {
	at = at.Times(1.0 / 6)
	c := draw.CellAt(at)
	x, y := at.X-float64(c.X), at.Y-float64(c.Y)
	corner := func(dx, dy int) float64 { return draw.Noise(adventure.Cell{X: c.X + dx, Y: c.Y + dy}, m.salt+salt) }
	return (corner(0, 0)*(1-x)+corner(1, 0)*x)*(1-y) + (corner(0, 1)*(1-x)+corner(1, 1)*x)*y
}

// isWild reports whether a point is on dry ground, and some way clear of every work. The top of a crag or a mound counts.
func (m *siteMap) isWild(at ink.Point, clearance float64) bool {
	isDry := m.Realm == "land"
	for _, w := range m.works {
		switch w.Kind {
		case adventure.GroundIsle, adventure.GroundCrag, adventure.GroundMound, adventure.GroundFence:
			if isDry = isDry || w.encloses(at); w.isNear(at, clearance+0.1) || w.Room != "" && w.encloses(at) {
				return false
			}
		case adventure.GroundTrack, adventure.GroundDitch, adventure.GroundMoat, adventure.GroundBridge:
			if w.isNear(at, clearance+0.8) {
				return false
			}
		default:
			if w.encloses(at) || w.isNear(at, clearance+0.6) {
				return false
			}
		}
	}
	return isDry
}

// backdrop is the sea or the sky, if the site is not on land.
func (m *siteMap) backdrop() []ink.Shape {
	var strokes [][]ink.Point
	switch m.Realm {
	case "sea":
		for at := range m.lattice(m.ground, 2.1) {
			if m.noise(at, 3) < 0.6 {
				strokes = append(strokes, slices.Concat(draw.Arc(at, 0.3, 2.7, 0.45, 5), draw.Arc(at.Plus(ink.Point{X: 0.54}), 0.3, 2.7, 0.45, 5)))
			}
		}
		return []ink.Shape{draw.FillRect(m.ground, ink.Faint), stroke(strokes, ink.Mid, draw.Medium*0.8)}
	case "sky":
		shapes := []ink.Shape{draw.FillRect(m.ground, ink.Faint)}
		for at := range m.lattice(m.ground.Grown(1), 1.4) {
			if m.drift(ink.Point{X: at.X * 0.8, Y: at.Y * 1.8}, 4) > 0.62 {
				shapes = append(shapes, m.puff(at, 0.9+0.5*m.noise(at, 5), ink.White, ink.Mid)...)
			}
		}
		return shapes
	}
	return nil
}

// scatter strews the open ground with what grows or lies low on it.
func (m *siteMap) scatter() (shapes []ink.Shape) {
	var blades [][]ink.Point
	land := m.country()
	for at := range m.lattice(m.ground, 1.15) {
		luck := m.noise(at, 7) / (0.3 + 1.4*m.drift(at, 8))
		switch {
		case luck < land.rocks/2 && m.isWild(at, 0.4):
			shapes = append(shapes, m.rock(at, 0.2+0.42*m.noise(at, 9)*m.noise(at, 10), ink.White)...)
		case luck < land.rocks/2+land.tufts && m.isWild(at, 0.1):
			blades = append(blades, m.tuft(at)...)
		}
	}
	return append(shapes, ink.Path{Lines: blades, Stroke: ink.Dark, Width: draw.Hairline, Round: true})
}

// tuft is grass, reeds, or a ripple in sand or snow.
func (m *siteMap) tuft(at ink.Point) (blades [][]ink.Point) {
	if m.Terrain == "desert" || m.Terrain == "arctic" {
		return [][]ink.Point{draw.Arc(at.Plus(ink.Point{Y: 0.9}), 1, -2.1, -1.2-0.3*m.noise(at, 11), 5)}
	}
	for _, lean := range []float64{-0.5, 0, 0.5} {
		foot := at.Plus(ink.Point{X: lean * 0.16})
		blades = append(blades, []ink.Point{foot, foot.Plus(ink.Polar(lean-math.Pi/2, 0.26-0.16*math.Abs(lean)))})
	}
	if m.Terrain == "swamp" {
		blades = append(blades, []ink.Point{at.Plus(ink.Point{X: -0.4, Y: 0.05}), at.Plus(ink.Point{X: 0.4, Y: 0.05})}, []ink.Point{at.Plus(ink.Point{X: -0.2, Y: 0.18}), at.Plus(ink.Point{X: 0.25, Y: 0.18})})
	}
	return blades
}

func (m *siteMap) trees() (shapes []ink.Shape) {
	land := m.country()
	for at := range m.lattice(m.ground.Grown(1), 1.7) {
		radius := 0.75 + 0.55*m.noise(at, 12)
		if 0.8*m.drift(at, 13)+0.2*m.noise(at, 14) < land.trees && m.isWild(at, radius) {
			shapes = append(shapes, m.tree(at, radius, ink.White, land.pines)...)
			m.key("tree", func() []ink.Shape { return m.tree(ink.Point{X: 0.5, Y: 0.5}, 0.45, ink.White, land.pines) })
		}
	}
	return shapes
}

// thicket fills its outline, all but the clearings, with whatever cannot be passed in that country.
func (m *siteMap) thicket(w work) (shapes []ink.Shape) {
	name, picture := "thicket", func(at ink.Point, radius float64) []ink.Shape {
		return m.tree(at, radius*0.85, ink.Pale, m.country().pines)
	}
	switch {
	case m.origin == "cloud":
		name, picture = "cloud", func(at ink.Point, radius float64) []ink.Shape { return m.puff(at, radius*1.1, ink.Pale, ink.Black) }
	case m.Realm != "land" || slices.Contains([]string{"mountains", "desert", "arctic", adventure.Barren}, m.Terrain):
		name, picture = "rocks", func(at ink.Point, radius float64) []ink.Shape { return m.rock(at, radius, ink.Pale) }
	}
	m.key(name, func() []ink.Shape { return picture(ink.Point{X: 0.5, Y: 0.5}, 0.42) })
	open := m.of(adventure.GroundClearing, adventure.GroundYard)
	for at := range m.lattice(w.box, 1.05) {
		for _, radius := range []float64{0.75 + 0.45*m.noise(at, 15), 0.55} {
			intrudes := func(other work) bool { return other.encloses(at) || other.isNear(at, radius*0.8) }
			if w.encloses(at) && !slices.ContainsFunc(open, intrudes) {
				shapes = append(shapes, picture(at, radius)...)
				break
			}
		}
	}
	return shapes
}

// scalloped is a ring of so many bulges.
func (m *siteMap) scalloped(centre ink.Point, radius float64, bulges int) (line []ink.Point) {
	corners := m.lump(centre, radius*0.88, bulges)
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		middle := a.Plus(b).Times(0.5)
		from := math.Atan2(a.Y-middle.Y, a.X-middle.X)
		line = append(line, draw.Arc(middle, b.Minus(a).Length()/2, from+0.25, from+math.Pi-0.25, 4)...)
	}
	return line
}

func (m *siteMap) tree(at ink.Point, radius float64, tone ink.Tone, isPine bool) []ink.Shape {
	crown, heart := m.scalloped(at, radius, 10), m.scalloped(at.Minus(ink.Point{X: 0.08, Y: 0.1}), radius*0.5, 6)
	if isPine {
		crown, heart = m.lump(at, radius, 22), m.lump(at, radius*0.5, 14)
		for _, star := range [][]ink.Point{crown, heart} {
			for i := 0; i < len(star); i += 2 {
				star[i] = at.Plus(star[i].Minus(at).Times(0.68))
			}
		}
	}
	lines := [][]ink.Point{crown}
	return []ink.Shape{shadow(lines, 0.24*radius), outline(lines, tone, ink.Black, draw.Fine*1.2), stroke([][]ink.Point{heart[:len(heart)*3/5]}, ink.Dark, draw.Hairline)}
}

func (m *siteMap) puff(at ink.Point, radius float64, tone, edge ink.Tone) []ink.Shape {
	billow := m.scalloped(at, radius, 6)
	return []ink.Shape{fill([][]ink.Point{billow}, tone), stroke([][]ink.Point{billow[len(billow)*2/5:]}, edge, draw.Fine)}
}

func (m *siteMap) rock(at ink.Point, radius float64, tone ink.Tone) []ink.Shape {
	edge := m.lump(at, radius, 7)
	lee := append(slices.Clone(edge[:3]), at.Plus(edge[1].Minus(at).Times(0.2)))
	return []ink.Shape{fill([][]ink.Point{edge}, tone), fill([][]ink.Point{lee}, ink.Mid), outline([][]ink.Point{edge}, ink.None, ink.Black, draw.Fine*1.2)}
}
