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

func bearingOf(p point) int {
	bearings := make([]int, 72)
	for i := range bearings {
		bearings[i] = 5 * i
	}
	return bearings[least(bearings, func(b int) int { return -plane.Polar(b, 1000).Dot(p) })]
}

// exit returns where a bearing from the middle of the frame meets its edge.
func (t *town) exit(bearing int) point {
	half, way := t.frame.Max.Minus(t.frame.Min).Scaled(1, 2), plane.Polar(bearing, 4096)
	far := min(half.X*4096/max(grid.Abs(way.X), 1), half.Y*4096/max(grid.Abs(way.Y), 1))
	return t.frame.Min.Plus(half).Plus(way.Scaled(far, 4096))
}

func (t *town) markSeaway(side int) { t.exits[side] = line{t.exit(60 * side)} }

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
