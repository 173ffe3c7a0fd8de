package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
)

// addLateRoads brings each road that came after the town to the nearest that it had, round whatever is keyed.
func (t *town) addLateRoads() {
	for side, s := range t.plan.Sides {
		if !s.Road || !s.Late {
			continue
		}
		t.markSeaway(side)
		if t.has(Afloat) || t.around[side].Water {
			continue
		}
		if course := t.lateCourse(side); course != nil {
			t.clear(course)
			t.lay(adventure.RoadWay, roadWidth, course)
			t.markExit(side, course)
		}
	}
}

// lateCourse tries several points of a side, and takes the way that does least harm.
func (t *town) lateCourse(side int) line {
	var courses []line
	fence := polygon(t.at(t.wall)).Swollen(10 * ft)
	for _, swing := range []int{0, 10, -10, 20, -20} {
		exit := t.exit(60*side + swing)
		if t.isFenced() {
			courses = append(courses, t.skirt(exit, 1), t.skirt(exit, -1))
		}
		start := least(t.corners, func(p point) int {
			return p.To(exit) + unless(t.frame.Grown(-15*ft).Has(p), never) + unless(!t.isFenced() || !p.Within(2*t.spacing, exit) || !fence.Has(p), never)
		})
		corners := t.route(start, t.lateCost, func(corner int) bool { return t.isPaved(corner) && t.paving.Near(t.corners[corner], 30*ft) })
		if corners == nil {
			continue
		}
		slices.Reverse(corners)
		course := append(line(t.at(corners)), exit, exit.Plus(plane.Polar(60*side+swing, 40*ft)))
		course[0] = t.nearestPaving(course[0])
		courses = append(courses, course.Rounded(2), course.Rounded(1))
	}
	if courses = slices.DeleteFunc(courses, func(course line) bool { return course == nil }); len(courses) == 0 {
		return nil
	}
	return courses[least(courses, t.harm)]
}

// skirt comes in from the edge, and goes round the walls on one hand until it meets a road.
func (t *town) skirt(exit point, hand int) line {
	var ring []point
	plane.Hull(t.at(t.wall)).Swollen(62*ft).Rounded(nil).Closed().Pace(14*ft, func(at, _ point) { ring = append(ring, at) })
	start := least(ring, exit.To)
	course := line{exit.Plus(exit.Minus(ring[start]).Sized(40 * ft)), exit}
	for n := range len(ring) / 2 {
		at := ring[(start+hand*n+len(ring))%len(ring)]
		if t.paving.Near(at, 6*ft) {
			course = append(course, t.nearestPaving(at))
			slices.Reverse(course)
			return course.Rounded(2)
		}
		if n%4 == 3 {
			course = append(course, at)
		}
	}
	return nil
}

// harm scores a late road: for its length, for being wet, and above all for what it runs into.
func (t *town) harm(course line) (score int) {
	walls := t.linesOf(adventure.WallWay, adventure.PalisadeWay)
	for i := 1; i < len(course); i++ {
		a, b := course[i-1], course[i]
		breaches := func(wall line) bool {
			return len(wall.Where(6*ft, func(p point) bool { return p.Within(roadWidth/2+14*ft, p.Onto(a, b)) })) > 0
		}
		score += unless(!t.hitsKeyed(a, b, roadWidth/2+ft) && !slices.ContainsFunc(walls, breaches), never)
		score += unless(t.frame.Has(b) || b.Within(60*ft, course[len(course)-1]), never/4)
	}
	course.Pace(10*ft, func(at, _ point) { score += 10*ft + unless(t.isLand(at) && !t.rivers.Near(at, 8*ft), 60*ft) })
	return score
}

func (t *town) hitsKeyed(a, b point, reach int) bool {
	return slices.ContainsFunc(slices.Concat(t.keyed...), func(roof polygon) bool { return roof.Nears(a, b, reach) })
}

// nearestPaving finds the road that a corner was on, before its curves were rounded.
func (t *town) nearestPaving(to point) point {
	var points []point
	for _, course := range t.linesOf(adventure.RoadWay, adventure.TrackWay, adventure.StreetWay) {
		course.Pace(5*ft, func(at, _ point) { points = append(points, at) })
	}
	return points[least(points, to.To)]
}

func (t *town) lateCost(e edge) int {
	a, b := t.corners[e.from], t.corners[e.to]
	isInside := t.flanks(e, (*patch).isTown) > 0 || slices.Contains(t.wall, e.to)
	return t.wayCost(e) + unless(!t.hitsKeyed(a, b, 14*ft), 60*t.spacing) + unless(!isInside || t.has(Village) && !t.isFenced(), 20*t.spacing) +
		unless(!t.touches(e.to, water), 10*t.spacing) + unless(t.frame.Grown(-15*ft).Has(b), 15*t.spacing)
}

// clear pulls down what stands in the way of a new road.
func (t *town) clear(course line) {
	isHit := func(plot polygon) bool {
		for i := 1; plot != nil && i < len(course); i++ {
			if plot.Nears(course[i-1], course[i], roadWidth/2+ft) {
				return true
			}
		}
		return false
	}
	cut := plane.NewGround()
	cut.Band(roadWidth/2, course...)
	for i, w := range t.ways {
		if w.kind != adventure.DitchWay && w.kind != adventure.OldWallWay {
			continue
		}
		t.ways[i].lines = nil
		for _, whole := range w.lines {
			t.ways[i].lines = append(t.ways[i].lines, whole.Where(2*ft, func(p point) bool { return !cut.Near(p, w.width/2+2*ft) })...)
		}
	}
	t.houses = slices.DeleteFunc(t.houses, func(h house) bool { return isHit(h.roof) })
	for _, kind := range []adventure.AreaKind{adventure.GardenArea, adventure.OrchardArea} {
		if t.areas[kind] = slices.DeleteFunc(t.areas[kind], isHit); len(t.areas[kind]) == 0 {
			delete(t.areas, kind)
		}
	}
}
