package terrain

import (
	"slices"

	"github.com/delvepress/delvepress/internal/hex"
)

// RoadsThrough returns the roads of a finished region, to be travelled but not added to.
func RoadsThrough(courses [][]hex.Hex) *Roads {
	r := &Roads{Courses: courses, paved: map[hex.Hex]bool{}}
	for _, h := range slices.Concat(courses...) {
		r.paved[h] = true
	}
	return r
}

// Rewet gives the land the rivers of a finished region.
func (l *Land) Rewet(rivers [][]hex.Hex) {
	l.Rivers, l.wet = nil, map[hex.Hex]bool{}
	for _, course := range rivers {
		l.addRiver(course)
	}
}
