package book

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// LevelFigure is the name of a level's map among a book's figures: "A1". The level is counted from 0 at the top.
func LevelFigure(d *adventure.Dungeon, index int) string { return d.ID + strconv.Itoa(index+1) }

func dungeonAnchor(d *adventure.Dungeon) string { return "dungeon-" + d.ID }

func (e editor) dungeonChapters(d *adventure.Dungeon) []Chapter {
	e.Map, e.dungeon = routes.Of(d), d.ID
	chapters := []Chapter{e.dungeonOverview()}
	for i := range d.Levels {
		chapters = append(chapters, e.levelChapter(i))
	}
	return chapters
}

func (e editor) extent(d *adventure.Dungeon) string {
	return e.Say("dungeon-size", "rooms", e.Count("rooms", len(routes.Keyed(d.Levels...))), "levels", e.Count("levels", len(d.Levels)))
}

func entrances(d *adventure.Dungeon) (rooms []string) {
	for _, link := range d.Links {
		if link.From == adventure.Outside {
			rooms = append(rooms, link.To)
		}
	}
	return rooms
}

func (e editor) dungeonOverview() Chapter {
	entries := []Entry{
		e.section("history"), entryOf(e.body(e.History)), entryOf(e.body(sentences(e.Approach, e.whereabouts(e.Dungeon)))),
		entryOf(e.labelled(e.Say("entrances"), e.rooms(entrances(e.Dungeon))+".")), e.section("residents"),
	}
	for i, level := range e.Levels {
		entries = append(entries, entryOf(e.labelled(e.Count("level", i+1), e.dwellers(level))))
	}
	title := e.Say("overview")
	if len(e.module.Dungeons) > 1 {
		title = e.Say("dungeon-title", "id", e.ID, "name", e.Name)
	} else if e.module.Region != nil {
		title = e.Name
	}
	return Chapter{Title: title, Anchor: dungeonAnchor(e.Dungeon), Entries: append(entries, e.talk(func(id string) bool { return e.Room(id) != nil })...)}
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
	return labels.Capital(e.list(names)) + "."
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
		if len(faction.Rooms) > 0 && e.Room(faction.Rooms[0]) != nil && e.LevelIndex(faction.Rooms[0]) == index {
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
	name := LevelFigure(e.Dungeon, index)
	return Chapter{Title: LevelTitle(e.Dungeon, index, e.Labels), Anchor: name, Figure: name, Entries: entries}
}

func (e editor) faction(f adventure.Faction) Entry {
	text := e.Say("faction-rooms", "monsters", labels.Capital(e.bestiaryEntry(f.Monster).Plural), "list", e.rooms(f.Rooms))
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
		paras[0] = listed(strconv.Itoa(roll)+".", paras[0]) // the stop parts it from the number of monsters
	}
	return entryOf(paras...)
}
