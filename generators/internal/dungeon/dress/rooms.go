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

// dresser names, furnishes and describes rooms.
type dresser struct {
	*routes.Map
	root    table.Roller
	dealer  *table.Dealer
	founder string
	traces  []condition
	unshown []condition
	places  map[string]string // entrance, hidden or deep, by room
	used    map[string]bool   // the names and texts of rows
	// commonLeft is how many more rooms may have a purpose that suits any origin.
	commonLeft int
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
	rooms := routes.Keyed(d.Levels...)
	unnamed := routes.Where(rooms, func(room *adventure.Room) bool { return room.Name == "" })
	d.commonLeft = len(rooms) / 5
	for n, room := range dice.Shuffled(roll, rooms) {
		d.dress(room, n)
	}
	numberNamesakes(unnamed)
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
			case d.SeesDaylight(room.ID):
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
	s.prose.Facts.Note("stream", s.crossedBy(level.Stream))
	s.prose.Facts.Note("chasm", s.crossedBy(level.Chasm))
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
		s.wear(c, values)
	}
	d.used[p.Name], d.used[p.Text] = true, true

	switch {
	case s.prose.Facts.Has("stream"):
		Tell(s.prose, d.dealer, room, "cave-stream")
	case s.prose.Facts.Has("chasm"):
		Tell(s.prose, d.dealer, room, "cave-chasm")
	case s.mayHavePool() && s.roll.Chance(1, 6) && s.Pool(s.roll):
		s.prose.Facts.Note("wet", true)
		Tell(s.prose, d.dealer, room, "cave-pool")
	}
	for _, track := range TrackTables(room) {
		Tell(s.prose, d.dealer, room, track)
	}
	s.finish(d.dealer)
}

func (s site) mayHavePool() bool {
	isDry := s.Water == nil && !s.has("pool", "circle", "pit", "well", "fountain")
	return s.level.Style == adventure.Caves && !s.level.Imported && isDry && s.prose.Facts.Allow(table.Tags{Adds: []string{"wet"}})
}

func (s site) finish(dealer *table.Dealer) {
	OwnDetail(s.prose, dealer, s.Room)
	s.Label, s.Facts = append(s.Clear(), s.Label)[0], s.prose.Facts.Added()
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
