// Package mapped sets out a mapped lair, ruin or stronghold as one spread: its map, and a key that fits the facing page.
package mapped

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Site is one with the means to word it, which are those of any dungeon.
type Site struct {
	book.Writer
	*adventure.Dungeon
	// Opening is what is said of it before anything else.
	Opening []book.Para
	// Key is a room's entry, which ends with its exits. Who names a group, and Muster gives the figures of several.
	Key    func(*adventure.Room) book.Entry
	Who    func(adventure.Group) string
	Muster func([]adventure.Group) []book.Para
}

// economy is how much a key gives up to keep to its page.
type economy int

const (
	inFull   economy = iota
	mustered         // figures stand in one table
	packed           // an area's paragraphs are run together
	bare             // the rules of monsters and their gear are left to the back of the book
)

// The facing page and what the map can spare of its own hold about so many lines, of so many letters.
const pageLines, lineLetters = 170, 54

// mostRepeats is how many areas may each give the figures of those in them.
const mostRepeats = 3

// Unsaid is the monsters and items whose rules a crowded site leaves to the back of the book.
type Unsaid struct {
	Monsters []adventure.Group
	Items    []adventure.Item
}

// Chapter is as full as will fit.
func (s Site) Chapter(title, anchor string) (book.Chapter, Unsaid) {
	chapter := book.Chapter{Title: title, Anchor: anchor, Figure: book.LevelFigure(s.Dungeon, 0), Spread: true, Outdoors: true}
	first := inFull
	if len(routes.Where(routes.Keyed(s.Levels...), func(room *adventure.Room) bool { return len(room.Monsters) > 0 })) > mostRepeats {
		first = mustered
	}
	chapter.Opening = s.opening()
	for how := first; how < bare; how++ {
		if chapter.Entries = s.key(how); linesOf(chapter.All()) <= pageLines {
			return chapter, Unsaid{}
		}
	}
	chapter.Entries = s.key(bare)
	return chapter, s.unsaid()
}

// unsaid is what a bare key leaves out.
func (s Site) unsaid() Unsaid {
	left := Unsaid{Monsters: s.Household().Monsters}
	for _, room := range s.Levels[0].Rooms {
		if room.Hoard != nil {
			left.Items = append(left.Items, room.Hoard.Items...)
		}
		for _, group := range room.Monsters {
			left.Items = append(left.Items, group.Items...)
		}
	}
	return left
}

func linesOf(entries []book.Entry) (lines int) {
	for _, entry := range entries {
		for _, p := range entry.Paras {
			if lines += 1 + utf8.RuneCountInString(p.Text())/lineLetters; p.Kind == book.Section {
				lines += 2
			}
		}
		lines++
	}
	return lines
}

func (s Site) opening() []book.Entry {
	var defence []book.Entry
	for _, look := range s.Defence {
		defence = append(defence, book.EntryOf(s.Labelled(look.At, look.Text)))
	}
	return append([]book.Entry{book.EntryOf(s.Opening...)}, s.Headed("site-defence", defence)...)
}

func (s Site) key(how economy) []book.Entry {
	entries := []book.Entry{s.Section("key-section")}
	for _, room := range s.Levels[0].Rooms {
		entries = append(entries, s.area(room, how))
	}
	household := s.Household().Monsters
	if how == inFull || len(household) == 0 {
		return entries
	}
	for i := range household {
		if g := &household[i]; how == bare {
			g.Notes, g.Items = "", withoutRules(g.Items)
		}
	}
	return append(entries, s.Headed("site-muster", []book.Entry{book.EntryOf(s.placed(s.Muster(household), wording.Merged(household))...)})...)
}

// placed says which areas hold each row of a muster that shares its name with another.
func (s Site) placed(paras []book.Para, kinds []adventure.Group) []book.Para {
	row := -1
	for i := 1; i+1 < len(paras); i++ {
		if paras[i].Kind != book.Row {
			continue
		}
		row++
		kind := kinds[row]
		isNamesake := func(other adventure.Group) bool { return other.Noun == kind.Noun && other.Called == "" }
		if !slices.ContainsFunc(kinds[:row], isNamesake) && !slices.ContainsFunc(kinds[row+1:], isNamesake) {
			continue
		}
		if areas := s.areasOf(kind); areas != nil {
			where := s.Spans(s.Say("site-in-areas", "list", s.Rooms(areas))+" ", book.Plain)
			paras[i+1] = wording.LedBy(where, paras[i+1])
		}
	}
	return paras
}

func (s Site) areasOf(kind adventure.Group) (ids []string) {
	isKind := func(g adventure.Group) bool {
		return g.Noun == kind.Noun && g.Class == kind.Class && reflect.DeepEqual(g.Stats, kind.Stats) && len(g.Items) == len(kind.Items)
	}
	for _, room := range s.Levels[0].Rooms {
		if slices.ContainsFunc(room.Monsters, isKind) {
			ids = append(ids, room.ID)
		}
	}
	return ids
}

func withoutRules(items []adventure.Item) []adventure.Item {
	items = slices.Clone(items)
	for i := range items {
		items[i].Text = ""
	}
	return items
}

// area leaves its exits to the map, which faces it.
func (s Site) area(room adventure.Room, how economy) book.Entry {
	met := room.Encounter
	if how > inFull || len(met.Monsters) == 0 {
		room.Encounter = adventure.Encounter{Carried: met.Carried}
	}
	if how == bare && room.Hoard != nil {
		hoard := *room.Hoard
		hoard.Items, room.Hoard = withoutRules(hoard.Items), &hoard
	}
	entry := s.Key(&room)
	entry.Paras = entry.Paras[:len(entry.Paras)-1]
	if !s.isOneRoom(room) {
		entry.Paras[0].Aside = s.aside(room)
	}
	if room.Monsters == nil && len(met.Monsters)+len(met.Others) > 0 {
		entry.Paras = slices.Replace(entry.Paras, 1, min(2, len(entry.Paras)), s.withOccupants(met, entry.Paras[1:])...)
	}
	if how >= packed {
		entry.Paras = append(entry.Paras[:1], runIn(entry.Paras[1:])...)
	}
	return entry
}

// isOneRoom is false of open ground, and of several buildings with one number, which have no size to give.
func (s Site) isOneRoom(room adventure.Room) bool {
	kinds := []adventure.GroundKind{adventure.GroundMasonry, adventure.GroundTimber, adventure.GroundTent, adventure.GroundCavern, adventure.GroundClearing, adventure.GroundHull}
	own := slices.DeleteFunc(slices.Clone(s.Grounds.Works), func(w adventure.Groundwork) bool {
		return w.Room != room.ID || w.To != "" || !slices.Contains(kinds, w.Kind)
	})
	return len(own) == 1
}

func (s Site) aside(room adventure.Room) string {
	if room.State == adventure.Cleared {
		return s.Say("cleared")
	}
	return ""
}

// withOccupants returns the first of an entry's paragraphs with those who are there: before it, if it is the description.
func (s Site) withOccupants(met adventure.Encounter, paras []book.Para) []book.Para {
	who := s.occupants(met)
	if len(paras) == 0 || paras[0].Kind != book.Body || paras[0].Mark != book.NoMark {
		return append([]book.Para{who}, paras[:min(len(paras), 1)]...)
	}
	who.Spans = slices.Concat(who.Spans, []book.Span{{Text: " "}}, paras[0].Spans)
	return []book.Para{who}
}

// occupants names those in an area, whose figures are in the muster.
func (s Site) occupants(met adventure.Encounter) book.Para {
	var groups []adventure.Group
	for _, g := range met.Monsters {
		isKin := func(other adventure.Group) bool { return other.Noun == g.Noun && other.Called+g.Called == "" }
		if i := slices.IndexFunc(groups, isKin); i >= 0 {
			groups[i].Count += g.Count
		} else {
			groups = append(groups, g)
		}
	}
	var names []string
	for _, g := range groups {
		names = append(names, s.Who(g))
	}
	said := slices.Clone(met.Marks)
	for _, other := range met.Others {
		names, said = append(names, s.Several(other.Noun, other.Count)), append(said, other.Notes)
	}
	doing := ""
	if met.Activity != "" && len(names) == 1 {
		doing = s.Say("comma") + met.Activity
	}
	p := s.Led(s.List(names), book.Sentences(append([]string{s.Say("introduction", "whose", "", "doing", doing)}, said...)...))
	if len(met.Monsters) == 0 {
		return p
	}
	return book.Marked(book.MonsterMark, p)
}

// runIn joins each paragraph to the last, unless it has a mark for the eye to find.
func runIn(paras []book.Para) (joined []book.Para) {
	for _, p := range paras {
		if len(joined) == 0 || p.Mark != book.NoMark || p.Rule != "" || joined[len(joined)-1].Rule != "" {
			joined = append(joined, p)
			continue
		}
		last := &joined[len(joined)-1]
		joint := " "
		if end, _ := utf8.DecodeLastRuneInString(last.Text()); !strings.ContainsRune(".!?:”»)", end) { // a bare item's name
			joint = ". "
		}
		last.Spans = slices.Concat(last.Spans, []book.Span{{Text: joint}}, p.Spans)
	}
	return joined
}

// Pointer stands in a mapped site's hex entry for all that is now in its areas.
func Pointer(w book.Writer, d *adventure.Dungeon, who func(adventure.Group) string) book.Para {
	const named = 3
	var names []string
	household, held := d.Household().Monsters, "site-held"
	if len(household) > named {
		household, held = household[:named], "site-held-more"
	}
	for _, g := range household {
		names = append(names, who(g))
	}
	text := w.Say("site-see", "id", d.ID, "room", roomid.Ref(d.Levels[0].Rooms[0].ID))
	if names == nil {
		return w.Body(text)
	}
	return book.Marked(book.MonsterMark, w.Body(book.Sentences(labels.Capital(w.Say(held, "list", w.List(names))), text)))
}
