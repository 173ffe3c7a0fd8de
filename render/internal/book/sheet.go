package book

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Sheets sets out each level to stand on one page with its map: an entry is one paragraph, exits are left to the map,
// and a monster's abilities are given once. A plot goes on the back of the first.
func Sheets(m *adventure.Module, l *labels.Labels) (sheets []Chapter) {
	e := newEditor(m, l)
	e.handouts, e.terse = nil, true
	for n := range m.Dungeons {
		e.Map, e.dungeon = routes.Of(&m.Dungeons[n]), m.Dungeons[n].ID
		for i := range e.Levels {
			sheets = append(sheets, e.sheet(i))
			if i == 0 && e.Plot != nil {
				sheets = append(sheets, e.overleaf())
			}
		}
	}
	return sheets
}

func (e editor) sheet(index int) Chapter {
	e.level, e.told = index+1, map[string]bool{}
	name := LevelFigure(e.Dungeon, index)
	sheet := Chapter{Title: e.Name, Anchor: name, Figure: name}
	if len(e.Levels) > 1 {
		sheet.Title = e.Say("sheet-title", "name", e.Name, "count", strconv.Itoa(e.level))
	}
	if index == 0 && e.Plot != nil {
		sheet.Entries = []Entry{entryOf(Para{Spans: e.spans(e.Plot.Summary, Italic)})}
	} else if index == 0 {
		sheet.Entries = []Entry{entryOf(Para{Spans: e.past(e.Dungeon, Italic)})}
	}
	for _, room := range routes.Keyed(e.Levels[index]) {
		paras := e.room(room).Paras
		heading := Para{Spans: []Span{{Text: paras[0].Marker + "\u00a0" + e.nameInState(room) + ".", Emphasis: Title}}}
		sheet.Entries = append(sheet.Entries, Entry{Anchor: room.ID, Greyed: room.State == adventure.Cleared, Paras: []Para{runIn(slices.Concat([]Para{heading}, paras[1:len(paras)-1]))}})
	}
	if wandering := e.Levels[index].Wandering; len(wandering) > 0 {
		die, rolls := e.shareDie(len(wandering))
		paras := []Para{e.labelled(e.Say("found-in", "name", e.Say("wandering"), "list", die), "")}
		for i, w := range wandering {
			met := Para{}
			if w.From != "" && len(w.Monsters) > 0 { // their figures are in their room
				met = e.body(e.who(w.Monsters[0]) + e.Say("from-room", "room", roomid.Ref(w.From)) + ".")
			} else if len(w.Monsters) > 0 {
				w.Activity = ""
				met = runIn(e.encounter(w.Encounter, ""))
			}
			paras = append(paras, Para{Spans: append([]Span{{Text: rolls[i] + ":\u00a0", Emphasis: Title}}, met.Spans...)})
		}
		sheet.Entries = append(sheet.Entries, entryOf(runIn(paras)))
	}
	sheet.Entries = append(sheet.Entries, e.factionsOn(index)...)
	credit := sentences(e.Say("made-by", "release", e.module.Release, "seed", e.module.Seed), e.Say("sheet-licence"))
	sheet.Entries = append(sheet.Entries, entryOf(Para{Spans: []Span{{Text: credit, Emphasis: Italic}}}))
	return sheet
}

// overleaf is the adventure, with all that the plot has put in rooms and that their sheets leave out.
func (e editor) overleaf() Chapter {
	e.level, e.terse = 0, false
	back := e.adventureChapter()
	var rooms, sides []Entry
	for _, room := range routes.Keyed(e.Levels...) {
		if paras := slices.Concat(e.plotFinds(room), e.plotPersons(room.ID), e.plotPart(room)); paras != nil {
			rooms = append(rooms, entryOf(runIn(append([]Para{e.body(roomid.Ref(room.ID) + ".")}, paras...))))
		}
	}
	for _, f := range e.module.Factions {
		if len(f.Rooms) > 0 && e.Room(f.Rooms[0]) != nil && e.stance(f) != nil {
			sides = append(sides, entryOf(runIn(append([]Para{e.led(f.Name+".", "")}, e.stance(f)...))))
		}
	}
	back.Entries = slices.Concat(back.Entries, e.headed("key-section", rooms), e.headed("factions", sides))
	back.Figure, back.IsBack = SectionFigure(e.Dungeon), true
	return back
}

// runIn makes one paragraph of several.
func runIn(paras []Para) Para {
	whole := paras[0]
	for _, p := range paras[1:] {
		whole.Spans = slices.Concat(whole.Spans, []Span{{Text: " "}}, p.Spans)
	}
	return whole
}
