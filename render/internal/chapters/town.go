package chapters

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/townkey"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func (e editor) townChapter() book.Chapter {
	region := e.module.Region
	home, town := e.hexByID(region.Home), region.Town
	people := entriesOf(e.persons(home.ID))
	var retainers []book.Entry
	for _, r := range town.Retainers {
		text := e.Say("retainer", "name", r.Character.Name, "class", r.Character.Class, "manner", r.Manner, "gear", r.Gear,
			"value", e.Money(r.Price), "count", strconv.Itoa(r.Loyalty), "text", r.Morale)
		retainers = append(retainers, book.EntryOf(e.Led(r.Name, text), e.Figures(r.Character)))
	}
	places, figure := e.looks(town.Places), ""
	if home.Site.Plan != nil {
		key := e.townKey(home.ID)
		places, people, retainers, figure = key.ForReferee(), nil, append(key.Lodging(town.Retainers), retainers...), "town"
	}
	entries := slices.Concat(
		[]book.Entry{book.EntryOf(e.siteParas(home)...)},
		e.Headed("places", places), e.wares(), e.Headed("people", people), e.Headed("retainers", retainers),
		e.hirelings("mercenaries", town.Mercenaries), e.hirelings("specialists", town.Specialists),
		e.Headed("ships", e.looks(town.Ships)),
	)
	return book.Chapter{Title: e.Say("town-title", "name", labels.Capital(home.Site.Name)), Anchor: "town", Figure: figure, Spread: true, Outdoors: true, Entries: entries}
}

func (e editor) hirelings(heading string, all []adventure.Hireling) []book.Entry {
	var entries []book.Entry
	for _, h := range all {
		wage := e.Say("wage", "value", e.Money(h.Wage), "count", strconv.Itoa(h.Count))
		entries = append(entries, book.EntryOf(e.Labelled(e.Several(h.Noun, h.Count), book.Sentences(wage, h.Notes))))
	}
	return e.Headed(heading, entries)
}

func (e editor) townKey(id string) townkey.Key {
	key := townkey.Key{Writer: e.Writer.Writer, Plan: e.hexByID(id).Site.Plan, People: e.people[id]}
	if id == e.module.Region.Home {
		key.Places = e.module.Region.Town.Places
	}
	return key
}

// planned returns the settlements other than the home town that have plans.
func (e editor) planned() []adventure.Hex {
	region := e.module.Region
	return slices.DeleteFunc(slices.Clone(region.Hexes), func(h adventure.Hex) bool { return h.Site == nil || h.Site.Plan == nil || h.ID == region.Home })
}

// settlementChapters leave what a settlement lives by, and what ails it, to its hex. A village needs only one page.
func (e editor) settlementChapters() (chapters []book.Chapter) {
	for _, h := range e.planned() {
		name := book.TownFigure(e.module.Region, h.ID)
		chapters = append(chapters, book.Chapter{
			Title: labels.Capital(h.Site.Name), Anchor: name, Figure: name, Spread: h.Site.Kind == adventure.TownSite, Outdoors: true,
			Opening: append([]book.Entry{book.EntryOf(e.Body(e.Say("plan-in-hex", "room", roomid.Ref(h.ID))))}, e.townKey(h.ID).ForReferee()...),
		})
	}
	return chapters
}

// knownSettlements are plans alone, since the party has yet to learn what the shops there offer.
func (e editor) knownSettlements() (chapters []book.Chapter) {
	for _, h := range e.planned() {
		name := book.TownFigure(e.module.Region, h.ID)
		chapters = append(chapters, book.Chapter{Title: labels.Capital(book.Public(h.Site.Name)), Anchor: name, Figure: name + book.ForPlayers})
	}
	return chapters
}

// residents sends the reader to a settlement's own chapter, if it has one.
func (e editor) residents(h *adventure.Hex) []book.Para {
	if h.Site.Plan == nil {
		return e.persons(h.ID)
	}
	return []book.Para{{Spans: []book.Span{{Text: e.Say("plan-see"), Link: book.TownFigure(e.module.Region, h.ID)}}}}
}
