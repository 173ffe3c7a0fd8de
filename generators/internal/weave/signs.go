package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/table"
)

// newSign returns a sign of a room's worst creature that the dungeon does not have yet, so that no corpse lies in two
// places. Once its own are spent, and where water would cover them, it is a warning that someone has left.
func (w weaver) newSign(r table.Roller, at, of *adventure.Room) string {
	isNew := func(text string) bool {
		return !slices.ContainsFunc(w.module.Signs, func(s adventure.Sign) bool { return s.Text == text && w.Room(s.At) != nil })
	}
	r = r.Fork().In(facts.OfRoom(w.Map, at))
	for _, sign := range creature.Signs(r, threat(of)) {
		if text := r.Fill(sign, nil); isNew(text) && !r.Facts.Has("flooded") {
			return text
		}
	}
	values := table.Values{"monsters": creature.Plural(r, threat(of))}
	dealer := r.Dealer()
	text := ""
	for range r.Table("warning-left").Rows {
		if text = dealer.Text(r, "warning-left", values); isNew(text) {
			break
		}
	}
	return text
}
