package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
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

// floatRafts makes each ward a deck of its own, with a footbridge to its neighbours.
func (t *town) floatRafts() {
	const channel = 12 * ft
	var decks []polygon
	for _, p := range t.patches {
		deck := t.shape(p).Inset(channel)
		if t.plan.Footing != adventure.OnDecks {
			deck = deck.Rounded(nil).Tidied(6 * ft)
		}
		if p == t.market {
			decks = slices.Insert(decks, 0, deck)
		} else if p.isTown() && deck.Breadth() > 45*ft && (slices.Contains(t.neighbours(p), t.market) || !t.roll.Chance(1, 10)) {
			decks = append(decks, deck)
		}
	}
	t.moor(decks, 2*channel+8*ft)
}

// moorHulks chains sixty ships side by side, in tiers.
func (t *town) moorHulks() {
	const hulks = 60
	beam := min(max(plane.Root(t.roofs*ft*ft*1500/hulks/3), 56*ft), 110*ft)
	length, bow := beam*34/10, plane.Polar(t.roll.Between(-25, 25), 1000)
	var decks []polygon
	for tier := -3; tier <= 3; tier++ {
		for rank := -9; rank <= 9; rank++ {
			middle := bow.Sized(tier*(length+6*ft) + t.feet(-2, 2) + grid.Abs(rank%2)*length/7).Plus(bow.Right().Sized(rank * (beam + 7*ft)))
			decks = append(decks, hull(middle, bow.Scaled(1-2*t.roll.Below(2), 1), length-t.roll.Below(length/8), beam))
		}
	}
	slices.SortStableFunc(decks, func(a, b polygon) int { return a.Middle().Length() - b.Middle().Length() })
	t.frameAbout(slices.Concat(decks[:hulks]...), 125*ft)
	t.moor(decks[:hulks], 16*ft+length/8)
}

func hull(middle, bow point, length, beam int) (outline polygon) {
	// Hundredths of the length and of the beam, from the bow down the starboard side.
	ribs := []point{{X: 50}, {X: 41, Y: 25}, {X: 29, Y: 43}, {X: 14, Y: 50}, {X: -26, Y: 50}, {X: -42, Y: 42}, {X: -50, Y: 27}}
	for _, rib := range slices.Backward(ribs[1:]) {
		ribs = append(ribs, point{X: rib.X, Y: -rib.Y})
	}
	for _, rib := range ribs {
		outline = append(outline, middle.Plus(bow.Sized(length*rib.X/100)).Plus(bow.Right().Sized(beam*rib.Y/100)))
	}
	return outline
}

// moor joins each deck to those within a stride, and leaves out any that cannot be walked to from the first, which is the market.
func (t *town) moor(decks []polygon, stride int) {
	const walk = 7 * ft
	near := plane.NewBuckets[int](10)
	for i, deck := range decks {
		near.Add(plane.BoxOf(deck...), i)
	}
	order, place := []int{0}, map[int]int{0: 0}
	for n := 0; n < len(order); n++ {
		deck := decks[order[n]]
		near.Each(plane.BoxOf(deck...).Grown(stride), func(i int) {
			at, joined := place[i]
			if joined && (at <= n || t.roll.Chance(1, 2)) {
				return
			}
			if plank := gangway(deck, decks[i], stride); plank != nil {
				t.add(adventure.BridgeWay, walk, plank)
				t.ground.Band(walk/2+1, plank...)
				if !joined {
					order, place[i] = append(order, i), len(order)
				}
			}
		})
		if t.land = append(t.land, deck); n > 0 {
			t.divide(deck.Inset(walk), false)
		}
	}
	t.square = decks[0]
	t.prefer(10*len(order) >= 9*len(decks))
	var starts []frontage
	for _, deck := range t.land {
		deck.Closed().Pace(40*ft, func(at, heading point) { starts = append(starts, frontage{at: at, along: heading}) })
	}
	rim := plane.Hull(slices.Concat(t.land...)).Inset(25 * ft)
	starts = slices.DeleteFunc(starts, func(s frontage) bool { return rim.Has(s.at) })
	t.addPiers(plane.NewGround(), starts, -3*ft)
	for side, s := range t.plan.Sides {
		if s.Road {
			t.markSeaway(side)
		}
	}
}

// gangway crosses from one deck to another in the middle of the stretch where they are close, if there is one.
func gangway(from, to polygon, stride int) line {
	var planks []line
	from.Closed().Pace(5*ft, func(at, heading point) {
		if across := at.Minus(heading.Right().Sized(stride)); to.Has(across) {
			planks = append(planks, line{at.Plus(heading.Right().Sized(2 * ft)), across})
		}
	})
	if len(planks) < 3 {
		return endToEnd(from, to, stride)
	}
	plank := planks[len(planks)/2]
	span := plank.Where(ft, func(p point) bool { return !to.Has(p) })[0]
	return line{plank[0], span[len(span)-1].Plus(plank[1].Minus(plank[0]).Sized(3 * ft))}
}

// endToEnd crosses where two decks come nearest, if that is within a stride.
func endToEnd(from, to polygon, stride int) (plank line) {
	for _, pair := range [][2]polygon{{from, to}, {to, from}} {
		for _, corner := range pair[0] {
			for i := range pair[1] {
				if across := corner.Onto(pair[1].Side(i)); corner.Within(stride, across) && corner != across {
					stride = corner.To(across)
					lap := across.Minus(corner).Sized(5 * ft)
					plank = line{corner.Minus(lap), across.Plus(lap)}
				}
			}
		}
	}
	return plank
}
