package chapters

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Players sets out what the characters know when play begins, and the treasure maps that they may find. It names each
// field that it takes, so that nothing added to a module reaches them by default.
func Players(m *adventure.Module, l *labels.Labels) book.Book {
	e := newEditor(m, l)
	b := book.Book{Title: e.Say("players-title"), Author: m.Recipe.Author}
	var rumours []book.Entry
	if m.Region != nil {
		b.Chapters = []book.Chapter{e.knownRegion(), e.knownTown()}
		b.Chapters = append(b.Chapters, e.knownSettlements()...)
		rumours = e.hearsay("rumours-of-region", isHex)
	}
	for _, d := range m.Proper() {
		rumours = append(rumours, e.hearsay("rumours-of-dungeon", func(id string) bool { room, _ := roomid.Parse(id); return room.Dungeon == d.ID })...)
	}
	if known := e.commonKnowledge(); known != nil {
		b.Chapters = append(b.Chapters, book.Chapter{Title: e.Say("common-knowledge"), Anchor: "known", RunsOn: true, Entries: known})
	}
	if rumours != nil {
		b.Chapters = append(b.Chapters, book.Chapter{Title: e.Say("rumours"), Anchor: "rumours", RunsOn: true, Entries: append([]book.Entry{book.EntryOf(e.Body(e.Say("players-rumours")))}, rumours...)})
	}
	b.Chapters = append(b.Chapters, e.ownLicence())
	handouts := book.Chapter{Title: e.Say("handouts"), Anchor: "handouts"}
	for i := range e.Handouts {
		handouts.Plates = append(handouts.Plates, book.Plate{Figure: book.HandoutFigure(i), Caption: e.Count("handout", i+1)})
	}
	if handouts.Plates != nil { // last, so that the referee can keep them back
		b.Chapters = append(b.Chapters, handouts)
	}
	return b
}

func (e editor) knownRegion() book.Chapter {
	region := e.module.Region
	known := []book.Entry{book.EntryOf(e.Body(book.Public(region.Description)))}
	for _, kind := range []adventure.SiteKind{adventure.TownSite, adventure.VillageSite, adventure.StrongholdSite} {
		var names []string
		for _, h := range region.Hexes {
			if h.Site != nil && h.Site.Kind == kind {
				names = append(names, e.Say("found-in", "name", book.Public(h.Site.Name), "list", h.ID))
			}
		}
		if names != nil {
			known = append(known, book.EntryOf(e.Labelled(e.Count("known-"+string(kind), len(names)), e.List(names)+".")))
		}
	}
	return book.Chapter{Title: labels.Capital(region.Name), Anchor: "region", Figure: book.RegionFigure + book.ForPlayers, Opening: known}
}

func (e editor) knownTown() book.Chapter {
	town, home := e.module.Region.Town, e.hexByID(e.module.Region.Home).Site
	var places, retainers, ships []book.Entry
	for _, look := range town.Places {
		places = append(places, book.EntryOf(e.Labelled(look.At, book.Public(look.Text))))
	}
	figure := ""
	if home.Plan != nil {
		places, figure = e.townKey(e.module.Region.Home).ForPlayers(), "town"+book.ForPlayers
	}
	for _, r := range town.Retainers {
		retainers = append(retainers, book.EntryOf(e.Led(r.Name, e.Say("retainer-known", "name", r.Character.Name, "gear", r.Gear, "value", e.Money(r.Price)))))
	}
	for _, look := range town.Ships {
		ships = append(ships, book.EntryOf(book.Bulleted(e.Body(labels.Capital(look.At)))))
	}
	entries := slices.Concat([]book.Entry{book.EntryOf(e.Body(book.Sentences(book.Public(home.Players), e.Count("population", home.Population))))},
		e.Headed("places", places), e.wares(), e.Headed("retainers", retainers), e.hirelings("mercenaries", town.Mercenaries),
		e.hirelings("specialists", town.Specialists), e.Headed("ships", ships))
	return book.Chapter{Title: labels.Capital(home.Name), Anchor: "town", Figure: figure, Entries: entries}
}

// commonKnowledge is what the referee has written for the players. Only a place that is on their map is named.
func (e editor) commonKnowledge() (known []book.Entry) {
	region := cmp.Or(e.module.Region, &adventure.Region{})
	for _, h := range region.Hexes {
		switch {
		case h.Site == nil || h.Site.Players == "" || h.ID == region.Home:
		case h.Site.Kind.IsSettled():
			known = append(known, book.EntryOf(e.Labelled(book.Public(h.Site.Name), book.Public(h.Site.Players))))
		default:
			known = append(known, book.EntryOf(e.Body(book.Public(h.Site.Players))))
		}
	}
	for _, d := range e.module.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			if room.Players != "" {
				known = append(known, book.EntryOf(e.Body(book.Public(room.Players))))
			}
		}
	}
	return known
}

// toldPlayers reminds the referee of what the players have read of a place, if that is not its description.
func (w writer) toldPlayers(players, description string) []book.Para {
	if players == "" || players == description {
		return nil
	}
	return []book.Para{book.Bulleted(w.Labelled(w.Say("told-players"), players))}
}

// hearsay numbers rumours as the referee's tables do.
func (e editor) hearsay(heading string, concerns func(id string) bool) []book.Entry {
	var rumours []book.Entry
	for _, rumour := range e.module.Rumours {
		if concerns(rumour.About) {
			rumours = append(rumours, book.EntryOf(book.Rolled(len(rumours)+1, e.Body(book.Public(rumour.Text)))))
		}
	}
	return e.RolledOn(heading, rumours)
}
