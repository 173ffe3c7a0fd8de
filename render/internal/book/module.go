package book

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// editor has a module's lists indexed by room.
type editor struct {
	writer
	*routes.Map
	module   *adventure.Module
	factions map[string]string
	people   map[string][]adventure.Person
	keys     map[string][]adventure.Key
	caches   map[string][]adventure.Cache
	signs    map[string][]adventure.Sign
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
		writer: writer{Labels: l}, Map: routes.Of(&m.Dungeons[0]), module: m, factions: map[string]string{},
		people: byRoom(m.People, func(p adventure.Person) string { return p.At }),
		keys:   byRoom(m.Keys, func(k adventure.Key) string { return k.At }),
		caches: byRoom(m.Caches, func(c adventure.Cache) string { return c.At }),
		signs:  byRoom(m.Signs, func(s adventure.Sign) string { return s.At }),
	}
	for _, faction := range m.Factions {
		for _, room := range faction.Rooms {
			e.factions[room] = faction.Name
		}
	}
	chapters := []Chapter{e.overview()}
	for i := range e.Levels {
		chapters = append(chapters, e.levelChapter(i))
	}
	licence := e.licence(m.Licence)
	licence.Entries = append(licence.Entries, e.colophon()...)
	chapters = append(chapters, e.appendix(), licence)
	return Book{Title: m.Title, Cover: e.cover(), Chapters: append([]Chapter{e.contents(chapters)}, chapters...)}
}

func (e editor) cover() []string {
	top, bottom := e.Levels[0].Depth, e.Levels[len(e.Levels)-1].Depth
	party := e.Say("cover-levels", "low", strconv.Itoa(top), "high", strconv.Itoa(bottom))
	if top == bottom {
		party = e.Say("cover-level", "low", strconv.Itoa(top))
	}
	return []string{party, e.Say("cover-size", "rooms", e.Count("rooms", len(routes.Keyed(e.Levels...))), "levels", e.Count("levels", len(e.Levels)))}
}

func (e editor) contents(chapters []Chapter) Chapter {
	var lines []Entry
	line := func(title, anchor string, emphasis Emphasis) {
		lines = append(lines, entryOf(Para{Kind: Contents, Spans: []Span{{Text: title, Link: anchor, Emphasis: emphasis}}}))
	}
	for _, chapter := range chapters {
		line(chapter.Title, chapter.Anchor, Bold)
		for _, entry := range chapter.Entries {
			if entry.Title != "" && !entry.Room {
				line(entry.Title, entry.Anchor, Plain)
			}
		}
	}
	lines = append(lines, e.section("running"), entryOf(e.body(e.Say("running-key"))))
	for _, procedure := range e.module.Procedures {
		lines = append(lines, entryOf(e.labelled(procedure.At, procedure.Text)))
	}
	return Chapter{Title: e.Say("contents"), Anchor: "contents", Entries: lines}
}

// listedSection is a section that the contents and bookmarks name.
func (e editor) listedSection(key string) Entry {
	entry := e.section(key)
	entry.Anchor, entry.Title = key, e.Say(key)
	return entry
}

func (e editor) overview() Chapter {
	entries := []Entry{e.section("history"), entryOf(e.body(e.History)), entryOf(e.body(e.Approach))}
	var entrances []string
	for _, link := range e.Ways(adventure.Outside) {
		entrances = append(entrances, link.To)
	}
	entries = append(entries, entryOf(e.labelled(e.Say("entrances"), e.rooms(entrances)+".")), e.section("residents"))
	for i, level := range e.Levels {
		entries = append(entries, entryOf(e.labelled(e.Count("level", i+1), e.dwellers(level))))
	}
	if len(e.module.Hooks) > 0 {
		entries = append(entries, e.section("hooks"))
	}
	for _, hook := range e.module.Hooks {
		entries = append(entries, entryOf(listed(bullet, e.body(sentences(hook.Text, e.Say("about", "room", roomid.Ref(hook.About)))))))
	}
	if len(e.module.Rumours) > 0 {
		entries = append(entries, e.section("rumours"))
	}
	for i, rumour := range e.module.Rumours {
		p := e.body(rumour.Text + " ")
		p.Spans = append(p.Spans, e.spans(e.Say("rumour-"+strconv.FormatBool(rumour.True), "room", roomid.Ref(rumour.About)), Italic)...)
		entries = append(entries, entryOf(listed(strconv.Itoa(i+1), p)))
	}
	return Chapter{Title: e.Say("overview"), Anchor: "overview", Entries: entries}
}

// dwellers lists who is on a level, those with the most rooms first.
func (e editor) dwellers(level adventure.Level) string {
	var names []string
	rooms := map[string]int{}
	for _, room := range level.Rooms {
		if len(room.Monsters) == 0 {
			continue
		}
		name := e.bestiaryEntry(room.Monsters[0].ID).Plural + e.allegiance(room.ID)
		if rooms[name]++; rooms[name] == 1 {
			names = append(names, name)
		}
	}
	if names == nil {
		return e.Say("deserted")
	}
	slices.SortStableFunc(names, func(a, b string) int { return rooms[b] - rooms[a] })
	return capital(e.list(names)) + "."
}

func (e editor) bestiaryEntry(id string) adventure.Monster {
	return e.module.Bestiary[slices.IndexFunc(e.module.Bestiary, func(m adventure.Monster) bool { return m.ID == id })]
}

// LevelTitle names a level, counted from 0 at the top.
func LevelTitle(d *adventure.Dungeon, index int, l *labels.Labels) string {
	return l.Say("level-title", "count", strconv.Itoa(index+1), "name", d.Levels[index].Name)
}

func (e editor) levelChapter(index int) Chapter {
	e.level = index + 1
	level := e.Levels[index]
	var entries []Entry
	for _, faction := range e.module.Factions {
		if len(faction.Rooms) > 0 && e.LevelIndex(faction.Rooms[0]) == index {
			if entries == nil {
				entries = append(entries, e.section("factions"))
			}
			entries = append(entries, e.faction(faction))
		}
	}
	if len(level.Wandering) > 0 {
		wandering := e.section("wandering")
		wandering.Paras[0].Aside = e.Count("die", len(level.Wandering))
		entries = append(entries, wandering)
	}
	told := map[string]bool{}
	for i, wanderer := range level.Wandering {
		wanderer.Monsters = slices.Clone(wanderer.Monsters)
		for j, group := range wanderer.Monsters { // once in the table is enough
			if told[group.Notes] {
				wanderer.Monsters[j].Notes = ""
			}
			told[group.Notes] = true
		}
		entries = append(entries, e.wanderer(i+1, wanderer))
	}
	entries = append(entries, e.section("key-section"))
	for _, room := range routes.Keyed(level) {
		entries = append(entries, e.room(room))
	}
	return Chapter{Title: LevelTitle(e.Dungeon, index, e.Labels), Anchor: fmt.Sprintf("level-%d", index+1), Level: index + 1, Entries: entries}
}

func (e editor) faction(f adventure.Faction) Entry {
	text := e.Say("faction-rooms", "monsters", capital(e.bestiaryEntry(f.Monster).Plural), "list", e.rooms(f.Rooms))
	for _, room := range f.Rooms {
		if slices.ContainsFunc(e.people[room], func(p adventure.Person) bool { return p.Faction == f.Name }) {
			text = sentences(text, e.Say("faction-leader", "name", f.Leader, "room", roomid.Ref(room)))
		}
	}
	paras := []Para{
		e.labelled(f.Name, text),
		listed(bullet, e.labelled(e.Say("wants"), f.Wants+".")),
		listed(bullet, e.labelled(e.Say("offers"), f.Offers+".")),
	}
	for _, regard := range f.Regards {
		name := regard.Faction
		for _, other := range e.module.Factions {
			if other.Name == name && len(other.Rooms) > 0 && e.LevelIndex(other.Rooms[0])+1 != e.level {
				name = e.Say("faction-elsewhere", "faction", name, "count", strconv.Itoa(e.LevelIndex(other.Rooms[0])+1))
			}
		}
		paras = append(paras, listed(bullet, e.labelled(e.Say("regards", "faction", name), regard.Text)))
	}
	return entryOf(paras...)
}

func (e editor) wanderer(roll int, wanderer adventure.Wanderer) Entry {
	whose := ""
	if wanderer.From != "" {
		whose = e.allegiance(wanderer.From) + e.Say("from-room", "room", roomid.Ref(wanderer.From))
	}
	paras := e.encounter(wanderer.Encounter, whose)
	for i := range paras {
		if paras[i].Kind == Body {
			paras[i] = inset(paras[i])
		}
	}
	if len(paras) > 0 {
		paras[0] = listed(strconv.Itoa(roll), paras[0])
	}
	return entryOf(paras...)
}

func (e editor) colophon() []Entry {
	r := e.module.Recipe
	command := []string{"gen dungeon", flag("seed", r.Seed)}
	usual := adventure.DefaultRecipe()
	for _, option := range [][3]string{
		{"rules", r.Rules, usual.Rules}, {"lang", r.Lang, usual.Lang}, {"title", r.Title, ""},
		{"levels", strconv.Itoa(r.Dungeon.Levels), strconv.Itoa(usual.Dungeon.Levels)},
		{"rooms", strconv.Itoa(r.Dungeon.Rooms), strconv.Itoa(usual.Dungeon.Rooms)},
		{"depth", strconv.Itoa(r.Dungeon.Depth), strconv.Itoa(usual.Dungeon.Depth)},
		{"style", string(r.Dungeon.Style), string(usual.Dungeon.Style)},
		{"cohesion", strconv.Itoa(r.Dungeon.Cohesion), strconv.Itoa(usual.Dungeon.Cohesion)},
		{"paper", r.Output.Paper, usual.Output.Paper},
	} {
		if option[1] != option[2] {
			command = append(command, flag(option[0], option[1]))
		}
	}
	return []Entry{e.listedSection("colophon"), entryOf(
		Para{Spans: []Span{{Text: sentences(e.Say("made-by", "release", e.module.Release, "seed", e.module.Seed), e.Say("make-again"))}}},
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
