package layout

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// digHalls grows outwards from a great room, often by mirrored pairs, so that the plan is symmetrical in its parts but
// not as a whole.
func digHalls(roll *dice.Stream, o order) (*floor, bool) {
	f, rooms := o.newFloor(roll, 45), o.rooms
	switch {
	case o.structure == nil && o.shaft == nil:
		first, heading := greatHall(roll), anySide(roll)
		f.start(first, cell{}.Step(heading, -first.depth/2), heading)
	case !f.found(o):
		return f, false
	default:
		f.line(f.areas[len(f.areas)-1], f.rooms+min(rooms/4, roll.Between(3, 5)))
	}
	// Great rooms go in while there is still space for them.
	great := func() bool {
		return f.attachBeside(dice.Pick(roll, f.areas), anySide(roll), corridorLength(roll), greatHall(roll)) != nil
	}
	for target := max(4, f.rooms); target < rooms; target += 8 {
		if !f.growTo(target, f.extendHalls) || !f.growTo(target+1, great) {
			return f, false
		}
	}
	return f, f.growTo(rooms, f.extendHalls) && f.closeLoops(f.corridorLoops())
}

func (f *floor) extendHalls() bool {
	from, side := dice.Pick(f.roll, f.areas), anySide(f.roll)
	switch motif := f.roll.Below(12); {
	case motif < 2:
		return f.attachBeside(from, side, corridorLength(f.roll), f.room()) != nil
	case motif < 3:
		return f.attach(dice.Pick(f.roll, from.ports), 1, cupboard()) != nil
	case motif < 7:
		return f.attachPair(from, side, corridorLength(f.roll), f.room())
	case motif < 10:
		return f.attachFlanking(from, side, 1, closet(f.roll))
	}
	design := f.room()
	end := f.attachGallery(from, side, 1, design)
	if end != nil && f.roll.Chance(2, 3) {
		f.attachBeside(end, side, design.width/2+1, f.room())
	}
	return end != nil
}

// room is as often in the builders' favourite form as in any other.
func (f *floor) room() chamber {
	usual := hallRoom(f.roll)
	if f.roll.Chance(1, 2) {
		return f.echoed(usual)
	}
	return usual
}

func cupboard() chamber { return chamber{width: 3, depth: 2} }

func anySide(roll *dice.Stream) direction { return grid.Directions()[roll.Below(4)] }

func corridorLength(roll *dice.Stream) int { return dice.Pick(roll, []int{1, 1, 1, 1, 2, 2, 3, 3, 4}) }

func closet(roll *dice.Stream) chamber { return chamber{width: 3, depth: roll.Between(2, 4)} }

func hallRoom(roll *dice.Stream) chamber {
	return dice.Pick(roll, []chamber{
		{width: 3, depth: 3}, {width: 3, depth: 4}, {width: 3, depth: 5}, {width: 5, depth: 3},
		{width: 5, depth: 3}, {width: 5, depth: 4}, {width: 5, depth: 4}, {width: 5, depth: 5},
		{width: 5, depth: 5}, {width: 7, depth: 3}, {width: 7, depth: 4},
		{width: 3, depth: 5, shape: adventure.Apsed},
		{width: 5, depth: 5, shape: adventure.Apsed},
		{width: 5, depth: 5, shape: adventure.Round},
		{width: 5, depth: 5, shape: adventure.Round},
		{width: 5, depth: 5, shape: adventure.Octagon},
		{width: 5, depth: 5, arms: 3},
	})
}

func greatHall(roll *dice.Stream) chamber {
	return dice.Pick(roll, []chamber{
		{width: 5, depth: 7}, {width: 5, depth: 9}, {width: 7, depth: 5}, {width: 7, depth: 7},
		{width: 7, depth: 9}, {width: 9, depth: 5},
		{width: 5, depth: 7, shape: adventure.Apsed},
		{width: 5, depth: 9, shape: adventure.Apsed},
		{width: 7, depth: 9, shape: adventure.Apsed},
		{width: 7, depth: 7, shape: adventure.Round},
		{width: 7, depth: 7, shape: adventure.Octagon},
		{width: 7, depth: 7, arms: 3},
		{width: 9, depth: 9, arms: 5},
	})
}
