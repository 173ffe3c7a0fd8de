package chapters

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/mapped"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// siteChapters are a spread for each mapped site, and what those have no space for.
func (e editor) siteChapters() (chapters []book.Chapter, unsaid mapped.Unsaid) {
	for _, d := range e.module.Dungeons {
		if d.IsSite() {
			chapter, left := e.siteChapter(d)
			chapters = append(chapters, chapter)
			unsaid.Monsters, unsaid.Items = append(unsaid.Monsters, left.Monsters...), append(unsaid.Items, left.Items...)
		}
	}
	return chapters, unsaid
}

func (e editor) siteChapter(d adventure.Dungeon) (book.Chapter, mapped.Unsaid) {
	title, opening := d.Name, []book.Para{e.Body(d.Approach)}
	if h := e.hexByID(d.Hex); h != nil {
		title = e.Say("site-title", "id", d.ID, "name", labels.Capital(d.Name))
		opening = append([]book.Para{e.Body(book.Sentences(d.Approach, e.Say("site-where", "room", roomid.Ref(h.ID))))}, e.persons(h.ID)...)
		for _, look := range h.Site.Looks {
			opening = append(opening, book.Bulleted(e.Labelled(look.At, look.Text)))
		}
		opening = append(opening, e.thingsAt(h.ID)...)
		d.Levels = e.withLord(d.Levels[0], h)
	}
	e = e.in(&d)
	e.OnLevel = 1
	site := mapped.Site{Writer: e.Writer.Writer, Dungeon: &d, Opening: opening, Who: e.Who, Muster: e.siteMuster}
	site.Key = func(room *adventure.Room) book.Entry { return e.inState(room.State, e.room(room)) }
	return site.Chapter(title, dungeonAnchor(&d))
}

// withLord returns a site's level with its lord called by name, if it is a stronghold's.
func (e editor) withLord(level adventure.Level, h *adventure.Hex) []adventure.Level {
	ruler := slices.IndexFunc(e.people[h.ID], func(p adventure.Person) bool { return p.Plot == "" })
	seat := slices.IndexFunc(level.Rooms, func(room adventure.Room) bool { return len(room.Monsters) > 0 && room.Monsters[0].Leads })
	if h.Site.Kind == adventure.StrongholdSite && ruler >= 0 && seat >= 0 && level.Rooms[seat].Monsters[0].Count == 1 {
		level.Rooms = slices.Clone(level.Rooms)
		room := &level.Rooms[seat]
		room.Monsters = slices.Clone(e.underHer(h.ID, room.Encounter, func(p adventure.Person) bool { return p.Plot == "" }).Monsters)
		room.Monsters[0].Called = cmp.Or(room.Monsters[0].Called, e.people[h.ID][ruler].Name)
	}
	return []adventure.Level{level}
}

func (e editor) siteMuster(groups []adventure.Group) []book.Para {
	e.Told = map[string]bool{}
	if slices.ContainsFunc(groups, wording.LacksFigures) {
		return e.Encounter(adventure.Encounter{Monsters: groups}, "")
	}
	return e.Muster(groups)
}
