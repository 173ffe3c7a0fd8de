package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// wallLength is the squares in one length of a valuation's curtain wall or ditch.
const wallLength = 10

// fortress is a castle while it is built. Its gatehouse stands on the origin, and its keep astride the far wall.
type fortress struct {
	*enclosure
	// towers are those of the curtain, by their names in the valuation.
	towers      []string
	half, depth int
	halls       int // of stone, that stand in the bailey
	middle      spot
}

func (s *sketch) count(structures ...string) (count int) {
	for _, b := range s.Buildings {
		if slices.Contains(structures, b.ID) {
			count += min(max(b.Count, 0), 20)
		}
	}
	return count
}

// castle builds everything that its valuation lists. Without a keep the lord has its greatest tower, or else a hall.
// Without walls it has a fence, unless it is all behind one gate in the rock.
func castle(s *sketch) {
	if s.count("wall", "gatehouse") == 0 && s.count("barbican") > 0 && s.count("passage") > 0 {
		hold(s)
		return
	}
	f := &fortress{}
	for _, kind := range []string{"large-tower", "round-tower", "square-tower", "small-tower", "bastion"} {
		f.towers = append(f.towers, slices.Repeat([]string{kind}, s.count(kind))...)
	}
	hasKeep := s.count("keep") > 0
	f.halls = s.count("stone-building")
	seat := roundIn
	if !hasKeep && len(f.towers) > 0 {
		f.towers = f.towers[1:]
	} else if !hasKeep {
		seat, f.halls = oblong, f.halls-1
	}
	f.towers = f.towers[:min(len(f.towers), 8)]
	keepWidth := 5
	if hasKeep {
		keepWidth = 9
	}
	around := s.count("wall")*wallLength + keepWidth + 3 + 3*len(f.towers)
	if s.count("wall") == 0 {
		around = 50 + 4*f.halls
	}
	wall := f.circuit(s, around)
	if s.count("wall") == 0 {
		wall.Kind = adventure.GroundFence
	}
	f.enclosure = s.enclosureOf(wall, cell{Y: -2})
	s.keepClear(box(-1, -f.depth, 3, f.depth+20))

	role := "gatehouse"
	if s.count("gatehouse") == 0 && s.count("barbican") > 0 { // which is then the only gate
		role = "barbican"
	}
	gatehouse := s.room(role, Watch, stone(-1, -1, 3, 3))
	if hasKeep {
		f.raiseKeep()
	} else {
		f.raiseTower(seat(adventure.GroundMasonry, box(-2, -f.depth-2, 5, 5)))
	}
	f.raiseTowers()
	outer := f.fortifyApproach(gatehouse)
	f.raiseHalls(outer)
	bailey := f.yard(s.area("bailey", Quarters), f.middle)
	s.draw(polygon(adventure.GroundTrack, spot{X: 5, Y: -square}, spot{X: 5, Y: -2 * square}, plus(f.middle, spot{X: 12}), spot{X: 5, Y: (7 - f.depth) * square}, spot{X: 5, Y: (3 - f.depth) * square}))
	s.gate(gatehouse, bailey, spot{X: 5, Y: -square})
	for _, c := range dice.Shuffled(s.roll, bailey.cells)[:min(s.count("catapult"), len(bailey.cells)/8)] {
		s.draw(circle(adventure.GroundCatapult, middleOf(c), 4))
		bailey.Cells = slices.DeleteFunc(bailey.Cells, func(other cell) bool { return other == c && !s.isWayEnd(c) })
	}
}

func (s *sketch) isWayEnd(c cell) bool {
	return slices.ContainsFunc(s.ways, func(w way) bool { return slices.Contains(w.cells[:], c) })
}

// circuit returns a curtain about so many squares round, with a corner for every tower. Corners stand on cells' middles.
func (f *fortress) circuit(s *sketch, around int) adventure.Groundwork {
	cuts := dice.Shuffled(s.roll, []int{0, 1, 2, 3})[:min(max(len(f.towers)-4, s.roll.Between(2, 4)), 4)]
	slants := [4][2]int{}
	for _, corner := range cuts {
		slants[corner] = [2]int{s.roll.Between(35, 55), s.roll.Between(25, 42)}
	}
	longer := s.roll.Between(-2, 3)
	var wall adventure.Groundwork
	for f.half = 7; ; f.half++ {
		f.depth = 2*f.half + longer
		wall = polygon(adventure.GroundCurtain)
		for corner, at := range []cell{{X: -f.half}, {X: -f.half, Y: -f.depth}, {X: f.half, Y: -f.depth}, {X: f.half}} {
			alongX := cell{X: at.X - at.X*slants[corner][0]/100, Y: at.Y}
			alongY := cell{X: at.X, Y: at.Y - (2*at.Y+f.depth)*slants[corner][1]/100}
			if corner%2 == 1 {
				alongX, alongY = alongY, alongX
			}
			wall.Line = append(wall.Line, middleOf(alongX), middleOf(alongY))
		}
		if wall.Line = slices.Compact(wall.Line); perimeter(wall.Line)+4 >= around {
			f.middle = middleOf(cell{Y: -f.depth / 2})
			return wall
		}
	}
}

func perimeter(line []spot) (squares int) {
	for i, a := range line {
		squares += apart(a, line[(i+1)%len(line)])
	}
	return squares / square
}

func (f *fortress) raiseTower(shell adventure.Groundwork) {
	foot := f.build(f.area("guardroom", Quarters), shell)
	f.stack(foot, shell, []storey{{"hall", Officers}, {"chamber", Seat}})
	f.undercroft("treasury", foot, shell)
}

func (f *fortress) raiseKeep() {
	walls := box(-4, -f.depth-2, 9, 7)
	top, stairs := walls.Min.Y, cell{X: -4, Y: walls.Max.Y}
	turrets := func() {
		for _, corner := range cornersOf(walls) {
			f.draw(circle(adventure.GroundBastion, plus(corner, between(spot{}, plus(corner, spot{X: -5, Y: -centreOf(walls).Y}), 1, 9)), 8))
		}
	}
	foot := f.build(f.area("guardroom", Quarters), oblong(adventure.GroundMasonry, walls))
	turrets()
	f.onFloor(1)
	hall := f.room("hall", Officers, oblong(adventure.GroundMasonry, walls))
	turrets()
	f.stairs(hall, foot, stairs)
	f.onFloor(2)
	chamber := f.room("chamber", Seat, stone(-1, top, 6, 7))
	lock := adventure.Locked
	if f.Ruined {
		lock = adventure.Stuck
	}
	f.join(chamber, f.room("treasury", Store, stone(-4, top, 3, 7)), lock)
	turrets()
	f.stairs(chamber, hall, cell{X: 4, Y: walls.Max.Y})
	f.onFloor(0)
}

// raiseTowers spreads them over the corners, the farthest from any other first, and sets turrets in the longest stretches.
func (f *fortress) raiseTowers() {
	corners := slices.Clone(f.wall.Line)
	strong := []spot{{X: 5, Y: 5}, middleOf(cell{Y: -f.depth})}
	loneliest := func(spots []spot) spot {
		room := func(at spot) int {
			return squared(at, slices.MinFunc(strong, func(a, b spot) int { return squared(a, at) - squared(b, at) }))
		}
		best := slices.MaxFunc(spots, func(a, b spot) int { return room(a) - room(b) })
		strong = append(strong, best)
		return best
	}
	towers := f.area("wall-tower", Watch)
	for _, kind := range f.towers {
		ground := grid.Around(cellUnder(loneliest(corners))).Grown(1)
		outline := roundIn(adventure.GroundMasonry, ground)
		switch kind {
		case "bastion":
			f.block(roundIn(adventure.GroundBastion, ground))
			continue
		case "square-tower":
			outline = oblong(adventure.GroundMasonry, ground)
		case "round-tower", "large-tower":
			outline.Radius += 2
		}
		f.build(towers, outline)
	}
	for range f.count("barbette") {
		f.draw(circle(adventure.GroundBastion, loneliest(rim(f.wall)), 8))
	}
}

// fortifyApproach digs the ditch, bridges it, and puts the barbican and the outer ground beyond.
func (f *fortress) fortifyApproach(gatehouse part) part {
	for _, x := range []int{-14, 24} {
		f.block(circle(adventure.GroundBastion, spot{X: x, Y: 14}, 8))
	}
	var bridge []cell
	if lengths := f.count("ditch", "moat"); lengths > 0 && f.Realm == "land" {
		f.digDitch(lengths)
		bridge = slices.Collect(box(0, 2, 1, 3).Cells)
		f.draw(polygon(adventure.GroundBridge, spot{X: 5, Y: 20}, spot{X: 5, Y: 50}))
	}
	bars, next := adventure.Portcullis, cell{Y: 2 + len(bridge)}
	if f.Ruined {
		bars = adventure.Open
	}
	if f.count("barbican") == 0 || gatehouse.Role == "barbican" {
		outer := f.forecourt("outer-ward", next.Step(adventure.North, 1), Home)
		outer.cells = append(outer.cells, f.claim(outer.Area, bridge...).cells...)
		f.joinNear(outer, gatehouse, bars, spot{X: 5, Y: 20})
		return outer
	}
	barbican := f.room("barbican", Watch, stone(-1, next.Y, 3, 3))
	barbican.cells = append(barbican.cells, f.claim(barbican.Area, bridge...).cells...)
	for _, x := range []int{-16, 26} {
		f.block(circle(adventure.GroundBastion, spot{X: x, Y: next.Y*square + 24}, 10))
	}
	if bridge != nil {
		f.draw(circle(adventure.GroundBreach, spot{X: 5, Y: next.Y * square}, 3)) // the arch on to the bridge
	}
	outer := f.forecourt("outer-ward", next.Step(adventure.South, 2), Home)
	f.gate(outer, barbican, spot{X: 5, Y: (next.Y + 3) * square})
	f.joinNear(barbican, gatehouse, bars, spot{X: 5, Y: 20})
	return outer
}

// digDitch goes all round if there are lengths enough, and otherwise guards the gate's side.
func (f *fortress) digDitch(lengths int) {
	course := envelope(f.roll, append(f.groundSpots(), spot{X: -30, Y: 22}, spot{X: 40, Y: 22}), 14, 0)
	for len(course) > 4 && perimeter(course)-apart(course[0], course[len(course)-1])/square > lengths*wallLength && lengths < 8 {
		course = course[1 : len(course)-1]
	}
	if lengths >= 8 {
		course = append(course, course[0])
	}
	kind := adventure.GroundDitch
	if f.count("moat") > 0 {
		kind = adventure.GroundMoat
	}
	f.draw(polygon(kind, course...))
	for _, at := range rim(polygon(kind, course...)) {
		if at.Y > -f.depth*square/2 && !f.inside[cellUnder(at)] && grid.Abs(at.X-5) > 15 {
			f.keepClear(grid.Around(cellUnder(at)).Grown(1))
		}
	}
}

// raiseHalls builds against the curtain while there is space, and then along the road outside. The first two halls and
// the barracks are keyed.
func (f *fortress) raiseHalls(outer part) {
	uses := []storey{{"kitchen", Home}, {"chapel", Officers}}
	if f.Beasts {
		uses[1] = storey{"barn", Pens}
	}
	if f.Devout {
		uses[0] = storey{"chapel", Officers}
		uses = slices.Compact(append(uses, storey{"kitchen", Home}))[:2]
	}
	barracks, placed := f.area("barracks", Quarters), 0
	roomy := min(max(f.half-7, 0), 3) // what a wide bailey adds to a building
	raise := func(l lot, walls adventure.GroundKind, a *Area) {
		const stride = 19 // bearings, which keeps each far from the last
		l.near = towards(f.middle, 3+placed*stride, (f.half+4)*square)
		placed++
		b, found := f.site(l)
		if !found {
			l.width, l.height = l.width-roomy, l.height-roomy/2
			b, found = f.site(l)
		}
		switch {
		case found && a != nil:
			f.build(a, oblong(walls, b))
		case found:
			f.block(oblong(adventure.GroundRoof, b))
		default:
			l.near, l.gap = centreOf(grid.Around(outer.cells...)), 1
			l.suits = func(b grid.Box) bool { return b.Min.Y > 1 }
			if b, found = f.fit(l); found {
				f.block(oblong(adventure.GroundRoof, b))
			}
		}
	}
	halls, huts := f.halls, f.count("wooden-building")
	for n := range max(halls, huts) {
		if n < huts {
			raise(lot{width: 3 + roomy, height: 2 + roomy/2}, adventure.GroundTimber, barracks)
		}
		hall := lot{width: 4 + roomy, height: 3 + roomy/2}
		switch {
		case n >= halls:
		case n < len(uses):
			raise(hall, adventure.GroundMasonry, f.area(uses[n].role, uses[n].posts))
		case huts == 0:
			raise(hall, adventure.GroundMasonry, barracks)
		default:
			raise(hall, adventure.GroundMasonry, nil)
		}
	}
}
