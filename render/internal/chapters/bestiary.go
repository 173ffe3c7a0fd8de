package chapters

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func monsterAnchor(id string) string { return "monster-" + id }

// bestiary gives the figures of each age or size that may be met. Those of characters and of a band's leaders stand
// where they are met, and are left out.
func (e editor) bestiary(unsaid []adventure.Group) []book.Chapter {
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
	for _, group := range unsaid { // for the rules of its age or rank
		group.Notes = strings.TrimSpace(strings.Replace(group.Notes, e.bestiaryEntry(group.ID).Notes, "", 1))
		meet(group)
	}
	for _, place := range slices.Concat(e.holdings(), e.wanderers()) {
		for _, group := range place.Monsters {
			if group.Notes = ""; !group.Leads || kinds[group.ID] == nil {
				meet(group)
			}
		}
	}
	var entries []book.Entry
	for _, monster := range e.module.Bestiary {
		entries = append(entries, book.Entry{Anchor: monsterAnchor(monster.ID), Paras: e.beast(monster, kinds[monster.ID])})
	}
	return []book.Chapter{{Title: e.Say("bestiary"), Anchor: "bestiary", Entries: entries}}
}

// beast runs a monster's name, figures and rules together. Its other ages or ranks follow.
func (e editor) beast(monster adventure.Monster, kinds []adventure.Group) []book.Para {
	entry := e.Labelled(monster.Name, "")
	entry.Kind = book.Hanging
	paras := []book.Para{entry}
	for _, group := range kinds {
		p := e.Figures(adventure.Group{Stats: group.Stats, Notes: group.Notes})
		p.Rule, p.Brief = "", nil
		if group.Name == monster.Name {
			paras[0] = book.RunIn([]book.Para{entry, p})
		} else {
			paras = append(paras, wording.LedBy(e.Spans(e.Say("label", "label", labels.Capital(group.Name))+" ", book.Italic), p))
		}
	}
	if monster.Notes != "" {
		paras[0] = book.RunIn([]book.Para{paras[0], e.Body(monster.Notes)})
	}
	return paras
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
		for _, party := range e.module.Region.Parties {
			met = append(met, holding{Encounter: party.Encounter})
		}
	}
	return met
}
