package plans

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

func camp(s *sketch) { s.encamp(adventure.GroundFence, adventure.GroundTent) }

func stockade(s *sketch) { s.encamp(adventure.GroundPalisade, adventure.GroundTimber) }

// encamp rings a fire with shelters, and those with a barrier. The chief's faces the gate.
func (s *sketch) encamp(barrier, shelter adventure.GroundKind) {
	huts := min(2+s.Squares/7+s.roll.Below(2), 12)
	radius, middle := 7+huts/3, spot{X: 5, Y: 5}
	wall := polygon(barrier, spot{X: 25, Y: radius * square}, spot{X: -15, Y: radius * square})
	for bearing := south + 5; bearing < south+bearings-3; bearing += 3 {
		wall.Line = append(wall.Line, towards(middle, bearing, radius*square+s.roll.Between(-5, 6)))
	}
	gateway := cell{Y: radius - 1}
	e := s.enclosureOf(wall, gateway)
	s.keepClear(box(-1, -1, 3, radius+1))
	outline := oblong
	chief, hut := lot{width: 5, height: 3, gap: 1}, lot{width: 3, height: 2, gap: 1}
	if shelter == adventure.GroundTent {
		outline, chief.width, chief.height, hut.height = roundIn, 4, 4, 3
	}
	pitch := func(a *Area, l lot, bearing int, shape func(grid.Box) adventure.Groundwork) {
		l.near = towards(middle, bearing, (radius-2)*square)
		if b, found := e.site(l); found {
			e.build(a, shape(b))
		}
	}
	dwelling := func(b grid.Box) adventure.Groundwork { return outline(shelter, b) }
	pitch(s.area("chief", Seat), chief, north, dwelling)
	pitch(s.area("camp-store", Store), lot{width: 3, height: 2, gap: 1}, north+6, func(b grid.Box) adventure.Groundwork { return oblong(shelter, b) })
	if s.Beasts || huts > 4 {
		pitch(s.area("pen", Pens), lot{width: 4, height: 3, gap: 1}, south-7, func(b grid.Box) adventure.Groundwork { return oblong(adventure.GroundFence, b) })
	}
	sides := []*Area{s.area("huts", Quarters), s.area("huts", Quarters|Home)}
	if huts > 5 {
		pitch(s.area("lodge", Officers), hut, north-6, dwelling)
	}
	for n := range huts {
		pitch(sides[n%2], hut, (1-n%2)*bearings/2+s.roll.Between(-4, 4), dwelling)
	}
	yard := e.yard(s.area("fire", Quarters), middle)
	if shelter == adventure.GroundTimber {
		s.flankGate(wall, radius)
	}
	s.gate(s.forecourt("camp-gate", gateway, Watch), yard, plus(middleOf(gateway), spot{Y: 5}))
}

// flankGate gives a stockade its platforms and, on land, a ditch that stops short of the gate.
func (s *sketch) flankGate(wall adventure.Groundwork, radius int) {
	for _, x := range []int{-2, 2} {
		s.block(oblong(adventure.GroundBastion, box(x, radius, 1, 1)))
	}
	if s.Realm != "land" {
		return
	}
	ditch := polygon(adventure.GroundDitch)
	for _, at := range wall.Line[2:] {
		ditch.Line = append(ditch.Line, between(spot{X: 5, Y: 5}, at, radius*square+15, radius*square))
	}
	s.draw(ditch)
}

// village is cottages along a street, which ends at the chief house.
func village(s *sketch) {
	length := s.roll.Between(13, 17)
	s.keepClear(box(-1, -length, 3, length))
	walls := adventure.GroundMasonry
	hall := s.room("hall", Seat, oblong(walls, box(-3, -length-4, 7, 4)))
	street := s.area("street", Watch|Quarters)
	var doors []part
	for side, posts := range []Post{Quarters, Quarters | Home} {
		cottages, special := s.area("cottages", posts), s.roll.Below(3)
		for y, n := -length+s.roll.Between(1, 2), 0; y < -2; n++ {
			a, deep, wide := cottages, s.roll.Between(2, 3), s.roll.Between(2, 3)
			if n == special {
				a, deep, wide = s.area([]string{"chapel", "smithy"}[side], []Post{Officers, Pens}[side]), 5-side, 3
			}
			x := []int{-1 - deep, 2}[side]
			doors = append(doors, s.enclose(a, oblong(walls, box(x, y, deep, wide))))
			if a == cottages && s.roll.Chance(2, 3) {
				left, right := []int{x, x + deep}[side]*square, []int{x - 3, x + deep + 3}[side]*square
				s.keepClear(box(min(left, right)/square, y, 3, wide))
				s.draw(polygon(adventure.GroundFence, spot{X: left, Y: y * square}, spot{X: right, Y: y*square - 2}, spot{X: right, Y: (y+wide)*square + 2}, spot{X: left, Y: (y + wide) * square}))
			}
			y += wide + s.roll.Between(1, 2)
		}
	}
	way := s.enclose(street, oblong(adventure.GroundYard, box(-1, -length, 3, length+1)))
	s.enter(way)
	for _, p := range append(doors, hall) {
		s.join(way, p, adventure.Door)
	}
	s.cellar("cellar", hall, box(-3, -length-4, 4, 3))
	s.overflow(way)
}
