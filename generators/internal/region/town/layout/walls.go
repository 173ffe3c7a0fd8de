package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
)

const (
	wallWidth  = 8 * ft
	towerWidth = 22 * ft
	// wallWalk is the lane that is left inside a wall.
	wallWalk = 10 * ft
	// gateReach is from the middle of a gate to that of each of its towers.
	gateReach = 19 * ft
)

// raiseWalls builds all the defences.
func (t *town) raiseWalls() {
	isExposed := func(e edge) bool { return t.owner[e.back()].isDry() }
	switch {
	case t.has(Walled):
		t.fortify(adventure.WallWay, t.stretches(t.wall, isExposed), t.at(t.gates))
	case t.has(Palisade):
		t.fortify(adventure.PalisadeWay, t.stretches(t.wall, isExposed), t.at(t.gates))
	}
	if t.has(Ditch) {
		t.encircle(adventure.DitchWay, 12*ft, unless(!t.has(Walled) && !t.has(Palisade), 26*ft))
	}
	if t.has(OldWalls) {
		t.encircle(adventure.OldWallWay, 5*ft, 80*ft)
		t.encircle(adventure.OldWallWay, 5*ft, 160*ft)
	}
	if t.has(Aqueduct) {
		t.buildAqueduct()
	}
	t.wallCastle()
}

// stretches returns the parts of a ring whose edges pass a test.
func (t *town) stretches(ring []int, passes func(edge) bool) (lines []line) {
	n := len(ring)
	side := func(i int) edge { return edge{ring[i%n], ring[(i+1)%n]} }
	first := 0
	for first < n && passes(side(first)) {
		first++
	}
	for i, open := first, false; i < first+n; i++ {
		e := side(i)
		switch {
		case !passes(e):
			open = false
		case open:
			lines[len(lines)-1] = append(lines[len(lines)-1], t.corners[e.to])
		default:
			lines, open = append(lines, t.at([]int{e.from, e.to})), true
		}
	}
	return lines
}

// fortify builds along some lines, but for the gates, the streets and the river.
func (t *town) fortify(kind adventure.WayKind, lines []line, gates []point) {
	width, opening, bankGap := wallWidth, gateReach, 6*ft // which a tower fills
	if kind == adventure.PalisadeWay {
		width, opening, bankGap = 3*ft, 12*ft, 0
	}
	var ends, corners []point
	isBreached := false // by a street, away from any gate
	for _, whole := range lines {
		t.ground.Band(width/2+wallWalk, whole...)
		for _, built := range whole.Where(ft, func(p point) bool {
			nearsGate := func(within int) bool {
				return slices.ContainsFunc(gates, func(g point) bool { return p.Within(within, g) })
			}
			isPaved := t.paving.Near(p, width/2)
			isBreached = isBreached || isPaved && !nearsGate(opening*3/2)
			return !t.rivers.Near(p, bankGap) && !isPaved && !nearsGate(opening)
		}) {
			t.add(kind, width, built)
			ends, corners = append(ends, built[0], built[len(built)-1]), append(corners, built[1:len(built)-1]...)
		}
	}
	for _, gate := range gates {
		posts := slices.SortedStableFunc(slices.Values(ends), func(a, b point) int { return a.To(gate) - b.To(gate) })
		isWhole := len(posts) > 1 && posts[1].Within(2*opening, gate) && posts[0].Minus(gate).Dot(posts[1].Minus(gate)) < 0
		if t.expect(isWhole && !t.rivers.Near(gate, 30*ft)); isWhole {
			t.add(adventure.GateWay, width, line{posts[0], posts[1]})
		}
	}
	t.expect(!isBreached)
	if kind == adventure.WallWay {
		t.buildTowers(ends, 17*ft)
		t.buildTowers(corners, 40*ft)
	}
}

// buildTowers leaves out any that would be within some distance of another.
func (t *town) buildTowers(places []point, apart int) {
	built := slices.Concat(t.linesOf(adventure.TowerWay)...)
	for _, at := range places {
		if !slices.ContainsFunc(built, func(other point) bool { return at.Within(apart, other) }) {
			built = append(built, at)
			t.add(adventure.TowerWay, towerWidth, line{at})
			t.ground.Band(towerWidth/2+5*ft, at)
		}
	}
}

// encircle rings the wards at some distance, on dry land, with a gap for each road.
func (t *town) encircle(kind adventure.WayKind, width, distance int) {
	ring := polygon(t.at(t.wall))
	if distance > 40*ft {
		ring = plane.Hull(ring)
	}
	if ring = ring.Swollen(distance); kind == adventure.DitchWay {
		ring = ring.Rounded(nil).Rounded(nil)
	}
	for _, built := range ring.Closed().Where(2*ft, func(p point) bool { return t.isLand(p) && !t.rivers.Near(p, width) && !t.paving.Near(p, width/2+2*ft) }) {
		t.add(kind, width, built)
		t.ground.Band(width/2+4*ft, built...)
	}
}

// buildAqueduct comes in on the driest and emptiest side.
func (t *town) buildAqueduct() {
	sides := []int{0, 1, 2, 3, 4, 5}
	side := least(sides, func(side int) int {
		s := t.plan.Sides[side]
		return unless(!t.around[side].Water, 8) + unless(s.River == "", 4) + unless(!s.Road || s.Late, 2) + t.roll.Below(2)
	})
	from, end := t.exit(60*side+20), t.square[least(t.square, t.exit(60*side+20).To)]
	course := line{from.Plus(from.Minus(end).Sized(20 * ft)), end.Plus(from.Minus(end).Sized(30 * ft))}
	t.add(adventure.AqueductWay, 8*ft, course)
	t.ground.Band(6*ft, course...)
}

// wallCastle walls the castle off from the town, with a gate towards the market, and builds its keep.
func (t *town) wallCastle() {
	rings := t.outlines(func(p *patch) bool { return p.is(castle) })
	if t.expect((len(rings) == 1) == (t.wanted(adventure.KeepBuilding) >= 0)); len(rings) == 0 {
		return
	}
	ring := rings[0]
	fronts := make([]edge, len(ring))
	for i := range ring {
		fronts[i] = edge{ring[i], ring[(i+1)%len(ring)]}
	}
	middle := func(e edge) point { return t.corners[e.from].Towards(t.corners[e.to], 1, 2) }
	isApproached := func(e edge) bool {
		return t.owner[e.back()].isTown() && t.reached[e.from] && t.reached[e.to] && !t.isWet(e)
	}
	front := fronts[least(fronts, func(e edge) int {
		beyond := t.owner[e.back()]
		return unless(isApproached(e), never) + unless(!t.corners[e.from].Within(64*ft, t.corners[e.to]), never/2) + middle(e).To(t.market.site) +
			unless(beyond == nil || !beyond.hasRiver(), t.spacing)
	})]
	t.expect(isApproached(front))
	gate := middle(front)
	isBare := func(e edge) bool { return !t.has(Walled) || !t.owner[e.back()].is(country) }
	t.fortify(adventure.WallWay, t.stretches(ring, isBare), []point{gate})
	t.buildKeep(t.at(ring), gate)
}

// buildKeep raises a square tower with a turret at each corner, and lines the bailey with stables and stores.
func (t *town) buildKeep(bailey polygon, gate point) {
	middle := bailey.Middle()
	if t.has(Citadel) { // which may be bent round the town
		middle = t.shape(t.patches[least(t.patches, func(p *patch) int {
			return unless(p.is(castle), never) + p.site.To(middle) - t.spacing*count(t.neighbours(p), func(q *patch) bool { return q.is(castle) })
		})]).Middle()
	}
	facing := gate.Minus(middle)
	t.cover(adventure.SquareArea, bailey)
	for side := 58*ft + unless(!t.has(Citadel), 44*ft); side >= 22*ft; side -= 4 * ft {
		body := plane.Oblong(middle.Minus(facing.Sized(side/6)), facing, side, side)
		if plot := body.Swollen(side / 5); t.ground.Fits(plot) && bailey.Holds(plot) {
			roofs := []polygon{body}
			for _, corner := range body {
				roofs = append(roofs, plane.Disc(corner, side/6, 8))
			}
			t.keyed[t.wanted(adventure.KeepBuilding)] = roofs
			t.ground.Plot(plot)
			break
		}
	}
	roofs := t.keyed[t.wanted(adventure.KeepBuilding)]
	t.prefer(roofs != nil && roofs[0].Breadth() >= 34*ft)
	t.ground.Band(12*ft, gate, middle)
	if t.has(Citadel) {
		t.ground.Band(100*ft, middle)
		return
	}
	bailey.Closed().Pace(14*ft, func(at, heading point) {
		shed := plane.Oblong(at.Plus(heading.Right().Sized(24*ft)), heading, t.feet(30, 54), 18*ft)
		if bailey.Holds(shed) && t.ground.Fits(shed) {
			t.build(house{roof: shed, kind: adventure.HouseArea, shut: true})
			t.ground.Band(9*ft+1, shed.Middle().Plus(heading.Sized(20*ft)))
		}
	})
}
