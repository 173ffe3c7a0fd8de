package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
)

const pierWidth = 9 * ft

// buildPiers runs some out from the quays, or from each gate of a town that is afloat.
func (t *town) buildPiers() {
	if t.land == nil {
		return
	}
	berths := plane.NewGround()
	if t.has(Afloat) {
		for _, gate := range t.gates {
			out := t.outwards(gate)
			t.buildPier(berths, t.corners[gate].Plus(out.Sized(t.apron()-4*ft)), out, t.feet(80, 100)+min(t.roofs/30, 40)*ft)
		}
	}
	isQuay := func(e edge) bool {
		return !t.owner[e].is(castle) && (t.owner[e.back()].is(water) || t.has(Afloat) && !t.has(Walled))
	}
	var starts []frontage
	for _, quay := range t.stretches(t.wall, isQuay) {
		quay.Pace(24*ft, func(at, heading point) { starts = append(starts, frontage{at: at, along: heading}) })
	}
	t.addPiers(berths, starts, unless(!t.has(Afloat), t.apron())-3*ft)
}

// addPiers takes the places that are nearest to the market first, so that they make one harbour.
func (t *town) addPiers(berths plane.Ground, starts []frontage, apron int) {
	wanted, shortest, longest := 3+t.roofs/300, 75+t.roofs/40, 105+t.roofs/30
	if t.roofs > 1400 {
		shortest, longest = 110, 150
	}
	if t.has(Village) {
		wanted, shortest, longest = 2, 40, 60
	}
	heart := t.square.Middle()
	if t.has(Lagoon) {
		heart = heart.Scaled(1, 3)
	}
	slices.SortStableFunc(starts, func(a, b frontage) int { return a.at.To(heart) - b.at.To(heart) })
	for _, s := range starts {
		out := s.along.Right().Scaled(-1, 1)
		if wanted > 0 && t.buildPier(berths, s.at.Plus(out.Sized(apron)), out, t.feet(shortest, longest)) {
			wanted--
		}
	}
	t.anchorBoats(berths)
}

// anchorBoats leaves a few out in the roads, all swung by one wind.
func (t *town) anchorBoats(berths plane.Ground) {
	if len(t.landings) == 0 {
		return
	}
	wind, beam := t.roll.Below(360), 10*ft+unless(t.has(Village), 8*ft)
	for tries, left := 0, 2+min(t.roofs/400, 4); tries < 60 && left > 0; tries++ {
		at := t.landings[0].Plus(plane.Polar(t.roll.Below(360), t.feet(120, 380)))
		bow := plane.Polar(wind+t.roll.Below(25), beam*8/5)
		swing := plane.Disc(at, 3*beam, 8)
		if t.frame.Grown(-5*beam).Has(at) && berths.Fits(swing) && !t.isLand(at) && !slices.ContainsFunc(swing, t.isLand) {
			berths.Plot(swing)
			t.add(adventure.BoatWay, beam, line{at.Minus(bow), at.Plus(bow)})
			left--
		}
	}
}

// buildPier moors a boat on each side of it, more often than not.
func (t *town) buildPier(berths plane.Ground, foot, out point, length int) (built bool) {
	head := foot.Plus(out.Sized(length))
	berth := plane.Oblong(foot.Towards(head, 3, 4), out, length*6/10, length*2/3)
	if !berths.Fits(berth) || slices.ContainsFunc(berth, t.isLand) || t.isLand(berth.Middle()) || t.rivers.Near(foot, 16*ft) || !t.isLand(foot) {
		return false
	}
	berths.Plot(berth)
	t.add(adventure.PierWay, pierWidth, line{foot, head})
	t.ground.Band(pierWidth/2+2*ft, foot, head)
	t.landings = slices.Insert(t.landings, 0, foot)
	for _, hand := range []int{-1, 1} {
		beam := length * t.roll.Between(12, 19) / 100 / (2 * ft) * 2 * ft
		stern := head.Plus(out.Right().Sized(hand * (pierWidth/2 + beam/2 + 2*ft))).Plus(out.Sized(t.feet(-4, 8) - beam*16/5))
		if t.roll.Chance(2, 3) {
			t.add(adventure.BoatWay, beam, line{stern, stern.Plus(out.Sized(beam * 16 / 5))})
		}
	}
	return true
}
