package stock

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// people has roll put monsters in a room, and marks it by the worst of them. A kind that suits an entrance may still
// bring company that does not, and is then rolled again.
func (s stocker) people(room *adventure.Room, r table.Roller, roll func()) {
	for range 50 {
		roll()
		if room.Dangerous || !creature.HasDeadlyCompany(r, room.Encounter) {
			return
		}
		room.Dangerous = true
		if !s.IsEntrance(room.ID) {
			return
		}
	}
}
