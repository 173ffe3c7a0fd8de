package book

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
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

func holdings(parts []part) (all []holding) {
	for _, p := range parts {
		all = append(all, p.holdings...)
	}
	return all
}

func (e editor) treasury() Chapter {
	parts := e.parts()
	all := holdings(parts)
	return Chapter{Title: e.Say("treasure"), Anchor: "treasure", RunsOn: true, Entries: slices.Concat(e.totals(parts, all), e.monsterIndex(all), e.magicItems(all))}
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

func (e editor) magicItems(all []holding) []Entry {
	found, texts := map[string][]string{}, map[string]string{}
	for _, place := range all {
		for _, h := range e.hoardsIn(place) {
			for _, item := range h.Items {
				if found[item.Name] != nil && texts[item.Name] != item.Text { // scrolls of one name differ
					item.Text = ""
				}
				found[item.Name], texts[item.Name] = append(found[item.Name], place.id), item.Text
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	entries := []Entry{e.listedSection("magic-items")}
	names := slices.Sorted(maps.Keys(found))
	slices.SortStableFunc(names, collate.New(language.Make(e.module.Lang)).CompareString)
	for _, name := range names {
		entries = append(entries, entryOf(e.labelled(name, sentences(texts[name], e.Say("met-in", "list", e.rooms(slices.Compact(found[name])))))))
	}
	return entries
}
