package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// pave claims the ground of every street and road, now that no corner will move.
func (t *town) pave() {
	t.square = t.shape(t.market)
	for _, r := range t.roads {
		t.paveRoad(r)
	}
	if t.has(Village) {
		t.paveVillage()
		return
	}
	for _, street := range t.streets {
		t.lay(adventure.StreetWay, streetWidth, t.at(street))
	}
	t.paving.Band(streetWidth/2, t.square.Closed()...)
	t.paveLanes()
}

// curve rounds a way between its junctions, which stay where they are so that ways still meet.
func (t *town) curve(corners []int) (curve line) {
	from := 0
	for i, corner := range corners {
		meeting := count(t.links[corner], func(to int) bool { return t.paved[edge{corner, to}] })
		if i > 0 && (meeting > 2 || i == len(corners)-1 || t.isFenced() && slices.Contains(t.gates, corner)) {
			curve = append(curve[:max(len(curve)-1, 0)], line(t.at(corners[from:i+1])).Rounded(2)...)
			from = i
		}
	}
	return curve
}

func (t *town) paveRoad(r road) {
	if len(r.corners) < 2 {
		return
	}
	corners := slices.Clone(r.corners)
	i := slices.IndexFunc(t.streets, func(street []int) bool { return street[0] == r.gate })
	if i >= 0 && t.has(Village) { // whose street is the road itself
		slices.Reverse(corners)
		corners = append(corners, t.streets[i][1:]...)
		t.streets = slices.Delete(t.streets, i, i+1)
		slices.Reverse(corners)
	}
	course := t.curve(corners)
	if r.side < 0 {
		if within := course.Where(10*ft, t.frame.Grown(-30*ft).Has); len(within) > 0 { // only a road leaves the plan
			t.lay(adventure.TrackWay, trackWidth, within[0])
		}
		return
	}
	t.lay(adventure.RoadWay, roadWidth, course)
	t.markExit(r.side, course)
}

func (t *town) markExit(side int, course line) {
	t.exits[side] = course[len(course)-1:]
	if within := course.Where(4*ft, t.frame.Has); len(within) > 0 {
		last := within[len(within)-1]
		t.exits[side] = last[len(last)-1:]
	}
}

func (t *town) paveVillage() {
	for _, street := range t.streets {
		t.lay(adventure.TrackWay, trackWidth, t.curve(street))
	}
	isJunction := func(p point) bool {
		i := slices.Index(t.at(t.market.ring), p)
		return i >= 0 && slices.ContainsFunc(t.links[t.market.ring[i]], func(to int) bool { return t.paved[edge{t.market.ring[i], to}] })
	}
	t.square = t.square.Rounded(isJunction).Rounded(isJunction)
	t.lay(adventure.TrackWay, trackWidth, t.square.Closed())
}

// lay makes a way, with a bridge wherever it is over water.
func (t *town) lay(kind adventure.WayKind, width int, course line) {
	t.add(kind, width, course)
	t.ground.Band(width/2+1, course...)
	if width != laneWidth {
		t.paving.Band(width/2, course...)
	}
	if kind != adventure.StreetWay {
		t.noteFrontage(course, width)
	}
	crossing := adventure.BridgeWay
	if t.has(Ford) && (t.has(Village) || t.linesOf(adventure.FordWay) == nil) {
		crossing = adventure.FordWay
	}
	for _, span := range course.Where(3*ft, func(p point) bool { return t.rivers.Near(p, 5*ft) }) {
		t.add(crossing, width, span)
		t.landings = append(t.landings, span[0])
	}
	if kind == adventure.RoadWay && t.land != nil {
		causeways := course.Where(8*ft, func(p point) bool { return t.frame.Has(p) && !t.isLand(p) })
		t.add(adventure.BridgeWay, width, causeways...)
		t.expect(causeways == nil)
	}
}

// paveLanes walks out from the market along every edge of the wards. It bridges the river only to reach what it
// otherwise could not, or where there is no bridge near.
func (t *town) paveLanes() {
	t.reached = map[int]bool{}
	done := map[edge]bool{}
	var crossings []edge
	var walk func(from int)
	walk = func(from int) {
		t.reached[from] = true
		for _, to := range t.links[from] {
			e := edge{from, to}
			if done[e] || t.flanks(e, func(p *patch) bool { return p.is(ward) || p.is(market) }) == 0 {
				continue
			}
			done[e], done[e.back()] = true, true
			isLane := t.flanks(e, func(p *patch) bool { return p.is(ward) }) == 2 && !t.paved[e]
			if !t.paved[e] && t.isWet(e) {
				if isLane {
					crossings = append(crossings, e)
				}
				continue
			}
			if isLane {
				t.lay(adventure.StreetWay, laneWidth, t.at([]int{from, to}))
			}
			if !t.reached[to] {
				walk(to)
			}
		}
	}
	walk(t.market.ring[0])
	for n := 0; n < len(crossings); n++ {
		e := crossings[n]
		a, b := t.corners[e.from], t.corners[e.to]
		bridged := slices.ContainsFunc(t.landings, func(p point) bool { return p.Within(t.spacing*14/10, p.Onto(a, b)) })
		if t.rivers.Near(b, 8*ft) || t.reached[e.to] && (bridged || t.rivers.Crossings(a, b) != 1) {
			continue
		}
		t.lay(adventure.StreetWay, laneWidth, line{a, b})
		if !t.reached[e.to] {
			walk(e.to)
		}
	}
}

func (t *town) isWet(e edge) bool {
	a, b := t.corners[e.from], t.corners[e.to]
	return t.rivers.Crossings(a, b) > 0 || t.rivers.Near(a, 4*ft) || t.rivers.Near(b, 4*ft)
}
