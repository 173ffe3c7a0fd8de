package terrain

import (
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

// Widen returns a land on a larger grid, with some hexes that are to be made. The rest are kept as they are, and are
// Unmapped if they have no ground.
func (l *Land) Widen(grid hex.Grid, added []hex.Hex) *Land {
	wide := newLand(grid)
	wide.kept = map[hex.Hex]bool{}
	for _, h := range grid.All() {
		wide.Ground[h], wide.kept[h] = Unmapped, true
		if l.Has(h) {
			wide.Ground[h], wide.Elevation[h] = l.Ground[h], l.Elevation[h]
		}
	}
	for _, h := range added {
		delete(wide.Ground, h)
		delete(wide.kept, h)
	}
	for _, river := range l.Rivers {
		wide.addRiver(river)
	}
	return wide
}

// IsKept reports whether a hex was there before the land was widened.
func (l *Land) IsKept(h hex.Hex) bool { return l.kept[h] }

// Added returns the hexes that are not kept, which in a new land is all of them.
func (l *Land) Added() []hex.Hex { return l.where(l.isAdded) }

func (l *Land) isAdded(h hex.Hex) bool { return l.Has(h) && !l.kept[h] }

func (l *Land) isKnown(h hex.Hex) bool { return l.kept[h] && l.Ground[h] != Unmapped }

// OnBorder reports whether a hex has a neighbour that the map does not show.
func (l *Land) OnBorder(h hex.Hex) bool { return l.OnEdge(h) || l.Touches(h, Unmapped) }

// onSeam reports whether a hex has a neighbour in the added land.
func (l *Land) onSeam(h hex.Hex) bool { return slices.ContainsFunc(l.Neighbours(h), l.isAdded) }

// rings returns the added hexes by their steps from the known land.
func (l *Land) rings() (rings [][]hex.Hex) {
	seen := map[hex.Hex]bool{}
	for last := l.where(l.isKnown); ; {
		var ring []hex.Hex
		for _, h := range last {
			for _, next := range l.Neighbours(h) {
				if l.isAdded(next) && !seen[next] {
					ring, seen[next] = append(ring, next), true
				}
			}
		}
		if ring == nil {
			break
		}
		rings, last = append(rings, ring), ring
	}
	return append(rings, l.where(func(h hex.Hex) bool { return l.isAdded(h) && !seen[h] }))
}

// GrowByBook rolls on outwards from the kept land, as ByBook does from the centre.
func (l *Land) GrowByBook(roll *dice.Stream, next func(h hex.Hex, from Ground) Ground) {
	for _, h := range slices.Concat(l.rings()...) {
		from := Ground("")
		known := slices.DeleteFunc(l.Neighbours(h), func(near hex.Hex) bool { return l.Ground[near] == "" || l.Ground[near] == Unmapped })
		if len(known) > 0 {
			l.RolledFrom[h] = dice.Pick(roll, known)
			from = l.Ground[l.RolledFrom[h]]
		}
		l.Ground[h] = next(h, from)
	}
}

// relief is a number for each hex, from about 0 to 1000.
type relief map[hex.Hex]int

// evened gives each hex its rank by a score, in thousandths, so that a share of the land is a level in the relief.
func evened(hexes []hex.Hex, score func(hex.Hex) int) relief {
	even := make(relief, len(hexes))
	for rank, h := range ranked(hexes, score) {
		even[h] = 1000 - (2*rank+1)*500/len(hexes)
	}
	return even
}

// bend pulls a relief to the values that are wanted on the known land. The pull reaches into the added land, fading by
// the ring, so that whatever met the old edge carries on and then goes its own way. It drifts and fades unevenly, or
// coasts and woods would all run square to the seam, and end at one distance from it.
func (l *Land) bend(roll *dice.Stream, free relief, wanted func(hex.Hex) int) {
	pull, grip, eastward, southward := relief{}, newField(roll, 4), newField(roll, 5), newField(roll, 5)
	for _, h := range l.where(l.isKnown) {
		pull[h] = wanted(h) - free[h]
	}
	for n, ring := range l.rings() {
		pulls := make([]int, len(ring))
		for i, h := range ring {
			sum, count := 0, 0
			x, y := h.Position()
			for _, near := range l.Spread(h, func(near hex.Hex) bool { return hex.Distance(h, near) <= min(n+1, 3) }) {
				if p, known := pull[near]; known {
					nearX, nearY := near.Position()
					weight := max(2500+(x-nearX)*(eastward.at(h)-500)+(y-nearY)*(southward.at(h)-500), 200)
					sum, count = sum+p*weight, count+weight
				}
			}
			pulls[i] = sum * min(64+grip.at(h)/26, 100) / 100 / max(count, 1)
		}
		for i, h := range ring {
			pull[h] = pulls[i]
		}
	}
	fine, rough := newField(roll, 2), l.roughness()
	for _, h := range l.Added() {
		free[h] += pull[h] + (fine.at(h)-500)*rough/100
	}
}

// roughness is how much fine grain, in percent, the added land needs to be as varied as the known. A referee's map may
// change at every other hex.
func (l *Land) roughness() int {
	const smooth = 66 // percent of neighbours are alike, with no grain
	alike, pairs := 0, 0
	for _, h := range l.where(l.isKnown) {
		for _, near := range l.Neighbours(h) {
			if !l.isKnown(near) {
				continue
			}
			if pairs++; l.Ground[near] == l.Ground[h] {
				alike++
			}
		}
	}
	return min(max(smooth-100*alike/max(pairs, 1), 0)*7, 170)
}

// share is the thousandths of some known ground that is of some kinds. A small map says little, so it is weighed with
// the usual percentage.
func (l *Land) share(kinds, among []Ground, usual int) int {
	const usualHexes = 40
	some := l.where(func(h hex.Hex) bool { return l.kept[h] && slices.Contains(kinds, l.Ground[h]) })
	all := l.where(func(h hex.Hex) bool { return l.kept[h] && slices.Contains(among, l.Ground[h]) })
	return (1000*len(some) + 10*usualHexes*min(max(usual, 0), 100)) / (len(all) + usualHexes)
}

// patch is one ground that spreads over another.
type patch struct {
	kinds []Ground // that count as it, itself first
	over  []Ground // that it could have covered, the one that it does cover first
	usual int      // percentage
	score func(hex.Hex) int
}

// spread carries a patch on from the known land, and starts others like it.
func (l *Land) spread(roll *dice.Stream, p patch) {
	level := 1000 - l.share(p.kinds, slices.Concat(p.kinds, p.over), p.usual)
	free := evened(l.where(func(h hex.Hex) bool { return l.Ground[h] != Unmapped }), p.score)
	side := func(h hex.Hex) int {
		switch {
		case !l.kept[h]:
		case slices.Contains(p.kinds, l.Ground[h]):
			return 1
		case slices.Contains(p.over, l.Ground[h]):
			return -1
		}
		return 0
	}
	l.bend(roll, free, func(h hex.Hex) int {
		depth := 2 * side(h) // the deeper in or out of a patch, the farther from its level
		for _, near := range l.Neighbours(h) {
			depth += side(near)
		}
		switch {
		case side(h) > 0 || side(h) == 0 && depth > 0:
			return level + max(depth, 1)*min(1100-level, 400)/8
		case depth == 0 && side(h) == 0:
			return free[h]
		}
		return level + min(depth, -1)*min(level, 560)/8
	})
	bare := ranked(l.where(func(h hex.Hex) bool { return !l.kept[h] && l.Ground[h] == p.over[0] }), func(h hex.Hex) int { return free[h] })
	most := len(bare) * (1000 - level) / 700 // or a rare ground would be commoner than it was, by mere chance
	for n, h := range bare {
		goesOn := slices.ContainsFunc(l.Neighbours(h), func(near hex.Hex) bool { return side(near) > 0 })
		if free[h] > level && (n < most || goesOn) {
			l.Ground[h] = p.kinds[0]
		}
	}
}

// GrowArchipelago adds to what Archipelago made.
func (l *Land) GrowArchipelago(roll *dice.Stream, solid, fringe, hazard Ground) {
	for _, h := range l.Added() {
		l.Ground[h] = Open
	}
	height, shoals, weather := newField(roll, 4), newField(roll, 3), newField(roll, 6)
	l.spread(roll, patch{[]Ground{solid}, []Ground{Open, fringe, hazard, Swamp}, 15, height.at})
	for _, h := range l.Added() {
		unfringed := func(near hex.Hex) bool { return l.kept[near] && (l.Ground[near] == Open || l.Ground[near] == Swamp) }
		if l.Ground[h] == solid && slices.ContainsFunc(l.Neighbours(h), unfringed) {
			l.Ground[h] = Open
		}
	}
	l.spread(roll, patch{[]Ground{hazard}, []Ground{Open, fringe, Swamp}, 7, func(h hex.Hex) int { return shoals.at(h) + height.at(h) }})
	for _, h := range l.Added() {
		if l.Ground[h] == Open && l.Touches(h, solid) {
			l.Ground[h] = fringe
		}
	}
	l.spread(roll, patch{[]Ground{Swamp}, []Ground{Open}, 13, func(h hex.Hex) int { return 2*weather.at(h) - height.at(h) }})
}
