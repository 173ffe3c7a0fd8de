package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
)

// ship has two decks, each parted in three. Her stern is at the origin, and her bows to the north.
func ship(s *sketch) {
	lines := dice.Pick(s.roll, []hull{
		{length: 13, half: 2, bows: []int{1, 15, 22, 25}, stern: []int{12, 21, 24}, masts: []int{7}},
		{length: 17, half: 2, bows: []int{1, 11, 17, 21, 24}, stern: []int{17, 20, 22, 24}, masts: []int{5, 11}},
		{length: 21, half: 2, bows: []int{1, 6, 11, 16, 20, 23, 25}, stern: []int{7, 15, 20, 23, 25}, masts: []int{10}},
		{length: 20, half: 3, bows: []int{1, 14, 23, 29, 33}, stern: []int{22, 27, 31, 34}, masts: []int{5, 10, 14}},
	})
	lines.length += s.roll.Below(2) + min(s.Squares/20, 3)
	length, deck := lines.length, lines.between
	cabin := s.room("cabin", Seat, deck(adventure.GroundTimber, 0, 4))
	fore := s.room("forecastle", Watch, deck(adventure.GroundHull, length-5, length))
	waist := s.room("waist", Quarters, deck(adventure.GroundHull, 4, length-5))
	s.joinNear(waist, cabin, adventure.Door, spot{X: 5, Y: -4 * square})
	s.joinNear(waist, fore, adventure.Open, spot{X: 5, Y: (5 - length) * square})
	side := cell{X: lines.half, Y: -length / 2}
	s.ways = append(s.ways, way{to: waist.Area, cells: [2]cell{side.Step(adventure.East, 1), side}, kind: adventure.Open})
	for _, y := range lines.masts {
		s.draw(circle(adventure.GroundMast, middleOf(cell{Y: -y - 1}), 4))
	}

	s.onFloor(-1)
	locker := s.room("lazarette", Store, deck(adventure.GroundTimber, 0, 3))
	hold := s.room("hold", Quarters|Pens, deck(adventure.GroundTimber, 3, length-6))
	berths := s.room("berths", Quarters|Home|Officers, deck(adventure.GroundTimber, length-6, length))
	s.stairs(waist, hold, cell{X: -1, Y: -7})
	s.stairs(cabin, locker, cell{X: 1, Y: -3})
	s.join(hold, berths, adventure.Door)
	s.join(hold, locker, adventure.Door)
	if !s.Swimmers {
		return
	}
	cabin.Posts, waist.Posts, fore.Posts, hold.Posts = 0, 0, 0, Seat
	for _, w := range slices.Clone(s.works) {
		if w.floor == -1 {
			w.room.Water = slices.Clone(w.room.Cells)
		}
	}
}

// hull is a ship's lines. Her bows and stern are half her beam, in tenths, at each square from that end.
type hull struct {
	length, half       int
	bows, stern, masts []int
}

// between is the part of her that lies from so many squares before the stern to so many more.
func (h hull) between(kind adventure.GroundKind, from, to int) adventure.Groundwork {
	var port, starboard []spot
	for n := from; n <= to; n++ {
		beam := h.half*square + 6
		if h.length-n < len(h.bows) {
			beam = h.bows[h.length-n]
		} else if n < len(h.stern) {
			beam = h.stern[n]
		}
		port, starboard = append(port, spot{X: 5 - beam, Y: -n * square}), append(starboard, spot{X: 5 + beam, Y: -n * square})
	}
	slices.Reverse(starboard)
	return polygon(kind, append(port, starboard...)...)
}
