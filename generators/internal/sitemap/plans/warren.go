package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
)

// habit is how a natural lair grows: chambers that are hollowed from a mass, and joined by tunnels.
type habit struct {
	// The roles of the ground outside, of most chambers, and of the innermost.
	outside, chamber, heart string
	hollow, mass            adventure.GroundKind
	// In tenths: the least and most radius of a chamber, the most between two, and half a tunnel's width.
	least, most, spread, bore int
	// pools is the chance in six that a chamber has water.
	pools int
	// chambers is the most of the common kind, which is as many as there are words for.
	chambers int
}

func cave(s *sketch) {
	s.warren(habit{"mouth", "gallery", "den", adventure.GroundCavern, adventure.GroundCrag, 19, 30, 16, 7, 1, 9})
}

func burrow(s *sketch) {
	s.warren(habit{"holes", "run", "nest", adventure.GroundCavern, adventure.GroundMound, 15, 20, 30, 6, 0, 7})
}

func grotto(s *sketch) {
	s.warren(habit{"ledge", "sea-cave", "sea-den", adventure.GroundCavern, adventure.GroundCrag, 19, 28, 18, 7, 4, 6})
}

func hollow(s *sketch) {
	s.warren(habit{"trail", "glade", "heart", adventure.GroundClearing, adventure.GroundThicket, 22, 32, 24, 7, 1, 7})
}

func mere(s *sketch) {
	s.Swimmers = true
	s.warren(habit{"trail", "backwater", "deep", adventure.GroundClearing, adventure.GroundThicket, 24, 34, 18, 8, 6, 6})
}

func reef(s *sketch) {
	s.warren(habit{"shoal", "lagoon", "blue-hole", adventure.GroundClearing, adventure.GroundThicket, 22, 34, 20, 9, 0, 6})
}

func cloud(s *sketch) {
	s.warren(habit{"cloud-shelf", "cloud-bay", "cloud-heart", adventure.GroundClearing, adventure.GroundThicket, 22, 34, 20, 9, 0, 6})
}

// chamber is a hollow, and the circle that it keeps near.
type chamber struct {
	part
	centre spot
	radius int
}

// warren is a natural lair while it grows northwards from a face along the origin.
type warren struct {
	*sketch
	habit
	dug     []chamber
	tunnels [][2]spot
}

func (s *sketch) warren(h habit) {
	w := &warren{sketch: s, habit: h}
	roomy := min(plane.Root(s.Largest*square*square), 20) // what a great beast adds to a radius
	w.least, w.most, w.bore = w.least+roomy/2, w.most+roomy/2, min(w.bore+roomy/4, 9)
	count := min(s.roll.Between(2, 4)+s.Squares/12, h.chambers)
	grown := min(s.Squares/10, 8)
	w.most += grown

	first := w.open(h.chamber, Watch|Pens, spot{X: 5, Y: -w.most - 18}, s.roll.Between(w.least, w.most))
	for n := range count - 1 {
		posts := []Post{Quarters, Quarters | Home, Quarters | Pens, Quarters | Officers}[n%4]
		w.sprout(h.chamber, posts, s.roll.Between(w.least+grown, w.most), w.dug, nil)
	}
	heart := w.most + 5
	if s.Largest > 1 && !s.Hands {
		heart = max(heart, min(plane.Root(s.Squares*square*square/2), 60))
	}
	deepest := w.dug[len(w.dug)/2:]
	if !w.sprout(h.heart, Seat, heart, deepest, nil) {
		last := w.dug[len(w.dug)-1]
		last.Role, last.Posts = h.heart, Seat
	}
	w.loop()

	mass := w.enclosed()
	apron := blob(s.roll, adventure.GroundYard, spot{X: 5, Y: 22}, 25)
	outside := chamber{s.room(h.outside, 0, apron), spot{X: 5, Y: 14}, 25}
	s.enter(outside.part)
	w.dig(outside, first, adventure.Open)
	w.boltHole()
	if h.hollow == adventure.GroundCavern {
		w.sprout("nook", Store, 14, w.dug[len(w.dug)/2:], &mass)
	}
	if s.Kind == "reef" {
		for _, a := range s.areas {
			a.Water = slices.Clone(a.Cells)
		}
	}
}

func (w *warren) open(role string, posts Post, centre spot, radius int) chamber {
	c := chamber{w.room(role, posts, blob(w.roll, w.hollow, centre, radius)), centre, radius}
	w.dug = append(w.dug, c)
	if w.Kind != "reef" && posts != Store && (w.Swimmers || w.roll.Chance(w.pools, 6)) {
		share := 45
		if w.Swimmers {
			share = 68
		}
		pond := blob(w.roll, adventure.GroundPond, towards(centre, w.roll.Below(bearings), radius*(80-share)/100), radius*share/100)
		w.works = append(w.works, work{Groundwork: pond, room: c.Area})
		c.Water = slices.DeleteFunc(cellsIn(pond), func(wet cell) bool { return !slices.Contains(c.cells, wet) })
	}
	return c
}

// sprout opens a chamber off one of some others. One that must be within a mass is hidden, if its owners have hands.
func (w *warren) sprout(role string, posts Post, radius int, parents []chamber, within *adventure.Groundwork) bool {
	for try := range 400 {
		parent := dice.Pick(w.roll, parents)
		centre := towards(parent.centre, w.roll.Below(bearings), (parent.radius+radius)*5/4+w.roll.Between(6, w.spread))
		limit := 110 + try/2 // which keeps it to the shape of a page
		fits := centre.Y+radius*5/4 < -12 && grid.Abs(centre.X)+radius < limit && radius-centre.Y < 2*limit
		if within != nil {
			fits = !slices.ContainsFunc(rim(circle(w.mass, centre, radius+9)), func(at spot) bool { return !holds(*within, at) })
		}
		if fits && w.isClear(centre, radius*5/4) && w.isClearBetween(parent.centre, centre) {
			kind := adventure.Open
			if within != nil && w.Hands {
				kind = adventure.Secret
			}
			w.dig(parent, w.open(role, posts, centre, radius), kind)
			return true
		}
	}
	return false
}

// isClear reports whether a circle would leave a wall between itself and every chamber and tunnel, but for those that end at
// some spots.
func (w *warren) isClear(centre spot, radius int, ends ...spot) bool {
	const wall = 5
	for _, c := range w.dug {
		if !slices.Contains(ends, c.centre) && apart(c.centre, centre) < c.radius*5/4+radius+wall {
			return false
		}
	}
	for _, t := range w.tunnels {
		if slices.Contains(ends, t[0]) || slices.Contains(ends, t[1]) {
			continue
		}
		for n := range 9 {
			if apart(between(t[0], t[1], n, 8), centre) < radius+w.bore+wall+4 {
				return false
			}
		}
	}
	return true
}

func (w *warren) isClearBetween(a, b spot) bool {
	for n := range 9 {
		if !w.isClear(between(a, b, n, 8), w.bore+4, a, b) {
			return false
		}
	}
	return true
}

// dig makes a winding tunnel, which passes midway between the cells at its ends.
func (w *warren) dig(a, b chamber, kind adventure.LinkKind) {
	ends := [2]cell{nearest(a, b.centre), nearest(b, a.centre)}
	w.ways = append(w.ways, way{from: a.Area, to: b.Area, cells: ends, kind: kind})
	w.tunnels = append(w.tunnels, [2]spot{a.centre, b.centre})
	from, to := middleOf(ends[0]), middleOf(ends[1])
	bend := w.roll.Between(-1, 1) * apart(from, to) / 9
	w.bored(a.Area, b.Area, between(a.centre, from, 1, 2), from, beside(between(from, to, 1, 4), from, to, bend),
		between(from, to, 1, 2), beside(between(from, to, 3, 4), from, to, -bend), to, between(b.centre, to, 1, 2))
}

// nearest is the cell of a chamber that is most directly on the way to a spot.
func nearest(c chamber, to spot) cell {
	edge := between(c.centre, to, c.radius-4, max(apart(c.centre, to), 1))
	return slices.MinFunc(c.cells, func(p, q cell) int { return squared(middleOf(p), edge) - squared(middleOf(q), edge) })
}

func (w *warren) bored(from, to *Area, course ...spot) {
	var left, right []spot
	for _, at := range course {
		left = append(left, beside(at, course[0], course[len(course)-1], -w.bore-w.roll.Between(-1, 1)))
		right = append(right, beside(at, course[0], course[len(course)-1], w.bore+w.roll.Between(-1, 1)))
	}
	slices.Reverse(right)
	w.works = append(w.works, work{Groundwork: polygon(w.hollow, append(left, right...)...), room: from, to: to})
}

// loop joins a pair of neighbours for every four chambers or so, so that there is more than one way round.
func (w *warren) loop() {
	loops := 0
	for i, a := range w.dug {
		for _, b := range w.dug[:i] {
			joined := slices.Contains(w.tunnels, [2]spot{b.centre, a.centre})
			near := apart(a.centre, b.centre) < (a.radius+b.radius)*5/4+w.spread+18
			if loops < (len(w.dug)+1)/4 && near && !joined && w.isClearBetween(a.centre, b.centre) {
				w.dig(b, a, adventure.Open)
				loops++
			}
		}
	}
}

// enclosed draws the mass round the chambers, with its face to the south.
func (w *warren) enclosed() adventure.Groundwork {
	spots := append(w.groundSpots(), spot{X: -30, Y: -20}, spot{X: 40, Y: -20})
	mass := polygon(w.mass, envelope(w.roll, spots, 22, 10)...)
	for i, at := range mass.Line {
		mass.Line[i].Y = min(at.Y, w.roll.Between(-2, 3))
	}
	w.draw(mass)
	return mass
}

// boltHole gives a second way out to a chamber that lies near the face, if there is one.
func (w *warren) boltHole() {
	for _, c := range w.dug[1:] {
		out := spot{X: c.centre.X, Y: 7}
		if c.Posts != Seat && grid.Abs(c.centre.X) > 55 && c.centre.Y+c.radius > -45 && w.isClearBetween(c.centre, out) {
			w.enter(c.part)
			w.tunnels = append(w.tunnels, [2]spot{c.centre, out})
			w.bored(c.Area, c.Area, c.centre, between(c.centre, out, 1, 3), plus(between(c.centre, out, 2, 3), spot{X: 4}), out)
			return
		}
	}
}
