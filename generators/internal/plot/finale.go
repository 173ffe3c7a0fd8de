package plot

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// finale is a row of plot-KIND-finale.
type finale struct {
	Name, Text, Doing string
	Furniture         []layout.Furniture
	Looks             []adventure.Look
}

// isReferees reports whether the referee has said what a room is, on a map of their own.
func (s telling) isReferees(room *adventure.Room) bool {
	return s.Level(room.ID).Imported && (room.Note != "" || slices.Contains(room.Facts, facts.Named))
}

func (s telling) isPlaced(room *adventure.Room) bool {
	_, placed := s.module.Recipe.Place[room.ID]
	return placed
}

// chooseFinale takes the best room that is no set piece. One that needs a secret door, or that the referee has keyed, is
// a last resort.
func (s telling) chooseFinale() *adventure.Room {
	open := s.Steps(s.start(), func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
	rooms := routes.Where(layout.Finales(s.Map), func(room *adventure.Room) bool { return !s.isPlaced(room) })
	rooms = dice.Preferring(rooms, func(room *adventure.Room) bool { _, reached := open[room.ID]; return reached })
	rooms = dice.Preferring(rooms, func(room *adventure.Room) bool { return !s.isReferees(room) })
	return append(rooms, nil)[0]
}

// start is outside, unless the referee's map has no way in.
func (s telling) start() string {
	if len(s.Ways(adventure.Outside)) > 0 {
		return adventure.Outside
	}
	return routes.Keyed(s.Levels[0])[0].ID
}

// chooseOutpost takes a roomy, dry place that the party can find and need not cross at once.
func (s telling) chooseOutpost(level int) *adventure.Room {
	rooms := dice.Shuffled(s.r.At("outpost/"+strconv.Itoa(level)).Stream, routes.Keyed(s.Levels[level]))
	rooms = routes.Where(rooms, func(room *adventure.Room) bool { return !s.isPlaced(room) })
	rooms = dice.Preferring(rooms, func(room *adventure.Room) bool { return !s.IsHidden(room.ID) && !s.IsEntrance(room.ID) })
	rooms = dice.Preferring(rooms, func(room *adventure.Room) bool { return len(room.Water) == 0 && len(room.Cells) > 12 })
	rooms = dice.Preferring(rooms, func(room *adventure.Room) bool {
		return !slices.ContainsFunc(s.Ways(room.ID), func(link *adventure.Link) bool { return link.Kind.Descends() })
	})
	return append(rooms, nil)[0]
}

// stageFinale makes the great room over for the plot, and says what the villain is doing there.
func (s telling) stageFinale() {
	room := s.Room(s.plot.Villain.At)
	level, r := s.Level(room.ID), s.r.At("finale").In(facts.OfRoom(s.Map, room))
	drawn := slices.DeleteFunc(room.Furniture, func(f adventure.Furnishing) bool { return !level.Imported || f.Kind != "pillar" })
	room.Furniture = drawn
	room.Gut()
	if !level.Imported {
		room.Water = nil
	}
	furnisher := layout.NewFurnisher(level, room, s.Ways(room.ID))
	card, furnished := table.Deal(s.dealer, r.Facts, s.part("finale"), func(card table.Card[finale]) bool {
		_, stands := furnisher.Place(r.Stream, card.Row.Furniture)
		return stands
	})
	f := card.Row
	if !furnished { // a cramped room takes what it can
		f = table.Next[finale](s.dealer, r, s.part("finale"))
		for _, piece := range f.Furniture {
			furnisher.Place(r.Stream, []layout.Furniture{{Kind: piece.Kind, At: layout.Scattered}})
		}
	}
	room.Label = append(furnisher.Clear(), room.Label)[0]
	r = s.r.At("finale/words")
	if !s.isReferees(room) {
		room.Name = s.fill(r, f.Name, nil)
	}
	room.Description, room.Looks, room.Facts = s.fill(r, f.Text, nil), nil, r.Facts.Added()
	for _, crossing := range s.crossings(room) {
		dress.Tell(r.In(facts.OfRoom(s.Map, room)), s.dealer, room, crossing)
	}
	dress.OwnDetail(r.At("detail").For(room.ID, level.Depth), s.dealer, room)
	for _, look := range f.Looks {
		room.Looks = append(room.Looks, adventure.Look{At: look.At, Text: s.fill(r, look.Text, nil)})
	}
	room.Activity = s.fill(r, f.Doing, nil)
}

// crossings names the tables that tell of what the map shows in a room, whatever it is used for.
func (s telling) crossings(room *adventure.Room) (names []string) {
	level := s.Level(room.ID)
	inside := func(c adventure.Cell) bool { return slices.Contains(room.Cells, c) }
	switch {
	case slices.ContainsFunc(level.Stream, inside):
		names = append(names, "cave-stream")
	case slices.ContainsFunc(level.Chasm, inside):
		names = append(names, "cave-chasm")
	case len(room.Water) > 0:
		names = append(names, "map-water")
	}
	return append(names, dress.TrackTables(room)...)
}
