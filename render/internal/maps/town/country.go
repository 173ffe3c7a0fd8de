package town

import (
	"math"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

func (s *sheet) drawFields() {
	fields, gardens := s.areas(adventure.FieldArea), s.areas(adventure.GardenArea)
	s.uses("field", len(fields) > 0)
	var ploughed, sown, beds lines
	for _, field := range fields {
		switch crop := draw.PointNoise(field[0], 8); {
		case crop < 0.5:
			ploughed = append(ploughed, furrows(field, 0.24)...)
		case crop < 0.85:
			sown = append(sown, furrows(field, 0.3)...)
		}
	}
	for _, garden := range gardens {
		if draw.PointNoise(garden[0], 8) < 0.6 {
			beds = append(beds, furrows(garden, 0.2)...)
		}
	}
	s.patch(ink.None, ink.Dark, hair*1.1, fields)
	s.patch(ground, ink.Dark, hair, s.areas(adventure.GardenArea, adventure.OrchardArea))
	s.stroke(ink.Mid, hair, ploughed)
	s.stroke(ink.Mid, hair*1.2, sown, 0.12, 0.12)
	s.stroke(ink.Dark, hair*1.2, beds, 0.05, 0.08)
}

// terrainAt returns the settlement's own terrain near the middle, and farther out that of the hex on that side.
func (s *sheet) terrainAt(at ink.Point) string {
	out := at.Minus(s.view.Centre())
	side := int(math.Floor(math.Atan2(out.X, -out.Y)/(math.Pi/3)+6.5+0.7*(s.drift(at, 5, 1)-0.5))) % 6
	if beyond := s.Sides[side].Terrain; out.Length() > across*(0.3+0.22*s.drift(at, 5, 2)) && s.growthOf(beyond).known {
		return beyond
	}
	return s.hex.Terrain
}

// drift is noise from 0 to 1 that changes smoothly over some distance.
func (s *sheet) drift(at ink.Point, over float64, salt int) (sum float64) {
	at = at.Times(1 / over)
	corner := draw.CellAt(at)
	for _, c := range [...]adventure.Cell{corner, {X: corner.X + 1, Y: corner.Y}, {X: corner.X, Y: corner.Y + 1}, {X: corner.X + 1, Y: corner.Y + 1}} {
		sum += draw.Noise(c, salt+s.Width) * (1 - math.Abs(at.X-float64(c.X))) * (1 - math.Abs(at.Y-float64(c.Y)))
	}
	return sum
}

// growth is what covers a terrain. Trees is the share of it that is wooded.
type growth struct {
	known  bool
	trees  float64
	symbol string
}

func (s *sheet) growthOf(terrain string) growth {
	if s.region.World != nil {
		return growth{known: terrain != "water"}
	}
	switch terrain {
	case "open", "island":
		return growth{true, 0.3, "grass"}
	case "woods":
		return growth{true, 0.72, "grass"}
	case "jungle":
		return growth{true, 0.9, "grass"}
	case "hills":
		return growth{true, 0.27, "hills"}
	case "mountains":
		return growth{true, 0.18, "crags"}
	case "swamp":
		return growth{true, 0.25, "marsh"}
	case "desert":
		return growth{true, 0, "dunes"}
	case "arctic":
		return growth{true, 0.08, "dunes"}
	}
	return growth{}
}

// drawWilds marks the open ground by its terrain.
func (s *sheet) drawWilds() {
	if s.Footing != adventure.OnEarth {
		return
	}
	var fine, firm lines
	lattice(s.view, 0.95, func(at ink.Point) {
		g, luck := s.growthOf(s.terrainAt(at)), draw.PointNoise(at, 9)
		if s.taken.round(at, 0.45) != 0 || s.isWooded(at) {
			return
		}
		switch {
		case g.symbol == "marsh" && luck < 0.6:
			fine = append(fine, wild(g.symbol, at, 0.4)...)
			s.uses(g.symbol, true)
		case g.symbol == "dunes" && luck < 0.3:
			fine = append(fine, wild(g.symbol, at, 0.6)...)
			s.uses(g.symbol, true)
		case g.symbol == "grass" && luck < 0.2:
			fine = append(fine, tuft(at, 0.14)...)
		}
	})
	lattice(s.view, 2.5, func(at ink.Point) {
		g := s.growthOf(s.terrainAt(at))
		for size := 1.1 + 0.6*draw.PointNoise(at, 10); size > 0.6 && (g.symbol == "hills" || g.symbol == "crags"); size -= 0.3 {
			if area := draw.RectAt(at, ink.Point{X: 2 * size, Y: 1.2 * size}); s.taken.share(area, anything) == 0 {
				firm = append(firm, wild(g.symbol, at, size)...)
				s.taken.fill(tilled, lines{area.Corners()})
				s.uses(g.symbol, true)
				return
			}
		}
	})
	s.stroke(ink.Dark, hair, fine)
	s.stroke(ink.Dark, hair*1.4, firm)
}

func tuft(at ink.Point, size float64) lines {
	x, y := ink.Point{X: size}, ink.Point{Y: size}
	return lines{framed(at, x, y, -0.3, 0, -0.8, -0.8), framed(at, x, y, 0, 0, 0, -1.2), framed(at, x, y, 0.3, 0, 0.8, -0.8)}
}

// wild returns the strokes of a terrain's symbol, which reaches some size to either side.
func wild(symbol string, at ink.Point, size float64) (strokes lines) {
	put := func(xy ...float64) []ink.Point { return framed(at, ink.Point{X: size}, ink.Point{Y: size}, xy...) }
	lean := 0.4 * (draw.PointNoise(at, 11) - 0.5)
	switch symbol {
	case "marsh":
		return append(tuft(at, size*0.55), put(-1, 0.1, 1, 0.1), put(-0.4+lean, 0.4, 0.6+lean, 0.4))
	case "dunes":
		return lines{draw.Rounded(put(-1, 0.15, -0.3, 0.05, 0.2+lean, -0.3, 1, 0.15)), put(0.2+lean, -0.15, 0.15, 0.15)}
	case "hills":
		strokes = lines{draw.Rounded(draw.Rounded(put(-1, 0.4, -0.55, 0.05, lean-0.15, -0.5, lean+0.3, -0.4, 0.65, 0.15, 1, 0.4)))}
	default:
		strokes = lines{put(-1, 0.5, -0.6, -0.1, -0.45, 0, lean, -0.75, 0.35, -0.2, 0.5, -0.28, 1, 0.5), put(lean, -0.75, lean-0.05, -0.2, 0.12, 0.05, 0, 0.5)}
	}
	for n := range 5 { // the side that is in shade
		x, y := 0.2+lean*(1-float64(n)/5)+0.125*float64(n), -0.3+0.135*float64(n)
		strokes = append(strokes, put(x, y, x-0.14, y+0.4-0.04*float64(n)))
	}
	return strokes
}

func (s *sheet) isWooded(at ink.Point) bool {
	return 0.7*s.drift(at, 3.6, 3)+0.3*s.drift(at, 1.3, 4) < s.growthOf(s.terrainAt(at)).trees*0.9
}

// drawTrees plants the woods, the orchards, and a few in the yards.
func (s *sheet) drawTrees() {
	radius := min(max(11*s.foot, 0.32), 0.5)
	var wood, planted []ink.Shape
	if s.Footing == adventure.OnEarth {
		lattice(s.view.Grown(radius), radius*1.5, func(at ink.Point) {
			isLone := draw.PointNoise(at, 12) < s.growthOf(s.hex.Terrain).trees*0.06
			if s.taken.round(at, radius*1.1) == 0 && (isLone || s.isWooded(at)) {
				wood = append(wood, s.tree(at, radius))
			}
		})
	}
	wood = append(wood, s.hedgerows(radius*0.8)...)
	small := min(max(6.5*s.foot, 0.17), 0.3)
	for _, orchard := range s.areas(adventure.OrchardArea) {
		s.uses("orchard", true)
		for _, row := range furrows(orchard, small*2.7) {
			pace(row, small*2.7, func(at, _ ink.Point) { planted = append(planted, s.tree(at, small)) })
		}
	}
	if s.Footing == adventure.OnEarth && s.growthOf(s.hex.Terrain).trees > 0.1 {
		s.scatter(s.areas(adventure.YardArea, adventure.GreenArea), small*2.4, small*0.9, func(at ink.Point) {
			if s.drift(at, 1.1, 5) < 0.4 {
				planted = append(planted, s.tree(at, small*1.1))
			}
		})
	}
	s.uses("woods", len(wood) > 0)
	s.shapes = slices.Concat(s.shapes, wood, planted)
}

// hedgerows returns trees along some stretches of the fields' edges and the river's banks.
func (s *sheet) hedgerows(radius float64) (trees []ink.Shape) {
	edges := closed(s.areas(adventure.FieldArea))
	for _, w := range s.ways(adventure.RiverWay) {
		for _, course := range w.lines {
			var banks [2][]ink.Point
			pace(course, 0.5, func(at, heading ink.Point) {
				out := right(heading).Times(w.width/2 + radius*1.3)
				banks[0], banks[1] = append(banks[0], at.Plus(out)), append(banks[1], at.Minus(out))
			})
			edges = append(edges, banks[:]...)
		}
	}
	for _, edge := range edges {
		pace(edge, radius*1.7, func(at, _ ink.Point) {
			isFree := s.taken.round(at, radius)&^tilled == 0 && s.growthOf(s.hex.Terrain).trees > 0.2 && s.Footing == adventure.OnEarth
			if isFree && s.drift(at, 1.7, 6) < 0.25 {
				trees = append(trees, s.tree(at, radius))
				s.taken.follow(built, radius*0.3, lines{{at}})
			}
		})
	}
	return trees
}

// tree stamps one of about a radius.
func (s *sheet) tree(at ink.Point, radius float64) ink.Shape {
	return s.variants.Stamp("tree", at, radius*(0.88+0.08*math.Floor(4*draw.PointNoise(at, 14))), stampTree)
}

// stampTree draws a crown, whose radius is the stamp's size, with a lobe for each bough and a curl of shade.
func stampTree(s draw.Stamp) {
	var crown []ink.Point
	lobes, turn := 5+int(s.Size*5), math.Pi*s.Vary(13)
	for n := range 3 * lobes {
		crown = append(crown, s.At.Plus(ink.Polar(turn+2*math.Pi*float64(n)/float64(3*lobes), s.Size*[...]float64{0.82, 1, 1}[n%3])))
	}
	*s.Shapes = append(*s.Shapes, ink.Path{Lines: lines{crown}, Closed: true, Fill: ink.Faint, Stroke: nightly, Width: hair * 1.3})
	s.Stroke(ink.Mid, thin*1.3, draw.Arc(s.At, s.Size*0.55, -0.2, 1.9, 3))
}
