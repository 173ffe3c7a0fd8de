package mapfile

import (
	"encoding/json"
	"math/bits"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

// donjonMap is the JSON of donjon's random dungeon generator. Each of its cells is a sum of bits. Some of its numbers
// come in quotes.
type donjonMap struct {
	Bits     cellBits `json:"cell_bit"`
	Cells    [][]int64
	Rooms    []donjonRoom
	Egress   []donjonPlace
	Settings struct {
		Name  string
		Bleed json.Number // the margin of Cells, which the other lists do not count
	}
}

type cellBits struct {
	Room, Corridor, Arch, Door, Locked, Trapped, Secret, Portcullis int64
	RoomID                                                          int64 `json:"room_id"`
	StairDown                                                       int64 `json:"stair_down"`
	StairUp                                                         int64 `json:"stair_up"`
}

type donjonRoom struct {
	ID       json.Number
	Shape    string
	Doors    struct{ North, East, South, West []donjonPlace }
	Contents struct{ Detail json.RawMessage }
}

// donjonPlace is a door, or a way off the edge of the map.
type donjonPlace struct {
	Row, Col        json.Number
	Dir, Desc, Trap string
}

func whole(n json.Number) int {
	const far = 1 << 20
	value, _ := n.Int64()
	return int(min(max(value, -far), far))
}

func (m *donjonMap) cellOf(p donjonPlace) cell {
	return cell{X: whole(p.Col) + whole(m.Settings.Bleed), Y: whole(p.Row) + whole(m.Settings.Bleed)}
}

// usualBits stand for any that a file does not give.
func usualBits() cellBits {
	return cellBits{
		Room: 1 << 1, Corridor: 1 << 2, RoomID: 1023 << 6, Arch: 1 << 16, Door: 1 << 17, Locked: 1 << 18, Trapped: 1 << 19,
		Secret: 1 << 20, Portcullis: 1 << 21, StairDown: 1 << 22, StairUp: 1 << 23,
	}
}

func (b cellBits) square(sum int64) (q square, isFloor bool) {
	switch {
	case sum&b.Secret != 0:
		q.door = adventure.Secret
	case sum&b.Portcullis != 0:
		q.door = adventure.Portcullis
	case sum&b.Locked != 0:
		q.door = adventure.Locked
	case sum&(b.Door|b.Trapped) != 0:
		q.door = adventure.Door
	case sum&b.StairUp != 0:
		q.flight = wayIn
	case sum&b.StairDown != 0:
		q.flight = wayDown
	default:
		return q, sum&(b.Room|b.Corridor|b.Arch) != 0
	}
	return q, true
}

func readDonjon(file string, text []byte) (*sketch, error) {
	m := donjonMap{Bits: usualBits()}
	if err := json.Unmarshal(text, &m); err != nil {
		return nil, jsonFault(file, text, err)
	}
	s := newSketch(file)
	s.title = asName(m.Settings.Name)
	numbers := map[cell]int{} // of the room that each square is in
	for y, row := range m.Cells {
		if len(row) != len(m.Cells[0]) {
			return nil, placeOf(file, text, "cells", y).Errorf("row %d of the cells has %d squares, but the first has %d", y+1, len(row), len(m.Cells[0]))
		}
		for x, sum := range row {
			q, isFloor := m.Bits.square(sum)
			if !isFloor {
				continue
			}
			if len(s.cells) == mostSquares {
				return nil, placeOf(file, text, "cells", y).Wrap(errTooMuchFloor)
			}
			c := cell{X: x, Y: y}
			*s.dig(c) = q
			if sum&m.Bits.Room != 0 && q.door == "" {
				numbers[c] = int(uint64(sum&m.Bits.RoomID) >> bits.TrailingZeros64(uint64(m.Bits.RoomID)) % (highestRoom + 1))
			}
		}
	}
	s.gatherNumbered(numbers)
	if err := s.checkSize(); err != nil {
		return nil, err
	}
	if len(m.Egress) > mostFlights {
		return nil, placeOf(file, text, "egress", mostFlights).Errorf("the map is past the limit of %d entrances", mostFlights)
	}
	s.lengthenStairs()
	for i, way := range m.Egress {
		if !s.openEdge(m.cellOf(way), way.Dir) {
			s.warn(placeOf(file, text, "egress", i), "this egress meets no floor, and is left out")
		}
	}
	s.detailRooms(&m)
	if s.isCavernous() {
		s.joinCaverns()
	}
	return s, nil
}

// gatherNumbered makes a room of each stretch of floor that has one number. If two have the same, the larger keeps it.
func (s *sketch) gatherNumbered(numbers map[cell]int) {
	var pieces [][]cell
	seen := grid.Set{}
	for _, c := range s.cells {
		if own, inRoom := numbers[c]; inRoom && !seen[c] {
			piece := s.spread(c, func(_, to cell) bool { other, found := numbers[to]; return found && other == own })
			seen.Add(piece...)
			pieces = append(pieces, piece)
		}
	}
	slices.SortStableFunc(pieces, func(a, b []cell) int { return len(b) - len(a) })
	const leastRoom = 4
	taken := map[int]bool{}
	for _, piece := range pieces {
		switch number := numbers[piece[0]]; {
		case !taken[number]:
			s.gather(piece).number = number
			taken[number] = true
		case len(piece) >= leastRoom:
			s.gather(piece)
		}
	}
}

// lengthenStairs gives each flight at the end of a straight corridor the two squares that donjon draws.
func (s *sketch) lengthenStairs() {
	for _, c := range slices.DeleteFunc(slices.Clone(s.cells), func(c cell) bool { return s.squares[c].flight == 0 }) {
		near := s.beside(c)
		if len(near) != 1 || *s.squares[near[0]] != (square{}) || len(s.beside(near[0])) != 2 {
			continue
		}
		if foot := s.squares[near[0].Step(grid.Heading(c, near[0]), 1)]; foot != nil && foot.door == "" && foot.flight == 0 {
			s.squares[near[0]].flight = s.squares[c].flight
		}
	}
}

// openEdge follows the floor from a cell towards an edge of the map, and sets a way in where it ends.
func (s *sketch) openEdge(at cell, towards string) (opened bool) {
	ways := grid.Directions()
	i := slices.Index([]string{"north", "east", "south", "west"}, strings.ToLower(towards))
	if i < 0 || s.squares[at] == nil {
		return false
	}
	for s.squares[at.Step(ways[i], 1)] != nil {
		at = at.Step(ways[i], 1)
	}
	if s.squares[at].door != "" {
		at = at.Step(ways[i], 1)
	}
	s.dig(at).flight = wayIn
	return true
}

// detailRooms takes what the cells do not tell: which rooms are round, and which doors are stuck, locked or of iron.
func (s *sketch) detailRooms(m *donjonMap) {
	round, isStocked := map[int]bool{}, false
	for _, room := range m.Rooms {
		round[whole(room.ID)] = strings.EqualFold(room.Shape, "circle")
		isStocked = isStocked || room.Contents.Detail != nil
		for _, d := range slices.Concat(room.Doors.North, room.Doors.East, room.Doors.South, room.Doors.West) {
			isStocked = isStocked || d.Trap != ""
			if q := s.squares[m.cellOf(d)]; q != nil {
				q.describe(d.Desc)
			}
		}
	}
	for _, a := range s.areas {
		if round[a.number] {
			s.roundOff(a)
		}
	}
	s.cells = slices.DeleteFunc(s.cells, func(c cell) bool { return s.squares[c] == nil })
	if isStocked {
		s.warnings = append(s.warnings, s.file+": only the map is read; donjon's monsters, traps, treasure and descriptions are left out, and the rooms are stocked afresh")
	}
}

// describe reads words such as "Trapped and Stuck Iron Door (60 hp)".
func (q *square) describe(text string) {
	text, _, _ = strings.Cut(strings.ToLower(text), "(")
	words := strings.Fields(text)
	if q.door != adventure.Door {
		return
	}
	switch {
	case slices.Contains(words, "locked"):
		q.door = adventure.Locked
	case slices.Contains(words, "stuck"):
		q.door = adventure.Stuck
	case slices.Contains(words, "iron"):
		q.form = adventure.Steel
	}
}

// roundOff fills in the corners of a square room, unless something opens on one of them.
func (s *sketch) roundOff(room *area) {
	box := grid.Around(room.cells...)
	const least = 5 // a smaller one has no corners to lose
	if box.Width() < least || box.Width() != box.Height() || len(room.cells) != box.Width()*box.Height() {
		return
	}
	corners := slices.DeleteFunc(slices.Clone(room.cells), func(c cell) bool { return !isBeyondCircle(box, c) })
	for _, c := range corners {
		if s.squares[c].flight != 0 || slices.ContainsFunc(s.beside(c), func(near cell) bool { return s.areaAt(near) != room }) {
			return
		}
	}
	for _, c := range corners {
		delete(s.squares, c)
	}
	room.cells = slices.DeleteFunc(room.cells, func(c cell) bool { return s.squares[c] == nil })
	room.shape = adventure.Round
}
