package chapters

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/bulk"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/artifacts"
	"github.com/delvepress/delvepress/render/internal/chapters/magic"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// editor has a module's lists indexed by room or hex.
type editor struct {
	writer
	*routes.Map // the dungeon in hand
	module      *adventure.Module
	factions    map[string]string
	occupants   map[string]adventure.Encounter // of each room
	people      map[string][]adventure.Person
	things      map[string][]adventure.Thing
	keys        map[string][]adventure.Key
	caches      map[string][]adventure.Cache
	troubles    map[string][]adventure.Trouble
	signs       map[string][]adventure.Sign
	bulks       bulk.Places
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
		writer: writer{wording.Writer{Writer: book.Writer{Labels: l}, InModule: true, Handouts: book.Handouts(m)}}, module: m, factions: map[string]string{},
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
	e.InDungeon = m.SoleLetter()
	return e
}

// Of sets out a valid module.
func Of(m *adventure.Module, l *labels.Labels) book.Book {
	e := newEditor(m, l)
	e.bulks = bulk.Of(m)
	var chapters []book.Chapter
	dungeons := m.Proper()
	hasPlot := len(dungeons) > 0 && dungeons[0].Plot != nil
	if hasPlot { // a later dungeon's comes with its key
		chapters = append(chapters, e.in(dungeons[0]).adventureChapter())
	}
	switch {
	case m.Region != nil && hasPlot: // the town's plan faces its key, and its talk follows
		chapters = append(chapters, e.townChapter(), e.regionOverview())
	case m.Region != nil:
		chapters = append(chapters, e.regionOverview(), e.townChapter())
	}
	for _, d := range dungeons {
		chapters = append(chapters, e.dungeonChapters(d)...)
	}
	if m.Region != nil {
		chapters = append(chapters, e.regionChapter())
		chapters = append(chapters, e.settlementChapters()...)
	}
	sites, unsaid := e.siteChapters()
	licence := e.ownLicence()
	licence.Entries = slices.Concat(licence.Entries, e.credits(), e.colophon())
	chapters = slices.Concat(chapters, sites, e.bestiary(unsaid.Monsters), magic.Spells(e.Writer.Writer, m.Spells), artifacts.Chapters(e.Writer.Writer, m), e.treasury(unsaid.Items), e.sections(), e.appendices())
	magic.Link(e.Writer.Writer, chapters, m.Spells)
	chapters, lacking := e.picked(chapters)
	chapters = append(chapters, licence)
	return book.Book{Title: m.Title, Author: m.Recipe.Author, Cover: e.cover(), Chapters: append([]book.Chapter{e.contents(chapters)}, chapters...), Lacking: lacking}
}

func (e editor) contents(chapters []book.Chapter) book.Chapter {
	var lines []book.Entry
	line := func(title, anchor string, emphasis book.Emphasis) {
		lines = append(lines, book.EntryOf(book.Para{Kind: book.Contents, Spans: []book.Span{{Text: title, Link: anchor, Emphasis: emphasis}}}))
	}
	for _, chapter := range chapters {
		line(chapter.Title, chapter.Anchor, book.Bold)
		for _, entry := range chapter.All() {
			if entry.Title != "" && !entry.Room && !entry.Hex {
				line(entry.Title, entry.Anchor, book.Plain)
			}
		}
	}
	lines = append(lines, e.Section("running"))
	lines[len(lines)-1].Turns = true
	if len(e.module.Dungeons) > 0 {
		lines = append(lines, book.EntryOf(e.Body(e.Say("running-key"))), book.EntryOf(e.Labelled(e.Say("totals"), e.Say("totals-note"))))
	}
	lines = append(lines, book.EntryOf(e.keyToMarks()))
	lines = append(lines, e.looks(e.module.Procedures)...)
	return book.Chapter{Title: e.Say("contents"), Anchor: "contents", Entries: lines}
}

func (e editor) keyToMarks() book.Para {
	p := e.Labelled(e.Say("marks"), "")
	for _, key := range []struct {
		mark  book.Mark
		label string
	}{{book.MonsterMark, "mark-monster"}, {book.TrapMark, "mark-trap"}, {book.TreasureMark, "mark-treasure"}, {book.ClueMark, "mark-clue"}} {
		p.Spans = append(p.Spans, book.Span{Text: " "}, book.Span{Text: e.Say(key.label), Mark: key.mark})
	}
	return p
}

// sections are those that scripts have added.
func (e editor) sections() []book.Chapter {
	var entries []book.Entry
	for i, section := range e.module.Sections {
		heading := book.Para{Kind: book.Section, Spans: []book.Span{{Text: section.Title}}}
		entries = append(entries, book.Entry{Anchor: "section-" + strconv.Itoa(i), Title: section.Title, Paras: []book.Para{heading}})
		for line := range strings.Lines(section.Text) {
			if line = strings.TrimSpace(line); line != "" {
				entries = append(entries, book.EntryOf(e.Body(line)))
			}
		}
	}
	if entries == nil {
		return nil
	}
	return []book.Chapter{{Title: e.Say("sections"), Anchor: "sections", RunsOn: true, Entries: entries}}
}
