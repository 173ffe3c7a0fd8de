package change

import (
	"errors"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plot"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Builder adds to a module, through the passes that make any other, the dungeon that its recipe's last change orders.
type Builder func(r table.Roller, m *adventure.Module) error

// founding adds a dungeon to the region.
type founding adventure.AddedDungeon

const mostDungeons = 26

func (asked founding) apply(v *revision) (*adventure.Change, []Outcome, error) {
	m := v.module
	order, err := v.checkOrder(adventure.AddedDungeon(asked))
	if err != nil {
		return nil, nil, err
	}
	letter := roomid.Letter(len(m.Dungeons))
	if order.ID = ""; len(m.Proper()) < len(m.Dungeons) {
		order.ID = letter
	}
	made, before := adventure.Change{Extend: &adventure.Extend{Dungeon: &order}}, m.Recipe.Changes
	m.Recipe.Changes = append(slices.Clip(before), made) // where the passes look for the order
	defer func() { m.Recipe.Changes = before }()
	size := m.Recipe.DungeonAt(len(m.Dungeons))
	if err := v.checkRoomFor(size.Levels * size.Rooms); err != nil {
		return nil, nil, err
	}
	if err := v.avoidRepeats(); err != nil {
		return nil, nil, err
	}
	v.raze(v.hex(order.Hex))
	if err := v.build(v.forParty(v.r, &adventure.Dungeon{ID: letter}), m); err != nil {
		return nil, nil, err
	}
	d := m.Dungeons[len(m.Dungeons)-1]
	rooms := routes.Keyed(d.Levels...)
	return &made, []Outcome{{ID: order.Hex, Did: fmt.Sprintf("dungeon %s, %s, with rooms %s to %s", d.ID, d.Name, rooms[0].ID, rooms[len(rooms)-1].ID)}}, nil
}

// checkOrder returns it as the recipe is to record it.
func (v *revision) checkOrder(order adventure.AddedDungeon) (_ adventure.AddedDungeon, err error) {
	m := v.module
	switch {
	case m.Region == nil:
		return order, errors.New("a dungeon is added to a hex, and this folder has no region; dig below its dungeon with --level A")
	case len(m.Proper()) >= mostDungeons || len(m.Dungeons) >= roomid.MostDungeons:
		return order, fmt.Errorf("a module has at most %d dungeons", mostDungeons)
	}
	if order.Hex, err = v.onePlace(order.Hex); err != nil {
		return order, err
	}
	if v.hex(order.Hex) == nil {
		return order, fmt.Errorf("a dungeon is added to a hex, like 0412, and not to %q", order.Hex)
	}
	err = sites.NewRestocker(v.r, v.dealer, m.Region).CheckMouth(order.Hex)
	if mapped := v.mappedAs(order.Hex); mapped != "" {
		err = errors.New(mapped)
	}
	if err == nil && isSetPiece(m.Recipe, order.Hex) {
		err = errors.New(setPiece)
	}
	if err == nil && m.ArtifactAt(order.Hex) != nil {
		err = errors.New("an artifact lies there")
	}
	if err != nil {
		return order, fmt.Errorf("%s cannot have a dungeon: %w", order.Hex, err)
	}
	depth := m.Recipe.Dungeon.Depth
	if older := m.Proper(); len(older) > 0 {
		levels := older[len(older)-1].Levels
		depth = max(levels[len(levels)-1].Depth, levels[0].Depth+1)
	}
	return order.Checked(m.Recipe, depth)
}

// isSetPiece reports whether the referee has said what stands in a hex, and has not had it restocked since.
func isSetPiece(r adventure.Recipe, id string) bool {
	stands := func(piece adventure.SetPiece) bool {
		return !piece.Empty && piece.Site != "none" && piece != adventure.SetPiece{Terrain: piece.Terrain}
	}
	placed := stands(r.Place[id])
	for _, c := range r.Changes {
		if slices.Contains(c.Restock, id) || slices.Contains(c.Reroll, id) {
			placed = false
		} else if c.Edit != nil && c.Edit.At == id && c.Edit.Set != (adventure.SetPiece{Terrain: c.Edit.Set.Terrain}) {
			placed = stands(c.Edit.Set)
		}
	}
	return placed
}

// raze takes away a hex's site, and mends for that at once, before anything speaks of what is to stand there.
func (v *revision) raze(h *adventure.Hex) {
	if h.State == adventure.Cleared {
		h.State = adventure.Seen
	}
	if h.Site == nil {
		return
	}
	r := v.r.At("raze")
	v.Hexes[h.ID] = *h
	h.Site = nil
	v.Mend(r, v.dealer, v.module)
	plot.NewTeller(r, v.module, v.scripts).Mend(v.Revision)
	sites.NewRestocker(r, v.dealer, v.module.Region).FollowLairs(v.Changed)
	delete(v.Hexes, h.ID)
}

// forParty returns a roller for the party that a dungeon was made for.
func (v *revision) forParty(r table.Roller, d *adventure.Dungeon) table.Roller {
	if recipe := v.module.Recipe.For(d.ID); recipe.Party != "" {
		r.Order.Party = recipe.PartySize()
	}
	return r
}
