package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
)

// bank is the width of the path that is left beside water.
const bank = 9 * ft

// extent is how far from the middle the patches reach.
func (t *town) extent() int { return t.radius*22/10 + 5*t.spacing/2 }

// riverBearing and roadBearing keep a river and a road apart, where they leave by one side.
func (t *town) riverBearing(side int) int { return 60*side - unless(!t.isShared(side), 11) }
func (t *town) roadBearing(side int) int  { return 60*side + unless(!t.isShared(side), 13) }

func (t *town) isShared(side int) bool {
	s := t.plan.Sides[side]
	return s.Road && !s.Late && s.River != ""
}

// runRivers comes before the patches, which are strung along each river so that their edges cross it squarely.
func (t *town) runRivers() {
	var reaches []int
	for side, s := range t.plan.Sides {
		if s.River == adventure.FlowsOut {
			reaches = slices.Insert(reaches, 0, t.riverBearing(side))
		} else if s.River != "" {
			reaches = append(reaches, t.riverBearing(side))
		}
	}
	width := t.feet(26, 36) + unless(!t.has(BroadRiver), 22*ft) - unless(!t.has(Village), 14*ft)
	width += min(t.radius/30, 30*ft) // a great town does not grow on a brook
	if t.has(Stacks) {
		first := t.roll.Below(360)
		reaches, width = []int{first, first + 125, first + 240}, 45*ft+min(t.radius/12, 60*ft)
	}
	if len(reaches) == 0 {
		return
	}
	course := t.reach(reaches[0], t.radius*8/10)
	slices.Reverse(course)
	if len(reaches) == 1 { // it rises here
		turn := reaches[0] + 180 + (2*t.roll.Below(2)-1)*50
		course = append(course, t.bend(reaches[0], turn), plane.Polar(turn, t.radius*85/100), plane.Polar(turn+8, t.radius*12/10))
		t.addRiver(course.Rounded(3), 16*ft)
		return
	}
	turn := line{t.bend(reaches[0], reaches[1])}
	if gap := course[len(course)-1].Minus(plane.Polar(reaches[1], t.radius*8/10)); gap.Length() < t.radius*11/10 { // a hairpin, which is opened into a loop
		turn = line{turn[0].Plus(gap.Scaled(2, 5)), turn[0].Minus(gap.Scaled(2, 5))}
	}
	course = slices.Concat(course, turn, t.reach(reaches[1], t.radius*8/10)).Rounded(3)
	t.addRiver(course, width)
	for _, bearing := range reaches[2:] {
		feeder := t.reach(bearing, t.radius*8/10)
		mouth := course[least(course, func(p point) int { return p.To(feeder[0]) + p.Length() })]
		t.addRiver(slices.Insert(feeder, 0, mouth).Rounded(3), width*3/4)
	}
}

// reach meanders outwards on a bearing, from some distance to the end of the patches.
func (t *town) reach(bearing, from int) (course line) {
	swing := 2*t.roll.Below(2) - 1
	for far := from; far < t.extent()*3/2; far += t.spacing * t.roll.Between(11, 17) / 10 {
		aside := swing * min(t.spacing*t.roll.Between(10, 36)/100, far/7)
		course, swing = append(course, plane.Polar(bearing, far).Plus(plane.Polar(bearing+90, aside))), -swing
	}
	return course
}

// bend returns the point at which a river passes the middle of the town: inside its turn, or else on the side away from the shore.
func (t *town) bend(from, to int) point {
	inward := plane.Polar(from, 1000).Plus(plane.Polar(to, 1000))
	if inward.Length() < 500 {
		inward = plane.Polar(from+90+180*t.roll.Below(2), 1000)
		if side := t.harbourSide(); side >= 0 && inward.Dot(plane.Polar(60*side, 1000)) > 0 {
			inward = inward.Scaled(-1, 1)
		}
	}
	if t.has(TwoBanks) || t.has(Stacks) {
		return inward.Sized(t.radius / 12)
	}
	return inward.Sized(t.radius * t.roll.Between(35, 55) / 100)
}

func (t *town) addRiver(course line, width int) {
	t.add(adventure.RiverWay, width, course)
	t.rivers.Band(width/2, course...)
	t.ground.Band(width/2+bank, course...)
}

// harbourSide returns the side on which the water comes up to the wards, or -1.
func (t *town) harbourSide() int {
	sides := []int{3, 2, 4, 1, 5, 0}
	best := sides[least(sides, func(side int) int {
		s := t.plan.Sides[side]
		return unless(t.around[side].Water, never) + unless(s.Road && !s.Late || s.River != "", 1)
	})]
	if !t.around[best].Water || t.has(Afloat) {
		return -1
	}
	return best
}

// flood puts a bay on each side that has water, narrowed where a road or a river must pass it.
func (t *town) flood() {
	harbour := t.harbourSide()
	for side := range 6 {
		if harbour < 0 || !t.around[side].Water {
			continue
		}
		near, wobble := max(t.radius*t.roll.Between(35, 50)/100, t.spacing*8/10), t.spacing/4
		if apart := grid.Abs((side-harbour+9)%6 - 3); apart > 0 {
			near = t.radius * max(70+30*apart-10*(t.try%6), 55) / 100
		}
		retreat := t.try / 6 // from roads that have found no dry way
		near += retreat * t.spacing / 4
		out := plane.Beyond(point{}, plane.Polar(60*side, 1000))
		across := plane.Beyond(point{}, plane.Polar(60*side+90, 1000))
		for _, p := range t.patches {
			aside := across.Depth(p.site)
			flank := (side + 1 + unless(aside > 0, 4)) % 6
			slope := 30
			if s := t.plan.Sides[flank]; t.around[flank].Water {
				slope = 10 + unless(side != harbour, 60)
			} else if s.Road && !s.Late || s.River != "" {
				slope = 115 + 70*retreat
			}
			rise := (point{X: aside, Y: t.radius / 2}.Length() - t.radius/2) * slope / 100
			if out.Depth(p.site) > near+rise+t.roll.Between(-wobble, wobble) {
				p.use = water
			}
		}
	}
}

// drawLand traces the shore, which is straight where it is a quay, and ends the rivers at it.
func (t *town) drawLand() {
	switch {
	case t.has(Afloat):
		t.land = []polygon{t.brink()}
	case t.harbourSide() >= 0:
		for _, ring := range t.outlines((*patch).isDry) {
			t.land = append(t.land, t.shore(ring))
		}
		t.land = slices.DeleteFunc(t.land, func(g polygon) bool { return g == nil })
	}
	for _, outline := range t.land {
		t.ground.Band(bank+3*ft, outline.Closed()...)
	}
	view := t.frame.Grown(t.spacing / 2)
	for i, w := range t.ways {
		if w.kind != adventure.RiverWay {
			continue
		}
		t.ways[i].lines = nil
		for _, course := range w.lines {
			t.ways[i].lines = append(t.ways[i].lines, course.Where(12*ft, func(p point) bool { return view.Has(p) && t.nearsLand(p, w.width/2) })...)
		}
	}
	t.ways = slices.DeleteFunc(t.ways, func(w way) bool { return len(w.lines) == 0 })
}

func (t *town) shore(ring []int) polygon {
	quays := map[point]bool{}
	for _, corner := range ring {
		quays[t.corners[corner]] = t.touches(corner, ward) || t.touches(corner, market) || t.touches(corner, castle)
	}
	isQuay := func(p point) bool { return quays[p] }
	outline := polygon(t.at(ring)).Rounded(isQuay)
	for i, p := range outline {
		if !isQuay(p) && !t.rivers.Near(p, 30*ft) {
			outline[i] = p.Plus(plane.Polar(t.roll.Below(360), t.feet(0, 14)))
		}
	}
	outline = outline.Rounded(isQuay).Rounded(isQuay)
	view := t.frame.Grown(t.spacing).Outline()
	for i := range view {
		outline = outline.Clip(plane.RightOf(view.Side(i)))
	}
	return outline
}

// brink is the edge of a town that stands alone in the sea or the sky.
func (t *town) brink() polygon {
	outline := polygon(t.at(t.wall)).Swollen(t.apron())
	if t.plan.Footing == adventure.OnDecks {
		return outline
	}
	var ragged polygon
	outline.Rounded(nil).Closed().Pace(34*ft, func(at, heading point) {
		ragged = append(ragged, at.Minus(heading.Right().Sized(t.feet(4, 20))))
	})
	return ragged
}

// apron is the width of the open ground round such a town.
func (t *town) apron() int { return 16*ft + unless(!t.has(Walled), 10*ft) }

func (t *town) isLand(p point) bool {
	inside := t.land == nil
	for _, outline := range t.land {
		inside = inside != outline.Has(p)
	}
	return inside
}

func (t *town) nearsLand(p point, within int) bool {
	return t.isLand(p) || slices.ContainsFunc(plane.Disc(p, within, 6), t.isLand)
}
