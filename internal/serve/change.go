package serve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
)

// doorInput and a room's id name the input for the door to it.
const doorInput = "door:"

// change does what a tool or its form asks, and reports what that altered.
func (s *Server) change(v visit, before opened) error {
	stored, err := before.seenBy(v)
	if err != nil {
		return err
	}
	result, outcomes, err := s.apply(v, before, stored)
	if err != nil {
		return err
	}
	after, err := s.lay(before.Dir, result)
	if err != nil {
		return err
	}
	return s.report(v, before, after, outcomes, result.Remarks)
}

func (s *Server) apply(v visit, m opened, stored workshop.Stored) (workshop.Result, []generators.Outcome, error) {
	switch v.text("do") {
	case "undo":
		back, err := s.workshop.Undo(v.Context(), stored)
		return back.Result, nil, err
	case "redo":
		result, err := s.workshop.Redo(v.Context(), stored)
		return result, nil, err
	}
	change, err := changeOf(v, m.Module)
	if err != nil {
		return workshop.Result{}, nil, err
	}
	if change.Check() != nil {
		return workshop.Result{}, nil, v.wrong("", "nothing-asked")
	}
	revised, err := s.workshop.Change(v.Context(), stored, change)
	return revised.Result, revised.Outcomes, err
}

func changeOf(v visit, m *adventure.Module) (change adventure.Change, err error) {
	id := v.text("id")
	here := strings.Fields(id)
	p, _ := placeIn(m, id) // the change refuses one that is not there
	p.ID = id
	switch v.text("do") {
	case "reroll":
		change.Reroll = here
	case "without":
		change.Without = slices.DeleteFunc([]string{v.text("without")}, func(names string) bool { return names == "" })
	case "restock":
		change.Restock, change.Event = here, v.text("event")
	case "seen":
		change.Mark = &adventure.Mark{Seen: here}
	case "cleared":
		change.Mark = &adventure.Mark{Cleared: here}
	case "dead":
		change.Mark = &adventure.Mark{Dead: v.text("person")}
	case "rename":
		change.Rename = &adventure.Rename{From: cmp.Or(id, v.text("old")), To: v.text("name")}
		if p.IsBuilding { // which goes by its name alone
			change.Rename.From = p.Name
		}
	case "note":
		_, err = p.reworded(v, "note")
		change.Edit = &adventure.Edit{At: id, Note: new(strings.ReplaceAll(v.text("note"), "\r\n", "\n"))}
	case "edit":
		change.Edit, err = editOf(v, p)
	case "level":
		change.Extend = &adventure.Extend{Level: id}
	case "site":
		change.Extend = &adventure.Extend{Site: id}
	case "land":
		land := &adventure.Extend{}
		err = cmp.Or(v.number("north", &land.North), v.number("east", &land.East), v.number("south", &land.South), v.number("west", &land.West))
		change.Extend = land
	case "dungeon":
		change.Extend, err = dungeonOf(v, id)
	}
	return change, err
}

// editOf sets only what the referee has altered.
func editOf(v visit, p place) (*adventure.Edit, error) {
	edit := &adventure.Edit{At: p.ID, Set: adventure.SetPiece{
		Monster: v.text("monster"), Called: v.text("called"), Treasure: v.text("hoard"), Trap: v.text("trap"),
		Terrain: v.text("terrain"), Site: v.text("site"), Empty: v.text("empty") != "",
	}}
	if err := v.number("count", &edit.Set.Count); err != nil {
		return nil, err
	}
	if v.text("count") != "" && edit.Set.Count < 1 {
		return nil, v.wrong("count", "count-from-one")
	}
	texts := []*string{&edit.Set.Name, &edit.Set.Description, &edit.Set.Players}
	for i, field := range []string{"name", "description", "players"} {
		isNew, err := p.reworded(v, field)
		switch {
		case err != nil:
			return nil, err
		case isNew && v.text(field) == "":
			return nil, v.wrong(field, "cannot-be-blank")
		case isNew:
			*texts[i] = v.text(field)
		}
	}
	for _, next := range p.Neighbours {
		if kind := v.text(doorInput + next.ID); kind != "" {
			if edit.Doors == nil {
				edit.Doors = map[string]string{}
			}
			edit.Doors[next.ID] = kind
		}
	}
	if edit.Set == (adventure.SetPiece{}) && edit.Doors == nil {
		return nil, v.wrong("", "nothing-asked")
	}
	return edit, nil
}

func dungeonOf(v visit, hex string) (*adventure.Extend, error) {
	asked := wordsOf(v).Dungeon
	added := &adventure.AddedDungeon{Hex: hex, Party: partyOf(v), Origin: asked.Origin, Theme: asked.Theme, Plot: asked.Plot, Villain: asked.Villain}
	if v.text("dungeon.levels") != "" {
		added.Levels = new(int)
	}
	if v.text("dungeon.rooms") != "" {
		added.Rooms = new(int)
	}
	return &adventure.Extend{Dungeon: added}, cmp.Or(v.number("dungeon.levels", added.Levels), v.number("dungeon.rooms", added.Rooms))
}
