package change

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/internal/routes"
)

// edit sets some parts of one room or hex, and keeps the rest.
type edit adventure.Edit

func (e edit) apply(v *revision) (*adventure.Change, []Outcome, error) {
	id, err := v.onePlace(e.At)
	if err != nil {
		return nil, nil, err
	}
	if e.At = id; e.Set == (adventure.SetPiece{}) && e.Note == nil && len(e.Doors) == 0 {
		return nil, nil, fmt.Errorf("say what to set in %s, like monster=troll or note=\"They left a rope.\"", id)
	}
	if plan, room := v.room(id); room != nil {
		err = e.room(v, plan, room)
	} else {
		err = e.hex(v, v.hex(id))
	}
	if err != nil {
		return nil, nil, fmt.Errorf("edit %s: %w", id, err)
	}
	outcome := Outcome{ID: id}
	if !v.Changed(id) {
		outcome.Did = "edited"
	}
	made := adventure.Edit(e)
	return &adventure.Change{Edit: &made}, []Outcome{outcome}, nil
}

// split returns what the edit sets, checked: its words, and apart from them its contents. A count or a name alone is for
// the monsters who are there.
func (e edit) split(there adventure.Encounter) (words, contents adventure.SetPiece, err error) {
	piece := e.Set
	if piece.Monster == "" && (piece.Count > 0 || piece.Called != "") && len(there.Monsters) > 0 {
		main := there.Monsters[0]
		piece.Monster, piece.Count = main.ID, cmp.Or(piece.Count, main.Count)
	}
	if piece, err = piece.CheckedAt(e.At); err != nil {
		return words, contents, err
	}
	words = adventure.SetPiece{Name: piece.Name, Description: piece.Description, Players: piece.Players}
	piece.Name, piece.Description, piece.Players = "", "", ""
	return words, piece, nil
}

// reword sets what a room and a site have alike.
func (e edit) reword(v *revision, words adventure.SetPiece, description, players *string) error {
	r := v.r.At("words")
	*description, *players = cmp.Or(r.Fill(words.Description, nil), *description), cmp.Or(r.Fill(words.Players, nil), *players)
	if words.Name == "" {
		return nil
	}
	_, _, err := rename{From: e.At, To: r.Fill(words.Name, nil)}.apply(v)
	return err
}

func (e edit) room(v *revision, plan *routes.Map, room *adventure.Room) error {
	there, villain := room.Encounter, []adventure.Group(nil)
	if plan.Plot != nil && !plan.Plot.Ended && plan.Plot.Villain.At == room.ID && len(there.Monsters) > 0 && there.Monsters[0].Called != "" {
		villain, there.Monsters = there.Monsters[:1:1], there.Monsters[1:] // who stays until marked dead
	}
	words, contents, err := e.split(there)
	if err != nil {
		return err
	}
	if err := e.reword(v, words, &room.Description, &room.Players); err != nil {
		return err
	}
	if words.Description != "" {
		plan.DropDetail(room.ID)
	}
	if e.Note != nil {
		room.Note = strings.TrimSpace(*e.Note)
	}
	for _, to := range slices.Sorted(maps.Keys(e.Doors)) {
		if err := v.rehang(plan, room, to, adventure.LinkKind(e.Doors[to])); err != nil {
			return err
		}
	}
	if contents == (adventure.SetPiece{}) {
		return nil
	}
	return v.refill(plan, room, contents, villain)
}

// refill lays a set piece over a room. Its treasure stays just as it lies, unless the piece has its own.
func (v *revision) refill(plan *routes.Map, room *adventure.Room, piece adventure.SetPiece, villain []adventure.Group) error {
	before, r := *room, v.indoors(plan, room, 0)
	keepsHoard := piece.Treasure == "" && !piece.Empty
	if keepsHoard {
		room.Hoard = nil
	}
	if err := stock.Place(r, plan, room, piece); err != nil {
		return err
	}
	keepsMonsters := piece.Monster == "" && !piece.Empty
	if keepsHoard {
		room.Hoard = before.Hoard
	} else if room.Hoard != nil && room.Hoard.Type != "" {
		v.scripts.PlacedHoard(r.At("hooks"), room.Hoard)
	}
	if villain != nil && !keepsMonsters {
		room.Monsters, room.Activity = append(villain, room.Monsters...), before.Activity
	}
	if villain != nil || keepsMonsters && before.Stock == adventure.Plotted {
		room.Stock = adventure.Plotted
	}
	if room.State == adventure.Cleared && !piece.Empty {
		room.State = adventure.Seen
	}
	v.Rooms[room.ID] = withoutKept(before, room)
	return nil
}

// touch notes a room whose monsters alone are about to change.
func (v *revision) touch(room *adventure.Room) { v.Rooms[room.ID] = withoutKept(*room, room) }

// withoutKept leaves out of a room as it was the maps that it still has, so that their caches are not taken for lost.
func withoutKept(before adventure.Room, now *adventure.Room) adventure.Room {
	before.Hoard, before.Carried = mapless(before.Hoard, now.Hoard), mapless(before.Carried, now.Carried)
	return before
}

func mapless(before, now *adventure.Hoard) *adventure.Hoard {
	if before == nil || before != now {
		return before
	}
	rest := *before
	rest.Maps = nil
	return &rest
}

func (e edit) hex(v *revision, h *adventure.Hex) error {
	if len(e.Doors) > 0 {
		return errors.New("a door is for a room, not a hex")
	}
	words, contents, err := e.split(cmp.Or(h.Site, &adventure.Site{}).Encounter)
	if err != nil {
		return err
	}
	if mapped := v.mappedAs(h.ID); mapped != "" && contents != (adventure.SetPiece{}) {
		return fmt.Errorf("%s; edit those, or only its name, description or note", mapped)
	}
	if e.Note != nil {
		h.Note = strings.TrimSpace(*e.Note)
	}
	if h.Site == nil && words != (adventure.SetPiece{}) && contents.Monster == "" {
		contents.Site = cmp.Or(contents.Site, string(adventure.LandmarkSite))
	}
	if contents != (adventure.SetPiece{}) {
		if err := v.resite(h, contents); err != nil {
			return err
		}
	}
	if h.Site == nil {
		return nil
	}
	return e.reword(v, words, &h.Site.Description, &h.Site.Players)
}

// resite lays a set piece over a hex. A settlement whose kind and garrison are as they were keeps its people.
func (v *revision) resite(h *adventure.Hex, piece adventure.SetPiece) error {
	before := *h
	if h.Site != nil {
		site := *h.Site
		h.Site = &site
	}
	at := v.module.Region.Grid().At(h.ID)
	if err := sites.NewRestocker(v.r, v.dealer, v.module.Region).Edit(at, v.outdoors(h, 0), piece); err != nil {
		return err
	}
	if before.Site == nil || h.Site == nil {
		if before.Site != h.Site {
			v.Hexes[h.ID] = before
		}
		return nil
	}
	hasMaps := func(hoard *adventure.Hoard) bool { return hoard != nil && len(hoard.Maps) > 0 }
	newMaps := before.Site.Hoard != h.Site.Hoard && (hasMaps(before.Site.Hoard) || hasMaps(h.Site.Hoard))
	if before.Site.Kind != h.Site.Kind || piece.Monster != "" || newMaps || piece.Treasure != "" && !h.Site.Kind.IsSettled() {
		was := *before.Site
		was.Hoard, was.Carried = mapless(was.Hoard, h.Site.Hoard), mapless(was.Carried, h.Site.Carried)
		before.Site = &was
		v.Hexes[h.ID] = before
	}
	return nil
}
