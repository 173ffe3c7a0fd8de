package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

func stone(x, y, width, height int) adventure.Groundwork {
	return oblong(adventure.GroundMasonry, box(x, y, width, height))
}

// cellar digs a store, with stairs in its north-west corner.
func (s *sketch) cellar(role string, above part, b grid.Box) part {
	s.onFloor(-1)
	defer s.onFloor(0)
	below := s.room(role, Store, oblong(adventure.GroundMasonry, b))
	s.stairs(above, below, b.Min)
	return below
}

// house has a hall across its middle, a service end and a wing.
func house(s *sketch) {
	grand := min(s.Largest, 2) * min(s.Largest/2+s.Squares/30, 1) // for giants, and for a crowd
	wide, deep := 2*s.roll.Between(2, 3)+1+2*grand, s.roll.Between(4, 5)+grand
	left, right, end, wing := -wide/2, wide/2+1, 3+grand, s.roll.Between(3, 4)+grand
	hall := s.room("hall", Quarters, stone(left, -deep, wide, deep))
	kitchen := s.room("kitchen", Home|Quarters, stone(left-end, -deep+s.roll.Below(2), end, deep-1))
	chamber := s.room("chamber", Seat, stone(right, -deep-s.roll.Between(1, 2), wing, deep))
	top := grid.Around(chamber.cells...).Max.Y + 1
	parlour := s.room("parlour", Officers, stone(right, top, wing, s.roll.Between(4, 5)))
	s.join(hall, kitchen, adventure.Door)
	s.join(hall, chamber, adventure.Door)
	s.join(chamber, parlour, adventure.Door)
	var barn part
	if s.Beasts || s.roll.Chance(2, 3) {
		barn = s.room("barn", Pens, oblong(adventure.GroundTimber, box(-5-s.roll.Below(2), 1, 4, s.roll.Between(3, 4))))
	}
	yard := s.forecourt("yard", cell{Y: -1}, Watch)
	s.joinNear(yard, hall, adventure.Door, spot{X: 5})
	s.join(yard, barn, adventure.Door)
	if s.roll.Chance(1, 2) {
		s.garden(left-end+1, right, -deep)
	}
	s.cellar("cellar", kitchen, grid.Box{Min: kitchen.cells[0], Max: plus(kitchen.cells[0], cell{X: 3, Y: 2})})
	if !s.Ruined || s.roll.Chance(1, 3) && !s.Razed {
		s.onFloor(1)
		s.stairs(s.room("loft", Quarters, stone(left, -deep, wide, deep)), hall, cell{X: right - 1, Y: -1})
	}
	s.overflow(yard)
}

// garden walls a plot behind a row.
func (s *sketch) garden(left, right, y int) {
	far := (y - s.roll.Between(4, 5)) * square
	s.draw(polygon(adventure.GroundFence, spot{X: left * square, Y: (y + 1) * square}, spot{X: left*square - 4, Y: far}, spot{X: right*square + 8, Y: far - 5}, spot{X: right*square + 8, Y: y * square}))
}

// temple is a nave with a porch and side chapels, a sanctuary that may be apsed, and a crypt under that.
func temple(s *sketch) {
	half, length := s.roll.Between(2, 3), s.roll.Between(7, 9)
	porch := s.room("porch", Watch, stone(-1, -3, 3, 3))
	head := -3 - length
	nave := s.room("nave", Quarters, stone(-half, head, 2*half+1, length))
	east := stone(-2, head-4, 5, 4)
	if s.roll.Chance(2, 3) {
		east.Line = []spot{{X: 30, Y: head * square}, {X: -20, Y: head * square}}
		for bearing := bearings / 2; bearing <= bearings; bearing += 2 {
			east.Line = append(east.Line, towards(spot{X: 5, Y: (head - 2) * square}, bearing, 25))
		}
	}
	sanctuary := s.room("sanctuary", Seat, east)
	s.join(porch, nave, adventure.Door)
	s.join(nave, sanctuary, adventure.Open)
	s.join(nave, s.room("chapel", Officers|Pens, stone(-half-3, head, 3, s.roll.Between(3, 4))), adventure.Open)
	if s.roll.Chance(3, 4) {
		s.join(nave, s.room("vestry", Home, stone(half+1, head+s.roll.Below(2), 3, 3)), adventure.Door)
	}
	yard := s.forecourt("precinct", cell{Y: -1}, 0)
	s.join(yard, porch, adventure.Door)
	for _, c := range dice.Shuffled(s.roll, cellsIn(stone(half+2, -7, 4, 7)))[:s.roll.Between(7, 12)] {
		if !s.taken[0][c] {
			s.block(circle(adventure.GroundHeadstone, middleOf(c), 3))
		}
	}
	s.cellar("crypt", sanctuary, box(-2, head-1, 5, 4))
	s.overflow(yard)
}

// court is ranges round a yard, with a row of cells down one side.
func court(s *sketch) {
	half, length := s.roll.Between(2, 3), 2*s.roll.Between(3, 4)
	head, wide := -2-length, 2*half+1
	lodge := s.room("lodge-gate", Watch, stone(-1, -2, 3, 3))
	yard := s.room("courtyard", Quarters, oblong(adventure.GroundYard, box(-half, head, wide, length)))
	s.draw(polygon(adventure.GroundCurtain, cornersOf(box(-half, head, wide, length))...))
	hall := s.room("hall", Seat, stone(-half, head-4, wide, 4))
	cells := s.area("cells", Quarters|Home)
	for y := head; y < -2; y += 2 {
		s.join(yard, s.enclose(cells, stone(-half-2, y, 2, 2)), adventure.Door)
	}
	kitchen := s.room("kitchen", Home, stone(half+1, head-1, 3, length/2+1))
	s.join(yard, kitchen, adventure.Door)
	s.join(yard, s.room("barn", Pens, stone(half+1, head+length/2, s.roll.Between(3, 4), length/2)), adventure.Door)
	s.join(hall, s.room("parlour", Officers, stone(-half-3, head-s.roll.Between(3, 4), 3, 3)), adventure.Door)
	s.join(yard, hall, adventure.Door)
	s.join(lodge, yard, adventure.Open)
	outside := s.forecourt("approach", cell{}, 0)
	s.gate(outside, lodge, spot{X: 5, Y: square})
	s.cellar("cellar", kitchen, box(half+1, head-1, 4, 3))
	s.overflow(outside)
}

// workshop is a long shed with a round stack at its head, and lean-tos.
func workshop(s *sketch) {
	length := s.roll.Between(8, 11)
	stack := s.room("stack", Seat, roundIn(adventure.GroundMasonry, box(-2, -length-4, 5, 5)))
	shed := s.room("shed", Quarters, stone(-2, -length, 5, length))
	s.works[0], s.works[1] = s.works[1], s.works[0] // the stack is drawn over the shed's end
	s.joinNear(shed, stack, adventure.Door, spot{X: 5, Y: (1 - length) * square})
	office := s.room("office", Officers, stone(3, -3-s.roll.Below(2), 3, 3))
	s.join(shed, office, adventure.Door)
	s.join(shed, s.room("bins", Home|Pens, oblong(adventure.GroundTimber, box(-5, 2-length, 3, s.roll.Between(4, 6)))), adventure.Door)
	if s.Realm == "land" {
		s.draw(blob(s.roll, adventure.GroundPond, spot{X: 68, Y: (2 - length) * square}, 20))
	}
	yard := s.forecourt("work-yard", cell{Y: -1}, Watch)
	s.gate(yard, shed, spot{X: 5})
	corner := office.cells[2]
	s.cellar("cellar", office, box(corner.X, corner.Y, 3, 4))
	s.overflow(yard)
}

// tower is round or square, with a room on each floor.
func tower(s *sketch) {
	side := 5 + 2*min(s.Largest/2, 1)
	base := box(-side/2, -side, side, side)
	shell := dice.Pick(s.roll, []func(adventure.GroundKind, grid.Box) adventure.Groundwork{roundIn, roundIn, oblong})(adventure.GroundMasonry, base)
	switch s.Shape {
	case "round":
		shell = roundIn(adventure.GroundMasonry, base)
	case "square":
		shell = oblong(adventure.GroundMasonry, base)
	}
	var annex part
	if s.roll.Chance(2, 3) || s.Beasts {
		annex = s.room("barn", Pens|Home, oblong(adventure.GroundTimber, box(2, 0, s.roll.Between(3, 4), 3)))
	}
	foot := s.room("tower-foot", Quarters, shell)
	yard := s.forecourt("yard", cell{Y: -1}, Watch)
	s.joinNear(yard, foot, adventure.Door, spot{X: 5})
	s.join(yard, annex, adventure.Door)
	if s.Realm == "land" {
		s.draw(polygon(adventure.GroundFence, envelope(s.roll, s.groundSpots(), 12, 6)...))
		s.draw(circle(adventure.GroundBreach, crossing(s.works[len(s.works)-1].Groundwork, spot{X: 5, Y: 20}), 9))
	}
	floors := []storey{{"tower-room", Quarters | Officers}, {"tower-top", Seat}}
	if s.roll.Chance(1, 2) {
		floors = append([]storey{{"tower-room", Quarters | Home}}, floors...)
	}
	s.stack(foot, shell, floors)
	s.undercroft("cellar", foot, shell)
	s.overflow(yard)
}

// crossing is where the way south from a spot leaves an outline.
func crossing(outline adventure.Groundwork, from spot) spot {
	for holds(outline, from) {
		from.Y++
	}
	return from
}

// storey is a floor that is one room.
type storey struct {
	role  string
	posts Post
}

// stack raises storeys on a room. The stairs go up on each side in turn.
func (s *sketch) stack(below part, shell adventure.Groundwork, storeys []storey) {
	limits := grid.Around(below.cells...)
	for i, each := range storeys {
		s.onFloor(i + 1)
		above := s.room(each.role, each.posts, shell)
		s.stairs(above, below, cell{X: []int{limits.Min.X, limits.Max.X}[i%2], Y: limits.Centre().Y})
		below = above
	}
	s.onFloor(0)
}

func (s *sketch) undercroft(role string, above part, shell adventure.Groundwork) {
	limits := grid.Around(above.cells...)
	s.onFloor(-1)
	s.stairs(above, s.room(role, Store, shell), cell{X: limits.Centre().X, Y: limits.Min.Y})
	s.onFloor(0)
}

// arena is rings of seats round a floor, with a passage under them and a box above.
func arena(s *sketch) {
	inner := s.roll.Between(3, 4)
	outer, middle := inner+3, spot{X: 5, Y: 5}
	passage := s.room("lodge-gate", Watch, stone(-1, inner+1, 3, 4))
	gallery := s.room("box", Officers, stone(-1, -outer-1, 3, 3))
	floor := s.room("ring", Seat, circle(adventure.GroundYard, middle, inner*square+5))
	tiers := s.room("tiers", Quarters|Home, circle(adventure.GroundTiers, middle, outer*square+5))
	s.draw(circle(adventure.GroundFence, middle, inner*square+5))
	s.draw(circle(adventure.GroundCurtain, middle, outer*square+7))
	s.joinNear(passage, floor, adventure.Open, spot{X: 5, Y: (inner + 1) * square})
	for _, x := range []int{-inner, inner + 1} {
		s.joinNear(floor, tiers, adventure.Open, spot{X: x * square, Y: 5})
	}
	s.joinNear(tiers, gallery, adventure.Door, spot{X: 5, Y: (2 - outer) * square})
	outside := s.forecourt("approach", cell{Y: inner + 4}, 0)
	s.gate(outside, passage, spot{X: 5, Y: (inner + 5) * square})
	s.cellar("understage", floor, box(-2, -2, 5, 4)).Posts |= Pens
	s.overflow(outside)
}

// tomb is a passage with cells off it, and a last chamber, under a mound that would cover a hidden one on any side.
func tomb(s *sketch) {
	pairs := s.roll.Between(1, 2)
	length := 2 + 4*pairs
	passage := s.room("passage", Watch, stone(0, -length, 1, length))
	last := dice.Pick(s.roll, []func(adventure.GroundKind, grid.Box) adventure.Groundwork{roundIn, oblong})(adventure.GroundMasonry, box(-2, -length-5, 5, 5))
	burial := s.room("burial", Seat, last)
	s.join(passage, burial, adventure.Door)
	for n := range 2 * pairs {
		if n > 1 && s.roll.Chance(1, 3) {
			continue
		}
		wide := s.roll.Between(3, 4)
		b := box([]int{-wide, 1}[n%2], -5-4*(n/2), wide, 3)
		s.join(passage, s.room("grave", []Post{Quarters, Quarters | Pens, Quarters | Home, Officers}[n], oblong(adventure.GroundMasonry, b)), adventure.Open)
	}
	middle := burial.cells[len(burial.cells)/2]
	mound := polygon(adventure.GroundMound, envelope(s.roll, append(s.groundSpots(), rim(circle(adventure.GroundMound, middleOf(middle), 52))...), 20, 3)...)
	for i, at := range mound.Line {
		mound.Line[i].Y = min(at.Y, 0)
	}
	s.draw(mound)
	hidden := dice.Pick(s.roll, []grid.Box{box(-4, middle.Y-1, 2, 3), box(3, middle.Y-1, 2, 3), box(-1, middle.Y-4, 3, 2)})
	s.join(burial, s.room("hidden", Store, oblong(adventure.GroundMasonry, hidden)), adventure.Secret)
	outside := s.forecourt("tomb-court", cell{Y: -1}, 0)
	s.joinNear(outside, passage, adventure.Door, spot{X: 5})
	s.overflow(outside)
}

// bridge has a gate tower at its foot and a house on its broken end. On land it stops in the middle of a river.
func bridge(s *sketch) {
	length := s.roll.Between(8, 11)
	head := -3 - length
	gate := s.room("lodge-gate", Watch, stone(-1, -3, 3, 3))
	span := s.room("span", Quarters, stone(-1, head, 3, length))
	span.Open = true
	booth := s.room("toll-booth", Officers|Home, stone(2, head+length/2-1, 2, 3))
	house := s.room("bridge-house", Seat, stone(-2, head-4, 5, 4))
	s.join(gate, span, adventure.Open)
	s.join(span, booth, adventure.Door)
	s.join(span, house, adventure.Door)
	for y := head + 2; y < -4; y += 3 {
		s.draw(polygon(adventure.GroundBastion, spot{X: -10, Y: y*square - 7}, spot{X: -10, Y: y*square + 7}, spot{X: -22, Y: y * square}))
	}
	if s.Realm == "land" {
		var banks [2][]spot
		for x := -270; x <= 270; x += 45 {
			banks[0] = append(banks[0], spot{X: x, Y: -4*square - s.roll.Below(12)})
			banks[1] = append(banks[1], spot{X: -x, Y: (head-6)*square - s.roll.Below(12)})
		}
		s.draw(polygon(adventure.GroundPond, slices.Concat(banks[:]...)...))
	}
	outside := s.forecourt("approach", cell{Y: -1}, 0)
	s.gate(outside, gate, spot{X: 5})
	s.cellar("pier", house, box(-2, head-4, 4, 3)).Posts |= Pens
	s.overflow(outside)
}
