package book

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func monsterAnchor(id string) string { return "monster-" + id }

// bestiary gives the figures of each age or size that may be met. Characters' figures are their own, and are left out.
func (e editor) bestiary() []Chapter {
	if len(e.module.Bestiary) == 0 {
		return nil
	}
	places, kinds := map[string][]string{}, map[string][]adventure.Group{}
	meet := func(group adventure.Group) {
		if group.Class == "" && !slices.ContainsFunc(kinds[group.ID], func(g adventure.Group) bool { return g.Name == group.Name }) {
			kinds[group.ID] = append(kinds[group.ID], group)
		}
	}
	for _, row := range e.sightings() { // first, since only these have notes that no entry gives
		meet(adventure.Group{ID: row.Monster, Noun: row.Noun, Stats: *row.Stats, Notes: row.Notes})
	}
	for _, place := range slices.Concat(holdings(e.parts()), e.wanderers()) {
		for _, group := range place.Monsters {
			if group.Notes = ""; place.id != "" {
				places[group.ID] = append(places[group.ID], place.id)
			}
			meet(group)
		}
	}
	var entries []Entry
	for _, monster := range e.module.Bestiary {
		text := monster.Notes
		if ids := slices.Compact(places[monster.ID]); ids != nil {
			text = sentences(text, e.Say("met-in", "list", e.rooms(ids)))
		}
		paras := []Para{e.labelled(monster.Name, text)}
		for _, group := range kinds[monster.ID] {
			p := e.figures(adventure.Group{Stats: group.Stats, Notes: group.Notes})
			if group.Name != monster.Name {
				p.Spans = append(e.spans(e.Say("label", "label", labels.Capital(group.Name))+" ", Plain), p.Spans...)
			}
			paras = append(paras, p)
		}
		entries = append(entries, Entry{Anchor: monsterAnchor(monster.ID), Paras: paras})
	}
	return []Chapter{{Title: e.Say("bestiary"), Anchor: "bestiary", Entries: entries}}
}

func (e editor) sightings() (rows []adventure.Sighting) {
	if e.module.Region != nil {
		for _, t := range e.module.Region.Encounters {
			rows = append(rows, t.Rows...)
		}
	}
	return slices.DeleteFunc(rows, func(row adventure.Sighting) bool { return row.Stats == nil })
}

func (e editor) wanderers() (met []holding) {
	for _, d := range e.module.Dungeons {
		for _, level := range d.Levels {
			for _, wanderer := range level.Wandering {
				met = append(met, holding{Encounter: wanderer.Encounter})
			}
		}
	}
	if e.module.Region != nil {
		met = append(met, holding{Encounter: e.module.Region.Rivals})
	}
	return met
}
