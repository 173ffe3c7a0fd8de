package sitemap

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/table"
)

// Defend says how those who are in a site now would answer an attack: their alarm, their stand and their retreat.
func Defend(r table.Roller, dealer *table.Dealer, d *adventure.Dungeon) {
	rooms := d.Levels[0].Rooms
	values := table.Values{"gate": roomid.Ref(rooms[0].ID), "seat": roomid.Ref(Seat(d))}
	parts, temper := []string{"alarm", "stand", "retreat"}, Temper(r, d)
	if temper == nil {
		parts = []string{"refuge"}
	}
	r = r.At("defence").In(table.Knowing(temper...))
	d.Defence = nil
	for _, part := range parts {
		d.Defence = append(d.Defence, adventure.Look{At: r.Line("site-lines", part, nil), Text: dealer.Text(r, "site-"+part, values)})
	}
}

// Temper returns the facts that decide how a site is defended, or none if nobody is there.
func Temper(r table.Roller, d *adventure.Dungeon) []string {
	monsters := d.Household().Monsters
	if len(monsters) == 0 {
		return nil
	}
	main, heads := monsters[0], 0
	for _, g := range monsters {
		heads += g.Count
	}
	is := func(temper string) bool {
		return slices.Contains(table.Lookup[[]string](r, "site-rules", temper), creature.Nature(r, main.ID))
	}
	talks := creature.Talks(r, main.ID)
	switch {
	case d.Kind == adventure.MappedStronghold && main.Class != "" && heads >= table.Lookup[int](r, "site-rules", "garrison"):
		return []string{"stronghold"}
	case slices.ContainsFunc(d.Levels[0].Rooms, isGuarded):
		return []string{"guardians"}
	case is("dead"):
		return []string{"dead"}
	case is("mindless"):
		return []string{"mindless"}
	case heads == 1 && talks:
		return []string{"lone", "talks"}
	case heads == 1:
		return []string{"lone"}
	case creature.HasHands(r, main.ID) && (main.Count > few || main.Class != ""):
		return []string{"band"}
	case talks:
		return []string{"kin"}
	}
	return []string{"pack"}
}

// few is the most that live as one family, and keep together.
const few = 4

func isGuarded(room adventure.Room) bool {
	return slices.Contains(room.Facts, guardedFact) && len(room.Marks) > 0
}
