package layout

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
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

// buildVillage sets the chief buildings round the green, and then cottages along the lanes, from the middle outwards.
func (t *town) buildVillage() {
	heart, fence := t.square.Middle(), polygon(t.at(t.wall))
	remoteness := func(p point) int { return p.To(heart) + unless(!t.isFenced() || fence.Has(p), 4*t.radius) }
	central := t.ranked(remoteness)
	t.buildMill()
	for i, b := range t.plan.Keyed {
		switch {
		case b.Kind == adventure.TempleBuilding:
			t.buildShrine(i, central)
		case b.Kind == adventure.InnBuilding && b.Near != adventure.Outskirts:
			t.buildWinged(i, central)
		case b.Kind == adventure.HallBuilding:
			t.buildWinged(i, central[len(central)/4:])
		}
	}
	gap := 5 * ft
	if t.has(Terraced) {
		gap = 1
	} else if t.has(Scattered) {
		gap = 12 * ft
	}
	for _, gap := range []int{gap, 2 * ft, ft} { // closer, if the lanes are too short
		for _, f := range central {
			if len(t.houses) < t.roofs {
				t.cottage(f, gap+t.roll.Below(gap)+unless(t.has(Terraced) || t.isFenced(), f.at.To(heart)/50), t.isFenced() && !fence.Has(f.at))
			}
		}
	}
	t.fenceCrofts()
}

// buildWinged builds a long house with a wing behind it, on the first frontage that has room.
func (t *town) buildWinged(key int, places []frontage) {
	width, hand := t.feet(46, 56), 2*t.roll.Below(2)-1
	for _, f := range places {
		if plot := f.plot(0, width+8*ft, 52*ft); t.isFree(plot) {
			corner := frontage{at: f.at.Plus(f.along.Sized(hand * (width/2 - 9*ft))), along: f.along}
			t.keyed[key] = []polygon{corner.plot(12*ft, 18*ft, 36*ft), f.plot(2*ft, width, 22*ft)}
			if t.plan.Keyed[key].Kind == adventure.HallBuilding { // which has a porch instead
				t.keyed[key] = []polygon{f.plot(2*ft, 14*ft, 20*ft), f.plot(10*ft, width, 26*ft)}
			}
			t.ground.Plot(plot)
			return
		}
	}
}

func (t *town) buildShrine(key int, places []frontage) {
	for _, f := range places {
		if yard := f.plot(2*ft, 86*ft, 62*ft); t.isFree(yard.Swollen(ft)) {
			t.keyed[key] = cross(yard.Middle(), f.along, 54*ft)
			t.cover(adventure.GraveyardArea, yard)
			t.ground.Plot(yard)
			return
		}
	}
}

// buildMill puts a water mill where a road is nearest to the river, and a windmill well out along one.
func (t *town) buildMill() {
	if key := t.wanted(adventure.WindmillBuilding); key >= 0 {
		for _, f := range t.ranked(func(p point) int { return grid.Abs(p.Length() - t.radius - 60*ft) }) {
			if plot := f.plot(0, 60*ft, 60*ft); t.isFree(plot) {
				t.keyed[key] = []polygon{plane.Disc(plot.Middle(), 11*ft, 10)}
				t.ground.Plot(plot)
				break
			}
		}
	}
	key := t.wanted(adventure.MillBuilding)
	if key < 0 {
		return
	}
	var banks []frontage
	for _, w := range t.ways {
		for i := 0; w.kind == adventure.RiverWay && i < len(w.lines); i++ {
			w.lines[i].Pace(10*ft, func(at, heading point) {
				for _, along := range []point{heading, heading.Scaled(-1, 1)} {
					banks = append(banks, frontage{at: at.Plus(along.Right().Sized(w.width / 2)), along: along})
				}
			})
		}
	}
	slices.SortStableFunc(banks, func(a, b frontage) int { return a.at.Length() - b.at.Length() })
	for _, reach := range []int{40 * ft, 80 * ft, 200 * ft} {
		for _, f := range banks {
			roof, plot := f.plot(3*ft, 34*ft, 26*ft), f.plot(bank+3*ft, 46*ft, 24*ft)
			if t.paving.Near(plot.Middle(), reach) && t.isFree(plot) && t.rivers.Fits(roof) && t.paving.Fits(roof) && t.isLand(f.at) && !t.nearsWall(roof) {
				t.keyed[key] = []polygon{roof}
				t.ground.Plot(f.plot(0, 46*ft, 36*ft))
				return
			}
		}
	}
}

func (t *town) nearsWall(roof polygon) bool {
	wall := polygon(t.at(t.wall))
	for i := range wall {
		if a, b := wall.Side(i); t.isFenced() && roof.Nears(a, b, 40*ft) {
			return true
		}
	}
	return false
}

// till makes fields of the country near the town, in strips.
func (t *town) till() {
	if t.has(Afloat) {
		return
	}
	size := t.frame.Max.X - t.frame.Min.X
	for n, p := range t.patches {
		if !p.is(country) && (!p.is(ward) || !t.has(Village)) || !t.frame.Grown(t.spacing/2).Has(p.site) {
			continue
		}
		t.roll = t.root.At("field/" + strconv.Itoa(n))
		share := t.around[(bearingOf(p.site)+30)/60%6].Tilled * (13*size/10 - 3*p.site.Length()/2) / size
		if !t.roll.Chance(share+unless(!slices.ContainsFunc(p.ring, t.isPaved), share/2), 100) {
			continue
		}
		for _, piece := range t.pieces(p, ft) {
			t.plough(piece)
		}
	}
}

func (t *town) plough(field polygon) {
	if field.Area() > t.roll.Between(7_000, 16_000)*squareFoot {
		half := t.across(field)
		t.plough(field.Clip(half))
		t.plough(field.Clip(half.Other()))
		return
	}
	if field = t.ground.Trim(field).Inset(2 * ft); field.Breadth() > 26*ft && field.Area() > 1800*squareFoot && t.isLand(field.Middle()) {
		t.cover([]adventure.AreaKind{adventure.FieldArea, adventure.OrchardArea}[t.roll.Below(9)/8], field)
	}
}
