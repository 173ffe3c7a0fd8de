package chapters

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// mostPowers is how many strongholds and factions an overview names, to keep it to a page.
const mostPowers = 6

func isHex(id string) bool {
	_, ok := hex.Parse(id)
	return ok
}

func (e editor) regionOverview() book.Chapter {
	region := e.module.Region
	past := []book.Entry{book.EntryOf(e.Body(region.Description))}
	for _, d := range e.module.Proper() {
		name := book.Span{Text: e.Say("label", "label", d.Name), Emphasis: book.Bold, Link: dungeonAnchor(d)} // it may be the user's own title
		text := book.Sentences(e.extent(d)+".", e.whereabouts(d))
		spans := append([]book.Span{name}, e.Spans(" "+text, book.Plain)...)
		switch several := len(e.module.Proper()) > 1; {
		case several && d.Plot != nil && !d.Plot.Ended:
			spans = append(spans, e.Spans(" "+d.Plot.Summary, book.Plain)...)
		case !several && d.Plot == nil:
			spans = slices.Concat(spans, []book.Span{{Text: " "}}, e.past(d, book.Plain))
		}
		past = append(past, book.EntryOf(book.Para{Spans: spans}))
	}
	entries := slices.Concat(e.Headed("history", past), e.world(), e.Headed("residents", e.powers()), e.talk(isHex))
	return book.Chapter{Title: e.Say("lie-of-the-land"), Anchor: "overview", RunsOn: len(e.module.Proper()) > 0 && e.module.Proper()[0].Plot != nil, Outdoors: true, Entries: entries}
}

// past is the referee's own story of a dungeon, if there is one, and then its history.
func (e editor) past(d *adventure.Dungeon, emphasis book.Emphasis) (spans []book.Span) {
	if d.Story != "" {
		spans = []book.Span{{Text: d.Story + " ", Emphasis: emphasis}}
	}
	return append(spans, e.Spans(d.History, emphasis)...)
}

// powers are the home town, the nearest lords and the largest factions.
func (e editor) powers() []book.Entry {
	region := e.module.Region
	home := e.Say("found-in", "name", labels.Capital(e.hexByID(region.Home).Site.Name), "list", roomid.Ref(region.Home))
	powers := []book.Entry{book.EntryOf(e.Labelled(e.Say("home"), home+"."))}
	grid := region.Grid()
	away := func(h adventure.Hex) int { return hex.Distance(grid.At(h.ID), grid.At(region.Home)) }
	holds := slices.DeleteFunc(slices.Clone(region.Hexes), func(h adventure.Hex) bool {
		return h.Site == nil || h.Site.Kind != adventure.StrongholdSite || len(e.people[h.ID]) == 0
	})
	slices.SortStableFunc(holds, func(a, b adventure.Hex) int { return away(a) - away(b) })
	for _, h := range holds[:min(len(holds), mostPowers/2)] {
		text := e.Say("holds", "name", h.Site.Name, "room", roomid.Ref(h.ID))
		if menace.WorstIndex(h.Site.Encounter) > 0 {
			text = book.Sentences(text, e.Worst(h.Site.Encounter))
		}
		powers = append(powers, book.EntryOf(e.Labelled(e.people[h.ID][0].Name, text)))
	}
	factions := e.largestFactions()
	factions = factions[:min(len(factions), mostPowers+1-len(powers))]
	slices.SortStableFunc(factions, func(a, b adventure.Faction) int { return strings.Compare(e.seatOf(a), e.seatOf(b)) }) // which a room won or lost seldom alters
	for _, f := range factions {
		powers = append(powers, book.EntryOf(e.Labelled(f.Name,
			e.Say("faction-brief", "monsters", labels.Capital(e.members(f)), "room", roomid.Ref(e.seatOf(f)), "wants", f.Wants))))
	}
	return powers
}

func (e editor) seatOf(f adventure.Faction) string { return cmp.Or(e.leadersRoom(f), f.Rooms[0]) }

// largestFactions returns those that hold a room, those with the most first.
func (e editor) largestFactions() []adventure.Faction {
	factions := slices.DeleteFunc(slices.Clone(e.module.Factions), func(f adventure.Faction) bool { return len(f.Rooms) == 0 })
	slices.SortStableFunc(factions, func(a, b adventure.Faction) int { return len(b.Rooms) - len(a.Rooms) })
	return factions
}

func (e editor) dungeonOverview() book.Chapter {
	var entries []book.Entry
	title := e.Say("overview")
	if len(e.module.Proper()) > 1 {
		title = e.Say("dungeon-title", "id", e.ID, "name", e.Name)
	} else if e.module.Region != nil {
		title = e.Name
	}
	if e.Plot == nil && (e.module.Region == nil || len(e.module.Proper()) > 1) { // otherwise the adventure or the region tells it
		entries = e.Headed("history", []book.Entry{book.EntryOf(book.Para{Spans: e.past(e.Dungeon, book.Plain)})})
	}
	entries = append(entries, e.Section("approach"), book.EntryOf(e.Body(book.Sentences(e.Approach, e.whereabouts(e.Dungeon))),
		e.Labelled(e.Say("entrances"), e.entrances(e.Dungeon))), e.Section("residents"))
	for i, level := range e.Levels {
		entries = append(entries, book.EntryOf(e.Labelled(e.Count("level", i+1), e.dwellers(level))))
	}
	entries = append(entries, e.motifs()...)
	entries = append(entries, e.talk(func(id string) bool { return e.Room(id) != nil })...)
	return book.Chapter{Title: title, Anchor: dungeonAnchor(e.Dungeon), Figure: book.SectionFigure(e.Dungeon), Opening: entries}
}

// isNotable reports whether a room's monsters are their level's residents, a faction, the plot's or the referee's own, in
// worse company, or so deadly that there are signs of them.
func (e editor) isNotable(level adventure.Level, room *adventure.Room) bool {
	if len(room.Monsters) == 0 {
		return false
	}
	return menace.WorstIndex(room.Encounter) > 0 || e.factions[room.ID] != "" || room.Stock == adventure.Plotted || room.Stock == adventure.Placed ||
		slices.ContainsFunc(level.Residents, func(r adventure.Resident) bool { return r.Monster == room.Monsters[0].ID }) ||
		slices.ContainsFunc(e.module.Signs, func(sign adventure.Sign) bool { return sign.Of == room.ID })
}

// dwellers lists who is of note on a level, or everyone if nobody is. Strays come and go, and are left to the index.
func (e editor) dwellers(level adventure.Level) string {
	isSettled := slices.ContainsFunc(level.Rooms, func(room adventure.Room) bool { return e.isNotable(level, &room) })
	var names []string
	rooms := map[string][]adventure.Encounter{}
	for _, room := range level.Rooms {
		if len(room.Monsters) == 0 || isSettled && !e.isNotable(level, &room) {
			continue
		}
		name := e.bestiaryEntry(room.Monsters[0].ID).Plural + e.allegiance(room.ID)
		rooms[name] = append(rooms[name], room.Encounter)
		if len(rooms[name]) == 1 {
			names = append(names, name)
		}
	}
	if names == nil {
		return e.Say("deserted")
	}
	slices.SortFunc(names, collate.New(language.Make(e.module.Lang)).CompareString)
	for i, name := range names {
		names[i] = e.WithCompany(name, rooms[name]...)
	}
	return labels.Capital(e.List(names)) + "."
}

func (e editor) hooks(wanted func(adventure.Hook) bool) (hooks []book.Entry) {
	for _, hook := range e.module.Hooks {
		if wanted(hook) {
			hooks = append(hooks, book.EntryOf(book.Bulleted(e.Body(e.hookText(hook)))))
		}
	}
	return hooks
}

// talk is the rumours about the places that pass a test, and the hooks that no adventure has given.
func (e editor) talk(concerns func(id string) bool) []book.Entry {
	hooks := e.hooks(func(hook adventure.Hook) bool {
		return concerns(e.hookPlace(hook)) && !slices.ContainsFunc(e.module.Dungeons, func(d adventure.Dungeon) bool { return e.isReason(&d, hook) })
	})
	var rumours []book.Entry
	for _, rumour := range e.module.Rumours {
		if concerns(rumour.About) {
			p := e.Body(strings.TrimSpace(rumour.Text) + " ")
			p.Spans = append(p.Spans, e.Spans(e.Say("rumour-"+strconv.FormatBool(rumour.True), "room", roomid.Ref(rumour.About)), book.Italic)...)
			rumours = append(rumours, book.EntryOf(book.Rolled(len(rumours)+1, p)))
		}
	}
	return append(e.Headed("hooks", hooks), e.RolledOn("rumours", rumours)...)
}
