package dress

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// purpose is what a room was built for.
type purpose struct {
	Name      string
	Size      []string
	Place     string
	Furniture []layout.Furniture
	Text      string
	Looks     []adventure.Look
}

func (p purpose) Tags() table.Tags { return table.Tags{}.Needing(p.Size...).Needing(p.Place) }

// condition is what the fall, or time, has done to a room.
type condition struct {
	Name      string
	Text      string
	Furniture []layout.Furniture
	Looks     []adventure.Look
	Flooded   bool
	Built     bool
	Own       table.Tags `yaml:",inline"` // of a fall's trace, which is no row
}

func (c condition) Tags() table.Tags {
	return c.Own.NeedingIf(c.Built, "built").NeedingIf(c.Flooded, "floodable")
}

// dresser names, furnishes and describes rooms.
type dresser struct {
	*routes.Map
	root    table.Roller
	dealer  *table.Dealer
	founder string
	traces  []condition
	unshown []condition
	places  map[string]string // entrance, hidden or deep, by room
	used    map[string]bool   // names of purposes and of rooms
}

// site is one room while it is dressed.
type site struct {
	*adventure.Room
	*layout.Furnisher
	level *adventure.Level
	roll  *dice.Stream
	prose table.Roller
}

// dressAll takes the rooms in a random order, so that the origin's own purposes are spread over all the levels.
func (d *dresser) dressAll(roll *dice.Stream) {
	d.places, d.used = d.findPlaces(), map[string]bool{}
	for n, room := range dice.Shuffled(roll, routes.Keyed(d.Levels...)) {
		d.dress(room, n)
	}
	for _, level := range d.Levels {
		for i, room := range level.Rooms {
			if room.Stock == adventure.Junction {
				level.Rooms[i].Name = d.root.At("room/"+room.ID+"/prose").Line("lines", "junction", nil)
			}
		}
	}
}

// findPlaces counts as deep the rooms farthest from daylight on each level, and more of them on the last.
func (d *dresser) findPlaces() map[string]string {
	places := map[string]string{}
	steps := d.Steps(adventure.Outside, func(*adventure.Link) bool { return true })
	for i, level := range d.Levels {
		rooms := routes.Keyed(level)
		slices.SortStableFunc(rooms, func(a, b *adventure.Room) int { return cmp.Compare(steps[b.ID], steps[a.ID]) })
		deep := len(rooms) / 12
		if i == len(d.Levels)-1 {
			deep = len(rooms) / 4
		}
		for rank, room := range rooms {
			switch {
			case d.IsEntrance(room.ID):
				places[room.ID] = "entrance"
			case d.IsHidden(room.ID):
				places[room.ID] = "hidden"
			case rank < deep:
				places[room.ID] = "deep"
			}
		}
	}
	return places
}

func (d *dresser) dress(room *adventure.Room, n int) {
	level := d.Level(room.ID)
	s := site{
		Room: room, Furnisher: layout.NewFurnisher(level, room, d.Ways(room.ID)), level: level,
		roll: d.root.At("room/" + room.ID + "/purpose").Stream, prose: d.root.At("room/"+room.ID+"/prose").For(room.ID, level.Depth),
	}
	s.prose.Facts = facts.OfRoom(d.Map, room)
	s.prose.Facts.Note("deep", d.places[room.ID] == "deep")
	drawn := s.drawn(d.dealer)
	if room.Name != "" { // the referee has said what it is
		room.Description = drawn
		s.prose.Facts.Take(table.Tags{Adds: []string{facts.Named}})
		s.finish(d.dealer)
		return
	}
	p, head := d.choosePurpose(s)
	values := table.Values{"founder": d.founder}
	if head != 0 {
		values["head"] = s.prose.Line("directions", head.String(), nil)
	}
	room.Name = s.prose.Fill(p.Name, values)
	s.add(p.Text, p.Looks, values)
	room.Description = strings.TrimSpace(room.Description + " " + drawn)

	if c, ok := d.chooseCondition(s, n, d.used[p.Name]); ok {
		owner, rest := s.prose.Owner(room.Name)
		values["room"] = rest
		room.Name = owner + s.prose.Fill(c.Name, values)
		s.add(c.Text, c.Looks, values)
		if c.Flooded {
			room.Water = room.Cells
		}
		s.prose.Facts.Note("wet", c.Flooded)
		s.prose.Facts.Note("flooded", c.Flooded)
	}
	d.used[p.Name] = true

	switch {
	case s.crossedBy(level.Stream):
		s.tell(d.dealer, "cave-stream")
	case s.crossedBy(level.Chasm):
		s.tell(d.dealer, "cave-chasm")
	case level.Style == adventure.Caves && !level.Imported && room.Water == nil && !s.has("pool", "circle", "pit") && s.roll.Chance(1, 4) && s.Pool(s.roll):
		s.prose.Facts.Note("wet", true)
		s.tell(d.dealer, "cave-pool")
	}
	s.finish(d.dealer)
}

func (s site) finish(dealer *table.Dealer) {
	s.tell(dealer, "room-detail")
	s.Label, s.Facts = append(s.Clear(), s.Label)[0], s.prose.Facts.Added()
}

// tell adds a sentence from a table.
func (s site) tell(dealer *table.Dealer, name string) {
	s.Description = strings.TrimSpace(s.Description + " " + dealer.Text(s.prose, name, nil))
}

// choosePurpose prefers one made for the room's place, then one that the dungeon has not had yet.
func (d *dresser) choosePurpose(s site) (p purpose, head adventure.Direction) {
	tables := []string{d.Origin + byStyle(s.level, "-rooms", "-caves")}
	if anywhere := d.Origin + "-anywhere"; s.prose.Has(anywhere) {
		tables = dice.Shuffled(s.roll, append(tables, anywhere))
	}
	tables = append(tables, byStyle(s.level, "common-rooms", "cave-rooms"))
	place := d.places[s.ID]
	deal := func(name string, forPlace, fresh bool) bool {
		card, found := table.Deal(d.dealer, s.prose.Facts, name, func(card table.Card[purpose]) (stands bool) {
			if isForAPlace(card.Tags) == forPlace && (!forPlace || slices.Contains(card.Tags.Needs, place)) &&
				(!fresh || !d.used[card.Row.Name]) && s.suits(card.Row.Furniture) {
				head, stands = s.Place(s.roll, card.Row.Furniture)
			}
			return stands
		})
		p = card.Row
		return found
	}
	if place == "" && s.roll.Chance(1, 6) {
		slices.Reverse(tables)
	}
	for _, fresh := range []bool{true, false} {
		for _, forPlace := range slices.Compact([]bool{place != "", false}) {
			if slices.ContainsFunc(tables, func(name string) bool { return deal(name, forPlace, fresh) }) {
				return p, head
			}
		}
	}
	return table.Next[purpose](d.dealer, s.prose, byStyle(s.level, "bare-rooms", "bare-caves")), 0
}

func isForAPlace(tags table.Tags) bool {
	return slices.ContainsFunc(tags.Needs, func(need string) bool { return need == "entrance" || need == "hidden" || need == "deep" })
}

// chooseCondition gives every eighth room a trace of the fall, and wear to some others. A room whose purpose the
// dungeon has had before always gets one, to tell the two apart.
func (d *dresser) chooseCondition(s site, n int, repeated bool) (condition, bool) {
	known := s.prose.Facts
	known.Note("floodable", !s.level.Imported && !s.crossedBy(s.level.Stream) && !s.crossedBy(s.level.Chasm) && !s.has(dryPieces()...))
	stands := func(c condition) bool {
		if d.used[c.Name+s.Name] && repeated || !s.suits(c.Furniture) {
			return false
		}
		_, placed := s.Place(s.roll, c.Furniture)
		d.used[c.Name+s.Name] = d.used[c.Name+s.Name] || placed
		return placed
	}
	if n%150 == 0 { // only a great dungeon shows a trace twice
		d.unshown = slices.Clone(d.traces)
	}
	if n%8 == 0 {
		if i := slices.IndexFunc(d.unshown, func(c condition) bool { return s.prose.Fits(c.Tags()) && stands(c) }); i >= 0 {
			trace := d.unshown[i]
			known.Take(trace.Tags())
			d.unshown = slices.Delete(d.unshown, i, i+1)
			return trace, true
		}
	}
	if repeated || n%6 == 1 {
		name := byStyle(s.level, "room-condition", "cave-condition")
		card, found := table.Deal(d.dealer, known, name, func(card table.Card[condition]) bool { return stands(card.Row) })
		return card.Row, found
	}
	return condition{}, false
}

func (s site) add(text string, looks []adventure.Look, values table.Values) {
	s.Description = strings.TrimSpace(s.Description + " " + s.prose.Fill(text, values))
	for _, look := range looks {
		s.Looks = append(s.Looks, adventure.Look{At: look.At, Text: s.prose.Fill(look.Text, values)})
	}
}

func (s site) crossedBy(course []adventure.Cell) bool {
	box := grid.Around(s.Cells...)
	return slices.ContainsFunc(course, func(c adventure.Cell) bool { return box.Has(c) && slices.Contains(s.Cells, c) })
}

func (s site) has(kinds ...string) bool {
	return slices.ContainsFunc(s.Furniture, func(piece adventure.Furnishing) bool { return slices.Contains(kinds, piece.Kind) })
}
