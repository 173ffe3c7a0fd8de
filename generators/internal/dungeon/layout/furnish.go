package layout

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/suggest"
)

// Arrangement is how pieces of furniture stand in a room. docs/table-prose.md describes each.
type Arrangement string

// The arrangements. Scattered fits where any does.
const (
	inCentre   Arrangement = "centre"
	atHead     Arrangement = "head"
	inRows     Arrangement = "rows"
	inCorner   Arrangement = "corner"
	alongWalls Arrangement = "walls"
	Scattered  Arrangement = "scattered"
)

// arrangements lists them from the fussiest, which is the order in which they are placed.
func arrangements() []Arrangement {
	return []Arrangement{inCentre, atHead, inRows, inCorner, alongWalls, Scattered}
}

// UnmarshalText reads an arrangement's name.
func (a *Arrangement) UnmarshalText(text []byte) error {
	if *a = Arrangement(text); !slices.Contains(arrangements(), *a) {
		return suggest.Unknown("arrangement", *a, arrangements())
	}
	return nil
}

// Furniture asks for one kind of piece in one arrangement.
type Furniture struct {
	Kind string
	At   Arrangement
}

// Furnisher places things in one room, clear of its doorways, stairs, stream and each other.
type Furnisher struct {
	room     *adventure.Room
	box      grid.Box
	floor    grid.Patch
	taken    grid.Patch
	doorways grid.Patch // kept free of furniture, though a number or a trap may stand there
	facing   direction  // the wall that faces the first door
}

// NewFurnisher takes account of what is already in the room. links are those that touch it.
func NewFurnisher(level *adventure.Level, room *adventure.Room, links []*adventure.Link) *Furnisher {
	box := grid.Around(room.Cells...)
	f := &Furnisher{room: room, box: box, floor: grid.NewPatch(box, room.Cells...), taken: grid.NewPatch(box), doorways: grid.NewPatch(box)}
	for _, c := range slices.Concat(level.Stream, level.Chasm) {
		if f.floor.Has(c) {
			f.taken.Add(c)
		}
	}
	f.taken.Add(room.Covered()...)
	for _, piece := range room.Furniture {
		f.taken.Add(piece.At)
	}
	for _, link := range slices.Concat(links, routes.LooseEnds(level, room.ID)) {
		end, side := routes.End(link, room.ID)
		if side == 0 {
			behind, _ := routes.End(link, routes.Beyond(link, room.ID))
			f.taken.Add(link.Cells...)
			f.doorways.Add(end.Step(grid.Heading(behind, end), 1))
			continue
		}
		f.doorways.Add(end.Step(side, -1))
		f.facing = cmp.Or(f.facing, side.Turn(2))
	}
	f.facing = cmp.Or(room.Apse, f.facing, adventure.North)
	return f
}

// bare returns the cells with nothing on them.
func (f *Furnisher) bare() []cell {
	return slices.DeleteFunc(slices.Clone(f.room.Cells), func(c cell) bool { return f.taken.Has(c) })
}

// Clear returns the cells with nothing on them, from the middle outwards.
func (f *Furnisher) Clear() []adventure.Cell {
	offCentre := func(c cell) int {
		dx, dy := 2*c.X-f.box.Min.X-f.box.Max.X, 2*c.Y-f.box.Min.Y-f.box.Max.Y
		cost := dx*dx + dy*dy + 3*f.walls(c) + 1000*f.cuts(c)
		for _, beside := range []cell{c.Step(adventure.East, 1), c.Step(adventure.West, 1)} {
			if f.taken.Has(beside) || !f.floor.Has(beside) { // a number is wider than it is tall
				cost += 6
			}
		}
		for near := range grid.Around(c).Grown(1).Cells {
			if f.room.Structure != "" && (f.taken.Has(near) || !f.floor.Has(near)) { // a gap in its works is no place for a number
				cost += 20
			}
		}
		if !f.hasSpaceBeside(c) {
			cost += 40
		}
		if c.Y == f.room.Label.Y && grid.Abs(c.X-f.room.Label.X) == 1 { // a trap should leave that to the number
			cost += 50
		}
		return cost
	}
	return rank.Lowest(f.bare(), offCentre)
}

// hasSpaceBeside reports whether a number of two figures could spread from a cell into the next.
func (f *Furnisher) hasSpaceBeside(c cell) bool {
	return slices.ContainsFunc([]cell{c.Step(adventure.East, 1), c.Step(adventure.West, 1)}, func(beside cell) bool {
		return f.floor.Has(beside) && !f.taken.Has(beside)
	})
}

// walls counts the sides of a cell that have no floor beyond them.
func (f *Furnisher) walls(c cell) (count int) {
	for _, side := range grid.Directions() {
		if !f.floor.Has(c.Step(side, 1)) {
			count++
		}
	}
	return count
}

// cuts is 1 if a curved or slanting wall cuts across the cell.
func (f *Furnisher) cuts(c cell) int {
	if f.room.Shape == adventure.Square || f.walls(c) < 2 {
		return 0
	}
	return 1
}

func (f *Furnisher) isFree(c cell) bool {
	return f.floor.Has(c) && !f.taken.Has(c) && !f.doorways.Has(c) && f.cuts(c) == 0
}

// free returns the cells that could take a piece and pass the test, in a random order.
func (f *Furnisher) free(roll *dice.Stream, test func(cell) bool) []cell {
	return slices.DeleteFunc(dice.Shuffled(roll, f.room.Cells), func(c cell) bool { return !f.isFree(c) || !test(c) })
}

// Place adds all of the furniture or none, and leaves space for the room's number and a trap. head is the wall that
// a piece at the head stands against.
func (f *Furnisher) Place(roll *dice.Stream, furniture []Furniture) (head adventure.Direction, ok bool) {
	taken, pieces := f.taken.Clone(), len(f.room.Furniture)
	ok = true
	for _, arrangement := range arrangements() {
		for _, wanted := range furniture {
			if wanted.At != arrangement {
				continue
			}
			placed := f.arrange(roll, arrangement)
			for _, piece := range placed {
				piece.Kind = wanted.Kind
				f.room.Furniture = append(f.room.Furniture, piece)
				f.taken.Add(piece.At)
				if arrangement == atHead {
					head = piece.Wall
				}
			}
			ok = ok && placed != nil
		}
	}
	if !ok || len(f.bare()) < 2 {
		f.taken, f.room.Furniture = taken, f.room.Furniture[:pieces]
		return 0, false
	}
	return head, true
}

// arrange returns where the pieces would stand, or nil if they cannot.
func (f *Furnisher) arrange(roll *dice.Stream, arrangement Arrangement) []adventure.Furnishing {
	walled := func(walls int) func(cell) bool { return func(c cell) bool { return f.walls(c) >= walls } }
	several := 2 + len(f.room.Cells)/14
	switch arrangement {
	case inCentre:
		if c := f.box.Centre(); f.isFree(c) {
			return []adventure.Furnishing{{At: c, Wall: f.facing}}
		}
		return nil
	case atHead:
		return f.head()
	case inRows:
		return f.rows()
	case inCorner:
		return f.backed(append(f.free(roll, walled(2)), f.free(roll, walled(1))...), 1, 1)
	case alongWalls:
		return f.backed(f.paired(f.free(roll, walled(1))), 2, several/2*2+2*(len(f.room.Cells)/15))
	default:
		return f.backed(f.free(roll, walled(0)), 2, several)
	}
}

// backed stands pieces on the first few cells, each with its back to a wall if it has one.
func (f *Furnisher) backed(cells []cell, least, most int) []adventure.Furnishing {
	if len(cells) < least {
		return nil
	}
	var pieces []adventure.Furnishing
	for _, c := range cells[:min(len(cells), most)] {
		piece, sides := adventure.Furnishing{At: c, Wall: f.facing}, grid.Directions()
		if i := slices.IndexFunc(sides[:], func(side direction) bool { return !f.floor.Has(c.Step(side, 1)) }); i >= 0 {
			piece.Wall = sides[i]
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// paired puts first the cells whose mirror image is also among them, each followed by that image.
func (f *Furnisher) paired(cells []cell) []cell {
	var pairs, odd []cell
	for _, c := range cells {
		image := cell{X: f.box.Min.X + f.box.Max.X - c.X, Y: c.Y}
		if f.facing == adventure.East || f.facing == adventure.West {
			image = cell{X: c.X, Y: f.box.Min.Y + f.box.Max.Y - c.Y}
		}
		if image == c || !slices.Contains(cells, image) {
			odd = append(odd, c)
		} else if !slices.Contains(pairs, c) {
			pairs = append(pairs, c, image)
		}
	}
	return append(pairs, odd...)
}

func (f *Furnisher) head() []adventure.Furnishing {
	for _, turn := range []int{0, 1, -1, 2} {
		wall, c := f.facing.Turn(turn), f.box.Centre()
		for f.floor.Has(c.Step(wall, 1)) {
			c = c.Step(wall, 1)
		}
		if f.isFree(c) && c != f.box.Centre() {
			return []adventure.Furnishing{{At: c, Wall: wall}}
		}
	}
	return nil
}

// rows lines both sides of the room's long axis, at every other square if that gives enough.
func (f *Furnisher) rows() []adventure.Furnishing {
	along, across, length, width := adventure.South, adventure.East, f.box.Height(), f.box.Width()
	if width > length || width == length && (f.facing == adventure.East || f.facing == adventure.West) {
		along, across, length, width = across, along, width, length
	}
	inset := min(width/5, 1) + width/9
	for spacing := 1 + length%2; spacing > 0; spacing-- {
		var pieces []adventure.Furnishing
		for n := 1; n < length-1; n += spacing {
			near := f.box.Min.Step(along, n).Step(across, inset)
			if far := near.Step(across, width-1-2*inset); f.isFree(near) && f.isFree(far) {
				pieces = append(pieces, adventure.Furnishing{At: near, Wall: across.Turn(2)}, adventure.Furnishing{At: far, Wall: across})
			}
		}
		if len(pieces) >= 4 {
			return pieces
		}
	}
	return nil
}

// Pool floods a patch of the floor against a wall, and reports whether there was space for one.
func (f *Furnisher) Pool(roll *dice.Stream) bool {
	edge := f.free(roll, func(c cell) bool { return f.walls(c) > 0 })
	if len(edge) == 0 || f.room.Works != nil {
		return false
	}
	water := slices.DeleteFunc(slices.Clone(f.room.Cells), func(c cell) bool { return grid.Distance(c, edge[0]) > 2 || f.taken.Has(c) || f.doorways.Has(c) })
	if len(water) < 4 || len(f.bare())-len(water) < 4 {
		return false
	}
	f.room.Water = water
	f.taken.Add(water...)
	return true
}
