package stock

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/table"
)

// Clear leaves a room as the party has left it: its monsters gone, its trap sprung and its treasure taken. An oddity stays.
func (s Restocker) Clear(room *adventure.Room, r table.Roller) {
	before := *room
	empty(room)
	if menace.HasOddity(&before) {
		room.Stock, room.Trap, before.Trap = adventure.Special, before.Trap, nil
	}
	room.Aftermath = []adventure.Look{s.traces(&before, r.In(facts.OfRoom(s.Map, room)))}
}
