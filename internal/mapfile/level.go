package mapfile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
)

// Level is a dungeon level that the referee has drawn.
type Level struct {
	Title, Story string
	// Warnings name the rooms that cannot be reached, and whatever else was worked around.
	Warnings []string
	sketch   *sketch
	frame    grid.Box
}

func (s *sketch) level() (*Level, error) {
	if err := s.checkSize(); err != nil {
		return nil, err
	}
	if s.connect(); len(s.ways) > mostWays {
		return nil, fmt.Errorf("%s has %d doors and passages, which is past the limit of %d", s.file, len(s.ways), mostWays)
	}
	s.number()
	box := grid.Around(s.cells...).Grown(1)
	l := &Level{Title: s.title, Story: s.story, Warnings: s.warnings, sketch: s, frame: box}
	d := l.Dungeon()
	if n := len(slices.DeleteFunc(slices.Concat(d.Links, d.Levels[0].LooseEnds), func(link adventure.Link) bool { return !link.Kind.Descends() })); n > mostFlights {
		return nil, fmt.Errorf("%s has %d entrances and stairs down, which is past the limit of %d", s.file, n, mostFlights)
	}
	l.checkRoutes(routes.Of(&d))
	return l, nil
}

func (l *Level) checkRoutes(m *routes.Map) {
	rooms, start, from := routes.Keyed(m.Levels...), adventure.Outside, "outside"
	if len(m.Ways(start)) == 0 {
		start, from = rooms[0].ID, rooms[0].ID
		l.Warnings = append(l.Warnings, fmt.Sprintf("%s has no entrance, so no room can be reached from outside; the party is taken to start in %s", l.sketch.file, start))
	}
	reached := m.Steps(start, func(*adventure.Link) bool { return true })
	var lost []string
	for _, room := range rooms {
		if _, found := reached[room.ID]; !found {
			lost = append(lost, room.ID)
		}
	}
	if lost != nil {
		l.Warnings = append(l.Warnings, fmt.Sprintf("%s: these rooms cannot be reached from %s: %s", l.sketch.file, from, Some(lost)))
	}
}

// number keeps the referee's numbers, and gives the other rooms those that are left, in the order in which a party
// would walk them. Junctions come last.
func (s *sketch) number() {
	var walked, starts []*area
	for _, c := range s.cells {
		if q := s.squares[c]; q.flight == wayIn {
			starts = append(starts, q.area)
		} else if q.way != nil && q.way.flight == wayIn {
			starts = append(starts, s.areaAt(q.way.to))
		}
	}
	seen, taken := map[*area]bool{}, map[int]bool{}
	var walk func(a *area)
	walk = func(a *area) {
		if seen[a] {
			return
		}
		seen[a], taken[a.number], walked = true, true, append(walked, a)
		var next []*area
		for _, w := range a.ways {
			if !w.loose {
				next = append(next, s.areaAt(w.from), s.areaAt(w.to))
			}
		}
		slices.SortStableFunc(next, func(p, q *area) int { return len(p.ways) - len(q.ways) })
		for _, b := range next {
			walk(b)
		}
	}
	for _, a := range slices.Concat(starts, s.areas) {
		walk(a)
	}
	free, highest := 1, 0
	for _, a := range walked {
		for ; a.number == 0 && !a.junction; free++ {
			if !taken[free] {
				a.number = free
			}
		}
		highest = max(highest, a.number)
	}
	for _, a := range walked {
		if a.junction {
			highest++
			a.number = highest
		}
	}
	slices.SortFunc(s.areas, func(a, b *area) int { return a.number - b.number })
}

// Dungeon returns a fresh dungeon A of this one level, with nothing in it but what was drawn.
func (l *Level) Dungeon() adventure.Dungeon {
	s := l.sketch
	level := adventure.Level{Imported: true, Width: l.frame.Width(), Height: l.frame.Height()}
	links := []adventure.Link{}
	leave := func(link adventure.Link, leads flight) {
		if leads == wayIn {
			link.From = adventure.Outside
			links = append(links, link)
			return
		}
		slices.Reverse(link.Cells)
		link.From, link.FromSide, link.To, link.ToSide = link.To, link.ToSide, "", 0
		level.LooseEnds = append(level.LooseEnds, link)
	}
	for _, a := range s.areas {
		level.Rooms = append(level.Rooms, l.room(a))
		for _, c := range a.cells {
			if leads := s.squares[c].flight; leads != 0 {
				leave(adventure.Link{To: a.id(), Kind: adventure.Stairs, Cells: l.moved(c)}, leads)
			}
		}
	}
	var passages []adventure.Link
	for _, laid := range s.ways {
		w := *laid
		if w.cells = slices.Clone(w.cells); !w.loose && s.areaAt(w.to).junction && (w.isPlain() || len(w.cells) == 1) {
			w.reverse() // a door hangs at the far end, which should be a room's
		}
		link := adventure.Link{
			To: s.areaAt(w.to).id(), ToSide: grid.Heading(w.to, w.cells[len(w.cells)-1]), Kind: w.kind, Form: w.form,
			Cells: l.moved(w.cells...), Water: l.water(w.cells),
		}
		if w.loose {
			leave(link, w.flight)
			continue
		}
		link.From, link.FromSide = s.areaAt(w.from).id(), grid.Heading(w.from, w.cells[0])
		passages = append(passages, link)
	}
	return adventure.Dungeon{ID: "A", Name: l.Title, Story: l.Story, Levels: []adventure.Level{level}, Links: append(links, passages...)}
}

func (a *area) id() string { return roomid.ID{Dungeon: "A", Level: 1, Number: a.number}.String() }

func (l *Level) room(a *area) adventure.Room {
	cells := slices.SortedFunc(slices.Values(a.cells), func(p, q cell) int { return cmp.Or(p.Y-q.Y, p.X-q.X) })
	room := adventure.Room{ID: a.id(), Name: a.name, Note: a.note, Cells: l.moved(cells...), Water: l.water(cells), Shape: a.shape, Stock: adventure.Empty}
	if room.Label = room.Cells[0]; a.junction {
		room.Stock = adventure.Junction
	}
	for i, c := range cells {
		if l.sketch.squares[c].pillar {
			room.Furniture = append(room.Furniture, adventure.Furnishing{Kind: "pillar", At: room.Cells[i]})
		}
	}
	return room
}

func (l *Level) water(cells []cell) []cell {
	return l.moved(slices.DeleteFunc(slices.Clone(cells), func(c cell) bool { return !l.sketch.squares[c].wet })...)
}

func (l *Level) moved(cells ...cell) (placed []cell) {
	for _, c := range cells {
		placed = append(placed, cell{X: c.X - l.frame.Min.X, Y: c.Y - l.frame.Min.Y})
	}
	return placed
}
