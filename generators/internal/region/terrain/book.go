package terrain

import (
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

// ByBook rolls hex by hex outwards from the centre, each from one neighbour already known. next is given no ground for
// the centre.
func ByBook(roll *dice.Stream, grid hex.Grid, next func(h hex.Hex, from Ground) Ground) *Land {
	l := newLand(grid)
	for _, h := range l.Spread(l.Centre(), func(hex.Hex) bool { return true }) {
		known := slices.DeleteFunc(l.Neighbours(h), func(near hex.Hex) bool { return l.Ground[near] == "" })
		if len(known) > 0 {
			l.RolledFrom[h] = dice.Pick(roll, known)
		}
		l.Ground[h] = next(h, l.Ground[l.RolledFrom[h]])
	}
	return l
}

// ThreadRivers runs rivers through all the waypoints, to a swamp or the edge, and then fits the elevation to them.
// They rise in or towards the given ground, and avoid it after that.
func (l *Land) ThreadRivers(roll *dice.Stream, waypoints []hex.Hex, heights Ground) {
	isWaypoint, grain := map[hex.Hex]bool{}, newField(roll, 2)
	for _, h := range waypoints {
		isWaypoint[h] = true
	}
	cost := func(_, to hex.Hex) int {
		switch {
		case l.kept[to]:
			return hex.Blocked
		case isWaypoint[to]:
			return 1
		case l.Ground[to] == heights:
			return 16
		}
		return 2 + grain.at(to)/200
	}
	l.carryRiversOn(cost, func(h hex.Hex) bool { return l.Ground[h] == Swamp })
	for _, start := range ranked(waypoints, func(h hex.Hex) int { return -hex.Distance(h, l.Centre()) }) {
		if l.wet[start] {
			continue
		}
		lower := l.Path(start, cost, func(h hex.Hex) bool { return l.wet[h] || l.Ground[h] == Swamp || l.OnBorder(h) })
		course := slices.Concat(l.headwaters(lower, heights, cost), lower, l.downstream(lower[len(lower)-1]))
		if len(course) == 1 { // hemmed in by other rivers, so it joins one
			others := slices.DeleteFunc(l.Neighbours(start), l.IsKept)
			if len(others) == 0 {
				continue
			}
			course = append(course, dice.Pick(roll, others))
			course = append(course, l.downstream(course[1])...)
		}
		l.addRiver(course)
	}
	l.fitElevation(grain, heights)
	l.traceRiversBack(cost, heights)
}

// headwaters returns a way down to the top of a course: from the nearest heights, or a spring if there are none near.
func (l *Land) headwaters(course []hex.Hex, heights Ground, cost func(from, to hex.Hex) int) []hex.Hex {
	top := course[0]
	upstream := func(from, to hex.Hex) int {
		if l.wet[to] || slices.Contains(course, to) || hex.Distance(top, to) > 4 {
			return hex.Blocked
		}
		return min(cost(from, to), 6)
	}
	for _, isSource := range []func(hex.Hex) bool{
		func(h hex.Hex) bool { return l.Ground[h] == heights },
		func(h hex.Hex) bool { return hex.Distance(top, h) == 2 },
		func(hex.Hex) bool { return true },
	} {
		if path := l.Path(top, upstream, func(h hex.Hex) bool { return h != top && isSource(h) }); path != nil {
			slices.Reverse(path)
			return path[:len(path)-1]
		}
	}
	return nil
}

// downstream returns the rest of the river that a hex is on.
func (l *Land) downstream(h hex.Hex) []hex.Hex {
	for _, river := range l.Rivers {
		if i := slices.Index(river, h); i >= 0 {
			return river[i+1:]
		}
	}
	return nil
}

// fitElevation gives each ground a usual height, lifts the sources, and then cuts every valley down until no river
// climbs.
func (l *Land) fitElevation(grain field, heights Ground) {
	for _, h := range l.Added() {
		switch l.Elevation[h] = 400 + grain.at(h)/2; l.Ground[h] {
		case heights:
			l.Elevation[h] *= 7
		case Swamp:
			l.Elevation[h] /= 5
		default:
		}
	}
	for _, river := range l.Rivers {
		if !l.kept[river[0]] {
			l.Elevation[river[0]] = max(l.Elevation[river[0]], 1500)
		}
	}
	l.cutValleys()
}

// cutValleys lowers the ground until no river climbs.
func (l *Land) cutValleys() {
	for cut := true; cut; {
		cut = false
		for _, river := range l.Rivers {
			for i, h := range river[1:] {
				if l.Elevation[h] > l.Elevation[river[i]] {
					l.Elevation[h], cut = l.Elevation[river[i]], true
				}
			}
		}
	}
}
