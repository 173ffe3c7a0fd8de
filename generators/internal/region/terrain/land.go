// Package terrain shapes a region: its ground, rivers and roads. It knows nothing of monsters, tables or words.
package terrain

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/rank"
)

// Ground is a terrain of the land. The sea and the sky are readings of the book's five: open, woods, mountains, desert
// and swamp.
type Ground string

// The kinds of ground.
const (
	Open      Ground = "open"
	Woods     Ground = "woods"
	Hills     Ground = "hills"
	Mountains Ground = "mountains"
	Desert    Ground = "desert"
	Swamp     Ground = "swamp"
	Jungle    Ground = "jungle"
	Arctic    Ground = "arctic"
	Water     Ground = "water"
	// Unmapped is no kind of ground, but where the referee's map has no hex.
	Unmapped Ground = adventure.Unmapped
)

// All returns the kinds of ground.
func All() []Ground {
	return []Ground{Open, Woods, Hills, Mountains, Desert, Swamp, Jungle, Arctic, Water}
}

// Land is a region's ground.
type Land struct {
	hex.Grid
	Ground     map[hex.Hex]Ground
	Elevation  map[hex.Hex]int // in feet
	RolledFrom map[hex.Hex]hex.Hex
	// Rivers never climb, and each runs from its source to water, a swamp or the edge.
	Rivers [][]hex.Hex
	wet    map[hex.Hex]bool // has a river
	kept   map[hex.Hex]bool // from before the land was widened
}

func newLand(grid hex.Grid) *Land {
	hexes := grid.Width * grid.Height
	return &Land{Grid: grid, Ground: make(map[hex.Hex]Ground, hexes), Elevation: make(map[hex.Hex]int, hexes), RolledFrom: map[hex.Hex]hex.Hex{}, wet: map[hex.Hex]bool{}}
}

// HasRiver reports whether a river runs through a hex.
func (l *Land) HasRiver(h hex.Hex) bool { return l.wet[h] && l.Ground[h] != Water }

func (l *Land) addRiver(course []hex.Hex) {
	l.Rivers = append(l.Rivers, course)
	for _, h := range course {
		l.wet[h] = true
	}
}

// Touches reports whether a hex has a neighbour of some ground.
func (l *Land) Touches(h hex.Hex, ground Ground) bool {
	return slices.ContainsFunc(l.Neighbours(h), func(next hex.Hex) bool { return l.Ground[next] == ground })
}

func (l *Land) where(test func(hex.Hex) bool) []hex.Hex {
	return slices.DeleteFunc(l.All(), func(h hex.Hex) bool { return !test(h) })
}

// Stretches returns each connected stretch of one ground.
func (l *Land) Stretches() [][]hex.Hex {
	var stretches [][]hex.Hex
	seen := map[hex.Hex]bool{}
	for _, start := range l.All() {
		if seen[start] {
			continue
		}
		stretch := l.Spread(start, func(h hex.Hex) bool { return l.Ground[h] == l.Ground[start] })
		for _, h := range stretch {
			seen[h] = true
		}
		stretches = append(stretches, stretch)
	}
	return stretches
}

// ranked returns hexes from the highest score to the lowest.
func ranked(hexes []hex.Hex, score func(hex.Hex) int) []hex.Hex {
	return rank.Lowest(hexes, func(h hex.Hex) int { return -score(h) })
}

// cover gives ground to the given percentage of some hexes, those that score highest.
func (l *Land) cover(ground Ground, percent int, hexes []hex.Hex, score func(hex.Hex) int) {
	for _, h := range ranked(hexes, score)[:len(hexes)*min(max(percent, 0), 100)/100] {
		l.Ground[h] = ground
	}
}

func (l *Land) all(ground Ground) []hex.Hex {
	return l.where(func(h hex.Hex) bool { return l.Ground[h] == ground })
}
