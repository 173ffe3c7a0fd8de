package plans

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/roomid"
)

// The ground is at least this many squares, with a margin round all that stands on it.
const (
	leastWidth, leastGround = 22, 18
	margin                  = 3
)

// move shifts all that is on one floor. A cell goes where its middle does.
func (s *sketch) move(floor int, to func(spot) spot) {
	moved := func(c cell) cell { return cellUnder(to(middleOf(c))) }
	for _, a := range s.areas {
		if a.Floor == floor {
			a.Cells, a.Water = mapped(a.Cells, moved), mapped(a.Water, moved)
		}
	}
	for i, w := range s.works {
		if w.floor == floor {
			s.works[i].Line = mapped(w.Line, to)
		}
	}
	for i, w := range s.ways {
		for end, a := range []*Area{cmp.Or(w.from, w.to), w.to} {
			if a.Floor == floor {
				s.ways[i].cells[end] = moved(w.cells[end])
			}
		}
	}
}

func mapped(all []cell, to func(cell) cell) (moved []cell) {
	for _, each := range all {
		moved = append(moved, to(each))
	}
	return moved
}

// floors returns them as they are keyed: the ground, the storeys upwards, and then the cellars.
func (s *sketch) floors() (floors []int) {
	for _, a := range s.areas {
		floors = append(floors, a.Floor)
	}
	slices.SortFunc(floors, func(a, b int) int { return floorRank(a) - floorRank(b) })
	return slices.Compact(floors)
}

func floorRank(floor int) int {
	if floor < 0 {
		return 100 - floor
	}
	return floor
}

// turn mirrors and turns the plan at random. A ship is turned to lie across the page.
func (s *sketch) turn() {
	mirrored, quarters := s.roll.Chance(1, 2), s.roll.Below(4)
	if s.Kind == Ship {
		quarters |= 1
	}
	for _, floor := range s.floors() {
		s.move(floor, func(at spot) spot {
			if mirrored {
				at.X = -at.X
			}
			for range quarters {
				at = spot{X: -at.Y, Y: at.X}
			}
			return at
		})
	}
}

// extent is the squares that a floor's works cover. A track or a river runs off the map.
func (s *sketch) extent(floor int) grid.Box {
	var cells []cell
	for _, w := range s.works {
		if w.floor == floor && w.Kind != adventure.GroundTrack && w.Kind != adventure.GroundBreach && (w.Kind != adventure.GroundPond || s.Kind != "bridge") {
			cells = append(cells, mapped(rim(w.Groundwork), cellUnder)...)
		}
	}
	return grid.Around(cells...)
}

// sheet sets the ground at the top, and the other floors in a row below it with space for their names.
func (s *sketch) sheet(letter string) Plan {
	const between, caption = 2, 3
	s.areas = slices.DeleteFunc(s.areas, func(a *Area) bool { return len(a.Cells) == 0 })
	ground, others := s.extent(0).Grown(margin), s.floors()[1:]
	row, tallest := 0, 0
	for _, floor := range others {
		row, tallest = row+s.extent(floor).Width()+between, max(tallest, s.extent(floor).Height())
	}
	p := Plan{Width: max(ground.Width(), row+between, leastWidth), Ground: max(ground.Height(), leastGround)}
	if s.Kind == Ship {
		p.Ground = ground.Height() + 4
	}
	s.shift(0, ground, (p.Width-ground.Width())/2, (p.Ground-ground.Height())/2)
	p.Height = p.Ground
	x := (p.Width - row + between) / 2
	for _, floor := range others {
		extent := s.extent(floor)
		s.shift(floor, extent, x+1, p.Ground+1+(tallest-extent.Height())/2)
		x += extent.Width() + between
		p.Height = p.Ground + tallest + caption
	}
	s.number(letter)
	p.Areas, p.Links, p.Works = s.areas, s.links(), s.finishedWorks()
	return p
}

func (s *sketch) shift(floor int, from grid.Box, x, y int) {
	by := spot{X: (x - from.Min.X) * square, Y: (y - from.Min.Y) * square}
	s.move(floor, func(at spot) spot { return plus(at, by) })
}

// number keys the areas floor by floor, in the order in which they are come to.
func (s *sketch) number(letter string) {
	main := slices.IndexFunc(s.ways, func(w way) bool { return w.from == nil })
	reached := []*Area{s.ways[main].to}
	for i := 0; i < len(reached); i++ {
		for _, w := range s.ways {
			for _, ends := range [][2]*Area{{w.from, w.to}, {w.to, w.from}} {
				if ends[0] == reached[i] && ends[1] != nil && !slices.Contains(reached, ends[1]) {
					reached = append(reached, ends[1])
				}
			}
		}
	}
	slices.SortStableFunc(s.areas, func(a, b *Area) int {
		return cmp.Or(floorRank(a.Floor)-floorRank(b.Floor), slices.Index(reached, a)-slices.Index(reached, b))
	})
	for i, a := range s.areas {
		a.ID = roomid.ID{Dungeon: letter, Level: 1, Number: i + 1}.String()
	}
}

func (s *sketch) links() (links []adventure.Link) {
	for _, w := range s.ways {
		link := adventure.Link{From: adventure.Outside, To: w.to.ID, Kind: w.kind, Form: w.form, Cells: w.cells[:]}
		if w.from != nil {
			link.From = w.from.ID
		}
		if !w.kind.Descends() {
			link.FromSide = grid.Heading(w.cells[0], w.cells[1])
			link.ToSide = link.FromSide.Turn(2)
			link.Cells = []cell{w.cells[0].Step(link.FromSide, 1), w.cells[1].Step(link.ToSide, 1)}
		}
		if w.from == nil {
			link.FromSide = 0
		}
		links = append(links, link)
	}
	return links
}

func (s *sketch) finishedWorks() (works []adventure.Groundwork) {
	for _, w := range s.works {
		if w.room != nil {
			w.Room = w.room.ID
		}
		if w.to != nil {
			w.To = w.to.ID
		}
		w.Line = slices.Compact(w.Line)
		works = append(works, w.Groundwork)
	}
	return works
}
