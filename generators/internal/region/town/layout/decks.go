package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
)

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
