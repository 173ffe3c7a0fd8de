package town

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// drawLand draws the sea or the sky, and what stands out of it.
func (s *sheet) drawLand() {
	land := s.scaled(s.Land)
	if len(land) == 0 {
		return
	}
	if s.isSky() {
		s.drawSky(land)
	} else {
		s.drawSea(land)
	}
	if s.Footing == adventure.OnCloud {
		for n, outline := range land {
			land[n] = billowing(outline, 0.95)
		}
	}
	s.patch(ink.White, ink.Black, bold, land)
	switch s.Footing {
	case adventure.OnDecks:
		s.uses("deck", true)
		var planks lines
		for _, deck := range land {
			along, _ := axisOf(deck)
			planks = append(planks, hatch(deck, along, 0.2)...)
		}
		s.stroke(ink.Mid, hair, planks)
	case adventure.OnRock:
		s.uses("cliff", true)
		s.stroke(ink.Black, hair*1.3, cliffs(land, min(11*s.foot, 0.5)))
	default:
	}
}

// hatch rules lines across any outline, square to a direction.
func hatch(outline []ink.Point, direction ink.Point, apart float64) (rules lines) {
	turned := make([]ink.Point, len(outline))
	for i, at := range outline {
		turned[i] = ink.Point{X: at.Dot(right(direction)), Y: at.Dot(direction)}
	}
	from, to := spanOf(outline, direction)
	for y := from + apart; y < to; y += apart {
		cuts := cutsAt(y, lines{turned}, nil)
		for i := 1; i < len(cuts); i += 2 {
			rules = append(rules, framed(ink.Point{}, right(direction), direction, cuts[i-1], y, cuts[i], y))
		}
	}
	return rules
}

// cliffs are ticks that fall away from the edge of the land.
func cliffs(land lines, length float64) (ticks lines) {
	for _, ring := range closed(land) {
		pace(ring, 0.16, func(at, heading ink.Point) {
			ticks = append(ticks, []ink.Point{at, at.Minus(right(heading).Times(length * (0.3 + 0.7*draw.PointNoise(at, 4))))})
		})
	}
	return ticks
}

// drawSea follows the shore with lines that grow fainter and farther apart.
func (s *sheet) drawSea(land lines) {
	s.uses("water", true)
	s.patch(waters, ink.None, 0, lines{s.view.Corners()})
	shores := closed(land)
	for _, ripple := range []struct {
		far  float64
		tone ink.Tone
	}{{1.5, shaded}, {0.8, ink.Mid}, {0.33, ink.Dark}} {
		s.band(ripple.tone, 2*ripple.far+2*hair, shores)
		s.band(waters, 2*ripple.far, shores)
	}
	var waves lines
	lattice(s.view, 2.7, func(at ink.Point) {
		if s.isOpenWater(at, 2.2) {
			waves = append(waves, draw.Rounded(framed(at, ink.Point{X: 0.2}, ink.Point{Y: 0.16}, -3, 0, -2, 1, -1, -0.4, 0, 1, 1, -0.4, 2, 1, 3, 0)))
		}
	})
	s.stroke(ink.Dark, hair, waves)
}

func (s *sheet) isOpenWater(at ink.Point, radius float64) bool {
	area := draw.SquareAt(at, radius*0.8)
	return s.taken.share(area, wet) > 0.99 && s.taken.share(area, built|paved|lettering) == 0
}

// drawSky puts clouds in the open air, and a depth of rock or timber under the town.
func (s *sheet) drawSky(land lines) {
	s.patch(ground, ink.None, 0, lines{s.view.Corners()})
	lattice(s.view, 5.2, func(at ink.Point) {
		if size := 1.1 + 1.3*draw.PointNoise(at, 5); s.isOpenWater(at, size*1.15) {
			puff := framed(at, ink.Point{X: size}, ink.Point{Y: size}, -1.2, 0.2, -0.7, -0.3, -0.1, -0.55, 0.6, -0.35, 1.2, 0.2, 0, 0.35)
			s.patch(ink.White, ink.Dark, thin*0.8, lines{billowing(puff, size*0.62)})
		}
	})
	depth := 0.3
	if s.Footing != adventure.OnDecks {
		depth = 1.1 / math.Sqrt(math.Sqrt(float64(len(land))))
	}
	for _, share := range []float64{1, 0.66, 0.33} {
		below := draw.Displaced(land, ink.Point{X: 0.4, Y: 1}.Times(depth*share))
		for n := 0; s.Footing == adventure.OnCloud && n < len(below); n++ {
			below[n] = billowing(below[n], 1+share)
		}
		s.patch(draw.Blend(shaded, ink.Pale, share), ink.Dark, hair, below)
	}
}

// billowing turns a clockwise outline into a string of bulges.
func billowing(outline []ink.Point, stride float64) (edge []ink.Point) {
	var knots []ink.Point
	pace(closed(lines{outline})[0], stride, func(at, heading ink.Point) {
		knots = append(knots, at.Plus(heading.Times(stride*0.4*draw.PointNoise(at, 6))))
	})
	if len(knots) < 3 {
		return outline
	}
	for i, a := range knots {
		step := knots[(i+1)%len(knots)].Minus(a)
		edge = append(edge, framed(a, step, right(step), 0, 0, 0.08, -0.2, 0.26, -0.35, 0.5, -0.4, 0.74, -0.35, 0.92, -0.2)...)
	}
	return edge
}

// drawRivers lays the water over the shore, so that a mouth is open.
func (s *sheet) drawRivers() {
	rivers, tone := s.ways(adventure.RiverWay, adventure.DitchWay), s.deep()
	s.uses("water", len(rivers) > 0)
	s.within(s.scaled(s.Land), func() {
		for _, w := range rivers {
			s.band(ink.Black, w.width+2*bold, w.lines)
		}
	})
	for _, w := range rivers {
		s.band(tone, w.width, w.lines)
	}
	s.within(s.scaled(s.Land), func() {
		for _, layer := range []struct {
			tone  ink.Tone
			inset float64
		}{{ink.Mid, 0.34}, {tone, 0.34 + 2*hair}} {
			for _, w := range rivers {
				if w.width > 0.55 {
					s.band(layer.tone, w.width-layer.inset, w.lines)
				}
			}
		}
	})
}

// drawBoats gives each a mast and a yard or, in the sky, fins and the seams of its gasbag.
func (s *sheet) drawBoats() {
	var hulls, rigging lines
	for _, w := range s.ways(adventure.BoatWay) {
		for _, keel := range w.lines {
			outline, spars := boat(keel[0], keel[1], w.width, s.isSky())
			hulls, rigging = append(hulls, outline), append(rigging, spars...)
		}
	}
	s.uses("boat", hulls != nil && !s.isSky())
	s.uses("airship", hulls != nil && s.isSky())
	s.patch(ink.White, ink.Black, thin, hulls)
	s.stroke(ink.Black, hair*1.3, rigging)
}

func boat(stern, bow ink.Point, beam float64, flies bool) (hull []ink.Point, rigging lines) {
	along := bow.Minus(stern)
	aside := right(along).Times(beam / max(along.Length(), 1e-9))
	at := func(xy ...float64) []ink.Point { return framed(stern, along, aside, xy...) }
	if flies {
		hull = draw.Smooth(at(0, 0, 0.25, -0.45, 0.75, -0.6, 1.02, -0.25, 1.02, 0.25, 0.75, 0.6, 0.25, 0.45), true)
		return hull, lines{at(0, 0, 1, 0), at(0.2, -0.3, 0, -0.6, 0.04, 0, 0, 0.6, 0.2, 0.3), at(0.4, -0.48, 0.4, 0.48), at(0.7, -0.55, 0.7, 0.55)}
	}
	hull = at(0, -0.28, 0.12, -0.44, 0.35, -0.5, 0.6, -0.48, 0.82, -0.3, 1, 0, 0.82, 0.3, 0.6, 0.48, 0.35, 0.5, 0.12, 0.44, 0, 0.28)
	return hull, lines{at(0.2, -0.46, 0.2, 0.46), at(0.46, -0.7, 0.58, 0.7), at(0.52, 0, 1.12, 0)}
}

// surveySeaways lays a course in from each road that leaves over water or air, as far as it is open.
func (s *sheet) surveySeaways() {
	for _, side := range s.Sides {
		for _, exit := range s.scaled(side.Exit) {
			from, to, open := exit[0], exit[0], true
			pace([]ink.Point{from, s.view.Centre()}, 0.25, func(at, _ ink.Point) {
				if open = open && s.taken.share(draw.SquareAt(at, 0.8), built|paved) == 0 && s.taken.share(draw.SquareAt(at, 0.8), wet) > 0.99; open {
					to = at
				}
			})
			if to.Minus(from).Length() > 1 {
				s.seaways = append(s.seaways, []ink.Point{to, from})
			}
		}
	}
	s.taken.follow(paved, 0.2, s.seaways)
}

func (s *sheet) drawSeaways() {
	s.uses("seaway", s.seaways != nil)
	s.stroke(ink.Black, thin, s.seaways, 0.3, 0.2)
	for _, course := range s.seaways {
		heading := course[1].Minus(course[0]).Times(1 / course[1].Minus(course[0]).Length())
		s.patch(ink.Black, ink.None, 0, lines{framed(course[1], heading, right(heading), -0.2, 0, -1, 0.25, -0.8, 0, -1, -0.25)})
	}
}
