package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// editor has a module's lists indexed by room or hex.
type editor struct {
	writer
	*routes.Map // the dungeon in hand
	module      *adventure.Module
	factions    map[string]string
	people      map[string][]adventure.Person
	keys        map[string][]adventure.Key
	caches      map[string][]adventure.Cache
	troubles    map[string][]adventure.Trouble
	signs       map[string][]adventure.Sign
}

func byRoom[T any](things []T, at func(T) string) map[string][]T {
	index := map[string][]T{}
	for _, thing := range things {
		index[at(thing)] = append(index[at(thing)], thing)
	}
	return index
}

// Of sets out a valid module.
func Of(m *adventure.Module, l *labels.Labels) Book {
	e := editor{
		writer: writer{Labels: l, inModule: true}, module: m, factions: map[string]string{},
		people:   byRoom(m.People, func(p adventure.Person) string { return p.At }),
		keys:     byRoom(m.Keys, func(k adventure.Key) string { return k.At }),
		caches:   byRoom(m.Caches, func(c adventure.Cache) string { return c.At }),
		troubles: byRoom(m.Troubles, func(t adventure.Trouble) string { return t.At }),
		signs:    byRoom(m.Signs, func(s adventure.Sign) string { return s.At }),
	}
	for _, faction := range m.Factions {
		for _, room := range faction.Rooms {
			e.factions[room] = faction.Name
		}
	}
	if len(m.Dungeons) == 1 {
		e.dungeon = m.Dungeons[0].ID
	}
	b := Book{Title: m.Title, Cover: e.cover()}
	var chapters []Chapter
	if m.Region != nil {
		b.CoverFigure, chapters = PlayersFigure, []Chapter{e.regionOverview(), e.townChapter(), e.regionChapter()}
	}
	for i := range m.Dungeons {
		chapters = append(chapters, e.dungeonChapters(&m.Dungeons[i])...)
		b.CoverFigure = cmp.Or(b.CoverFigure, LevelFigure(&m.Dungeons[i], 0))
	}
	licence := e.licence(m.Licence)
	licence.Entries = append(licence.Entries, e.colophon()...)
	chapters = append(chapters, e.appendix(), licence)
	b.Chapters = append([]Chapter{e.contents(chapters)}, chapters...)
	return b
}

func (e editor) cover() []string {
	m := e.module
	party, extents := e.Say("cover-region"), []string(nil)
	if m.Region != nil {
		sites := len(slices.DeleteFunc(slices.Clone(m.Region.Hexes), func(h adventure.Hex) bool { return h.Site == nil }))
		extents = append(extents, e.Say("cover-hexes", "hexes", e.Number(len(m.Region.Hexes)), "count", e.Number(sites)))
	}
	if len(m.Dungeons) > 0 {
		levels := m.Dungeons[0].Levels
		top, bottom := strconv.Itoa(levels[0].Depth), strconv.Itoa(levels[len(levels)-1].Depth)
		if party = e.Say("cover-levels", "low", top, "high", bottom); top == bottom {
			party = e.Say("cover-level", "low", top)
		}
		extents = append(extents, e.Say("cover-dungeons", "count", strconv.Itoa(len(m.Dungeons)), "size", e.extent(&m.Dungeons[0])))
	}
	return append([]string{party}, extents...)
}

func (e editor) contents(chapters []Chapter) Chapter {
	var lines []Entry
	line := func(title, anchor string, emphasis Emphasis) {
		lines = append(lines, entryOf(Para{Kind: Contents, Spans: []Span{{Text: title, Link: anchor, Emphasis: emphasis}}}))
	}
	for _, chapter := range chapters {
		line(chapter.Title, chapter.Anchor, Bold)
		for _, entry := range chapter.Entries {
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

// talk is the hooks and rumours about the places that pass a test.
func (e editor) talk(concerns func(id string) bool) []Entry {
	var hooks, rumours []Entry
	for _, hook := range e.module.Hooks {
		if concerns(hook.About) {
			hooks = append(hooks, entryOf(listed(bullet, e.body(sentences(hook.Text, e.Say("about", "room", roomid.Ref(hook.About)))))))
		}
	}
	for _, rumour := range e.module.Rumours {
		if concerns(rumour.About) {
			p := e.body(rumour.Text + " ")
			p.Spans = append(p.Spans, e.spans(e.Say("rumour-"+strconv.FormatBool(rumour.True), "room", roomid.Ref(rumour.About)), Italic)...)
			rumours = append(rumours, entryOf(listed(strconv.Itoa(len(rumours)+1), p)))
		}
	}
	return append(e.headed("hooks", hooks), e.headed("rumours", rumours)...)
}

func (e editor) colophon() []Entry {
	r := e.module.Recipe
	command := []string{strings.TrimSuffix("gen "+r.Kind, " module"), flag("seed", r.Seed)}
	usual := adventure.DefaultRecipe()
	switch r.Kind { // a recipe may hold keys that its command has no flags for
	case "dungeon":
		r.Region, r.Dungeons = usual.Region, usual.Dungeons
	case "hexmap":
		r.Dungeon, r.Dungeons = usual.Dungeon, usual.Dungeons
	}
	for _, option := range [][3]string{
		{"rules", r.Rules, usual.Rules}, {"lang", r.Lang, usual.Lang}, {"title", r.Title, ""},
		{"levels", strconv.Itoa(r.Dungeon.Levels), strconv.Itoa(usual.Dungeon.Levels)},
		{"rooms", strconv.Itoa(r.Dungeon.Rooms), strconv.Itoa(usual.Dungeon.Rooms)},
		{"depth", strconv.Itoa(r.Dungeon.Depth), strconv.Itoa(usual.Dungeon.Depth)},
		{"style", string(r.Dungeon.Style), string(usual.Dungeon.Style)},
		{"cohesion", strconv.Itoa(r.Dungeon.Cohesion), strconv.Itoa(usual.Dungeon.Cohesion)},
		{"dungeons", strconv.Itoa(r.Dungeons), strconv.Itoa(usual.Dungeons)},
		{"size", r.Region.Size, usual.Region.Size}, {"realm", r.Region.Realm, usual.Region.Realm},
		{"terrain", r.Region.Terrain, usual.Region.Terrain}, {"climate", r.Region.Climate, usual.Region.Climate},
		{"paper", r.Output.Paper, usual.Output.Paper},
	} {
		if option[1] != option[2] {
			command = append(command, flag(option[0], option[1]))
		}
	}
	again := "make-again"
	if len(r.Tables)+len(r.Use)+len(r.Scripts) > 0 {
		again, command = "make-again-own", []string{"gen recipe.yaml"}
	}
	return []Entry{e.listedSection("colophon"), entryOf(
		Para{Spans: []Span{{Text: sentences(e.Say("made-by", "release", e.module.Release, "seed", e.module.Seed), e.Say(again))}}},
		Para{Kind: Inset, Spans: []Span{{Text: strings.Join(command, " "), Emphasis: Bold}}},
	)}
}

// flag writes an option so that a shell passes its value on unchanged.
func flag(name, value string) string {
	if strings.Trim(strings.ToLower(value), "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return "--" + name + "='" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	}
	if strings.HasPrefix(value, "-") {
		return "--" + name + "=" + value
	}
	return "--" + name + " " + value
}
