package town

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// drawYards tints the ground of the blocks, which leaves the streets white.
func (s *sheet) drawYards() {
	s.patch(ground, ink.Mid, hair, s.areas(adventure.YardArea))
	graveyards := s.areas(adventure.GraveyardArea)
	s.uses("graveyard", len(graveyards) > 0)
	s.patch(ink.White, ink.Black, thin, graveyards)
	var graves, cobbles, tufts lines
	s.scatter(graveyards, max(9*s.foot, 0.38), 0.2, func(at ink.Point) {
		if draw.PointNoise(at, 7) < 0.6 {
			graves = append(graves, grave(at, 0.11)...)
		}
	})
	s.scatter(s.areas(adventure.SquareArea), 0.27, 0.12, func(at ink.Point) {
		cobbles = append(cobbles, []ink.Point{at, at.Plus(ink.Point{X: 0.05})})
	})
	s.scatter(s.areas(adventure.GreenArea), 0.75, 0.3, func(at ink.Point) { tufts = append(tufts, tuft(at, 0.16)...) })
	s.stroke(ink.Black, hair*1.2, graves)
	s.stroke(ink.Dark, thin, cobbles)
	s.stroke(ink.Dark, hair, tufts)
}

func grave(at ink.Point, size float64) lines {
	x, y := ink.Point{X: size}, ink.Point{Y: size}
	return lines{framed(at, x, y, 0, -1, 0, 1), framed(at, x, y, -0.6, -0.3, 0.6, -0.3)}
}

// scatter visits points of some outlines that are clear of their edges, and of buildings, roads and water.
func (s *sheet) scatter(outlines lines, apart, clearance float64, visit func(ink.Point)) {
	for _, outline := range outlines {
		lattice(draw.BoundsOf(outline), apart, func(at ink.Point) {
			if s.taken.round(at, clearance)&(built|paved|wet) != 0 {
				return
			}
			for _, corner := range draw.SquareAt(at, clearance*0.7).Corners() {
				if !draw.Encloses(lines{outline}, corner) {
					return
				}
			}
			visit(at)
		})
	}
}

// drawWays draws the roads, then the water that they cross, and then their bridges.
func (s *sheet) drawWays() {
	roads, tracks := s.ways(adventure.RoadWay), s.ways(adventure.TrackWay)
	s.uses("road", len(roads)+len(tracks) > 0)
	for _, w := range tracks {
		s.stroke(ink.Dark, w.width+2*hair*1.4, w.lines)
	}
	for _, w := range roads {
		s.stroke(ink.Black, w.width+2*thin, w.lines)
	}
	for _, w := range append(tracks, roads...) {
		s.band(ink.White, w.width, w.lines)
	}
	s.drawRivers()
	for _, w := range s.ways(adventure.FordWay) {
		s.uses("ford", true)
		s.stroke(ink.Black, w.width*0.7, w.lines, 0.16, 0.13)
	}
	for _, w := range s.ways(adventure.BridgeWay, adventure.PierWay) {
		s.stroke(ink.Black, w.width+2*bold*min(w.width/0.3, 1), w.lines)
		s.stroke(ink.White, w.width, w.lines)
	}
	for _, w := range s.ways(adventure.BridgeWay) {
		if s.Footing == adventure.OnEarth {
			s.stroke(ink.Black, bold, abutments(w))
		}
	}
	s.uses("bridge", len(s.ways(adventure.BridgeWay)) > 0)
	for _, w := range s.ways(adventure.PierWay) {
		s.stroke(ink.Dark, w.width, w.lines, hair, 0.11)
	}
	s.drawBoats()
}

// abutments splay out from the ends of a bridge's parapets.
func abutments(bridges way) (wings lines) {
	half := (bridges.width + bold) / 2
	for _, span := range bridges.lines {
		for _, end := range [][2]ink.Point{{span[0], span[1]}, {span[len(span)-1], span[len(span)-2]}} {
			out := end[0].Minus(end[1])
			out = out.Times(1 / max(out.Length(), 1e-9))
			wing := min(0.22, half*0.8)
			wings = append(wings, framed(end[0], out, right(out), 0, half, wing, half+wing), framed(end[0], out, right(out), 0, -half, wing, -half-wing))
		}
	}
	return wings
}

// drawWalls draws the defences, each with its shadow.
func (s *sheet) drawWalls() {
	for _, w := range s.ways(adventure.OldWallWay) {
		s.uses("old-wall", true)
		s.stroke(ink.Dark, w.width, w.lines, 1.3, 0.15, 0.35, 0.2, 2.1, 0.35)
	}
	for _, w := range s.ways(adventure.PalisadeWay) {
		s.uses("palisade", true)
		s.shapes = append(s.shapes, palisade(w.lines, max(w.width, 0.15))...)
	}
	for _, w := range s.ways(adventure.WallWay) {
		s.uses("wall", true)
		s.band(ink.Mid, w.width, draw.Displaced(w.lines, s.shadow().Times(2)))
		s.band(ink.Black, max(w.width, 0.2), w.lines)
	}
	for _, w := range s.ways(adventure.AqueductWay) {
		s.uses("aqueduct", true)
		s.shapes = append(s.shapes, aqueduct(w.lines, max(w.width, 0.2))...)
	}
	var posts []ink.Point
	for _, w := range s.ways(adventure.GateWay) {
		s.uses("gate", true)
		for _, span := range w.lines {
			s.shapes = append(s.shapes, gate(span[0], span[1], 11*s.foot)...)
			posts = append(posts, span[0], span[1])
		}
	}
	var towers lines
	for _, w := range s.ways(adventure.TowerWay) {
		for _, at := range w.lines {
			if !isAmong(at[0], posts) {
				towers = append(towers, circle(at[0], w.width/2*0.88))
			}
		}
	}
	s.patch(ink.Mid, ink.None, 0, draw.Displaced(towers, s.shadow().Times(2)))
	s.patch(ink.White, ink.Black, max(3.4*s.foot, 0.1), towers)
}

func isAmong(at ink.Point, others []ink.Point) bool {
	for _, other := range others {
		if other.Minus(at).Length() < 0.01 {
			return true
		}
	}
	return false
}

// gate is two square towers, with the leaves shut between them.
func gate(a, b ink.Point, half float64) []ink.Shape {
	width := b.Minus(a).Length()
	half = min(half, width*0.26)
	along := b.Minus(a).Times(half / max(width, 1e-9))
	tower := func(at ink.Point) []ink.Point {
		return framed(at, along, right(along), -0.85, -1.2, 0.85, -1.2, 0.85, 1.2, -0.85, 1.2)
	}
	return []ink.Shape{
		ink.Path{Lines: lines{{a, b}}, Stroke: ink.Black, Width: thin, Dash: []float64{0.07, 0.05}},
		ink.Path{Lines: lines{tower(a), tower(b)}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: max(half*0.33, 0.09)},
	}
}

func palisade(some lines, width float64) []ink.Shape {
	var stakes lines
	for _, line := range some {
		pace(line, width*1.5, func(at, heading ink.Point) { stakes = append(stakes, []ink.Point{at, at.Plus(heading.Times(0.02))}) })
	}
	return []ink.Shape{ink.Path{Lines: some, Stroke: ink.Black, Width: thin}, ink.Path{Lines: stakes, Stroke: ink.Black, Width: width, Round: true}}
}

func aqueduct(some lines, width float64) []ink.Shape {
	return []ink.Shape{
		ink.Path{Lines: some, Stroke: ink.Black, Width: width * 1.7, Dash: []float64{width * 0.7, width * 1.8}},
		ink.Path{Lines: some, Stroke: ink.Black, Width: width},
		ink.Path{Lines: some, Stroke: waters, Width: width - 2*thin},
	}
}
