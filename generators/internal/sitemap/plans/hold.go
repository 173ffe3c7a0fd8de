package plans

import "github.com/delvepress/delvepress/adventure"

// hold is a stronghold in the rock: a barbican in the face of a crag, and a street behind it with a hall at its end. Each
// of its valuation's stone buildings is a room.
func hold(s *sketch) {
	const rank = 5 // squares from one pair of rooms to the next
	sides := max(s.count("stone-building")-3, 1)
	length := rank*((sides+1)/2) + 2
	barbican := s.room("barbican", Watch, stone(-1, -1, 3, 3))
	street := s.room("under-street", Quarters|Home, stone(-1, -1-length, 3, length))
	hall := s.room("hall", Officers|Quarters, stone(-4, -6-length, 9, 5))
	chamber := s.room("chamber", Seat, stone(-4, -10-length, 5, 4))
	s.join(hall, chamber, adventure.Door)
	s.join(chamber, s.room("treasury", Store, stone(1, -9-length, 3, 3)), adventure.Locked)
	s.joinNear(barbican, street, adventure.Portcullis, spot{X: 5, Y: -square})
	s.gate(street, hall, spot{X: 5, Y: (-1 - length) * square})
	rooms := []*Area{s.area("barracks", Quarters), s.area("kitchen", Home), s.area("smithy", Pens)}
	for n := range sides {
		a, deep := rooms[0], s.roll.Between(4, 7)
		if n < len(rooms) {
			a = rooms[n]
		}
		s.join(street, s.enclose(a, stone([]int{-1 - deep, 2}[n%2], -2-rank*(n/2+1), deep, s.roll.Between(3, 4))), adventure.Door)
	}
	crag := polygon(adventure.GroundCrag, envelope(s.roll, append(s.groundSpots(), spot{X: -60, Y: -20}, spot{X: 70, Y: -20}), 22, 10)...)
	for i, at := range crag.Line {
		crag.Line[i].Y = min(at.Y, s.roll.Between(-2, 3))
	}
	s.draw(crag)
	for n := range min(s.count("bastion"), 2) {
		s.block(circle(adventure.GroundBastion, spot{X: 5 + 32*(1-2*n), Y: 4}, 14))
	}
	outer := s.forecourt("outer-ward", cell{Y: 1}, 0)
	s.gate(outer, barbican, spot{X: 5, Y: 2 * square})
}
