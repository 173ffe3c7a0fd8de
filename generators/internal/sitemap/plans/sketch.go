package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// sketch is a plan while it is laid out. Its floors lie on top of one another.
type sketch struct {
	Brief
	roll  *dice.Stream
	areas []*Area
	ways  []way
	works []work
	floor int              // that is being laid out
	taken map[int]grid.Set // by floor
	// lane is ground on which nothing may be built.
	lane grid.Set
}

// way joins a cell of one area to a cell of another. It has no from if it comes from outside.
type way struct {
	from, to *Area
	cells    [2]cell
	kind     adventure.LinkKind
	form     adventure.Form
}

type work struct {
	adventure.Groundwork
	floor    int
	room, to *Area
}

// part is some cells of an area: all of a room, or one hut of several.
type part struct {
	*Area
	cells []cell
}

func newSketch(roll *dice.Stream, brief Brief) *sketch {
	return &sketch{Brief: brief, roll: roll, taken: map[int]grid.Set{0: {}}, lane: grid.Set{}}
}

// onFloor has what follows laid out on another floor.
func (s *sketch) onFloor(floor int) {
	if s.floor = floor; s.taken[floor] == nil {
		s.taken[floor] = grid.Set{}
	}
}

// area starts one that has no cells yet. It is left out of the plan if it never gets any.
func (s *sketch) area(role string, posts Post) *Area {
	a := &Area{Role: role, Posts: posts, Floor: s.floor}
	s.areas = append(s.areas, a)
	return a
}

// room is an area with one outline.
func (s *sketch) room(role string, posts Post, outline adventure.Groundwork) part {
	return s.enclose(s.area(role, posts), outline)
}

// enclose gives an area the cells in an outline that no other has.
func (s *sketch) enclose(a *Area, outline adventure.Groundwork) part {
	s.works = append(s.works, work{Groundwork: outline, floor: s.floor, room: a})
	a.Open = slices.Contains([]adventure.GroundKind{adventure.GroundYard, adventure.GroundClearing, adventure.GroundFence, adventure.GroundTiers, adventure.GroundHull}, outline.Kind)
	switch {
	case outline.Radius > 0:
		a.Shape = adventure.Round
	case outline.Kind == adventure.GroundCavern || outline.Kind == adventure.GroundClearing:
		a.Shape = adventure.Cave
	}
	cells := cellsIn(outline)
	if s.Kind == Ship { // whose bows are too sharp to stand anything in
		cells = slices.DeleteFunc(cells, func(c cell) bool {
			return !holds(outline, plus(middleOf(c), spot{X: -4, Y: -4})) || !holds(outline, plus(middleOf(c), spot{X: 4, Y: -4}))
		})
	}
	return s.claim(a, cells...)
}

func (s *sketch) claim(a *Area, cells ...cell) part {
	cells = slices.DeleteFunc(slices.Clone(cells), func(c cell) bool { return s.taken[s.floor][c] })
	s.taken[s.floor].Add(cells...)
	a.Cells = append(a.Cells, cells...)
	return part{a, cells}
}

// draw adds a work that is only seen.
func (s *sketch) draw(w adventure.Groundwork) {
	s.works = append(s.works, work{Groundwork: w, floor: s.floor})
}

// block adds one that takes up its ground, and is not keyed.
func (s *sketch) block(w adventure.Groundwork) {
	s.draw(w)
	s.taken[s.floor].Add(cellsIn(w)...)
}

// keepClear adds some ground to the lane.
func (s *sketch) keepClear(b grid.Box) { s.lane.Add(slices.Collect(b.Cells)...) }

// join puts a way in the middle of the wall that two parts share.
func (s *sketch) join(a, b part, kind adventure.LinkKind) {
	var shared []spot
	for _, pair := range touching(a, b) {
		shared = append(shared, middleOf(pair[0]), middleOf(pair[1]))
	}
	if shared != nil {
		limits := grid.Around(shared...)
		s.joinNear(a, b, kind, between(limits.Min, limits.Max, 1, 2))
	}
}

// joinNear puts it as near to a spot as it can be.
func (s *sketch) joinNear(a, b part, kind adventure.LinkKind, near spot) {
	pairs := touching(a, b)
	if pairs == nil {
		return
	}
	off := func(pair [2]cell) int { return squared(between(middleOf(pair[0]), middleOf(pair[1]), 1, 2), near) }
	best := slices.MinFunc(pairs, func(p, q [2]cell) int { return off(p) - off(q) })
	if s.Ruined && kind == adventure.Door {
		kind = dice.Pick(s.roll, []adventure.LinkKind{adventure.Open, adventure.Open, adventure.Open, adventure.Door, adventure.Stuck})
	}
	if s.Razed && s.floor == 0 && kind != adventure.Secret {
		kind = adventure.Open
	}
	s.ways = append(s.ways, way{from: a.Area, to: b.Area, cells: best, kind: kind})
}

// gate is joinNear with a double door, unless that has fallen.
func (s *sketch) gate(a, b part, near spot) {
	s.joinNear(a, b, adventure.Door, near)
	if last := &s.ways[len(s.ways)-1]; last.kind == adventure.Door {
		last.form = adventure.Double
	}
}

func touching(a, b part) (pairs [][2]cell) {
	theirs := grid.NewSet(b.cells...)
	for _, c := range a.cells {
		for _, side := range grid.Directions() {
			if next := c.Step(side, 1); theirs[next] {
				pairs = append(pairs, [2]cell{c, next})
			}
		}
	}
	return pairs
}

// stairs join two floors at a cell that both have.
func (s *sketch) stairs(upper, lower part, at cell) {
	s.ways = append(s.ways, way{from: upper.Area, to: lower.Area, cells: [2]cell{at, at}, kind: adventure.Stairs})
}

// enter makes a part's southern edge a way in from outside. The first is the main one.
func (s *sketch) enter(p part) {
	rank := func(c cell) int { return 4*c.Y - grid.Abs(c.X-grid.Around(p.cells...).Centre().X) }
	at := slices.MaxFunc(p.cells, func(a, b cell) int { return rank(a) - rank(b) })
	s.ways = append(s.ways, way{to: p.Area, cells: [2]cell{at.Step(adventure.South, 1), at}, kind: adventure.Open})
}

// forecourt is open ground before a door in the south, and the way in. A household too large for the site camps round it.
func (s *sketch) forecourt(role string, door cell, posts Post) part {
	const radius = 27
	centre := plus(middleOf(door), spot{Y: radius - 6})
	p := s.room(role, posts, blob(s.roll, adventure.GroundYard, centre, radius))
	p.cells = append(p.cells, s.claim(p.Area, door.Step(adventure.South, 1)).cells...)
	s.keepClear(box(door.X-1, door.Y+1, 3, 14))
	s.enter(p)
	return p
}

// overflow pitches tents round an area for those whom the rest cannot hold.
func (s *sketch) overflow(p part) {
	const perTent, most = 6, 10
	roofed := 0
	for _, a := range s.areas {
		if a.Posts&(Quarters|Home) != 0 && !a.Open {
			roofed += len(a.Cells)
		}
	}
	if !s.Hands || s.Squares <= roofed {
		return
	}
	s.onFloor(0)
	p.Posts |= Quarters
	near := plus(centreOf(grid.Around(p.cells...)), spot{Y: square})
	for range min((s.Squares-roofed)/perTent+2, most) {
		if b, found := s.fit(lot{width: 2, height: 2, gap: 1, near: near}); found {
			s.block(circle(adventure.GroundBivouac, centreOf(b), s.roll.Between(9, 11)))
		}
	}
}

// lot asks for ground to build on.
type lot struct {
	width, height int // which may be swapped
	gap           int // from anything else
	near          spot
	suits         func(grid.Box) bool
}

// fit returns the nearest free ground that suits, if there is any within reach.
func (s *sketch) fit(l lot) (_ grid.Box, found bool) {
	const reach = 16
	var boxes []grid.Box
	for c := range grid.Around(cellUnder(l.near)).Grown(reach).Cells {
		boxes = append(boxes, box(c.X, c.Y, l.width, l.height))
		if l.width != l.height {
			boxes = append(boxes, box(c.X, c.Y, l.height, l.width))
		}
	}
	boxes = slices.DeleteFunc(boxes, func(b grid.Box) bool { return !s.isFree(b, l.gap) })
	slices.SortStableFunc(boxes, func(a, b grid.Box) int { return squared(centreOf(a), l.near) - squared(centreOf(b), l.near) })
	if i := slices.IndexFunc(boxes, func(b grid.Box) bool { return l.suits == nil || l.suits(b) }); i >= 0 {
		return boxes[i], true
	}
	return grid.Box{}, false
}

func (s *sketch) isFree(b grid.Box, gap int) bool {
	taken := s.taken[s.floor]
	for c := range b.Grown(gap).Cells {
		if taken[c] || s.lane[c] && b.Has(c) {
			return false
		}
	}
	return true
}
