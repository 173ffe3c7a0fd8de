package terrain

import "github.com/delvepress/delvepress/internal/hex"

// Rewet gives the land the rivers of a finished region.
func (l *Land) Rewet(rivers [][]hex.Hex) {
	l.Rivers, l.wet = nil, map[hex.Hex]bool{}
	for _, course := range rivers {
		l.addRiver(course)
	}
}
