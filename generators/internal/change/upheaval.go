package change

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// upheaval is a restock that comes with a cave-in, a flood or the like. It shuts no way, so it can strand nothing.
type upheaval struct {
	event string
	ids   []string
}

// disaster is a row of "upheavals".
type disaster struct {
	Event, Name string
	// Mark is the furniture that the map shows on Share in a hundred of a room's clear squares. Floods puts it all under water.
	Mark   string
	Share  int
	Floods bool
	// Sights are read aloud, one in each room, and Rule holds in all. Source is in the first, and says how to end it.
	Sights []string
	Rule   string
	Source adventure.Look
}

// striking is an upheaval as it goes from room to room.
type striking struct {
	disaster
	struck []string
}

func (u upheaval) apply(v *revision) (*adventure.Change, []Outcome, error) {
	d, err := u.choose(v.r.At("upheaval"))
	if err != nil {
		return nil, nil, err
	}
	d.Sights = dice.Shuffled(v.r.At("sights").Stream, d.Sights)
	v.Toll = weave.Toll{Looted: true, Slain: true}
	s := &striking{disaster: d}
	_, outcomes, err := v.eachPlace(u.ids, s)
	if len(s.struck) == 0 {
		return nil, outcomes, err
	}
	for i, o := range outcomes {
		if o.Left == "" && !v.Changed(o.ID) {
			outcomes[i].Did = "struck, but those who serve the plot hold on"
		}
	}
	return &adventure.Change{Restock: s.struck, Event: d.Event}, append(outcomes, Outcome{Did: d.Name + ", from " + s.struck[0]}), nil
}

func (u upheaval) choose(r table.Roller) (disaster, error) {
	wanted := spelling.Of(u.event)
	if wanted == adventure.AnyEvent {
		d := table.Roll[disaster](r, "upheavals")
		return d, r.Err()
	}
	var events []string
	for _, d := range table.Rows[disaster](r, "upheavals") {
		if wanted == spelling.Of(d.Event) || wanted == spelling.Of(d.Name) {
			return d, nil
		}
		events = append(events, d.Event)
	}
	if r.Err() != nil {
		return disaster{}, r.Err()
	}
	return disaster{}, suggest.Unknown("event", u.event, events)
}

func (*striking) hex(*revision, sites.Restocker, hex.Hex) (left string) {
	return "an upheaval is for rooms"
}

func (s *striking) spares(v *revision, room *adventure.Room) (why string) {
	if slices.ContainsFunc(room.Upheavals, func(u adventure.Upheaval) bool { return u.Kind == s.Event }) {
		return "that has struck it already"
	}
	if s.Floods && slices.ContainsFunc(v.module.Mechanisms, func(m adventure.Mechanism) bool { return slices.Contains(m.Rooms, room.ID) }) {
		return "water would spoil its mechanism"
	}
	return ""
}

func (s *striking) room(v *revision, rooms stock.Restocker, room *adventure.Room) (left string) {
	if left = s.spares(v, room); left != "" {
		return left
	}
	r := v.indoors(rooms.Map, room, 0).At("upheaval")
	room.Upheavals = append(room.Upheavals, s.words(r))
	s.struck = append(s.struck, room.ID)
	if s.Floods { // before anyone moves in, since some shun water
		s.flood(rooms.Map, room)
	}
	if room.Stock != adventure.Plotted {
		restock(nil).room(v, rooms, room)
	}
	s.strew(r.At("marks"), rooms.Map, room)
	return ""
}

func (s *striking) words(r table.Roller) adventure.Upheaval {
	values := facts.HarmAt(r.At("harm"), r.Where.Depth).Values()
	u := adventure.Upheaval{Kind: s.Event, Looks: []adventure.Look{}}
	if len(s.Sights) > 0 {
		u.Sight = r.Fill(s.Sights[len(s.struck)%len(s.Sights)], values)
	}
	if s.Rule != "" {
		u.Looks = append(u.Looks, adventure.Look{At: s.Name, Text: r.Fill(s.Rule, values)})
	}
	if len(s.struck) == 0 && s.Source.Text != "" {
		u.Looks = append(u.Looks, adventure.Look{At: s.Source.At, Text: r.Fill(s.Source.Text, values)})
	}
	return u
}

// flood also fills the passages to rooms that it has reached.
func (s *striking) flood(plan *routes.Map, room *adventure.Room) {
	chasm := plan.Level(room.ID).Chasm
	room.Water = slices.DeleteFunc(slices.Clone(room.Cells), func(c adventure.Cell) bool { return slices.Contains(chasm, c) })
	for _, link := range plan.Ways(room.ID) {
		if slices.Contains(s.struck, routes.Beyond(link, room.ID)) && !link.Kind.Descends() && link.Kind != adventure.Secret && link.Bar == nil {
			link.Water = slices.Clone(link.Cells)
		}
	}
}

// strew keeps clear of the room's number and its trap.
func (s *striking) strew(r table.Roller, plan *routes.Map, room *adventure.Room) {
	if s.Mark == "" {
		return
	}
	free := slices.DeleteFunc(layout.NewFurnisher(plan.Level(room.ID), room, plan.Ways(room.ID)).Clear(), func(c adventure.Cell) bool {
		return c == room.Label || room.Trap != nil && c == room.Trap.At
	})
	count := min(max(len(free)*s.Share/100, 2), len(free))
	for _, c := range dice.Shuffled(r.Stream, free)[:count] {
		room.Furniture = append(room.Furniture, adventure.Furnishing{Kind: s.Mark, At: c})
	}
}
