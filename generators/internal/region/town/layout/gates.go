package layout

import (
	"slices"

	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
)

// openGates gives each road a gate, and then opens more in the longest stretches of wall.
func (t *town) openGates() {
	for side, s := range t.plan.Sides {
		switch {
		case !s.Road || s.Late:
		case t.around[side].Water && !t.has(Afloat):
			t.markSeaway(side)
		default:
			t.openGate(t.roadBearing(side), side)
		}
	}
	wanted := 3 + t.wards/30
	switch {
	case t.has(SevenGates):
		wanted = 7
	case t.has(OneStreet) || t.has(Span):
		wanted = 2
	case t.has(Ditch) && t.has(Village):
		wanted = 1
	case t.harbourSide() >= 0 || t.has(Village) && t.roll.Chance(1, 2):
		wanted--
	}
	for tries := 0; len(t.gates) < wanted && tries < 12; tries++ {
		lonely := t.wall[least(t.wall, func(corner int) int {
			nearest := 4 * t.radius
			for _, gate := range t.gates {
				nearest = min(nearest, t.corners[gate].To(t.corners[corner]))
			}
			across := t.rivers.Crossings(t.corners[corner], t.market.site) * t.radius
			return t.unfitness(corner) + across - nearest + t.roll.Below(t.spacing/2)
		})]
		if !slices.Contains(t.gates, lonely) && (t.unfitness(lonely) < never || len(t.gates) == 0) {
			t.addGate(lonely, bearingOf(t.corners[lonely]), -1)
		}
	}
}

// unfitness is a penalty for a corner of the wall that would make a poor gate.
func (t *town) unfitness(corner int) int {
	before, at, after := t.onWall(corner)
	isNook := at.Minus(before).Sized(1000).Cross(after.Minus(at).Sized(1000)) < -450_000
	isCramped := at.Within(42*ft, before) || at.Within(42*ft, after)
	return unless(!isNook, 2*t.spacing) + unless(!isCramped, t.spacing) + unless(t.leads(corner, true), t.spacing/2) +
		unless(!t.touches(corner, water), 2*never) + unless(!t.touches(corner, castle), never) +
		unless(!t.rivers.Near(t.corners[corner], 36*ft), never)
}

func (t *town) openGate(bearing, side int) {
	exit := t.exit(bearing)
	gate := t.wall[least(t.wall, func(corner int) int {
		at := t.corners[corner]
		crowds := func(other int) bool { return other != corner && at.Within(70*ft, t.corners[other]) }
		return t.unfitness(corner) + at.To(exit) + at.To(at.Onto(point{}, exit)) + t.rivers.Crossings(at, exit)%2*2*t.spacing +
			unless(!slices.ContainsFunc(t.gates, crowds), never/2)
	})]
	t.addGate(gate, bearing, side)
}

// addGate straightens the wall if it is hollow there, and sees that there is a way in and a way out.
func (t *town) addGate(gate, bearing, side int) {
	t.roads = append(t.roads, road{gate: gate, bearing: bearing, side: side})
	if slices.Contains(t.gates, gate) {
		return
	}
	t.gates = append(t.gates, gate)
	if before, at, after := t.onWall(gate); at.Minus(before).Cross(after.Minus(at)) < 0 && !t.rivers.Near(at.Onto(before, after), 26*ft) {
		t.corners[gate] = at.Onto(before, after)
	}
	if !t.leads(gate, false) {
		t.cutFrom(gate, country, t.outwards(gate).Plus(plane.Polar(bearing, 500)))
	}
	if !t.leads(gate, true) {
		t.cutFrom(gate, ward, t.outwards(gate).Scaled(-1, 1))
	}
}

// leads reports whether an edge that a street could take goes squarely in, or out, from a corner of the wall.
func (t *town) leads(corner int, inwards bool) bool {
	heading := t.outwards(corner).Scaled(1-unless(!inwards, 2), 1)
	return inwards && slices.Contains(t.market.ring, corner) || slices.ContainsFunc(t.links[corner], func(to int) bool {
		return t.isOpen(to) && t.corners[to].Minus(t.corners[corner]).Sized(1000).Dot(heading) > 650_000
	})
}

// isOpen reports whether a street may pass a corner without meeting a wall or water.
func (t *town) isOpen(corner int) bool {
	return !slices.Contains(t.wall, corner) && !t.touches(corner, water) && !t.touches(corner, castle) && !t.rivers.Near(t.corners[corner], 14*ft)
}

// cutFrom splits a patch of some use at a gate, towards the corner that lies most nearly on a heading.
func (t *town) cutFrom(gate int, u use, heading point) {
	var cut *patch
	at, end, best := t.corners[gate], 0, 0
	for _, to := range t.links[gate] {
		p := t.owner[edge{gate, to}]
		for i := 0; p.is(u) && i < len(p.ring); i++ {
			far := t.corners[p.ring[i]]
			merit := far.Minus(at).Sized(1000).Dot(heading) >> t.rivers.Crossings(at, far)
			if merit > best && t.isOpen(p.ring[i]) && !slices.Contains(t.links[gate], p.ring[i]) {
				cut, end, best = p, p.ring[i], merit
			}
		}
	}
	if cut != nil {
		t.split(cut, gate, end)
	}
}

// onWall returns where a corner of the wall is, between its neighbours.
func (t *town) onWall(corner int) (before, at, after point) {
	i, n := slices.Index(t.wall, corner), len(t.wall)
	return t.corners[t.wall[(i+n-1)%n]], t.corners[corner], t.corners[t.wall[(i+1)%n]]
}

// outwards returns the way out through the wall at one of its corners, 1,000 long.
func (t *town) outwards(corner int) point {
	before, at, after := t.onWall(corner)
	return before.Minus(at).Sized(1000).Plus(at.Minus(after).Sized(1000)).Right().Sized(1000)
}

// squareGates turns each way that meets a gate aslant, so that it does not graze the wall.
func (t *town) squareGates() {
	for _, gate := range t.gates {
		for _, next := range t.links[gate] {
			at, out := t.corners[gate], t.outwards(gate)
			step := t.corners[next].Minus(at)
			if !t.paved[edge{gate, next}] || slices.Contains(t.wall, next) || grid.Abs(step.Sized(1000).Dot(out)) > 880_000 {
				continue
			}
			if step.Dot(out) < 0 {
				out = out.Scaled(-1, 1)
			}
			if moved := t.corners[next].Towards(at.Plus(out.Sized(step.Length())), 1, 2); !t.rivers.Near(moved, 20*ft) {
				t.corners[next] = moved
			}
		}
	}
}
