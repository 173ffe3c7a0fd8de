package terrain

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

// Drawn is the referee's own ground and rivers, with an elevation fitted to them. A hex that has no ground is Unmapped.
func Drawn(roll *dice.Stream, grid hex.Grid, ground map[hex.Hex]Ground, rivers [][]hex.Hex) *Land {
	l := newLand(grid)
	for _, h := range l.All() {
		l.Ground[h] = cmp.Or(ground[h], Unmapped)
	}
	for _, river := range rivers {
		l.addRiver(river)
	}
	l.fitElevation(newField(roll, 2), Mountains)
	return l
}

// Middle returns the mapped hex that is nearest to the centre of all that is mapped.
func (l *Land) Middle() hex.Hex {
	mapped := l.where(func(h hex.Hex) bool { return l.Ground[h] != Unmapped })
	byRow := func(a, b hex.Hex) int { return a.Row - b.Row }
	centre := hex.Hex{Col: (mapped[0].Col + mapped[len(mapped)-1].Col) / 2, Row: (slices.MinFunc(mapped, byRow).Row + slices.MaxFunc(mapped, byRow).Row) / 2}
	return slices.MinFunc(mapped, func(a, b hex.Hex) int { return hex.Distance(a, centre) - hex.Distance(b, centre) })
}
