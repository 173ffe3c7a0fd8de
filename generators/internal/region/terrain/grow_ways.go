package terrain

import (
	"slices"

	"github.com/delvepress/delvepress/internal/hex"
)

// inAdded keeps a search out of the kept land.
func (l *Land) inAdded(cost func(from, to hex.Hex) int) func(from, to hex.Hex) int {
	return func(from, to hex.Hex) int {
		if l.kept[to] {
			return hex.Blocked
		}
		return cost(from, to)
	}
}

// carryRiversOn leads each river that ran off the kept land on to another, to the border, or to where rivers end.
func (l *Land) carryRiversOn(cost func(from, to hex.Hex) int, isEnd func(hex.Hex) bool) {
	for i := range l.Rivers {
		mouth := l.Rivers[i][len(l.Rivers[i])-1]
		if !l.kept[mouth] || isEnd(mouth) || l.flowsOn(mouth) {
			continue
		}
		lower := l.Path(mouth, l.inAdded(cost), func(h hex.Hex) bool { return h != mouth && (isEnd(h) || l.wet[h] || l.OnBorder(h)) })
		if lower == nil {
			continue
		}
		lower = slices.Concat(lower[1:], l.downstream(lower[len(lower)-1]))
		for n, river := range l.Rivers {
			if river[len(river)-1] == mouth {
				l.Rivers[n] = slices.Concat(river, lower)
			}
		}
		for _, h := range lower {
			l.wet[h] = true
		}
	}
}

// flowsOn reports whether any river runs out of a hex into another.
func (l *Land) flowsOn(h hex.Hex) bool {
	return slices.ContainsFunc(l.Rivers, func(river []hex.Hex) bool { return slices.Contains(river[:len(river)-1], h) })
}

// traceRiversBack finds a source in the added land for each river that ran in over the edge of the kept land. It comes
// after all that lowers the ground, since it raises some.
func (l *Land) traceRiversBack(cost func(from, to hex.Hex) int, heights Ground) {
	const longest = 5
	for i, river := range l.Rivers {
		top := river[0]
		fed := slices.ContainsFunc(l.Rivers, func(other []hex.Hex) bool { return slices.Contains(other[1:], top) })
		if !l.kept[top] || l.Ground[top] == Water || fed {
			continue
		}
		upper := l.Path(top, l.inAdded(func(from, to hex.Hex) int {
			if l.wet[to] || l.Ground[from] == Water {
				return hex.Blocked
			}
			return cost(from, to)
		}), func(h hex.Hex) bool {
			return h != top && (l.Ground[h] == heights || l.Ground[h] == Water || l.OnBorder(h) || hex.Distance(top, h) == longest)
		})
		if upper == nil {
			continue
		}
		for n, h := range upper[1:] {
			l.wet[h], l.Elevation[h] = true, max(l.Elevation[h], l.Elevation[upper[n]])
		}
		slices.Reverse(upper)
		l.Rivers[i] = slices.Concat(upper, river[1:])
	}
}

// Keep starts a network with the roads that the kept land has. If they are the referee's, all count as leading home.
func (r *Roads) Keep(courses [][]hex.Hex, drawn bool) {
	for _, course := range courses {
		r.Pave(course)
	}
	for grew := true; grew; {
		grew = false
		for _, course := range courses {
			joins := drawn || slices.ContainsFunc(course, func(h hex.Hex) bool { return r.linked[h] })
			for _, h := range course {
				if joins && !r.linked[h] {
					r.linked[h], grew = true, true
				}
			}
		}
	}
}

// CarryOn leads each road that ended at the edge of the kept land on to a settlement or another road near by, or else
// to the border. A mere trail ends in open ground.
func (r *Roads) CarryOn(isSettled func(hex.Hex) bool) {
	const near = 7
	l, ways := r.land, map[hex.Hex]map[hex.Hex]bool{}
	for _, course := range r.Courses {
		for i, h := range course {
			if ways[h] == nil {
				ways[h] = map[hex.Hex]bool{}
			}
			if i > 0 {
				ways[h][course[i-1]], ways[course[i-1]][h] = true, true
			}
		}
	}
	anywhere := r.cost
	defer func() { r.cost = anywhere }()
	r.cost = func(h hex.Hex) int {
		if l.kept[h] {
			return hex.Blocked
		}
		return anywhere(h)
	}
	for _, end := range l.where(func(h hex.Hex) bool { return len(ways[h]) == 1 && l.onSeam(h) }) {
		course := r.lay(end, near, func(h hex.Hex) bool {
			return h != end && (isSettled(h) || r.paved[h] || !r.linked[end] && l.Ground[h] == Open)
		})
		if course == nil {
			course = r.lay(end, l.Width+l.Height, func(h hex.Hex) bool { return h != end && (l.OnBorder(h) || isSettled(h) || r.paved[h]) })
		}
		for _, h := range course {
			r.linked[h] = r.linked[h] || r.linked[end]
		}
	}
}
