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
	kinds := map[string][]adventure.Group{}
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
			group.Notes = ""
			meet(group)
		}
	}
	var entries []Entry
	for _, monster := range e.module.Bestiary {
		paras := []Para{e.labelled(monster.Name, monster.Notes)}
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

// monsterIndex says where each monster is. It stands with the totals rather than in the bestiary, so that one page has
// all that is counted from the key, and a change to one room leaves the bestiary as it was printed.
func (e editor) monsterIndex(all []holding) []Entry {
	places := map[string][]string{}
	for _, place := range all {
		for _, group := range place.Monsters {
			places[group.ID] = append(places[group.ID], place.id)
		}
	}
	var lines []Para
	for _, monster := range e.module.Bestiary {
		if ids := slices.Compact(places[monster.ID]); ids != nil {
			name := Span{Text: e.Say("label", "label", labels.Capital(monster.Name)), Link: monsterAnchor(monster.ID)}
			lines = append(lines, Para{Spans: append([]Span{name}, e.spans(" "+e.rooms(ids)+".", Plain)...)})
		}
	}
	if lines == nil {
		return nil
	}
	return []Entry{e.listedSection("monster-index"), entryOf(runIn(lines))}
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
