package stock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// Place lays a set piece over a stocked room. What the piece does not fix stays as the dice left it.
func Place(r table.Roller, plan *routes.Map, room *adventure.Room, piece adventure.SetPiece) (err error) {
	s := stocker{Map: plan, dealer: r.Dealer()}
	r = r.In(facts.OfRoom(plan, room))
	if piece.Empty {
		piece.Monster, piece.Treasure, piece.Trap = "none", "none", "none"
	}
	if room.Stock, room.Name = adventure.Placed, cmp.Or(r.Fill(piece.Name, nil), room.Name); piece.Description != "" {
		// The map draws only what the key names, and the referee's words name none of this. Pillars that they drew stay.
		room.Description, room.Looks = r.Fill(piece.Description, nil), nil
		room.Gut()
		room.Furniture = slices.DeleteFunc(room.Furniture, func(f adventure.Furnishing) bool { return !plan.Level(room.ID).Imported || f.Kind != "pillar" })
	}
	if piece.Players != "" {
		room.Players = r.At("players").Fill(piece.Players, nil)
	}
	if piece.Monster != "" {
		if room.Lair && room.Hoard != nil { // that hoard was its owners'
			room.Hoard = hoard.ByDepth(r.Fork(), r.Where.Depth)
		}
		if room.Encounter, err = creature.Placed(r.Fork(), s.dealer, piece); err != nil {
			return err
		}
		room.Dangerous = len(room.Monsters) > 0 && creature.IsDeadly(r, menace.Worst(room.Encounter))
	}
	if piece.Treasure == "none" {
		room.Hoard, room.Carried = nil, nil
	} else if piece.Treasure != "" {
		if room.Hoard, err = hoard.Written(r.Fork(), piece.Treasure, r.Where.Depth); err != nil {
			return err
		}
	}
	if piece.Trap != "" {
		if room.Trap, err = s.placedTrap(room, r.Fork(), piece.Trap); err != nil {
			return err
		}
	}
	if room.Hoard != nil && piece.Monster+piece.Treasure+piece.Trap != "" {
		room.Hoard.Found = ""
		s.stow(room, r)
	}
	return nil
}

// placedTrap takes a few words for a kind of trap, and more for the referee's own account of one.
func (s stocker) placedTrap(room *adventure.Room, r table.Roller, text string) (*adventure.Trap, error) {
	var kinds []string
	for _, name := range []string{"trap-kind", "treasure-trap-kind"} {
		if r.Has(name) {
			kinds = append(kinds, table.Rows[string](r, name)...)
		}
	}
	switch kind := strings.TrimSuffix(spelling.Of(text), "-trap"); {
	case text == "none":
		return nil, nil
	case text == "yes":
		return s.trap(room, r, room.Hoard != nil), nil
	case slices.Contains(kinds, kind):
		return s.contrivance(room, r, "trap-", kind, room.Hoard != nil), nil
	case len(strings.Fields(text)) > 2:
		return &adventure.Trap{Kind: "placed", Effect: r.Fill(text, nil), At: s.clearCells(room)[0]}, nil
	}
	slices.Sort(kinds)
	return nil, suggest.Unknown("kind of trap", text, slices.Compact(kinds))
}
