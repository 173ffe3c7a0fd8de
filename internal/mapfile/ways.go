package mapfile

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

// way is a link in the making. Its door or steps are in its last cell.
type way struct {
	cells    []cell
	from, to cell // the floor just beyond each end
	loose    bool // there is nothing at its from end: it is stairs off the level, or a door to nowhere
	kind     adventure.LinkKind
	form     adventure.Form
	flight   flight
	gone     bool
}

func (w *way) isPlain() bool { return w.kind == adventure.Open && w.form == "" }

func (w *way) reverse() {
	w.from, w.to = w.to, w.from
	slices.Reverse(w.cells)
}

// opensOn reports whether its end in one cell opens onto another.
func (w *way) opensOn(end, c cell) bool {
	return w.to == c && w.cells[len(w.cells)-1] == end || !w.loose && w.from == c && w.cells[0] == end
}

func (s *sketch) lay(w *way) {
	for _, c := range w.cells {
		s.squares[c].way = w
	}
	s.ways = append(s.ways, w)
}

// connect turns all the floor that is in no room into ways, and junctions between them. A link holds one door at most,
// so a corridor is a junction if it branches, ends blind or has more doors than that.
func (s *sketch) connect() {
	s.hangDoors()
	s.findRecesses()
	for queue := slices.Clone(s.cells); len(queue) > 0; queue = queue[1:] {
		if c := queue[0]; s.isCorridor(c) && s.leaveRoom(c) {
			queue = append(queue, s.beside(c)...)
		}
	}
	for _, c := range s.cells {
		if s.isCorridor(c) {
			s.gather(s.spread(c, func(_, to cell) bool { return s.isCorridor(to) })).junction = true
		}
	}
	for _, w := range s.ways {
		if a := s.areaAt(w.to); !w.loose && w.isPlain() && a == s.areaAt(w.from) { // only a nook
			s.give(a, w.cells...)
			w.gone = true
		}
	}
	s.indexWays()
	s.areas = slices.DeleteFunc(s.areas, s.straighten)
	s.indexWays()
}

func (s *sketch) indexWays() {
	s.ways = slices.DeleteFunc(s.ways, func(w *way) bool { return w.gone })
	for _, a := range s.areas {
		a.ways = nil
	}
	for _, w := range s.ways {
		s.areaAt(w.to).ways = append(s.areaAt(w.to).ways, w)
		if !w.loose {
			s.areaAt(w.from).ways = append(s.areaAt(w.from).ways, w)
		}
	}
}

func (s *sketch) isCorridor(c cell) bool { return s.squares[c].area == nil && s.squares[c].way == nil }

// onward returns the floor that can be stepped onto from a cell, which the side of a way cannot.
func (s *sketch) onward(c cell) []cell {
	return slices.DeleteFunc(s.beside(c), func(near cell) bool { w := s.squares[near].way; return w != nil && !w.opensOn(near, c) })
}

// hangDoors makes a way of each. Of two in a row the secret one is kept, or else the first.
func (s *sketch) hangDoors() {
	for _, secret := range []bool{true, false} {
		for _, c := range s.cells {
			q := s.squares[c]
			if q.door == "" || (q.door == adventure.Secret) != secret {
				continue
			}
			sides := s.sidesOf(c)
			if len(sides) == 0 || slices.ContainsFunc(sides, func(side cell) bool { return s.squares[side].way != nil }) {
				q.door = ""
				continue
			}
			for _, side := range sides {
				s.squares[side].door = ""
			}
			s.lay(&way{cells: []cell{c}, from: sides[0], to: sides[len(sides)-1], loose: len(sides) == 1, kind: q.door, form: q.form})
		}
	}
}

// sidesOf returns the one or two cells that a door opens onto: opposite ones if it can, and not other doors.
func (s *sketch) sidesOf(door cell) []cell {
	best, most := s.beside(door), 0
	if facing := s.squares[door].facing; facing != 0 {
		if best = slices.DeleteFunc(best, func(c cell) bool { return c != door.Step(facing, 1) && c != door.Step(facing, -1) }); len(best) > 0 {
			return best
		}
	}
	for _, d := range []adventure.Direction{adventure.South, adventure.East} {
		sides, merit := []cell{door.Step(d, -1), door.Step(d, 1)}, 1
		if s.squares[sides[0]] == nil || s.squares[sides[1]] == nil {
			continue
		}
		for _, side := range sides {
			if s.squares[side].door == "" {
				merit += 2
			}
		}
		if s.areaAt(sides[0]) != s.areaAt(sides[1]) {
			merit++
		}
		if merit > most {
			best, most = sides, merit
		}
	}
	if most == 0 {
		best = slices.DeleteFunc(s.beside(door), func(c cell) bool { return s.squares[c].door != "" })
	}
	return best
}

// findRecesses makes a way of each flight of stairs that has rock all round but for its foot. Any other stands on the
// floor of a room or corridor, in its first square.
func (s *sketch) findRecesses() {
	seen := grid.Set{}
	for _, c := range s.cells {
		leads := s.squares[c].flight
		if leads == 0 || seen[c] {
			continue
		}
		steps := s.spread(c, func(_, to cell) bool { return s.squares[to].flight == leads })
		seen.Add(steps...)
		own := grid.NewSet(steps...)
		var feet []cell
		for _, step := range steps {
			s.squares[step].flight = 0
			feet = append(feet, slices.DeleteFunc(s.onward(step), func(near cell) bool { return own[near] })...)
		}
		if len(feet) == 1 && s.isCorridor(c) && s.squares[feet[0]].way == nil && s.squares[feet[0]].flight == 0 {
			slices.SortStableFunc(steps, func(a, b cell) int { return grid.Distance(b, feet[0]) - grid.Distance(a, feet[0]) })
			box := grid.Around(append(slices.Clone(steps), feet[0])...)
			if min(box.Width(), box.Height()) == 1 && !slices.ContainsFunc(steps, func(step cell) bool { return !s.isCorridor(step) }) {
				s.lay(&way{cells: steps, to: feet[0], loose: true, kind: adventure.Stairs, form: adventure.Steps, flight: leads})
				continue
			}
		}
		s.squares[c].flight = leads
	}
}

// leaveRoom makes a way of a corridor's cell if it is next to a room. One that can be no way becomes part of the room,
// and it reports that.
func (s *sketch) leaveRoom(c cell) (absorbed bool) {
	onward := s.onward(c)
	i := slices.IndexFunc(onward, func(near cell) bool { return s.areaAt(near) != nil })
	if i < 0 {
		return false
	}
	inside := onward[i]
	room, out := s.areaAt(inside), grid.Heading(inside, c)
	onward = slices.Delete(onward, i, i+1)
	if ahead := c.Step(out, 1); slices.Contains(onward, ahead) { // each square of a wide opening is a way of its own
		onward = slices.DeleteFunc(onward, func(near cell) bool {
			return near != ahead && s.isCorridor(near) && s.areaAt(near.Step(out, -1)) == room
		})
	}
	if q := s.squares[c]; len(onward) == 1 && q.flight == 0 && !q.pillar {
		w := s.squares[onward[0]].way
		if w == nil {
			s.lay(&way{cells: []cell{c}, from: inside, to: onward[0], kind: adventure.Open})
			return false
		}
		if s.lengthen(w, c, inside) {
			return false
		}
	}
	s.give(room, c)
	return true
}

// lengthen takes a way on through a cell to the room beyond it, unless that would leave its door in the middle.
func (s *sketch) lengthen(w *way, c, beyond cell) bool {
	last := w.cells[len(w.cells)-1]
	if !w.loose && w.to == c && (w.isPlain() || len(w.cells) == 1) {
		w.reverse()
	}
	switch {
	case w.flight != 0 && grid.Heading(last, c) == grid.Heading(c, beyond):
		w.cells, w.to = append(w.cells, c), beyond
	case !w.loose && w.from == c && w.to != c && w.kind != adventure.Secret:
		w.cells, w.from = slices.Insert(w.cells, 0, c), beyond
	default:
		return false
	}
	s.squares[c].way = w
	return true
}

// straighten makes one way of a junction that only leads from a plain way to another, or to a room's door.
func (s *sketch) straighten(a *area) (gone bool) {
	if !a.junction || len(a.ways) != 2 {
		return false
	}
	first, last := a.ways[0], a.ways[1]
	if !first.isPlain() {
		first, last = last, first
	}
	if first == last || !first.isPlain() || last.loose || last.kind == adventure.Secret {
		return false
	}
	if s.areaAt(first.to) != a {
		first.reverse()
	}
	if s.areaAt(last.from) != a && (last.isPlain() || len(last.cells) == 1) {
		last.reverse()
	}
	path := s.spread(first.to, func(_, to cell) bool { return s.areaAt(to) == a })
	for i, c := range path {
		if q := s.squares[c]; q.flight != 0 || q.pillar || i > 0 && grid.Distance(path[i-1], c) != 1 {
			return false
		}
	}
	start, end := s.areaAt(first.from), s.areaAt(last.to)
	if path[len(path)-1] != last.from || end.junction || start == end {
		return false
	}
	last.cells, last.from, first.gone = slices.Concat(first.cells, path, last.cells), first.from, true
	start.ways[slices.Index(start.ways, first)] = last
	return true
}
