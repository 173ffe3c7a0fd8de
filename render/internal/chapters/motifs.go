package chapters

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// detail returns a room's, if it has one. A set piece is the referee's to describe.
func (e editor) detail(room *adventure.Room) (seen string, looks []adventure.Look) {
	if e.module.Recipe.Place[room.ID].Description != "" {
		return "", nil
	}
	for _, detail := range e.Details {
		if detail.Room == room.ID {
			return detail.Text, []adventure.Look{detail.Look}
		}
	}
	for _, motif := range e.Motifs {
		i := slices.IndexFunc(motif.Details, func(detail adventure.Detail) bool { return detail.Room == room.ID })
		if i < 0 {
			continue
		}
		look := motif.Details[i].Look
		var asides []string
		if look.At != motif.Name { // by which the overview has its answer
			asides = append(asides, motif.Name)
		}
		if motif.Monster != "" {
			maker := e.nearestMaker(motif, room)
			if maker == nil {
				break
			}
			asides = append(asides, e.Say("warning-of", "monsters", e.Who(maker.Monsters[0]), "room", roomid.Ref(maker.ID)))
		}
		if asides != nil {
			look.Text = book.Sentences(look.Text, e.Say("aside", "text", labels.Capital(strings.Join(asides, e.Say("semicolon")))))
		}
		return motif.Details[i].Text, []adventure.Look{look}
	}
	return "", nil
}

// nearestMaker returns the nearest room of the level that is still held by those who leave a sign.
func (e editor) nearestMaker(motif adventure.Motif, from *adventure.Room) *adventure.Room {
	makers := routes.Where(routes.Keyed(*e.Level(from.ID)), func(room *adventure.Room) bool {
		return len(room.Monsters) > 0 && room.Monsters[0].ID == motif.Monster
	})
	if len(makers) == 0 {
		return nil
	}
	steps := e.Steps(from.ID, func(*adventure.Link) bool { return true })
	return slices.MinFunc(makers, func(a, b *adventure.Room) int { return steps[a.ID] - steps[b.ID] })
}

// motifs answers each once, for the overview, and says where it shows.
func (e editor) motifs() (entries []book.Entry) {
	for _, motif := range e.Motifs {
		var shown []string
		for _, room := range routes.Keyed(e.Levels...) {
			has := slices.ContainsFunc(motif.Details, func(detail adventure.Detail) bool { return detail.Room == room.ID })
			if !has {
				continue
			}
			if seen, _ := e.detail(room); seen != "" {
				shown = append(shown, room.ID)
			}
		}
		if shown == nil {
			continue
		}
		text := book.Sentences(motif.Answer, e.Say("motif-rooms", "list", e.Rooms(shown)))
		if motif.Monster != "" {
			text = book.Sentences(e.Say("motif-makers", "monsters", e.bestiaryEntry(motif.Monster).Plural), text)
		}
		entries = append(entries, book.EntryOf(e.Labelled(motif.Name, text)))
	}
	return e.Headed("motifs", entries)
}

// fabric opens a level with what is true of all its rooms that do not say otherwise.
func (e editor) fabric(level adventure.Level) []book.Entry {
	f := level.Fabric
	if f == nil {
		return nil
	}
	return []book.Entry{book.EntryOf(book.RunIn([]book.Para{
		e.Labelled(e.Say("fabric-light"), f.Light), e.Labelled(e.Say("fabric-ceilings"), f.Ceilings),
		e.Labelled(e.Say("fabric-doors"), f.Doors), e.Labelled(e.Say("fabric-corridors"), f.Corridors),
	}))}
}
