package book

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// holding is what one room or hex has.
type holding struct {
	id string
	adventure.Encounter
	hoard *adventure.Hoard
}

// part is a level, or the region.
type part struct {
	name     string
	holdings []holding
}

func (e editor) parts() (parts []part) {
	for _, d := range e.module.Dungeons {
		for i, level := range d.Levels {
			p := part{name: strings.TrimPrefix(LevelFigure(&d, i), e.dungeon)}
			for _, room := range routes.Keyed(level) {
				p.holdings = append(p.holdings, holding{room.ID, room.Encounter, room.Hoard})
			}
			parts = append(parts, p)
		}
	}
	if e.module.Region == nil {
		return parts
	}
	p := part{name: e.Say("totals-region")}
	for _, h := range e.module.Region.Hexes {
		site := cmp.Or(h.Site, &adventure.Site{})
		p.holdings = append(p.holdings, holding{h.ID, site.Encounter, site.Hoard})
	}
	return append(parts, p)
}

func (e editor) appendix() Chapter {
	parts := e.parts()
	var all []holding
	for _, p := range parts {
		all = append(all, p.holdings...)
	}
	return Chapter{Title: e.Say("appendix"), Anchor: "appendix", Entries: slices.Concat(e.totals(parts, all), e.magicItems(all), e.bestiary(all), e.sections())}
}

// sections are those that scripts have added.
func (e editor) sections() (entries []Entry) {
	for i, section := range e.module.Sections {
		heading := Para{Kind: Section, Spans: []Span{{Text: section.Title}}}
		entries = append(entries, Entry{Anchor: "section-" + strconv.Itoa(i), Title: section.Title, Paras: []Para{heading}})
		for line := range strings.Lines(section.Text) {
			if line = strings.TrimSpace(line); line != "" {
				entries = append(entries, entryOf(e.body(line)))
			}
		}
	}
	return entries
}

// hoardsIn returns all of a place's treasure: what lies there, what is cached and what its monsters have on them.
func (e editor) hoardsIn(place holding) []*adventure.Hoard {
	hoards := []*adventure.Hoard{place.hoard, place.Carried}
	for i := range e.caches[place.id] {
		hoards = append(hoards, &e.caches[place.id][i].Hoard)
	}
	for _, group := range place.Monsters {
		hoards = append(hoards, &adventure.Hoard{Items: group.Items})
	}
	return slices.DeleteFunc(hoards, (*adventure.Hoard).IsEmpty)
}

func (e editor) totals(parts []part, all []holding) []Entry {
	row := func(emphasis Emphasis, cells ...string) Para {
		p := Para{Kind: Row}
		for _, cell := range cells {
			p.Spans = append(p.Spans, Span{Text: cell, Emphasis: emphasis})
		}
		return p
	}
	tally := func(emphasis Emphasis, name string, places []holding) Para {
		var value adventure.Money
		var items, xp int
		for _, place := range places {
			for _, h := range e.hoardsIn(place) {
				value, items = value+h.Value, items+len(h.Items)
			}
			for _, group := range place.Monsters {
				xp += group.Count * group.Stats.XP
			}
		}
		gold := int(value / adventure.GP)
		return row(emphasis, name, e.Number(items), e.Number(gold), e.Number(xp), e.Number(gold+xp))
	}
	rows := []Para{row(Bold, e.Say("totals-level"), e.Say("totals-items"), e.Say("totals-gold"), e.Say("totals-monsters"), e.Say("totals-xp"))}
	for _, p := range parts {
		rows = append(rows, tally(Plain, p.name, p.holdings))
	}
	rows = append(rows, tally(Bold, e.Say("total"), all))
	return []Entry{e.listedSection("totals"), entryOf(rows...), entryOf(e.body(e.Say("totals-note")))}
}

// magicItems is an index: what each does is in the entry where it lies.
func (e editor) magicItems(all []holding) []Entry {
	found := map[string][]string{}
	for _, place := range all {
		for _, h := range e.hoardsIn(place) {
			for _, item := range h.Items {
				found[item.Name] = append(found[item.Name], place.id)
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	var lines []string
	names := slices.Sorted(maps.Keys(found))
	slices.SortStableFunc(names, collate.New(language.Make(e.module.Lang)).CompareString)
	for _, name := range names {
		lines = append(lines, e.Say("found-in", "name", name, "list", e.rooms(slices.Compact(found[name]))))
	}
	return []Entry{e.listedSection("magic-items"), entryOf(e.body(strings.Join(lines, e.Say("semicolon")) + "."))}
}

func monsterAnchor(id string) string { return "monster-" + id }

// bestiary gives the figures of each age or size that may be met. Characters' figures are their own, and are left out.
func (e editor) bestiary(all []holding) []Entry {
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
	for _, place := range slices.Concat(all, e.wanderers()) {
		for _, group := range place.Monsters {
			if group.Notes = ""; place.id != "" {
				places[group.ID] = append(places[group.ID], place.id)
			}
			meet(group)
		}
	}
	entries := []Entry{e.listedSection("bestiary")}
	for _, monster := range e.module.Bestiary {
		text := monster.Notes
		if ids := slices.Compact(places[monster.ID]); ids != nil {
			text = sentences(text, e.Say("met-in", "list", e.rooms(ids)))
		}
		paras := []Para{e.labelled(monster.Name, text)}
		for _, group := range kinds[monster.ID] {
			spans := e.figures(adventure.Group{Stats: group.Stats, Notes: group.Notes})
			if group.Name != monster.Name {
				spans = append(e.spans(e.Say("label", "label", labels.Capital(group.Name))+" ", Plain), spans...)
			}
			paras = append(paras, Para{Kind: Inset, Spans: spans})
		}
		entries = append(entries, Entry{Anchor: monsterAnchor(monster.ID), Paras: paras})
	}
	return entries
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
