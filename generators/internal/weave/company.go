package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/table"
)

// noteCompany adds what talk must know of the worst creature in a place: its nature, whether it talks, and whether it is
// friendly, so that nobody is hired to slaughter elves.
func noteCompany(r table.Roller, known *table.Facts, e adventure.Encounter) *table.Facts {
	if len(e.Monsters) == 0 {
		return known
	}
	worst := menace.Worst(e)
	nature := creature.Nature(r, worst.ID)
	peaceable := slices.Contains(table.Lookup[[]string](r, "natures", "peaceable"), nature) || nature == "fey"
	known.Note(nature, true)
	known.Note("talks", creature.Talks(r, worst.ID))
	known.Note("friendly", worst.Stats.Alignment == "lawful" || peaceable && worst.Stats.Alignment != "chaotic")
	return known
}

// speakingOf returns a roller for talk about a room. The talk is heard in town, and so does not share the room's tone.
func (w weaver) speakingOf(r table.Roller, room *adventure.Room) table.Roller {
	known := facts.OfRoom(w.Map, room)
	known.Place = ""
	return r.In(noteCompany(r, known, room.Encounter))
}
