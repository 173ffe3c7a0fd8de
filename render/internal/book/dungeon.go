package book

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func dungeonAnchor(d *adventure.Dungeon) string { return "dungeon-" + d.ID }

// in returns the editor with a dungeon in hand.
func (e editor) in(d *adventure.Dungeon) editor {
	e.Map, e.dungeon = routes.Of(d), d.ID
	return e
}

func (e editor) dungeonChapters(d *adventure.Dungeon) (chapters []Chapter) {
	e = e.in(d)
	if d.Plot != nil && d != &e.module.Dungeons[0] {
		chapters = append(chapters, e.adventureChapter())
	}
	chapters = append(chapters, e.dungeonOverview())
	for i := range d.Levels {
		chapters = append(chapters, e.levelChapter(i))
	}
	return chapters
}

func (e editor) extent(d *adventure.Dungeon) string {
	return e.Say("dungeon-size", "rooms", e.Count("rooms", len(routes.Keyed(d.Levels...))), "levels", e.Count("levels", len(d.Levels)))
}

// entrances lists the rooms that the ways in open on, or that their corridors lead to.
func (e editor) entrances(d *adventure.Dungeon) string {
	var rooms []string
	m := routes.Of(d)
	for _, link := range m.Ways(adventure.Outside) {
		first := []*adventure.Room{m.Room(link.To)}
		if first[0].Stock == adventure.Junction {
			first = m.NextDoor(link.To)
		}
		for _, room := range first {
			if !slices.Contains(rooms, room.ID) {
				rooms = append(rooms, room.ID)
			}
		}
	}
	if rooms == nil {
		return e.Say("no-way")
	}
	return e.rooms(rooms) + "."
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
	entries := []Entry{e.section("key-section")}
	for _, room := range routes.Keyed(e.Levels[index]) {
		entries = append(entries, e.inState(room.State, e.room(room)))
	}
	name := LevelFigure(e.Dungeon, index)
	return Chapter{Title: LevelTitle(e.Dungeon, index, e.Labels), Anchor: name, Figure: name, Opening: e.opening(index), Entries: entries}
}

// opening is what a referee needs all over a level: who holds it, and who roams it.
func (e editor) opening(index int) []Entry {
	var wanderers []Entry
	e.told = map[string]bool{}
	for i, wanderer := range e.Levels[index].Wandering {
		wanderers = append(wanderers, e.wanderer(i+1, wanderer))
	}
	return slices.Concat(e.fabric(e.Levels[index]), e.stake(index), e.rolledOn("wandering", wanderers), e.headed("factions", e.factionsOn(index)))
}

func (e editor) factionsOn(index int) (factions []Entry) {
	for _, faction := range e.module.Factions {
		if len(faction.Rooms) > 0 && e.Room(faction.Rooms[0]) != nil && e.LevelIndex(faction.Rooms[0]) == index {
			factions = append(factions, e.faction(faction))
		}
	}
	return factions
}

func (e editor) faction(f adventure.Faction) Entry {
	text := e.Say("faction-rooms", "monsters", labels.Capital(e.members(f)), "list", e.rooms(f.Rooms))
	for _, room := range f.Rooms {
		if slices.ContainsFunc(e.people[room], func(p adventure.Person) bool { return p.Faction == f.Name }) {
			text = sentences(text, e.Say("faction-leader", "name", f.Leader, "room", roomid.Ref(room)))
		}
	}
	aside := func(label, text string) Para {
		return Para{Spans: append(e.spans(e.Say("label", "label", label), Italic), e.spans(" "+text, Plain)...)}
	}
	paras := []Para{e.labelled(f.Name, text), aside(e.Say("wants"), f.Wants+"."), aside(e.Say("offers"), f.Offers+".")}
	if !e.terse {
		paras = append(paras, e.stance(f)...)
	}
	for _, regard := range f.Regards {
		name := regard.Faction
		for _, other := range e.module.Factions {
			if other.Name == name && len(other.Rooms) > 0 && e.LevelIndex(other.Rooms[0])+1 != e.level {
				name = e.Say("faction-elsewhere", "faction", name, "count", strconv.Itoa(e.LevelIndex(other.Rooms[0])+1))
			}
		}
		paras = append(paras, aside(e.Say("regards", "faction", name), regard.Text))
	}
	return entryOf(runIn(paras))
}

func (e editor) wanderer(roll int, wanderer adventure.Wanderer) Entry {
	whose := ""
	if wanderer.From != "" {
		whose = e.belonging(wanderer.From) + e.Say("whose-room", "room", roomid.Ref(wanderer.From))
	}
	paras := append(e.encounter(wanderer.Encounter, whose), e.means(wanderer.Encounter)...)
	for i := range paras {
		if paras[i].Kind == Body || paras[i].Kind == Item {
			paras[i] = inset(paras[i])
		}
	}
	if len(paras) > 0 {
		paras[0] = numbered(roll, paras[0])
		paras[0].Shaded = false // its figures are
	}
	return entryOf(paras...)
}
