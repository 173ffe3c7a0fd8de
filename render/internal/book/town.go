package book

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func (e editor) townChapter() Chapter {
	region := e.module.Region
	home, town := e.hexByID(region.Home), region.Town
	var people, retainers []Entry
	for _, p := range e.persons(home.ID) {
		people = append(people, entryOf(p))
	}
	for _, r := range town.Retainers {
		text := e.Say("retainer", "name", r.Character.Name, "class", r.Character.Class, "manner", r.Manner, "gear", r.Gear,
			"value", e.Money(r.Price), "count", strconv.Itoa(r.Loyalty), "text", r.Morale)
		retainers = append(retainers, entryOf(e.led(r.Name, text), e.figures(r.Character)))
	}
	entries := slices.Concat(
		[]Entry{entryOf(e.siteParas(home)...)},
		e.headed("places", e.looks(town.Places)), e.wares(), e.headed("people", people), e.headed("retainers", retainers),
		e.hirelings("mercenaries", town.Mercenaries), e.hirelings("specialists", town.Specialists),
		e.headed("ships", e.looks(town.Ships)),
	)
	return Chapter{Title: e.Say("town-title", "name", labels.Capital(home.Site.Name)), Anchor: "town", Entries: entries}
}

func (e editor) hirelings(heading string, all []adventure.Hireling) []Entry {
	var entries []Entry
	for _, h := range all {
		wage := e.Say("wage", "value", e.Money(h.Wage), "count", strconv.Itoa(h.Count))
		entries = append(entries, entryOf(e.labelled(e.Several(h.Noun, h.Count), sentences(wage, h.Notes))))
	}
	return e.headed(heading, entries)
}
