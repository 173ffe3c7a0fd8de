package mechanism

import (
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// version is one telling of a kind of mechanism. docs/table-prose.md describes its fields.
type version struct {
	Bar   string // a kind of door, water, or a kind of furniture
	Parts []part
}

type part struct {
	Name, Seen, Text string
	Furniture        []layout.Furniture
	Water            bool
	Tags             table.Tags `yaml:",inline"`
}

const water = "water"

func (v version) check(k kind) error {
	most := 2
	if k.Joins == apart {
		most = 3
	}
	switch {
	case k.Joins == "":
		return fmt.Errorf("mechanism-kinds: %s needs joins, such as \"joins: apart\"", k.Kind)
	case len(v.Parts) < 2 || len(v.Parts) > most:
		return fmt.Errorf("mechanism-%s: a row has %d parts; it needs two, or three if its kind joins rooms apart", k.Kind, len(v.Parts))
	case k.Joins.bars() != (v.Bar != ""):
		return fmt.Errorf("mechanism-%s: a row needs a bar if its kind joins by a gate or a back-gate, and otherwise has none", k.Kind)
	}
	return nil
}

// fit puts all of a version on the map, or none of it.
func (b builder) fit(roll *dice.Stream, v version, s site) bool {
	drafts := make([]adventure.Room, len(s.rooms))
	for i, room := range s.rooms {
		drafts[i] = *room
		drafts[i].Furniture = slices.Clone(room.Furniture)
	}
	isPiece := !slices.Contains([]string{"", water, string(adventure.Door), string(adventure.Portcullis)}, v.Bar)
	if isPiece && !b.standInTheWay(v.Bar, s.way, &drafts[len(drafts)-1]) {
		return false
	}
	for i := range drafts {
		if !b.furnish(roll, v.Parts[i], &drafts[i]) {
			return false
		}
	}
	for i, room := range s.rooms {
		*room = drafts[i]
		b.taken[room.ID] = true
	}
	if v.Bar == "" {
		return true
	}
	s.way.Bar = &adventure.Bar{Before: s.last().ID, Control: s.rooms[0].ID}
	s.way.Kind = adventure.Open
	if v.Bar == water {
		s.way.Water = s.way.Cells
	} else if !isPiece {
		s.way.Kind = adventure.LinkKind(v.Bar)
	}
	return true
}

// standInTheWay puts a piece on the square by which a way leaves a room, unless another way needs it too.
func (b builder) standInTheWay(piece string, way *adventure.Link, room *adventure.Room) bool {
	end, side := routes.End(way, room.ID)
	at := end.Step(side, -1)
	shared := slices.ContainsFunc(b.Ways(room.ID), func(other *adventure.Link) bool {
		end, side := routes.End(other, room.ID)
		return other != way && end.Step(side, -1) == at
	})
	free := layout.NewFurnisher(b.Level(room.ID), room, b.Ways(room.ID)).Clear()
	if shared || has(room, piece) || len(free) < 3 || !slices.Contains(free, at) {
		return false
	}
	room.Furniture = append(room.Furniture, adventure.Furnishing{Kind: piece, At: at, Wall: side})
	return true
}

// furnish passes over a room that has water, or furniture of the same kind, since players would take the one for the other.
func (b builder) furnish(roll *dice.Stream, p part, room *adventure.Room) bool {
	level, known := b.Level(room.ID), facts.OfRoom(b.Map, room)
	redraws := func(f layout.Furniture) bool { return level.Imported && (f.Kind == "pillar" || f.Kind == "pool") }
	unfit := func(f layout.Furniture) bool { return has(room, f.Kind) || redraws(f) }
	if len(room.Water) > 0 || !known.Allow(p.Tags) || slices.ContainsFunc(p.Furniture, unfit) {
		return false
	}
	furnisher := layout.NewFurnisher(level, room, b.Ways(room.ID))
	_, placed := furnisher.Place(roll, p.Furniture)
	if !placed || p.Water && (level.Imported || has(room, "pool") || !furnisher.Pool(roll)) {
		return false
	}
	known.Take(p.Tags)
	room.Facts = slices.Concat(room.Facts, known.Added())
	room.Label = furnisher.Clear()[0]
	return true
}

func has(room *adventure.Room, kind string) bool {
	return slices.ContainsFunc(room.Furniture, func(piece adventure.Furnishing) bool { return piece.Kind == kind })
}
