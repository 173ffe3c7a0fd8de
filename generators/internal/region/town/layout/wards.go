package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/grid"
)

// scatter makes the patches: a string of them along each river, and the rest on a jittered spiral.
func (t *town) scatter() {
	var sites []*patch
	strung := plane.NewGround()
	for _, course := range t.linesOf(adventure.RiverWay) {
		course.Pace(t.spacing*85/100, func(at, heading point) {
			if !strung.Near(at, 0) {
				sites = append(sites, &patch{site: at, flow: heading})
				strung.Band(t.spacing*6/10, at)
			}
		})
	}
	within := plane.BoxOf(point{}).Grown(t.extent())
	for _, at := range t.pattern(t.extent() * 17 / 10) {
		if within.Grown(2*t.spacing).Has(at) && !t.rivers.Near(at, t.spacing*68/100) {
			sites = append(sites, &patch{site: at})
		}
	}
	t.mesh = newMesh(sites, within, t.spacing)
}

// pattern returns points about a spacing apart, out to some distance.
func (t *town) pattern(far int) []point {
	points, turn := []point{{}}, t.roll.Below(360)
	clearing := unless(!t.has(Fairground), min(t.spacing*14/10, t.radius*6/10))
	t.axis = plane.Polar(t.roll.Below(180), 1000)
	switch {
	case t.has(Avenues):
		u, v, count := t.axis.Sized(t.spacing), t.axis.Sized(t.spacing).Right(), far/t.spacing
		points = nil
		for i := -count; i <= count; i++ {
			for j := -count; j <= count; j++ {
				points = append(points, u.Scaled(i, 1).Plus(v.Scaled(j, 1)))
			}
		}
		return points
	case t.has(Rings):
		clearing = t.spacing * 15 / 10
		if t.has(Village) {
			clearing = min(max(t.roofs*9*ft, clearing), t.spacing*5/2)
		}
		for ; clearing < t.radius*14/10+t.spacing; clearing += t.spacing * 8 / 10 {
			count := clearing * 44 / 7 / t.spacing
			for i := range count {
				points = append(points, plane.Polar(turn+360*i/count, clearing))
			}
		}
		clearing -= t.spacing / 5
	}
	const goldenTenths = 1375
	jitter := t.spacing * 27 / 100
	for i := 1; ; i++ {
		distance := plane.Root((2*i + 1) * t.spacing * t.spacing * 7 / 44)
		if distance > far {
			return points
		}
		at := plane.Polar(turn+i*goldenTenths/10, distance)
		if at = at.Plus(point{X: t.roll.Between(-jitter, jitter), Y: t.roll.Between(-jitter, jitter)}); distance > clearing {
			points = append(points, at)
		}
	}
}

// chooseWards grows the town from its market, and frames it.
func (t *town) chooseWards() {
	remoteness := t.outlineWanted()
	t.market = t.patches[least(t.patches, func(p *patch) int {
		return remoteness(p.site) + unless(p.isDry(), never) + unless(!p.hasRiver(), never/2) + unless(!t.bordersWater(p), t.spacing)
	})]
	t.grow(t.market, country, ward, t.wards, remoteness)
	t.market.use = market
	if !t.has(Lagoon) && !t.has(Span) {
		t.fillNotches()
	}
	rings := t.outlines((*patch).isTown)
	t.wall = rings[0]
	t.expect(len(rings) == 1 && 10*count(t.patches, (*patch).isTown) >= 9*t.wards)
	if t.wanted(adventure.KeepBuilding) >= 0 {
		t.chooseCastle()
	}
	if !t.has(Avenues) && !t.has(Rafts) {
		t.smoothShore()
		t.relax(slices.Concat(t.wall[len(t.wall)-1:], t.wall, t.wall[:1]), 2)
	}
	if !t.has(Avenues) && !t.has(Fairground) && !t.has(Rings) && !t.has(Rafts) {
		t.narrowMarket()
	}
	margin := max(t.radius*28/100, 140*ft) + unless(!t.has(OldWalls), 70*ft)
	if t.has(Village) {
		margin = 115*ft + unless(!t.isFenced(), 45*ft)
	}
	t.frameAbout(t.at(t.wall), margin)
}

// fillNotches keeps the market off the wall, and leaves no patch as a hole or a notch in the town.
func (t *town) fillNotches() {
	for _, p := range t.patches {
		if p.is(country) && slices.ContainsFunc(p.ring, func(corner int) bool { return slices.Contains(t.market.ring, corner) }) {
			p.use = ward
		}
	}
	for range 2 {
		for _, p := range t.patches {
			if p.is(country) && 5*count(t.neighbours(p), (*patch).isTown) >= 3*len(p.ring) {
				p.use = ward
			}
		}
	}
}

// frameAbout makes the frame a little taller than it is wide.
func (t *town) frameAbout(points []point, margin int) {
	box := plane.BoxOf(points...).Grown(margin)
	size, middle := box.Max.Minus(box.Min), box.Min.Towards(box.Max, 1, 2)
	width := max(size.X, size.Y*22/23)
	half := point{X: width / 2, Y: width * 23 / 44}
	t.frame = plane.Box{Min: middle.Minus(half), Max: middle.Plus(half)}
}

// outlineWanted returns how far a point is from being in the town.
func (t *town) outlineWanted() func(point) int {
	along, across := plane.Beyond(point{}, t.axis), plane.Beyond(point{}, t.axis.Right())
	stretch := t.roll.Between(100, 165)
	switch {
	case t.has(Lagoon):
		return t.atoll(along, across)
	case t.has(Avenues):
		return func(p point) int {
			return 8*max(grid.Abs(along.Depth(p)), grid.Abs(across.Depth(p))*11/10) + p.Length()
		}
	case t.has(Span):
		stretch = 400
	case t.has(Rings) || t.has(Stacks):
		stretch = 100
	}
	return func(p point) int { return point{X: along.Depth(p), Y: across.Depth(p) * stretch / 100}.Length() }
}

// atoll puts first the patches that a circle passes through, but for a mouth.
func (t *town) atoll(along, across plane.Half) func(point) int {
	radius := min(t.radius*11/10, t.wards*t.spacing/9)
	inMouth := func(p point) bool { return along.Depth(p) > 0 && grid.Abs(across.Depth(p)) < t.spacing*8/10 }
	onRing := map[point]bool{}
	for _, at := range plane.Disc(point{}, radius, 90) {
		onRing[t.patches[least(t.patches, func(p *patch) int { return p.site.Minus(at).Dot(p.site.Minus(at)) })].site] = true
	}
	return func(p point) int {
		isInside := p.Length() < radius-t.spacing/2
		return grid.Abs(p.Length()-radius) + along.Depth(p)/8 + unless(!inMouth(p), never) + unless(onRing[p], t.radius) + unless(!isInside, t.spacing/2)
	}
}

// grow gives a new use to some patches that adjoin each other, taking the least remote first.
func (t *town) grow(first *patch, from, to use, size int, remoteness func(point) int) {
	for edge := []*patch{first}; size > 0 && len(edge) > 0; size-- {
		i := least(edge, func(p *patch) int { return remoteness(p.site) })
		next := edge[i]
		next.use, edge = to, slices.Delete(edge, i, i+1)
		for _, p := range t.neighbours(next) {
			if p.is(from) && !slices.Contains(edge, p) && (to != castle || !p.hasRiver() && !slices.Contains(t.neighbours(p), t.market)) {
				edge = append(edge, p)
			}
		}
	}
}

func (t *town) bordersWater(p *patch) bool {
	return slices.ContainsFunc(p.ring, func(corner int) bool { return t.touches(corner, water) })
}

// chooseCastle takes a ward against the wall, out of the way of the roads.
func (t *town) chooseCastle() {
	wards := slices.DeleteFunc(slices.Clone(t.patches), func(p *patch) bool { return !p.is(ward) || p.hasRiver() })
	best := least(wards, func(p *patch) int {
		score := t.roll.Below(t.spacing*(1+t.try*t.try/4)) - t.shape(p).Inset(30*ft).Breadth()*2
		score += unless(count(t.neighbours(p), (*patch).isTown) < len(p.ring), never) + unless(!t.bordersWater(p), t.spacing)
		score += unless(!slices.Contains(t.neighbours(p), t.market), t.spacing)
		return score + 3*t.obstruction(p.site)
	})
	if best >= 0 {
		size := 1 + t.wards/36 + unless(!t.has(Citadel), t.wards*3/(8+t.try))
		t.grow(wards[best], ward, castle, size, func(p point) int { return p.To(wards[best].site) + 2*t.obstruction(p) })
		t.prefer(4*count(t.patches, func(p *patch) bool { return p.is(castle) }) >= 3*size)
	}
}

// obstruction is how much a point is in the way of the roads, as they come to the wall.
func (t *town) obstruction(p point) (score int) {
	for side, s := range t.plan.Sides {
		if s.Road && !s.Late {
			score += max(t.radius*8/10-p.To(plane.Polar(60*side, t.radius)), 0)
		}
	}
	return score
}

func (t *town) smoothShore() {
	if t.harbourSide() < 0 {
		return
	}
	for _, ring := range t.outlines(func(p *patch) bool { return p.is(water) }) {
		t.relax(slices.Concat(ring[len(ring)-1:], ring, ring[:1]), 1)
	}
}

// narrowMarket draws in the corners of the market, the more for a small place.
func (t *town) narrowMarket() {
	middle := t.shape(t.market).Middle()
	for _, corner := range t.market.ring {
		if !slices.Contains(t.wall, corner) {
			t.corners[corner] = t.corners[corner].Towards(middle, max(26-t.wards/2, 0), 100)
		}
	}
}

// relax straightens a way by moving its corners, all but its ends, and never towards a river.
func (t *town) relax(way []int, times int) {
	for range times {
		was := t.at(way)
		for i := 1; i < len(way)-1; i++ {
			moved := was[i].Towards(was[i-1].Towards(was[i+1], 1, 2), 1, 2)
			crowds := func(other int) bool { return moved.Within(30*ft, t.corners[other]) }
			if !t.rivers.Near(moved, 32*ft) && !slices.ContainsFunc(t.links[way[i]], crowds) {
				t.corners[way[i]] = moved
			}
		}
	}
}

func count[T any](all []T, passes func(T) bool) (n int) {
	for _, one := range all {
		if passes(one) {
			n++
		}
	}
	return n
}
