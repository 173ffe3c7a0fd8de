package book

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// editor has a module's lists indexed by room or hex.
type editor struct {
	writer
	*routes.Map // the dungeon in hand
	module      *adventure.Module
	terse       bool // for a sheet that must hold a whole level
	factions    map[string]string
	occupants   map[string]adventure.Encounter // of each room
	people      map[string][]adventure.Person
	things      map[string][]adventure.Thing
	keys        map[string][]adventure.Key
	caches      map[string][]adventure.Cache
	troubles    map[string][]adventure.Trouble
	signs       map[string][]adventure.Sign
}

func byPlace[T any](things []T, at func(T) string) map[string][]T {
	index := map[string][]T{}
	for _, thing := range things {
		index[at(thing)] = append(index[at(thing)], thing)
	}
	return index
}

func newEditor(m *adventure.Module, l *labels.Labels) editor {
	e := editor{
		writer: writer{Labels: l, inModule: true, handouts: Handouts(m)}, module: m, factions: map[string]string{},
		people:   byPlace(slices.DeleteFunc(slices.Clone(m.People), isWitness), func(p adventure.Person) string { return p.At }),
		things:   byPlace(m.Things, func(t adventure.Thing) string { return t.At }),
		keys:     byPlace(m.Keys, func(k adventure.Key) string { return k.At }),
		caches:   byPlace(m.Caches, func(c adventure.Cache) string { return c.At }),
		troubles: byPlace(m.Troubles, func(t adventure.Trouble) string { return t.At }),
		signs:    byPlace(m.Signs, func(s adventure.Sign) string { return s.At }),
	}
	e.occupants = map[string]adventure.Encounter{}
	for _, d := range m.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			e.occupants[room.ID] = room.Encounter
		}
	}
	for _, faction := range m.Factions {
		for _, room := range faction.Rooms {
			e.factions[room] = faction.Name
		}
	}
	if len(m.Dungeons) == 1 {
		e.dungeon = m.Dungeons[0].ID
	}
	return e
}

// Of sets out a valid module.
func Of(m *adventure.Module, l *labels.Labels) Book {
	e := newEditor(m, l)
	var chapters []Chapter
	if len(m.Dungeons) > 0 && m.Dungeons[0].Plot != nil { // a later dungeon's comes with its key
		chapters = append(chapters, e.in(&m.Dungeons[0]).adventureChapter())
	}
	if m.Region != nil {
		chapters = append(chapters, e.regionOverview(), e.townChapter(), e.regionChapter())
	}
	for i := range m.Dungeons {
		chapters = append(chapters, e.dungeonChapters(&m.Dungeons[i])...)
	}
	licence := e.licence(m.Licence)
	licence.Entries = append(licence.Entries, e.colophon()...)
	chapters = slices.Concat(chapters, e.bestiary(), []Chapter{e.treasury()}, e.sections(), e.appendices(), []Chapter{licence})
	return Book{Title: m.Title, Cover: e.cover(), Chapters: append([]Chapter{e.contents(chapters)}, chapters...)}
}

// cover lies face up on the table, so it shows only what the players may see.
func (e editor) cover() *Cover {
	m := e.module
	c := &Cover{Kind: e.Say("cover-kind"), Party: e.Say("cover-region")}
	var extents []string
	if len(m.Dungeons) > 0 {
		d := &m.Dungeons[0]
		top, bottom := strconv.Itoa(d.Levels[0].Depth), strconv.Itoa(d.Levels[len(d.Levels)-1].Depth)
		if c.Party = e.Say("cover-levels", "low", top, "high", bottom); top == bottom {
			c.Party = e.Say("cover-level", "low", top)
		}
		c.Figure, c.Blurb = LevelFigure(d, 0)+ForPlayers, public(d.Approach)
		extents = []string{e.dungeonsExtent()}
	}
	if m.Region != nil {
		sites := len(slices.DeleteFunc(slices.Clone(m.Region.Hexes), func(h adventure.Hex) bool { return h.Site == nil }))
		hexes := len(slices.DeleteFunc(slices.Clone(m.Region.Hexes), func(h adventure.Hex) bool { return h.Terrain == adventure.Unmapped }))
		c.Figure, c.Blurb = RegionFigure+ForPlayers, public(m.Region.Description)
		extents = slices.Insert(extents, 0, e.Say("cover-hexes", "hexes", e.Number(hexes), "count", e.Number(sites)))
	}
	if m.Recipe.Party != "" {
		c.Party = e.orderedParty()
	}
	c.Extent = strings.Join(extents, " "+bullet+" ")
	return c
}

func (e editor) contents(chapters []Chapter) Chapter {
	var lines []Entry
	line := func(title, anchor string, emphasis Emphasis) {
		lines = append(lines, entryOf(Para{Kind: Contents, Spans: []Span{{Text: title, Link: anchor, Emphasis: emphasis}}}))
	}
	for _, chapter := range chapters {
		line(chapter.Title, chapter.Anchor, Bold)
		for _, entry := range chapter.All() {
			if entry.Title != "" && !entry.Room && !entry.Hex {
				line(entry.Title, entry.Anchor, Plain)
			}
		}
	}
	if lines = append(lines, e.section("running")); len(e.module.Dungeons) > 0 {
		lines = append(lines, entryOf(e.body(e.Say("running-key"))))
	}
	lines = append(lines, e.looks(e.module.Procedures)...)
	return Chapter{Title: e.Say("contents"), Anchor: "contents", Entries: lines}
}

// listedSection is a section that the contents and bookmarks name.
func (e editor) listedSection(key string) Entry {
	entry := e.section(key)
	entry.Anchor, entry.Title = key, e.Say(key)
	return entry
}

// sections are those that scripts have added.
func (e editor) sections() []Chapter {
	var entries []Entry
	for i, section := range e.module.Sections {
		heading := Para{Kind: Section, Spans: []Span{{Text: section.Title}}}
		entries = append(entries, Entry{Anchor: "section-" + strconv.Itoa(i), Title: section.Title, Paras: []Para{heading}})
		for line := range strings.Lines(section.Text) {
			if line = strings.TrimSpace(line); line != "" {
				entries = append(entries, entryOf(e.body(line)))
			}
		}
	}
	if entries == nil {
		return nil
	}
	return []Chapter{{Title: e.Say("sections"), Anchor: "sections", RunsOn: true, Entries: entries}}
}
