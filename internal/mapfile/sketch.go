package mapfile

import (
	"fmt"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

type cell = adventure.Cell

// The limits of a level.
const (
	mostRooms   = 500
	mostSide    = 1000
	mostSquares = 100_000
	mostFlights = 100
	mostWays    = 3000
	highestRoom = 9999
)

// flight is where stairs lead off the level.
type flight int

const (
	wayIn flight = iota + 1
	wayDown
)

// square is one cell of floor as it was drawn. One that is in no area yet is a corridor's or a door's.
type square struct {
	area        *area
	way         *way
	door        adventure.LinkKind
	form        adventure.Form
	facing      adventure.Direction // through the door, if the file says
	flight      flight
	wet, pillar bool
}

// area is a room, or a corridor that is more than a way between two.
type area struct {
	cells      []cell
	junction   bool
	shape      adventure.Shape
	number     int
	name, note string
	ways       []*way
}

// sketch is a level as any reader leaves it: squares of floor, some of them gathered into rooms.
type sketch struct {
	file         string
	title, story string
	cells        []cell // in the order in which they were dug
	squares      map[cell]*square
	areas        []*area
	ways         []*way
	warnings     []string
}

func newSketch(file string) *sketch { return &sketch{file: file, squares: map[cell]*square{}} }

func (s *sketch) warn(at yamlfile.Place, format string, values ...any) {
	s.warnings = append(s.warnings, at.String()+": "+fmt.Sprintf(format, values...))
}

// isBeyondCircle reports whether a round room that fills a square box would lose one of its cells.
func isBeyondCircle(box grid.Box, c cell) bool {
	dx, dy := 2*c.X-box.Min.X-box.Max.X, 2*c.Y-box.Min.Y-box.Max.Y
	return dx*dx+dy*dy > box.Width()*box.Width()
}

// dig returns a cell's square, making it floor if it was rock.
func (s *sketch) dig(c cell) *square {
	if s.squares[c] == nil {
		s.squares[c], s.cells = &square{}, append(s.cells, c)
	}
	return s.squares[c]
}

func (s *sketch) give(a *area, cells ...cell) {
	for _, c := range cells {
		s.squares[c].area, s.squares[c].way, a.cells = a, nil, append(a.cells, c)
	}
}

// gather makes an area of some cells.
func (s *sketch) gather(cells []cell) *area {
	a := &area{}
	s.give(a, cells...)
	s.areas = append(s.areas, a)
	return a
}

func (s *sketch) areaAt(c cell) *area {
	if q := s.squares[c]; q != nil {
		return q.area
	}
	return nil
}

// beside returns the floor next to a cell.
func (s *sketch) beside(c cell) (near []cell) {
	for _, d := range grid.Directions() {
		if s.squares[c.Step(d, 1)] != nil {
			near = append(near, c.Step(d, 1))
		}
	}
	return near
}

// spread returns the floor that can be reached from a cell by steps that pass a test, nearest first.
func (s *sketch) spread(start cell, passes func(from, to cell) bool) []cell {
	reached, seen := []cell{start}, grid.NewSet(start)
	for i := 0; i < len(reached); i++ {
		for _, next := range s.beside(reached[i]) {
			if !seen[next] && passes(reached[i], next) {
				reached, seen[next] = append(reached, next), true
			}
		}
	}
	return reached
}

func (s *sketch) checkSize() error {
	switch {
	case len(s.areas) == 0:
		return fmt.Errorf("%s has no room: one needs floor at least 2 squares by 2", s.file)
	case len(s.areas) > mostRooms:
		return fmt.Errorf("%s has %d rooms, which is past the limit of %d on a level", s.file, len(s.areas), mostRooms)
	}
	if box := grid.Around(s.cells...); max(box.Width(), box.Height()) > mostSide {
		return fmt.Errorf("%s is %d squares by %d, which is past the limit of %d a side", s.file, box.Width(), box.Height(), mostSide)
	}
	return nil
}

var errTooMuchFloor = fmt.Errorf("the map is past the limit of %d squares of floor", mostSquares)
