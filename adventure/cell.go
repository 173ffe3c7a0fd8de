package adventure

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/internal/suggest"
)

// Cell is a square of a dungeon map, counted from the north-west corner. Its JSON form is [x, y].
type Cell struct{ X, Y int }

// Step returns the cell n squares away in direction d.
func (c Cell) Step(d Direction, n int) Cell {
	switch d {
	case North:
		c.Y -= n
	case East:
		c.X += n
	case South:
		c.Y += n
	case West:
		c.X -= n
	}
	return c
}

// MarshalJSON writes [x, y].
func (c Cell) MarshalJSON() ([]byte, error) {
	text := strconv.AppendInt(append(make([]byte, 0, 12), '['), int64(c.X), 10)
	return append(strconv.AppendInt(append(text, ','), int64(c.Y), 10), ']'), nil
}

// UnmarshalJSON reads [x, y].
func (c *Cell) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil || len(pair) != 2 {
		return fmt.Errorf("a cell is two whole numbers, [x, y], not %.40q", data)
	}
	c.X, c.Y = pair[0], pair[1]
	return nil
}

// Direction is a point of the compass. The zero value is none.
type Direction int

// The directions, clockwise.
const (
	North Direction = iota + 1
	East
	South
	West
)

func directionNames() []string { return []string{"", "north", "east", "south", "west"} }

// Turn returns the direction so many quarter turns clockwise from d.
func (d Direction) Turn(quarters int) Direction { return (d-North+Direction(quarters))&3 + North }

// String returns the direction's id, which is English in every language.
func (d Direction) String() string {
	if d < North || d > West {
		return ""
	}
	return directionNames()[d]
}

// MarshalText writes the direction's id.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a direction's id.
func (d *Direction) UnmarshalText(text []byte) error {
	i := slices.Index(directionNames(), string(text))
	if i < 0 {
		return suggest.Unknown("direction", string(text), directionNames()[1:])
	}
	*d = Direction(i)
	return nil
}
