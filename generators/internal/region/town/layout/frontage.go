package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
)

// frontage is a point at the edge of a road, which has the road to its left.
type frontage struct {
	at, along point
	onTrack   bool
}

func (t *town) noteFrontage(course line, width int) {
	course.Pace(5*ft, func(at, heading point) {
		for _, along := range []point{heading, heading.Scaled(-1, 1)} {
			t.frontage = append(t.frontage, frontage{at.Plus(along.Right().Sized(width/2 + 2*ft)), along, width < roadWidth})
		}
	})
}

// plot returns a rectangle that stands some way back from the road.
func (f frontage) plot(back, width, depth int) polygon {
	return plane.Oblong(f.at.Plus(f.along.Right().Sized(back+depth/2)), f.along, width, depth)
}

// ranked returns the frontage in the order of a score, in which a track counts as worse than a road.
func (t *town) ranked(score func(point) int) []frontage {
	type scored struct {
		frontage
		score int
	}
	var all []scored
	for _, f := range t.frontage {
		s := score(f.at)
		all = append(all, scored{f, s + unless(!f.onTrack, max(s-t.spacing, 0)/2)})
	}
	slices.SortStableFunc(all, func(a, b scored) int { return a.score - b.score })
	places := make([]frontage, len(all))
	for i, s := range all {
		places[i] = s.frontage
	}
	return places
}

// isFree reports whether a plot may be built on: in view, dry, off the green, and not taken.
func (t *town) isFree(plot polygon) bool {
	view := t.frame.Grown(-14 * ft)
	return !slices.ContainsFunc(plot, func(p point) bool { return !view.Has(p) }) && t.ground.Fits(plot) && t.isLand(plot[0]) && !t.square.Has(plot.Middle())
}

// cottage builds one if it has a gap on each side and a clear way to its door.
func (t *town) cottage(f frontage, gap int, outside bool) (built bool) {
	width, depth, back := t.feet(24, 38), t.feet(16, 20), t.roll.Below(gap+1)
	if t.roll.Chance(1, 3) || t.has(Terraced) { // its gable is to the road
		width, depth = depth+ft, width-2*ft
	}
	if !t.isFree(f.plot(0, width+2*gap, back+depth)) {
		return false
	}
	askew := f.along.Sized(1000).Plus(f.along.Right().Sized(t.roll.Between(-gap, gap) * 3))
	roof := plane.Oblong(f.plot(back, width, depth).Middle(), askew, width, depth)
	if t.has(RoundHouses) {
		roof = plane.Disc(roof.Middle(), min(width, depth)*6/10, 10)
	}
	if !t.ground.Fits(roof) {
		return false
	}
	t.build(house{roof: roof, kind: adventure.HouseArea, outside: outside})
	if back > ft {
		t.ground.Plot(f.plot(0, 6*ft, back))
	}
	t.crofts = append(t.crofts, f.plot(back+depth+2*ft, width+2*gap+4*ft, t.feet(34, 75)))
	return true
}

// fenceCrofts gives each cottage what is free of the ground behind it, as a garden or an orchard, and now and then a barn.
func (t *town) fenceCrofts() {
	for _, croft := range t.crofts {
		if a, b := croft.Side(0); t.roll.Chance(1, 4) && !t.has(RoundHouses) {
			barn := frontage{at: a.Towards(b, t.roll.Between(3, 7), 10), along: b.Minus(a)}.plot(4*ft, t.feet(12, 20), t.feet(11, 14))
			if t.isFree(barn.Swollen(2 * ft)) {
				t.build(house{roof: barn, kind: adventure.HouseArea, shut: true})
			}
		}
		if croft = t.ground.Trim(croft); croft.Breadth() > 15*ft && t.isFree(croft) && t.isLand(croft.Middle()) {
			t.cover([]adventure.AreaKind{adventure.GardenArea, adventure.GardenArea, adventure.OrchardArea}[t.roll.Below(3)], croft)
			t.ground.Plot(croft)
		}
	}
}

// buildSuburbs lines the roads outside the gates, more thinly as they go.
func (t *town) buildSuburbs() {
	if len(t.frontage) == 0 {
		return
	}
	gates := t.at(t.gates)
	fromGate := func(p point) int { return p.To(gates[least(gates, p.To)]) }
	left := t.roofs/9 + 6
	for _, f := range t.ranked(fromGate) {
		far := fromGate(f.at)
		if left > 0 && far > 34*ft && t.roll.Chance(90*ft, max(far*far/(110*ft), 1)) && t.cottage(f, ft+far/70, true) {
			left--
		}
	}
	t.fenceCrofts()
}
