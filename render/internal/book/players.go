package book

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Players sets out what the characters know when play begins, and the treasure maps that they may find. It names each
// field that it takes, so that nothing added to a module reaches them by default.
func Players(m *adventure.Module, l *labels.Labels) Book {
	e := newEditor(m, l)
	b := Book{Title: e.Say("players-title")}
	var rumours []Entry
	if m.Region != nil {
		b.Chapters = []Chapter{e.knownRegion(), e.knownTown()}
		rumours = e.hearsay("rumours-of-region", isHex)
	}
	for _, d := range m.Dungeons {
		rumours = append(rumours, e.hearsay("rumours-of-dungeon", func(id string) bool { return strings.HasPrefix(id, d.ID) })...)
	}
	if known := e.commonKnowledge(); known != nil {
		b.Chapters = append(b.Chapters, Chapter{Title: e.Say("common-knowledge"), Anchor: "known", RunsOn: true, Entries: known})
	}
	b.Chapters = append(b.Chapters, Chapter{Title: e.Say("rumours"), Anchor: "rumours", RunsOn: true, Entries: append([]Entry{entryOf(e.body(e.Say("players-rumours")))}, rumours...)})
	b.Chapters = append(b.Chapters, e.licence(m.Licence))
	handouts := Chapter{Title: e.Say("handouts"), Anchor: "handouts"}
	for i := range e.handouts {
		handouts.Plates = append(handouts.Plates, Plate{HandoutFigure(i), e.Count("handout", i+1)})
	}
	if handouts.Plates != nil { // last, so that the referee can keep them back
		b.Chapters = append(b.Chapters, handouts)
	}
	return b
}

var emptyBrackets = regexp.MustCompile(`[\s\x{a0}]*\([\s,;]*\)`)

// public takes the room and hex numbers out of a text, since they say where things are.
func public(text string) string {
	var kept strings.Builder
	for found := true; found; {
		var before string
		before, _, text, found = roomid.Cut(text)
		kept.WriteString(before)
	}
	return emptyBrackets.ReplaceAllString(kept.String(), "")
}

func (e editor) knownRegion() Chapter {
	region := e.module.Region
	known := []Entry{entryOf(e.body(public(region.Description)))}
	for _, kind := range []adventure.SiteKind{adventure.TownSite, adventure.VillageSite, adventure.StrongholdSite} {
		var names []string
		for _, h := range region.Hexes {
			if h.Site != nil && h.Site.Kind == kind {
				names = append(names, e.Say("found-in", "name", public(h.Site.Name), "list", h.ID))
			}
		}
		if names != nil {
			known = append(known, entryOf(e.labelled(e.Count("known-"+string(kind), len(names)), e.list(names)+".")))
		}
	}
	return Chapter{Title: labels.Capital(region.Name), Anchor: "region", Figure: RegionFigure + ForPlayers, Opening: known}
}

func (e editor) knownTown() Chapter {
	town, home := e.module.Region.Town, e.hexByID(e.module.Region.Home).Site
	var places, retainers, ships []Entry
	for _, look := range town.Places {
		places = append(places, entryOf(e.labelled(look.At, public(look.Text))))
	}
	for _, r := range town.Retainers {
		retainers = append(retainers, entryOf(e.led(r.Name, e.Say("retainer-known", "name", r.Character.Name, "gear", r.Gear, "value", e.Money(r.Price)))))
	}
	for _, look := range town.Ships {
		ships = append(ships, entryOf(listed(e.body(labels.Capital(look.At)))))
	}
	entries := slices.Concat([]Entry{entryOf(e.body(sentences(public(home.Players), e.Count("population", home.Population))))},
		e.headed("places", places), e.wares(), e.headed("retainers", retainers), e.hirelings("mercenaries", town.Mercenaries),
		e.hirelings("specialists", town.Specialists), e.headed("ships", ships))
	return Chapter{Title: labels.Capital(home.Name), Anchor: "town", Entries: entries}
}

// commonKnowledge is what the referee has written for the players. Only a place that is on their map is named.
func (e editor) commonKnowledge() (known []Entry) {
	region := cmp.Or(e.module.Region, &adventure.Region{})
	for _, h := range region.Hexes {
		switch {
		case h.Site == nil || h.Site.Players == "" || h.ID == region.Home:
		case h.Site.Kind.IsSettled():
			known = append(known, entryOf(e.labelled(public(h.Site.Name), public(h.Site.Players))))
		default:
			known = append(known, entryOf(e.body(public(h.Site.Players))))
		}
	}
	for _, d := range e.module.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			if room.Players != "" {
				known = append(known, entryOf(e.body(public(room.Players))))
			}
		}
	}
	return known
}

// toldPlayers reminds the referee of what the players have read of a place, if that is not its description.
func (w writer) toldPlayers(players, description string) []Para {
	if players == "" || players == description {
		return nil
	}
	return []Para{listed(w.labelled(w.Say("told-players"), players))}
}

// hearsay numbers rumours as the referee's tables do.
func (e editor) hearsay(heading string, concerns func(id string) bool) []Entry {
	var rumours []Entry
	for _, rumour := range e.module.Rumours {
		if concerns(rumour.About) {
			rumours = append(rumours, entryOf(numbered(len(rumours)+1, e.body(public(rumour.Text)))))
		}
	}
	return e.rolledOn(heading, rumours)
}

func (w writer) handoutFor(place string) string {
	if n := slices.Index(w.handouts, place); n >= 0 {
		return w.Say("see-handout", "count", strconv.Itoa(n+1))
	}
	return ""
}
