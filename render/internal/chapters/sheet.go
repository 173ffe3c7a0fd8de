package chapters

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// brevity is how much of a level a sheet leaves to the full module. Each degree also leaves what those before it do.
type brevity int

const (
	inFull  brevity = iota
	trimmed         // of what a closer look finds, and items' rules
	brisk           // of all but a description's first sentence, the clock and the factions
	curt            // of monsters' doings, and all but the first sentence of their rules and of what people say
	spare           // of descriptions and monsters' rules
	bare            // of all that can be guessed
)

// sheetWriter words a level for a sheet of its own.
type sheetWriter struct {
	editor
	brevity brevity
}

// Sheets sets out each level of each dungeon to stand alone with its map.
func Sheets(m *adventure.Module, l *labels.Labels) (sheets []book.Sheet) {
	e := newEditor(m, l)
	e.Handouts = nil
	for n := range m.Dungeons {
		for i := range m.Dungeons[n].Levels {
			level := e.in(&m.Dungeons[n])
			level.OnLevel = i + 1
			sheets = append(sheets, level.sheet())
		}
	}
	return sheets
}

// steps are the drafts at one brevity, each with more of the rooms at the next.
const steps = 3

func (e editor) sheet() book.Sheet {
	sheet := book.Sheet{
		Title: e.Name, Subtitle: e.cover().Party, Figure: book.LevelFigure(e.Dungeon, e.OnLevel-1),
		Credit: book.Sentences(e.Say("made-by", "release", e.module.Release, "seed", e.module.Seed), e.Say("sheet-licence")),
		Rooms:  len(routes.Keyed(e.Levels[e.OnLevel-1])), Drafts: int(bare)*steps + 1, Draft: e.draft,
	}
	if !e.IsSite() && (len(e.Levels) > 1 || len(e.module.Proper()) > 1) {
		sheet.Subtitle = LevelTitle(e.Dungeon, e.OnLevel-1, e.Labels)
	}
	if e.IsSite() && e.Hex != "" {
		sheet.Title, sheet.Subtitle = labels.Capital(e.Name), e.Say("legend-site-"+string(e.Kind))+" "+e.Hex
	}
	return sheet
}

// draft shortens the busiest rooms first, since an empty one has only its description to offer.
func (e editor) draft(n int) (top, key []book.Entry) {
	s := sheetWriter{e, brevity(n / steps)}
	level := e.Levels[e.OnLevel-1]
	rooms := routes.Keyed(level)
	busiest := slices.Clone(rooms)
	length := map[string]int{}
	for _, room := range rooms {
		length[room.ID] = len(s.keyed(room).Paras[0].Text())
	}
	slices.SortStableFunc(busiest, func(a, b *adventure.Room) int { return length[b.ID] - length[a.ID] })
	for _, room := range rooms {
		forRoom := s
		if slices.Index(busiest, room) < len(rooms)*(n%steps)/steps {
			forRoom.brevity++
		}
		key = append(key, forRoom.keyed(room))
	}
	return s.top(), slices.Concat(key, s.roamers(level), s.sides(), s.statistics(level))
}

// shortFrom keeps only a text's first sentence, from some brevity on.
func (s sheetWriter) shortFrom(b brevity, text string) string {
	first, _, isCut := strings.Cut(text, ". ")
	if s.brevity < b || !isCut || strings.Count(first, "“")+strings.Count(first, "«") > strings.Count(first, "”")+strings.Count(first, "»") {
		return text
	}
	return first + "."
}

// until returns a text while the sheet is fuller than some brevity.
func (s sheetWriter) until(b brevity, text string) string {
	if s.brevity >= b {
		return ""
	}
	return text
}

// top is why the party comes and whom they will meet, or what a lower level has at stake.
func (s sheetWriter) top() []book.Entry {
	var paras []book.Para
	add := func(label, text string) {
		if text != "" {
			paras = append(paras, s.Labelled(label, text))
		}
	}
	p := s.Plot
	isRunning := p != nil && !p.Ended
	switch {
	case s.IsSite():
		add(s.Say("approach"), s.shortFrom(curt, s.Approach))
		for _, look := range s.Defence {
			add(look.At, s.shortFrom(curt, look.Text))
		}
	case isRunning:
		add(s.Say("going-on"), p.Summary)
	case s.OnLevel == 1:
		add(s.Say("history"), book.Sentences(s.Story, s.shortFrom(curt, s.History)))
	}
	hook := slices.IndexFunc(s.module.Hooks, func(hook adventure.Hook) bool { return s.isReason(s.Dungeon, hook) || s.Room(s.hookPlace(hook)) != nil })
	if hook >= 0 && s.OnLevel == 1 {
		add(s.Say("sheet-hook"), s.hookText(s.module.Hooks[hook]))
	}
	if isRunning {
		v := p.Villain
		add(s.at(v.Name, v.At), book.Sentences(s.until(spare, v.Manner), s.Say("sheet-wants", "wants", v.Wants)))
		var days []string
		for _, step := range p.Clock {
			days = append(days, s.Say("label", "label", step.When)+" "+s.shortFrom(inFull, step.Text))
		}
		if len(days) > 0 && s.brevity >= trimmed {
			days = days[len(days)-1:]
		}
		add(s.Say("clock"), s.until(spare, book.Sentences(days...)))
	}
	if fabric := s.Levels[s.OnLevel-1].Fabric; fabric != nil {
		add(s.Say("fabric-light"), s.until(brisk, fabric.Light))
	}
	return entriesOf(paras)
}

// keyed is a room in one paragraph. Its exits are left to the map, and its monsters' figures to the foot of the sheet.
func (s sheetWriter) keyed(room *adventure.Room) book.Entry {
	id, _ := roomid.Parse(room.ID)
	name := room.Name
	if room.State == adventure.Cleared {
		name = s.Say("cleared-name", "name", name)
	}
	description := s.until(spare, s.shortFrom(brisk, room.Description))
	if s.module.Recipe.Place[room.ID].Description != "" && s.brevity < bare { // the referee's own words are the last to go
		description = room.Description
	}
	havoc, _ := upheavals(room)
	heading := book.Para{Kind: book.Keyed, Marker: strconv.Itoa(id.Number), Spans: []book.Span{{Text: name + ".", Emphasis: book.Bold}}}
	paras := append([]book.Para{heading, s.Body(book.Sentences(description, havoc))}, s.business(room)...)
	for i := range paras {
		if len(paras[i].Spans) > 0 {
			paras[i].Spans[0].Mark = paras[i].Mark
		}
	}
	return book.Entry{Anchor: room.ID, Greyed: room.State == adventure.Cleared, Paras: []book.Para{book.RunIn(paras)}}
}

// business is all that may happen in a room.
func (s sheetWriter) business(room *adventure.Room) (paras []book.Para) {
	if len(room.Monsters) > 0 {
		paras = append(paras, book.Marked(book.MonsterMark, s.met(s.inRoom(room), s.until(spare, s.belonging(room.ID)))))
	}
	for _, person := range s.module.People {
		if person.At == room.ID {
			paras = append(paras, s.Led(person.Name, s.Say("comma")+s.shortFrom(curt, person.Text)))
		}
	}
	_, looks := upheavals(room)
	looks = slices.Concat(looks, s.workings(room), room.Aftermath)
	if s.brevity < trimmed {
		looks = slices.Concat(room.Looks, looks, s.clues(room))
	}
	for _, look := range looks {
		paras = append(paras, s.aside(look.At, s.shortFrom(bare, look.Text)))
	}
	if s.brevity >= trimmed {
		for _, key := range s.keys[room.ID] {
			paras = append(paras, s.aside(s.Say("key"), s.Say("sheet-key", "room", s.place(key.To, key.From), "from", s.place(key.From, key.To))))
		}
	}
	paras = slices.Concat(paras, s.plotted(room), s.gates(room.ID), s.hazard(room), s.loot(room))
	if room.Note != "" {
		paras = append(paras, book.Para{Spans: append(s.aside(s.Say("own-note"), "").Spans, book.Span{Text: room.Note})})
	}
	return paras
}

// aside is led by a label in italics, which is quieter than a room's name.
func (w writer) aside(label, text string) book.Para {
	return book.Para{Spans: append(w.Spans(w.Say("label", "label", label), book.Italic), w.Spans(" "+text, book.Plain)...)}
}

// met counts heads and hit points.
func (s sheetWriter) met(e adventure.Encounter, whose string) book.Para {
	var p book.Para
	for i, group := range wording.Merged(e.Monsters) {
		name := s.Who(group)
		if i == 0 {
			name = labels.Capital(name)
		} else {
			p.Spans = append(p.Spans, book.Span{Text: s.Say("comma")})
		}
		p.Spans = append(p.Spans, s.Spans(name, book.Bold)...)
		if group.HP != nil {
			p.Spans = append(p.Spans, book.Span{Text: s.Say("of-class", "class", s.HitPoints(group))})
		}
	}
	doing := ""
	if e.Activity != "" {
		doing = s.until(curt, s.Say("comma")+e.Activity)
	}
	p.Spans = append(p.Spans, s.Spans(s.Say("introduction", "whose", whose, "doing", doing), book.Plain)...)
	return p
}

// plotted is a room's part in the adventure.
func (s sheetWriter) plotted(room *adventure.Room) (paras []book.Para) {
	if stake := s.Level(room.ID).Stake; stake != nil && stake.At == room.ID && (s.Plot == nil || s.Plot.Villain.At != room.ID) {
		paras = append(paras, s.aside(s.Say("at-stake"), s.shortFrom(curt, stake.Text)))
	}
	for _, thing := range s.things[room.ID] {
		if thing.Text != "" && s.brevity < bare {
			paras = append(paras, s.aside(labels.Capital(thing.Name), s.shortFrom(trimmed, thing.Text)))
		}
	}
	p := s.Plot
	if p == nil || p.Ended {
		return paras
	}
	for _, clue := range p.Clues {
		if clue.At == room.ID {
			paras = append(paras, book.Marked(book.ClueMark, s.aside(labels.Capital(clue.Name), s.shortFrom(bare, clue.Text))))
		}
	}
	if w := p.Weakness; w.At == room.ID {
		text := book.Sentences(s.until(bare, s.shortFrom(brisk, w.Found)), s.Say("weakness-in", "room", roomid.Ref(p.Villain.At)))
		paras = append(paras, book.Marked(book.ClueMark, s.aside(labels.Capital(w.Name), text)))
	}
	if p.Villain.At == room.ID {
		if s.brevity < spare {
			paras = append(paras, s.aside(s.Say("tactics"), s.shortFrom(brisk, p.Villain.Tactics)))
		}
		paras = append(paras, s.aside(labels.Capital(s.at(p.Weakness.Name, p.Weakness.At)), p.Weakness.Effect))
	}
	if p.Prize.At == room.ID {
		paras = append(paras, book.Marked(book.TreasureMark, s.aside(labels.Capital(p.Prize.Name), s.shortFrom(spare, p.Prize.Use))))
	}
	return paras
}

func (s sheetWriter) hazard(room *adventure.Room) []book.Para {
	t := room.Trap
	if t == nil {
		return nil
	}
	text := book.Sentences(s.until(curt, s.shortFrom(brisk, t.Clue)), s.until(bare, t.Trigger), t.Effect)
	return []book.Para{book.Marked(trapMark(room), s.aside(cmp.Or(t.Name, s.Say("legend-trap")), text))}
}

// loot is a room's treasure, and what its monsters have on them.
func (s sheetWriter) loot(room *adventure.Room) (paras []book.Para) {
	for _, h := range s.hoardsIn(holding{room.ID, room.Encounter, room.Hoard}) {
		things := s.Valuables(h)
		if len(things) > 1 && s.brevity >= brisk {
			things = []string{s.Say("sheet-worth", "value", s.Money(h.Value))}
		}
		for _, item := range h.Items {
			things = append(things, s.found(item))
		}
		for _, m := range h.Maps {
			if m.To != "" {
				things = append(things, s.Say("sheet-map", "room", roomid.Ref(m.To)))
			}
		}
		text := s.List(things)
		if where := s.until(spare, h.Where); where != "" {
			text += s.Say("semicolon") + where
		}
		if things != nil {
			paras = append(paras, book.Marked(book.TreasureMark, s.Body(labels.Capital(text)+".")))
		}
	}
	return paras
}

// found names a magic item, with what the rule book cannot say of it.
func (s sheetWriter) found(item adventure.Item) string {
	var notes []string
	if item.Curse != "" {
		notes = append(notes, s.Say("sheet-cursed"))
	}
	if item.Charges > 0 {
		notes = append(notes, strings.TrimSuffix(s.Count("charges", item.Charges), "."))
	}
	if s.brevity < spare {
		notes = append(notes, item.Spells...)
	}
	name := item.Name
	if item.Number > 0 {
		name = s.Say("times", "name", name, "count", s.Number(item.Number))
	}
	if notes == nil {
		return name
	}
	return s.Say("found-in", "name", name, "list", s.List(notes))
}
