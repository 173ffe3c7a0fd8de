package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// digCrypt lays a processional axis from north to south, digs wings to its east, and mirrors them to its west.
func digCrypt(roll *dice.Stream, o order) (*floor, bool) {
	f, rooms := o.newFloor(roll, 44), o.rooms
	if !f.digAxis(rooms) {
		return f, false
	}
	axis := len(f.areas)
	passages := len(f.passages)
	eastRooms := f.rooms + (rooms-f.rooms)/2
	if i := slices.IndexFunc(f.areas, func(a *area) bool { return a.structure != nil }); i >= 0 {
		f.bounds.Min.X = 1
		f.line(f.areas[i], min(f.rooms+2, eastRooms))
	}
	extend := func() bool {
		f.bounds.Min.X = 1
		return f.extendWing()
	}
	if !f.growTo(eastRooms, extend) {
		return f, false
	}
	f.bounds.Min.X = 1
	f.digLoops(f.corridorLoops(), (wantedLoops(roll, rooms)+1)/2)
	f.mirror(f.areas[axis:], f.passages[passages:])
	return f, f.hasLoops()
}

// digAxis leaves an even number of rooms for the wings.
func (f *floor) digAxis(rooms int) bool {
	count := 1
	for (count+1)*(count+1) <= rooms*6/7 {
		count++
	}
	if f.centrepiece.structure != nil { // which is as long as two rooms
		count = max(count-1-f.centrepiece.depth/16, 2)
	}
	count += (rooms - count) % 2
	place := f.placeOnAxis(count)
	designs, corridors := make([]chamber, count), make([]int, count)
	length := 0
	for i := range designs {
		designs[i], corridors[i] = nave(f.roll), f.roll.Between(1, 3)
		if i == count-1 {
			designs[i] = sanctuary(f.roll)
		}
		if i == place {
			designs[i] = f.centrepiece
		}
		length += designs[i].depth + corridors[i]
	}
	top := cell{Y: -(length - corridors[0]) / 2}
	f.bounds = f.bounds.Union(grid.Around(top, cell{Y: 1 - top.Y}))
	if !f.extent.Has(f.bounds.Grown(6).Max) {
		return false
	}
	a := f.start(designs[0], top, adventure.South)
	for i := 1; i < count && a != nil; i++ {
		a = f.attachBeside(a, adventure.South, corridors[i], designs[i])
	}
	for _, onAxis := range f.areas {
		onAxis.twin = onAxis
	}
	return a != nil
}

// placeOnAxis returns which of so many rooms is the structure, or -1. One with no way out at its far end comes last.
func (f *floor) placeOnAxis(count int) int {
	s := f.centrepiece.structure
	if s == nil {
		return -1
	}
	if _, leadsOn := s.sample().middle(adventure.North); leadsOn {
		return (count - 1) / 2
	}
	return count - 1
}

func (f *floor) extendWing() bool {
	from, side := dice.Pick(f.roll, f.areas), anySide(f.roll)
	if from.twin != nil {
		return f.attachBeside(from, adventure.East, f.roll.Between(1, 4), ossuary(f.roll)) != nil ||
			f.attachGallery(from, adventure.East, f.roll.Between(1, 2), vault(f.roll)) != nil
	}
	switch motif := f.roll.Below(10); {
	case motif < 3:
		return f.attachBeside(from, side, f.roll.Between(1, 3), ossuary(f.roll)) != nil
	case motif < 4:
		return f.attachBeside(from, side, 1, vault(f.roll)) != nil
	case motif < 7:
		return f.attachFlanking(from, side, 1, vault(f.roll))
	}
	return f.attachGallery(from, side, f.roll.Between(1, 3), vault(f.roll)) != nil
}

// mirror copies the east wing to the west.
func (f *floor) mirror(areas []*area, passages []*passage) {
	for _, a := range areas {
		a.twin = &area{cells: mirrored(a.cells), shape: a.shape, apse: mirroredSide(a.apse), niches: a.niches, junction: a.junction}
		a.twin.box = grid.Around(a.twin.cells...)
		a.twin.findPorts()
		f.addArea(a.twin)
	}
	for _, p := range passages {
		f.join(port{area: p.from.twin, side: mirroredSide(p.fromSide)}, port{area: p.to.twin, side: mirroredSide(p.toSide)}, mirrored(p.cells))
	}
}

func mirrored(cells []cell) []cell {
	image := make([]cell, len(cells))
	for i, c := range cells {
		image[i] = cell{X: -c.X, Y: c.Y}
	}
	return image
}

func mirroredSide(side direction) direction {
	if side == adventure.East || side == adventure.West {
		return side.Turn(2)
	}
	return side
}

func nave(roll *dice.Stream) chamber {
	return dice.Pick(roll, []chamber{
		{width: 3, depth: 7, niches: true}, {width: 5, depth: 7, niches: true}, {width: 5, depth: 9, niches: true},
		{width: 7, depth: 5, niches: true}, {width: 9, depth: 3, niches: true}, {width: 7, depth: 7, arms: 3},
		{width: 5, depth: 5, shape: adventure.Octagon}, {width: 7, depth: 7, shape: adventure.Round},
	})
}

func sanctuary(roll *dice.Stream) chamber {
	return dice.Pick(roll, []chamber{
		{width: 7, depth: 7, shape: adventure.Apsed}, {width: 5, depth: 7, shape: adventure.Apsed},
		{width: 7, depth: 7, shape: adventure.Octagon}, {width: 7, depth: 7, shape: adventure.Round},
	})
}

func ossuary(roll *dice.Stream) chamber {
	return dice.Pick(roll, []chamber{
		{width: 3, depth: 5, niches: true}, {width: 3, depth: 7, niches: true}, {width: 7, depth: 3, niches: true},
		{width: 9, depth: 3, niches: true}, {width: 5, depth: 5, niches: true}, {width: 5, depth: 3, niches: true},
		{width: 3, depth: 5, shape: adventure.Apsed}, {width: 5, depth: 5, shape: adventure.Octagon},
	})
}

func vault(roll *dice.Stream) chamber { return chamber{width: 3, depth: roll.Between(2, 3)} }
