package layout

import (
	"github.com/delvepress/delvepress/adventure"
)

// buildVillage sets the chief buildings round the green, and then cottages along the lanes, from the middle outwards.
func (t *town) buildVillage() {
	heart, fence := t.square.Middle(), polygon(t.at(t.wall))
	remoteness := func(p point) int { return p.To(heart) + unless(!t.isFenced() || fence.Has(p), 4*t.radius) }
	central := t.ranked(remoteness)
	t.buildMill()
	for i, b := range t.plan.Keyed {
		switch {
		case b.Kind == adventure.TempleBuilding:
			t.buildShrine(i, central)
		case b.Kind == adventure.InnBuilding && b.Near != adventure.Outskirts:
			t.buildWinged(i, central)
		case b.Kind == adventure.HallBuilding:
			t.buildWinged(i, central[len(central)/4:])
		}
	}
	gap := 5 * ft
	if t.has(Terraced) {
		gap = 1
	} else if t.has(Scattered) {
		gap = 12 * ft
	}
	for _, gap := range []int{gap, 2 * ft, ft} { // closer, if the lanes are too short
		for _, f := range central {
			if len(t.houses) < t.roofs {
				t.cottage(f, gap+t.roll.Below(gap)+unless(t.has(Terraced) || t.isFenced(), f.at.To(heart)/50), t.isFenced() && !fence.Has(f.at))
			}
		}
	}
	t.fenceCrofts()
}

// buildWinged builds a long house with a wing behind it, on the first frontage that has room.
func (t *town) buildWinged(key int, places []frontage) {
	width, hand := t.feet(46, 56), 2*t.roll.Below(2)-1
	for _, f := range places {
		if plot := f.plot(0, width+8*ft, 52*ft); t.isFree(plot) {
			corner := frontage{at: f.at.Plus(f.along.Sized(hand * (width/2 - 9*ft))), along: f.along}
			t.keyed[key] = []polygon{corner.plot(12*ft, 18*ft, 36*ft), f.plot(2*ft, width, 22*ft)}
			if t.plan.Keyed[key].Kind == adventure.HallBuilding { // which has a porch instead
				t.keyed[key] = []polygon{f.plot(2*ft, 14*ft, 20*ft), f.plot(10*ft, width, 26*ft)}
			}
			t.ground.Plot(plot)
			return
		}
	}
}

func (t *town) buildShrine(key int, places []frontage) {
	for _, f := range places {
		if yard := f.plot(2*ft, 86*ft, 62*ft); t.isFree(yard.Swollen(ft)) {
			t.keyed[key] = cross(yard.Middle(), f.along, 54*ft)
			t.cover(adventure.GraveyardArea, yard)
			t.ground.Plot(yard)
			return
		}
	}
}
