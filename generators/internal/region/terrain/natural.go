package terrain

import (
	"cmp"
	"maps"
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

// Shares are percentages: of the map under the sea; of the land that is mountain, then of what is left that is hills,
// and so on in this order; of the woods that are jungle; and of the map, from the north, that is frozen.
type Shares struct {
	Sea, Mountains, Hills, Swamp, Desert, Woods, Jungle, Arctic int
	// Heights, unless it is nil, is a Relief's, in place of the usual ranges and shore.
	Heights func(hex.Hex) int
}

// Natural raises ranges out of a sloping, lumpy ground, floods its low side and its hollows, lets rivers down from the
// heights, and then clothes it by where the rain falls.
func Natural(roll *dice.Stream, grid hex.Grid, shares Shares) *Land {
	l := newLand(grid)
	l.raise(roll.At("height"), shares)
	l.fillHollows()
	l.runRivers(roll.At("rivers"))
	l.clothe(roll.At("rain"), shares)
	return l
}

func (l *Land) raise(roll *dice.Stream, shares Shares) {
	ground, ridges, shore := newField(roll, roll.Between(5, 8)), l.ridges(roll), l.shore(roll)
	height := func(h hex.Hex) int { return ground.at(h) + ridges[h] + shore(h)*min(shares.Sea, 12)/12 }
	if shares.Heights != nil {
		height = shares.Heights
	}
	hexes := ranked(l.All(), height)
	dry := len(hexes) - len(hexes)*shares.Sea/100
	for rank, h := range hexes {
		if above := (dry - rank) * 1000 / dry; rank < dry {
			l.Ground[h], l.Elevation[h] = Open, 20+above+above*above*above/150_000
		} else {
			l.Ground[h] = Water
		}
	}
	elevation := func(h hex.Hex) int { return l.Elevation[h] }
	l.cover(Mountains, shares.Mountains, l.all(Open), elevation)
	l.cover(Hills, shares.Hills, l.all(Open), elevation)
}

// ridges walks a wandering line for each range, and returns what it adds to the height of the hexes along it.
func (l *Land) ridges(roll *dice.Stream) map[hex.Hex]int {
	added, all := map[hex.Hex]int{}, l.All()
	for range roll.Between(1, 2) + len(all)/250 {
		crest, heading := dice.Pick(roll, all), roll.Below(6)
		for _, heading := range []int{heading, heading + 3} {
			at := crest
			for range roll.Between(3, 8) {
				peak := roll.Between(480, 640)
				for _, h := range l.Spread(at, func(h hex.Hex) bool { return hex.Distance(at, h) <= 3 }) {
					added[h] = max(added[h], peak*[]int{100, 58, 26, 8}[hex.Distance(at, h)]/100)
				}
				at = at.Around()[(heading+roll.Below(2))%6]
			}
		}
	}
	return added
}

// shore returns how much the ground sinks near the sea: along one side or two, or now and then all round.
func (l *Land) shore(roll *dice.Stream) func(hex.Hex) int {
	sides := dice.Shuffled(roll, []func(hex.Hex) int{
		func(h hex.Hex) int { return (h.Col - 1) * 100 / l.Width },
		func(h hex.Hex) int { return (l.Width - h.Col) * 100 / l.Width },
		func(h hex.Hex) int { return (h.Row - 1) * 100 / l.Height },
		func(h hex.Hex) int { return (l.Height - h.Row) * 100 / l.Height },
	})[:dice.Pick(roll, []int{1, 1, 1, 1, 2, 2, 4})]
	return func(h hex.Hex) int {
		sink := 0
		for _, inland := range sides {
			near := max(48-inland(h), 0)
			sink = max(sink, near*near/3)
		}
		return -sink
	}
}

// drain finds each hex's way down to water or the edge, and returns where each flows. It raises any hollow to its
// brim, unevenly, so that rivers wander across the flats.
func (l *Land) drain() (flows map[hex.Hex]hex.Hex) {
	flows = make(map[hex.Hex]hex.Hex, len(l.Ground))
	lowestLast := func(a, b hex.Hex) int { return cmp.Or(l.Elevation[b]-l.Elevation[a], l.Index(b)-l.Index(a)) }
	shoreline := l.where(func(h hex.Hex) bool { return l.OnEdge(h) || l.Ground[h] == Water })
	slices.SortFunc(shoreline, lowestLast)
	seen := make([]bool, l.Width*l.Height)
	for _, h := range shoreline {
		seen[l.Index(h)] = true
	}
	for len(shoreline) > 0 {
		low := shoreline[len(shoreline)-1]
		shoreline = shoreline[:len(shoreline)-1]
		for _, h := range l.Neighbours(low) {
			if !seen[l.Index(h)] {
				seen[l.Index(h)], flows[h], l.Elevation[h] = true, low, max(l.Elevation[h], l.Elevation[low]+1+l.Index(h)*7919%13)
				at, _ := slices.BinarySearchFunc(shoreline, h, lowestLast)
				shoreline = slices.Insert(shoreline, at, h)
			}
		}
	}
	return flows
}

// fillHollows makes lakes of the deepest.
func (l *Land) fillHollows() {
	before := maps.Clone(l.Elevation)
	l.drain()
	depth := func(h hex.Hex) int { return l.Elevation[h] - before[h] }
	hollows := ranked(l.where(func(h hex.Hex) bool { return depth(h) > 0 && l.Ground[h] != Mountains && !l.Touches(h, Water) }), depth)
	for _, h := range hollows[:min(len(hollows), len(before)/60)] {
		l.Ground[h] = Water
	}
}

// runRivers takes the longest courses from the high ground, each far enough from the last to drain its own valley.
func (l *Land) runRivers(roll *dice.Stream) {
	flows := l.drain()
	course := func(h hex.Hex) []hex.Hex {
		hexes := []hex.Hex{h}
		for next, on := flows[h]; on; next, on = flows[next] {
			hexes = append(hexes, next)
		}
		return hexes
	}
	high := l.where(func(h hex.Hex) bool { return l.Ground[h] == Mountains || l.Ground[h] == Hills })
	for _, source := range ranked(high, func(h hex.Hex) int { return len(course(h)) + roll.Below(5) }) {
		hexes := course(source)
		own := slices.IndexFunc(hexes, l.HasRiver)
		crowded := slices.ContainsFunc(l.Neighbours(source), l.HasRiver)
		if len(hexes) >= min(4, l.Height-1, l.Width-1) && (own < 0 || own >= 3) && !crowded && len(l.Rivers) <= len(l.Ground)/45 {
			l.addRiver(hexes)
		}
	}
}

func (l *Land) clothe(roll *dice.Stream, shares Shares) {
	rain, patches, cold := l.rainfall(roll), newField(roll, 4), newField(roll, 4)
	moisture := func(h hex.Hex) int {
		if l.HasRiver(h) {
			return rain[h] + patches.at(h) + 70
		}
		return rain[h] + patches.at(h)
	}
	lowland := ranked(l.all(Open), func(h hex.Hex) int { return -l.Elevation[h] })
	l.cover(Swamp, 3*shares.Swamp, lowland[:len(lowland)/3], moisture)
	l.cover(Desert, shares.Desert, l.all(Open), func(h hex.Hex) int { return -rain[h] - moisture(h) })
	l.cover(Woods, shares.Woods, l.all(Open), moisture)
	l.cover(Jungle, shares.Jungle, l.all(Woods), moisture)
	low := l.where(func(h hex.Hex) bool { return l.Ground[h] != Water && l.Ground[h] != Mountains })
	l.cover(Arctic, shares.Arctic, low, func(h hex.Hex) int { return cold.at(h) - 1500*h.Row/l.Height })
}

// rainfall blows wet air along each row. High ground wrings it out, and leaves a shadow that the sea or time refills.
func (l *Land) rainfall(roll *dice.Stream) map[hex.Hex]int {
	const wettest = 400
	rain, fromEast := map[hex.Hex]int{}, roll.Chance(1, 3)
	for row := 1; row <= l.Height; row++ {
		air := wettest * 3 / 4
		for n := range l.Width {
			h := hex.Hex{Col: n + 1, Row: row}
			if fromEast {
				h.Col = l.Width - n
			}
			switch rain[h] = air; l.Ground[h] {
			case Mountains:
				air /= 3
			case Hills:
				air -= air / 6
			case Water:
				air = min(air+120, wettest)
			default:
				air += (wettest*3/4 - air) / 8
			}
		}
	}
	return rain
}

// Archipelago is Natural for a realm with no ground to drain. Its heights are solid, with a fringe of another kind;
// hazards stand off them, and storms gather far out.
func Archipelago(roll *dice.Stream, grid hex.Grid, solid, fringe, hazard Ground) *Land {
	l := newLand(grid)
	for _, h := range l.All() {
		l.Ground[h] = Open
	}
	height, shoals, weather := newField(roll, 4), newField(roll, 3), newField(roll, 6)
	central := func(h hex.Hex) int { return height.at(h) + max(150-50*hex.Distance(h, l.Centre()), 0) }
	l.cover(solid, roll.Between(12, 18), l.All(), central)
	l.cover(hazard, roll.Between(5, 9), l.all(Open), func(h hex.Hex) int { return shoals.at(h) + height.at(h) })
	for _, h := range l.where(func(h hex.Hex) bool { return l.Ground[h] == Open && l.Touches(h, solid) }) {
		l.Ground[h] = fringe
	}
	l.cover(Swamp, roll.Between(8, 18), l.all(Open), func(h hex.Hex) int { return 2*weather.at(h) - height.at(h) })
	return l
}
