package layout

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/dice"
)

// furnishSquare sets the market cross or the well in the open, with any monument, and rows of stalls.
func (t *town) furnishSquare() {
	open, kind := t.square.Inset(9*ft), adventure.SquareArea
	if t.has(Village) {
		kind = adventure.GreenArea
	}
	t.cover(kind, t.square)
	middle := t.square.Middle()
	a, b := t.square.Longest()
	places := []point{middle}
	for far := 12 * ft; far < 100*ft; far += 12 * ft {
		places = append(places, plane.Disc(middle, far, 8)...)
	}
	for _, kind := range []adventure.BuildingKind{adventure.MonumentBuilding, adventure.MarketBuilding} {
		for i, wanted := range t.plan.Keyed {
			if wanted.Kind != kind || kind == adventure.MonumentBuilding && wanted.Near != adventure.ByMarket {
				continue
			}
			radius := 5*ft + unless(kind == adventure.MarketBuilding, 4*ft)
			free := slices.IndexFunc(places, func(p point) bool {
				plot := plane.Disc(p, radius+3*ft, 8)
				return t.square.Holds(plot) && t.ground.Fits(plot)
			})
			if free >= 0 {
				t.keyed[i] = []polygon{plane.Disc(places[free], radius, 8)}
				t.ground.Band(radius+14*ft, places[free])
			}
		}
	}
	along := b.Minus(a)
	for i := -8; i <= 8 && !t.has(Village); i++ {
		for j := -4; j <= 4; j++ {
			stall := plane.Oblong(middle.Plus(along.Sized(i*15*ft)).Plus(along.Right().Sized(j*24*ft+12*ft)), along, 11*ft, 7*ft)
			if t.roll.Chance(1, 2) && open.Holds(stall.Swollen(6*ft)) && t.ground.Fits(stall) {
				t.cover(adventure.StallArea, stall)
			}
		}
	}
}

// buildTemple gives it the roomiest block near the market.
func (t *town) buildTemple() {
	key, heart := t.wanted(adventure.TempleBuilding), t.square.Middle()
	if key < 0 || len(t.blocks) < 4 {
		return
	}
	greatest := 90*ft + min(t.roofs/30, 30)*ft + unless(!t.has(GreatTemple), 50*ft)
	i := least(t.blocks, func(b block) int {
		room := plane.Root(b.outline.Inset(15 * ft).Area())
		return unless(!b.shut, never) + b.outline.Middle().To(heart) - room*(3+unless(!t.has(GreatTemple), 9))
	})
	yard := t.blocks[i].outline
	a, b := yard.Longest()
	for length := greatest; length >= 40*ft; length -= 4 * ft {
		for _, axis := range []point{{X: 1000}, b.Minus(a), b.Minus(a).Right()} {
			roofs := cross(yard.Middle(), axis, length)
			if !slices.ContainsFunc(roofs, func(roof polygon) bool { return !yard.Holds(roof.Swollen(2*ft)) || !t.ground.Fits(roof) }) {
				t.keyed[key], t.blocks = roofs, slices.Delete(t.blocks, i, i+1)
				t.ground.Plot(yard)
				if t.plan.Footing == adventure.OnEarth {
					t.cover(adventure.GraveyardArea, yard)
				}
				return
			}
		}
	}
}

// cross returns an apse, a transept and a nave, with the apse to the east if it may be.
func cross(middle, axis point, length int) []polygon {
	if axis.X < 0 {
		axis = axis.Scaled(-1, 1)
	}
	breadth := length * 3 / 10
	return []polygon{
		plane.Disc(middle.Plus(axis.Sized(length/2-breadth/2)), breadth*45/100, 10),
		plane.Oblong(middle.Plus(axis.Sized(length/9)), axis.Right(), length*6/10, breadth*8/10),
		plane.Oblong(middle.Minus(axis.Sized(breadth/4)), axis, length-breadth/2, breadth),
	}
}

// keyHouses gives each keyed building that has no roof yet the house that suits it best, apart from the others.
func (t *town) keyHouses() {
	for i, wanted := range t.plan.Keyed {
		if t.keyed[i] != nil {
			continue
		}
		t.roll = t.root.At("key/" + strconv.Itoa(i))
		n := least(t.houses, t.unsuitability(wanted))
		if n < 0 || t.houses[n].roof == nil {
			continue
		}
		roof := t.houses[n].roof
		t.houses[n].roof = nil
		switch wanted.Kind {
		case adventure.HallBuilding, adventure.InnBuilding, adventure.KeepBuilding, adventure.SightBuilding, adventure.QuayBuilding:
			roof = t.annex(t.annex(roof, n, n+1), n, n-1)
		case adventure.TowerBuilding, adventure.MonumentBuilding, adventure.WindmillBuilding:
			roof = t.rounded(t.annex(roof, n, n+1))
		default:
		}
		t.keyed[i] = []polygon{roof}
	}
}

// annex adds a neighbour in the same row to a house, if no third roof comes between.
func (t *town) annex(roof polygon, n, other int) polygon {
	if other < 0 || other >= len(t.houses) || t.houses[n].row == 0 || t.houses[other].row != t.houses[n].row || t.houses[other].roof == nil {
		return roof
	}
	both := plane.Hull(slices.Concat(roof, t.houses[other].roof))
	if both.Area()*10 > (roof.Area()+t.houses[other].roof.Area())*13 || !t.paving.Fits(both) {
		return roof
	}
	for i, h := range t.houses {
		if i != other && h.roof != nil && h.roof[0].Within(200*ft, both[0]) && h.roof.Overlaps(both) {
			return roof
		}
	}
	t.houses[other].roof = nil
	return both
}

// rounded returns the largest round tower that stands in the middle of a lot.
func (t *town) rounded(lot polygon) polygon {
	for radius := 18 * ft; radius > 5*ft; radius -= ft / 2 {
		if tower := plane.Disc(lot.Middle(), radius, 12); lot.Holds(tower) {
			return tower
		}
	}
	return lot
}

// unsuitability scores a house for a keyed building.
func (t *town) unsuitability(wanted adventure.KeyedBuilding) func(house) int {
	heart := t.square.Middle()
	goal := heart.Plus(plane.Polar(t.roll.Below(360), t.radius*t.roll.Between(30, 95)/100))
	switch {
	case wanted.Near == adventure.ByMarket:
		goal = heart
	case wanted.Kind == adventure.MillBuilding && t.linesOf(adventure.BridgeWay, adventure.FordWay) != nil:
		goal = t.linesOf(adventure.BridgeWay, adventure.FordWay)[0][0]
	case wanted.Near == adventure.ByWater && len(t.landings) > 0:
		goal = t.landings[0]
	case wanted.Near != "" && len(t.gates) > 0:
		goal = t.corners[dice.Pick(t.roll, t.gates)]
	}
	var others []point
	for _, roofs := range t.keyed {
		if roofs != nil {
			others = append(others, roofs[0].Middle())
		}
	}
	apart := (t.frame.Max.X - t.frame.Min.X) / 18
	return func(h house) int {
		if h.roof == nil {
			return 4 * never
		}
		at := h.roof.Middle()
		score := unless(!h.shut, never) + at.To(goal) + unless(h.outside == (wanted.Near == adventure.Outskirts), 3*t.radius) + unless(len(h.roof) == 4, 40*ft)
		if wanted.Kind == adventure.InnBuilding || wanted.Kind == adventure.HallBuilding {
			score += unless(h.midRow, 70*ft)
		}
		score -= 4 * min(plane.Root(h.roof.Area()), 28*ft)
		for _, other := range others {
			if at.Within(apart, other) {
				score += 4 * (apart - at.To(other))
			}
		}
		if wanted.Near == adventure.ByWall && t.wall != nil {
			return score + 4*t.fromWall(at)
		}
		return score + unless(wanted.Kind == adventure.HomeBuilding || wanted.Near == adventure.ByWater || t.paving.Near(at, 22*ft), t.radius/2)
	}
}

func (t *town) fromWall(p point) int {
	nearest, wall := never, polygon(t.at(t.wall))
	for i := range wall {
		nearest = min(nearest, p.To(p.Onto(wall.Side(i))))
	}
	return nearest
}
