package layout

import (
	"slices"

	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
)

// Widths.
const (
	streetWidth = 20 * ft
	laneWidth   = 11 * ft
	alleyWidth  = 7 * ft
	roadWidth   = 16 * ft
	trackWidth  = 10 * ft
)

// road leads out from a gate: to a side of the hex, or else only into the fields.
type road struct {
	gate, bearing int
	side          int // or -1
	corners       []int
}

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

func bearingOf(p point) int {
	bearings := make([]int, 72)
	for i := range bearings {
		bearings[i] = 5 * i
	}
	return bearings[least(bearings, func(b int) int { return -plane.Polar(b, 1000).Dot(p) })]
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

// exit returns where a bearing from the middle of the frame meets its edge.
func (t *town) exit(bearing int) point {
	half, way := t.frame.Max.Minus(t.frame.Min).Scaled(1, 2), plane.Polar(bearing, 4096)
	far := min(half.X*4096/max(grid.Abs(way.X), 1), half.Y*4096/max(grid.Abs(way.Y), 1))
	return t.frame.Min.Plus(half).Plus(way.Scaled(far, 4096))
}

func (t *town) markSeaway(side int) { t.exits[side] = line{t.exit(60 * side)} }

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

// routeStreets joins each gate to the market and to its side of the hex, and straightens what it has joined.
func (t *town) routeStreets() {
	for _, gate := range t.gates {
		t.addStreet(gate)
	}
	if quays := slices.DeleteFunc(slices.Clone(t.wall), func(c int) bool { return !t.touches(c, water) }); len(quays) > 0 {
		t.addStreet(quays[least(quays, func(c int) int { return t.corners[c].To(t.market.site) })])
	}
	for i := range t.roads {
		if r := &t.roads[i]; !t.has(Afloat) {
			r.corners = t.routeRoad(*r)
			t.note(r.corners)
		} else if r.side >= 0 {
			t.markSeaway(r.side)
		}
	}
	if t.has(Village) && !t.has(OneStreet) {
		t.addLanes(t.roofs/14 + max(2-len(t.gates), 0)*2 - unless(!t.has(Rings), 3))
	}
	if t.has(Avenues) {
		return
	}
	for _, street := range slices.Backward(t.streets) {
		t.relax(street, 1+unless(t.has(Village), 1))
	}
	for _, r := range t.roads {
		t.relax(r.corners, 1+unless(t.has(Village), 1))
	}
	if t.isFenced() {
		t.squareGates()
	}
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

func (t *town) note(way []int) {
	for i := 1; i < len(way); i++ {
		t.paved[edge{way[i-1], way[i]}], t.paved[edge{way[i], way[i-1]}] = true, true
	}
}

func (t *town) isPaved(corner int) bool {
	return slices.Contains(t.market.ring, corner) || slices.ContainsFunc(t.links[corner], func(to int) bool { return t.paved[edge{corner, to}] })
}

// addStreet ends at the market, or at a street that leads there.
func (t *town) addStreet(from int) {
	street := t.route(from, t.streetCost, func(corner int) bool {
		joins := func(other []int) bool { return slices.Contains(other[1:], corner) }
		return slices.Contains(t.market.ring, corner) || slices.ContainsFunc(t.streets, joins)
	})
	t.expect(street != nil)
	if len(street) > 1 {
		t.streets = append(t.streets, street)
		t.note(street)
	}
}

func (t *town) streetCost(e edge) int {
	inside := t.flanks(e, (*patch).isTown)
	if inside == 0 || t.isFenced() && inside == 1 && !t.touches(e.from, water) {
		return barred
	}
	onWall := inside == 1 || slices.Contains(t.wall, e.to) || t.touches(e.to, castle)
	return t.wayCost(e) + unless(!onWall, 20*t.spacing) + t.slant(e)
}

// slant is a cost for leaving a gate nearly along the wall.
func (t *town) slant(e edge) int {
	if !slices.Contains(t.gates, e.from) {
		return 0
	}
	return unless(grid.Abs(t.corners[e.to].Minus(t.corners[e.from]).Sized(1000).Dot(t.outwards(e.from))) > 650_000, 4*t.spacing)
}

// wayCost is an edge's length, and more if it needs a bridge or would wet its feet.
func (t *town) wayCost(e edge) int {
	a, b := t.corners[e.from], t.corners[e.to]
	return a.To(b) + t.rivers.Crossings(a, b)*t.spacing + unless(!t.rivers.Near(b, 14*ft), 8*t.spacing)
}

func (t *town) routeRoad(r road) []int {
	exit, start := t.exit(r.bearing), t.corners[r.gate]
	beyond := exit.Plus(plane.Polar(r.bearing, 2*t.spacing))
	isGoal := func(corner int) bool {
		at := t.corners[corner]
		return !t.frame.Grown(10*ft).Has(at) && at.Within(t.spacing*8/10, at.Onto(exit, beyond))
	}
	if r.side < 0 {
		isGoal = func(corner int) bool { return !t.corners[corner].Within(t.spacing*9/10, start) }
	}
	return t.route(r.gate, func(e edge) int {
		at := t.corners[e.to]
		if t.flanks(e, (*patch).isTown) == 2 || r.side < 0 && (t.touches(e.to, water) || slices.Contains(t.wall, e.to) || t.isWet(e)) {
			return barred
		}
		astray := at.To(at.Onto(start, beyond))
		return t.wayCost(e) + t.slant(e) + astray + unless(!t.touches(e.to, water), 10*t.spacing) + unless(!slices.Contains(t.wall, e.to), 40*t.spacing)
	}, isGoal)
}

// addLanes leads some from a village's streets to the corners that are farthest from any.
func (t *town) addLanes(lanes int) {
	var inner []int
	for corner := range t.corners {
		if t.touches(corner, ward) && !t.rivers.Near(t.corners[corner], 24*ft) && !t.touches(corner, water) && (!t.isFenced() || !slices.Contains(t.wall, corner)) {
			inner = append(inner, corner)
		}
	}
	for ; lanes > 0 && len(inner) > 0; lanes-- {
		paved := t.at(slices.Concat(append(slices.Clone(t.streets), t.market.ring)...))
		end := inner[least(inner, func(corner int) int {
			at := t.corners[corner]
			return t.rivers.Crossings(at, t.market.site)*t.spacing + at.To(t.market.site)/3 - at.To(paved[least(paved, at.To)])
		})]
		if lane := t.route(end, t.streetCost, t.isPaved); len(lane) > 1 {
			t.streets = append(t.streets, lane)
			t.note(lane)
		}
	}
}

func (t *town) isFenced() bool { return t.has(Walled) || t.has(Palisade) || t.has(Ditch) }
