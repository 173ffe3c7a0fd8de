// Package hex is the geometry of a region's map: flat-topped hexes, with odd columns half a hex higher.
package hex

import (
	"fmt"
	"strconv"
	"strings"
)

// Hex is a column and a row, each counted from 1 at hex 0101. They are 0 or less in land that was added to its west or north.
type Hex struct{ Col, Row int }

// String returns the hex's id, such as 0412.
func (h Hex) String() string { return twoFigures(h.Col) + twoFigures(h.Row) }

func twoFigures(n int) string {
	if n < 0 {
		n = wrapped(n)
	}
	if n < 10 {
		return "0" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// Parse reads an id as it is written. Where that hex lies in a region, which may have grown, is for Grid.Find to say.
func Parse(id string) (Hex, bool) {
	if len(id) != 4 || strings.Trim(id, "0123456789") != "" {
		return Hex{}, false
	}
	n, _ := strconv.Atoi(id)
	return Hex{n / 100, n % 100}, true
}

// Around returns the six neighbours, clockwise from the north, whether or not they are on the map.
func (h Hex) Around() [6]Hex {
	upper := h.Row - h.Col&1 // the row of the neighbours to the north-east and north-west
	return [6]Hex{
		{h.Col, h.Row - 1}, {h.Col + 1, upper}, {h.Col + 1, upper + 1},
		{h.Col, h.Row + 1}, {h.Col - 1, upper + 1}, {h.Col - 1, upper},
	}
}

// Position returns the hex's centre, in fourteenths of the distance between neighbours.
func (h Hex) Position() (x, y int) { return 12 * h.Col, 14*h.Row - 7*(h.Col&1) }

// Distance returns the number of steps between two hexes.
func Distance(a, b Hex) int {
	_, ay := a.Position()
	_, by := b.Position()
	across, halves := max(a.Col-b.Col, b.Col-a.Col), max(ay-by, by-ay)/7
	return across + max(halves-across, 0)/2
}

// Grid is the size of a map.
type Grid struct {
	Width, Height int
	// West and North are how many of its columns and rows come before 01.
	West, North int
}

// ParseGrid reads a size such as 20x15.
func ParseGrid(size string) (Grid, bool) {
	across, down, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", "*", "x", " ", "").Replace(size), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	return Grid{Width: width, Height: height}, widthErr == nil && heightErr == nil
}

// String returns the size as ParseGrid reads it.
func (g Grid) String() string { return fmt.Sprintf("%dx%d", g.Width, g.Height) }

// Has reports whether a hex is on the map.
func (g Grid) Has(h Hex) bool {
	col, row := h.Col+g.West, h.Row+g.North
	return col >= 1 && col <= g.Width && row >= 1 && row <= g.Height
}

// OnEdge reports whether a hex has a neighbour off the map.
func (g Grid) OnEdge(h Hex) bool {
	first, last := g.First(), g.Last()
	return h.Col == first.Col || h.Col == last.Col || h.Row == first.Row || h.Row == last.Row
}

// Centre returns the middle hex.
func (g Grid) Centre() Hex { return Hex{(g.Width+1)/2 - g.West, (g.Height+1)/2 - g.North} }

// Index returns a hex's place in All.
func (g Grid) Index(h Hex) int { return (h.Col+g.West-1)*g.Height + h.Row + g.North - 1 }

// All returns every hex, column by column from the north-west.
func (g Grid) All() []Hex {
	all := make([]Hex, 0, g.Width*g.Height)
	for col := range g.Width {
		for row := range g.Height {
			all = append(all, Hex{col + 1 - g.West, row + 1 - g.North})
		}
	}
	return all
}

// Neighbours returns those of a hex's neighbours that are on the map.
func (g Grid) Neighbours(h Hex) []Hex {
	near := make([]Hex, 0, 6)
	for _, next := range h.Around() {
		if g.Has(next) {
			near = append(near, next)
		}
	}
	return near
}

// Spread returns the hexes that can be reached from start through those that pass a test, nearest first.
func (g Grid) Spread(start Hex, passes func(Hex) bool) []Hex {
	reached, seen := append(make([]Hex, 0, 64), start), make([]uint64, (g.Width*g.Height+63)/64) // a bit for each hex
	for i := 0; i < len(reached); i++ {
		for _, next := range reached[i].Around() {
			if n := g.Index(next); g.Has(next) && next != start && seen[n/64]>>(n%64)&1 == 0 && passes(next) {
				reached = append(reached, next)
				seen[n/64] |= 1 << (n % 64)
			}
		}
	}
	return reached
}
