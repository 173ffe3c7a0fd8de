package chapters

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func dungeonAnchor(d *adventure.Dungeon) string { return "dungeon-" + d.ID }

// in returns the editor with a dungeon in hand.
func (e editor) in(d *adventure.Dungeon) editor {
	e.Map, e.InDungeon = routes.Of(d), d.ID
	return e
}

func (e editor) dungeonChapters(d *adventure.Dungeon) (chapters []book.Chapter) {
	e = e.in(d)
	if d.Plot != nil && d != e.module.Leading()[0] {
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
	return e.Rooms(rooms) + "."
}

func (e editor) bestiaryEntry(id string) adventure.Monster {
	return e.module.Bestiary[slices.IndexFunc(e.module.Bestiary, func(m adventure.Monster) bool { return m.ID == id })]
}

// LevelTitle names a level, counted from 0 at the top.
func LevelTitle(d *adventure.Dungeon, index int, l *labels.Labels) string {
	return l.Say("level-title", "count", strconv.Itoa(index+1), "name", d.Levels[index].Name)
}

func (e editor) levelChapter(index int) book.Chapter {
	e.OnLevel = index + 1
	entries := []book.Entry{e.Section("key-section")}
	entries[0].Turns = true
	for _, room := range routes.Keyed(e.Levels[index]) {
		entry := e.inState(room.State, e.room(room))
		entry.Bulk, entry.FirstBulk = e.bulks[room.ID], e.bulks.First(e.module, room.ID)
		entries = append(entries, entry)
	}
	name := book.LevelFigure(e.Dungeon, index)
	return book.Chapter{Title: LevelTitle(e.Dungeon, index, e.Labels), Anchor: name, Figure: name, Spread: true, Opening: e.opening(index), Entries: entries}
}

// opening is what a referee needs all over a level: who holds it, and who roams it.
func (e editor) opening(index int) []book.Entry {
	var wanderers []book.Entry
	for i, wanderer := range e.Levels[index].Wandering {
		e.Told = map[string]bool{}
		wanderers = append(wanderers, e.wanderer(i+1, wanderer))
	}
	return slices.Concat(e.fabric(e.Levels[index]), e.stake(index), e.roster(e.Levels[index]), e.RolledOn("wandering", wanderers), e.Headed("factions", e.factionsOn(index)))
}

func (e editor) factionsOn(index int) (factions []book.Entry) {
	for _, faction := range e.module.Factions {
		if len(faction.Rooms) > 0 && e.Room(faction.Rooms[0]) != nil && e.LevelIndex(faction.Rooms[0]) == index {
			factions = append(factions, e.faction(faction))
		}
	}
	return factions
}

func (e editor) faction(f adventure.Faction) book.Entry {
	text := e.Say("faction-rooms", "monsters", labels.Capital(e.members(f)), "list", e.Rooms(f.Rooms))
	if room := e.leadersRoom(f); room != "" {
		text = book.Sentences(text, e.Say("faction-leader", "name", f.Leader, "room", roomid.Ref(room)))
	}
	paras := []book.Para{e.badged(e.Labelled(f.Name, text), f), e.aside(e.Say("wants"), f.Wants+"."), e.aside(e.Say("offers"), f.Offers+".")}
	paras = append(paras, e.stance(f)...)
	for _, regard := range f.Regards {
		name := regard.Faction
		for _, other := range e.module.Factions {
			if other.Name == name && len(other.Rooms) > 0 && e.LevelIndex(other.Rooms[0])+1 != e.OnLevel {
				name = e.Say("faction-elsewhere", "faction", name, "count", strconv.Itoa(e.LevelIndex(other.Rooms[0])+1))
			}
		}
		paras = append(paras, e.aside(e.Say("regards", "faction", name), regard.Text))
	}
	paras = slices.Replace(paras, 1, 3, book.RunIn(paras[1:3]))
	for i := 1; i < len(paras); i++ {
		paras[i] = book.Bulleted(paras[i])
	}
	return book.EntryOf(paras...)
}

// leadersRoom is empty if a faction has no leader in any of its own.
func (e editor) leadersRoom(f adventure.Faction) string {
	for _, room := range f.Rooms {
		if slices.ContainsFunc(e.people[room], func(p adventure.Person) bool { return p.Faction == f.Name }) {
			return room
		}
	}
	return ""
}

func (e editor) wanderer(roll int, wanderer adventure.Wanderer) book.Entry {
	whose := ""
	if wanderer.From != "" {
		whose = e.belonging(wanderer.From) + e.Say("whose-room", "room", roomid.Ref(wanderer.From))
	}
	paras := append(e.Encounter(wanderer.Encounter, whose), e.means(wanderer.Encounter)...)
	for i := range paras {
		if paras[i].Kind == book.Body || paras[i].Kind == book.Item {
			paras[i] = book.Marked(book.NoMark, book.Indented(paras[i]))
		}
		if i > 0 {
			paras[i].WidestMarker = strconv.Itoa(roll)
		}
	}
	if len(paras) > 0 {
		paras[0] = book.Rolled(roll, paras[0])
		paras[0].Shaded = false // its figures are
	}
	return book.EntryOf(paras...)
}

// belonging is allegiance for an encounter's introduction, which in some languages has a sentence for it.
func (e editor) belonging(room string) string {
	if faction := e.factions[room]; faction != "" {
		return e.Say("whose-faction", "faction", faction)
	}
	return ""
}

// heldBy returns who is in each of a faction's rooms.
func (e editor) heldBy(f adventure.Faction) []adventure.Encounter {
	places := make([]adventure.Encounter, len(f.Rooms))
	for i, id := range f.Rooms {
		places[i] = e.occupants[id]
	}
	return places
}

// members says what a faction is made of.
func (e editor) members(f adventure.Faction) string {
	return e.WithCompany(e.bestiaryEntry(f.Monster).Plural, e.heldBy(f)...)
}
