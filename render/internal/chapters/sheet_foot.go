package chapters

import (
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
)

// roamers is a sheet's wandering table, in one paragraph.
func (s sheetWriter) roamers(level adventure.Level) []book.Entry {
	if len(level.Wandering) == 0 {
		return nil
	}
	die, rolls := s.ShareDie(len(level.Wandering))
	var rows []book.Para
	for i, w := range level.Wandering {
		if len(w.Monsters) == 0 {
			continue
		}
		var names []string
		for _, group := range wording.Merged(w.Monsters) {
			names = append(names, s.Who(group))
		}
		text := s.List(names)
		if w.From != "" {
			text += s.Say("from-room", "room", roomid.Ref(w.From))
		}
		if w.Activity != "" {
			text += s.until(brisk, s.Say("comma")+w.Activity)
		}
		rows = append(rows, book.Para{Spans: append([]book.Span{{Text: rolls[i] + ":\u00a0", Emphasis: book.Bold}}, s.Spans(text+".", book.Plain)...)})
	}
	if rows == nil {
		return nil
	}
	entries := s.Headed("wandering", []book.Entry{book.EntryOf(book.RunIn(rows))})
	entries[0].Paras[0].Aside = die
	return entries
}

func (s sheetWriter) sides() (entries []book.Entry) {
	for _, f := range s.module.Factions {
		if s.brevity < brisk && len(f.Rooms) > 0 && s.Room(f.Rooms[0]) != nil && s.LevelIndex(f.Rooms[0])+1 == s.OnLevel {
			name := s.Led(s.Say("found-in", "name", f.Name, "list", s.Rooms(f.Rooms))+".", "")
			entries = append(entries, book.EntryOf(book.RunIn([]book.Para{name, s.aside(s.Say("wants"), f.Wants+"."), s.aside(s.Say("offers"), f.Offers+".")})))
		}
	}
	return s.Headed("factions", entries)
}

// statistics gives each kind on the level its figures, once, and each magic item its rules if there is space.
func (s sheetWriter) statistics(level adventure.Level) []book.Entry {
	var met []adventure.Group
	var items []adventure.Item
	for _, room := range routes.Keyed(level) {
		met = append(met, s.inRoom(room).Monsters...)
		for _, h := range s.hoardsIn(holding{room.ID, room.Encounter, room.Hoard}) {
			items = append(items, h.Items...)
		}
	}
	for _, w := range level.Wandering {
		met = append(met, w.Monsters...)
	}
	s.Told = map[string]bool{}
	var kinds, magic []book.Entry
	for i, group := range met {
		isAlike := func(other adventure.Group) bool {
			other.Stats.Alignment = group.Stats.Alignment
			return other.Name == group.Name && other.Called == group.Called && reflect.DeepEqual(other.Stats, group.Stats)
		}
		if !slices.ContainsFunc(met[:i], isAlike) {
			alike := slices.DeleteFunc(slices.Clone(met), func(other adventure.Group) bool { return !isAlike(other) })
			kinds = append(kinds, book.EntryOf(s.OfAnyAlignment(s.kind(group), alike)))
		}
	}
	for _, item := range items {
		if text := book.Sentences(s.Once(item.Text), item.Curse); text != "" && s.brevity < trimmed {
			p := s.Labelled(item.Name, text)
			p.Kind = book.Hanging
			magic = append(magic, book.EntryOf(p))
		}
	}
	return append(s.Headed("sheet-monsters", kinds), s.Headed("magic-items", magic)...)
}

func (s sheetWriter) kind(group adventure.Group) book.Para {
	name, class := s.NameOf(group)
	if group.Called == "" {
		name = group.Name
	}
	stats := s.StatLine(group.Stats, nil)
	if s.brevity == bare && !wording.LacksFigures(group) {
		stats = s.FewestFigures(group.Stats)
	}
	rules := s.until(spare, s.shortFrom(curt, s.Once(group.Notes)))
	if len(group.Spells) > 0 {
		rules = book.Sentences(rules, s.until(bare, s.Say("spells", "list", s.List(group.Spells))))
	}
	p := book.RunIn([]book.Para{s.Led(name, class), {Spans: stats}, s.Body(rules)})
	p.Kind = book.Hanging
	return p
}
