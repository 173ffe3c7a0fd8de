package town

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// shadow is the way that one falls, and how far for a house.
func (s *sheet) shadow() ink.Point { return ink.Point{X: 1.5, Y: 2}.Times(s.foot) }

// roundRoof is the fewest corners of one that comes to a point.
const roundRoof = 8

// pitch returns the side of a roof that is turned from the light, and its ridge or its ribs.
func pitch(roof []ink.Point) (shade []ink.Point, ridges lines) {
	if len(roof) >= roundRoof {
		shade, _ = halve(roof, ink.Point{X: 0.6, Y: 0.8}, middleOf(roof).Dot(ink.Point{X: 0.6, Y: 0.8}))
		return shade, nil
	}
	_, aside := axisOf(roof)
	if aside.Dot(ink.Point{X: 0.6, Y: 0.8}) < 0 {
		aside = aside.Times(-1)
	}
	least, most := spanOf(roof, aside)
	shade, ridge := halve(roof, aside, (least+most)/2)
	return shade, lines{ridge}
}

func spokes(roof []ink.Point) (ribs lines) {
	for _, corner := range roof {
		ribs = append(ribs, []ink.Point{middleOf(roof), corner})
	}
	return ribs
}

// houses draws roofs with one slope in shade.
func houses(roofs lines, edge float64) []ink.Shape {
	var shades lines
	for _, roof := range roofs {
		shade, _ := pitch(roof)
		shades = append(shades, shade)
	}
	return []ink.Shape{
		ink.Path{Lines: roofs, Closed: true, Fill: sunlit},
		ink.Path{Lines: shades, Closed: true, Fill: shaded},
		ink.Path{Lines: roofs, Closed: true, Stroke: ink.Black, Width: edge},
	}
}

func (s *sheet) drawRoofs() {
	edge := min(max(1.25*s.foot, 0.028), 0.055)
	turrets := s.areas(adventure.TurretArea)
	s.patch(ink.Dark, ink.None, 0, draw.Displaced(s.roofs, s.shadow().Times(0.7)))
	s.shapes = append(s.shapes, houses(s.roofs, edge)...)
	s.patch(ink.Dark, ink.None, 0, draw.Displaced(turrets, s.shadow().Times(2.5)))
	s.patch(ink.White, ink.Black, 2*edge, turrets)
	for _, turret := range turrets {
		s.uses("turret", true)
		s.stroke(ink.Black, edge*0.7, spokes(turret))
	}
	stalls := s.areas(adventure.StallArea)
	s.uses("stalls", len(stalls) > 0)
	s.patch(ink.White, ink.Black, edge*0.8, stalls)
}

// drawKeyed draws the numbered buildings dark, with their ridges picked out.
func (s *sheet) drawKeyed() {
	for _, b := range s.shown {
		roofs := s.scaled(b.Roofs)
		middle, radius := middleOf(roofs[0]), draw.BoundsOf(roofs[0]).Size().X/2
		switch b.Kind {
		case adventure.MillBuilding:
			s.drawWheel(roofs[0])
		case adventure.WindmillBuilding:
			s.drawSails(middle, radius)
		case adventure.MarketBuilding, adventure.MonumentBuilding:
			s.patch(ink.White, ink.Black, thin, lines{circle(middle, radius+min(2*s.foot, 0.1))})
			s.patch(nightly, ink.None, 0, lines{circle(middle, radius*0.8)})
			continue
		default:
		}
		for _, roof := range roofs {
			s.patch(nightly, ink.Black, thin, lines{roof})
			_, ridges := pitch(roof)
			switch {
			case b.Kind == adventure.KeepBuilding && len(roofs) > 1 || b.Kind == adventure.TowerBuilding:
				s.patch(ink.None, ink.White, hair*1.3, lines{shrunk(roof, 0.62)})
			case ridges != nil && len(ridges[0]) == 2:
				s.stroke(ink.White, hair*1.3, lines{shrunk(ridges[0], 0.72)})
			}
		}
	}
}

func shrunk(outline []ink.Point, share float64) (small []ink.Point) {
	middle := middleOf(outline)
	for _, at := range outline {
		small = append(small, middle.Plus(at.Minus(middle).Times(share)))
	}
	return small
}

// drawWheel hangs one on the side of a mill that is over the water.
func (s *sheet) drawWheel(mill []ink.Point) {
	for i, a := range mill {
		side := mill[(i+1)%len(mill)].Minus(a)
		out := right(side).Times(-8 * s.foot / max(side.Length(), 1e-9))
		if s.taken.at(a.Plus(side.Times(0.5)).Plus(out))&wet != 0 {
			wheel := framed(a, side, out, 0.2, 0, 0.2, 1, 0.8, 1, 0.8, 0)
			s.patch(ink.White, ink.Black, thin, lines{wheel})
			s.stroke(ink.Black, hair, hatch(wheel, side.Times(1/side.Length()), 3.4*s.foot))
			return
		}
	}
}

func (s *sheet) drawSails(hub ink.Point, radius float64) {
	for n := range 4 {
		arm := ink.Polar(0.5+float64(n)*math.Pi/2, radius)
		s.patch(ink.White, ink.Black, thin*0.8, lines{framed(hub, arm, right(arm), 0, 0, 2.3, 0, 2.3, 0.55, 0.9, 0.55, 0.9, 0)})
	}
}
