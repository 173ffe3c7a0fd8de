package terrain

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

func lowlands() []Ground { return []Ground{Open, Woods, Desert, Swamp, Jungle, Arctic} }

// GrowNatural adds to what Natural made, or the referee drew. The added land has much the same shares of each ground as
// the kept land, and tends to the usual ones.
func (l *Land) GrowNatural(roll *dice.Stream, usual Shares) {
	height := l.raiseAdded(roll.At("height"), usual)
	l.fillAddedHollows()
	grain := newField(roll.At("rivers"), 1)
	downhill := func(from, to hex.Hex) int {
		return 2 + grain.at(to)*grain.at(to)/40_000 + min(max(height[to], 0), 1000)/60 + max(height[to]-height[from], 0)/12
	}
	l.carryRiversOn(downhill, func(h hex.Hex) bool { return l.Ground[h] == Water })
	l.wearPasses()
	l.cutValleys()
	l.runAddedRivers(roll.At("springs"))
	l.traceRiversBack(func(_, to hex.Hex) int { return 2 + grain.at(to)*grain.at(to)/40_000 + max(1000-height[to], 0)/60 }, Mountains)
	l.clotheAdded(roll.At("rain"), usual, height)
}

// raiseAdded lays out sea, lowland, hills and mountains, and returns the relief that they were cut from.
func (l *Land) raiseAdded(roll *dice.Stream, usual Shares) relief {
	coast := l.share([]Ground{Water}, All(), usual.Sea)
	dry := slices.Concat(lowlands(), []Ground{Hills, Mountains})
	peaks := 1000 - (1000-coast)*l.share([]Ground{Mountains}, dry, usual.Mountains)/1000
	slopes := peaks - (peaks-coast)*l.share([]Ground{Hills}, dry[:len(dry)-1], usual.Hills)/1000

	known := l.knownHeights(coast, slopes, peaks)
	ground, ridges := newField(roll, roll.Between(5, 8)), l.ridges(roll)
	free := usual.Heights
	if free == nil {
		free = func(h hex.Hex) int { return ground.at(h) + ridges[h] }
	}
	height := evened(l.All(), free)
	l.bend(roll, height, func(h hex.Hex) int { return known[h] })
	for _, h := range l.Added() {
		above := min(max(height[h]-coast, 0)*1000/max(1000-coast, 1), 1000)
		l.Ground[h], l.Elevation[h] = Open, 20+above+above*above*above/150_000
		switch {
		case height[h] < coast:
			l.Ground[h], l.Elevation[h] = Water, 0
		case height[h] > peaks && peaks < 1000:
			l.Ground[h] = Mountains
		case height[h] > slopes && slopes < peaks:
			l.Ground[h] = Hills
		}
	}
	return height
}

// knownHeights reads the kept land back as a relief, given the levels at which its coast, hills and mountains begin.
// The sea deepens away from the shore, and a lake is as high as its banks.
func (l *Land) knownHeights(coast, slopes, peaks int) relief {
	known := relief{}
	band := func(low, high int, grounds ...Ground) {
		hexes := l.where(func(h hex.Hex) bool { return l.kept[h] && slices.Contains(grounds, l.Ground[h]) })
		for h, rank := range evened(hexes, func(h hex.Hex) int { return l.Elevation[h] }) {
			known[h] = low + (high-low)*rank/1000
		}
	}
	band(coast+30, slopes, lowlands()...)
	band(slopes+20, peaks, Hills)
	band(peaks+40, 1100, Mountains)
	for _, h := range l.where(func(h hex.Hex) bool { return l.kept[h] && l.Ground[h] == Water }) {
		offshore := 4
		for _, near := range l.Spread(h, func(near hex.Hex) bool { return hex.Distance(h, near) < offshore }) {
			if l.isKnown(near) && l.Ground[near] != Water {
				offshore = min(offshore, hex.Distance(h, near))
			}
		}
		known[h] = coast - 30 - 130*offshore
	}
	return known
}

// wearPasses makes hills of any mountains that a river has to cross once it has left them.
func (l *Land) wearPasses() {
	for _, river := range l.Rivers {
		for i, h := range river[1:] {
			if !l.kept[h] && l.Ground[h] == Mountains && l.Ground[river[i]] != Mountains {
				l.Ground[h] = Hills
			}
		}
	}
}

// drained returns what drain would, and how far it would raise each hex, but changes nothing.
func (l *Land) drained() (flows map[hex.Hex]hex.Hex, depth relief) {
	trial := &Land{Grid: l.Grid, Ground: maps.Clone(l.Ground), Elevation: maps.Clone(l.Elevation)}
	for _, h := range l.all(Unmapped) {
		trial.Ground[h] = Water
	}
	flows, depth = trial.drain(), relief{}
	for _, h := range l.Added() {
		depth[h] = trial.Elevation[h] - l.Elevation[h]
	}
	return flows, depth
}

func (l *Land) fillAddedHollows() {
	_, depth := l.drained()
	hollows := l.where(func(h hex.Hex) bool { return depth[h] > 0 && l.Ground[h] != Mountains && !l.Touches(h, Water) })
	for _, h := range ranked(hollows, func(h hex.Hex) int { return depth[h] })[:min(len(hollows), len(depth)/60)] {
		l.Ground[h] = Water
	}
}

// runAddedRivers is runRivers for the courses that need no kept hex.
func (l *Land) runAddedRivers(roll *dice.Stream) {
	flows, _ := l.drained()
	course := func(h hex.Hex) []hex.Hex {
		hexes := []hex.Hex{h}
		for next, on := flows[h]; on && !l.wet[h] && l.Ground[next] != Unmapped; next, on = flows[h] {
			if l.kept[next] && (l.Ground[next] != Water || l.Elevation[next] > 0) {
				return nil
			}
			h, hexes = next, append(hexes, next)
		}
		return hexes
	}
	added := len(l.Added())
	wanted := len(l.Rivers) + max((added+22)/45, len(l.Rivers)*added/len(l.where(l.isKnown)))
	high := l.where(func(h hex.Hex) bool { return !l.kept[h] && (l.Ground[h] == Mountains || l.Ground[h] == Hills) })
	for _, source := range ranked(high, func(h hex.Hex) int { return len(course(h)) + roll.Below(5) }) {
		hexes := course(source)
		if len(hexes) >= 4 && !slices.ContainsFunc(l.Neighbours(source), l.HasRiver) && len(l.Rivers) < wanted {
			if last := hexes[len(hexes)-1]; !l.kept[last] {
				hexes = append(hexes, l.downstream(last)...)
			}
			l.addRiver(hexes)
		}
	}
	l.cutValleys()
}

func (l *Land) clotheAdded(roll *dice.Stream, usual Shares, height relief) {
	damp, patches, cold := newField(roll, 7), newField(roll, 4), newField(roll, 4)
	moisture := func(h hex.Hex) int {
		if l.HasRiver(h) {
			return damp.at(h)/2 + patches.at(h) + 70
		}
		return damp.at(h)/2 + patches.at(h)
	}
	wild := []Ground{Woods, Jungle}
	l.spread(roll, patch{[]Ground{Swamp}, []Ground{Open, Desert, Woods, Jungle}, usual.Swamp, func(h hex.Hex) int { return moisture(h) - max(height[h], 250)/2 }})
	l.spread(roll, patch{[]Ground{Desert}, []Ground{Open, Woods, Jungle}, usual.Desert, func(h hex.Hex) int { return -moisture(h) }})
	l.spread(roll, patch{wild, []Ground{Open}, usual.Woods, moisture})
	l.spread(roll, patch{wild[1:], wild[:1], usual.Jungle, moisture})
	l.freezeAdded(roll, cold)
}

// freezeAdded carries the snow line on, if the kept land has one.
func (l *Land) freezeAdded(roll *dice.Stream, cold field) {
	low := l.where(func(h hex.Hex) bool { return l.isKnown(h) && l.Ground[h] != Water && l.Ground[h] != Mountains })
	frozen := len(l.all(Arctic))
	if frozen == 0 {
		return
	}
	chill := relief{}
	for _, h := range l.All() {
		chill[h] = cold.at(h) - 70*h.Row
	}
	line := chill[ranked(low, func(h hex.Hex) int { return chill[h] })[frozen-1]]
	l.bend(roll, chill, func(h hex.Hex) int {
		switch l.Ground[h] {
		case Arctic:
			return max(chill[h], line+120)
		case Water, Mountains:
			return chill[h]
		default:
			return min(chill[h], line-120)
		}
	})
	for _, h := range l.Added() {
		if chill[h] >= line && l.Ground[h] != Water && l.Ground[h] != Mountains {
			l.Ground[h] = Arctic
		}
	}
}
