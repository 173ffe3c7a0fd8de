package book

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
)

func (e editor) appendix() Chapter {
	return Chapter{Title: e.Say("appendix"), Anchor: "appendix", Entries: slices.Concat(e.totals(), e.magicItems(), e.bestiary())}
}

// hoardsIn returns all the treasure of a room: what lies there, what is cached and what its monsters have on them.
func (e editor) hoardsIn(room *adventure.Room) []*adventure.Hoard {
	hoards := []*adventure.Hoard{room.Hoard, room.Carried}
	for i := range e.caches[room.ID] {
		hoards = append(hoards, &e.caches[room.ID][i].Hoard)
	}
	for _, group := range room.Monsters {
		hoards = append(hoards, &adventure.Hoard{Items: group.Items})
	}
	return slices.DeleteFunc(hoards, (*adventure.Hoard).IsEmpty)
}

type tally struct {
	gold      adventure.Money
	items, xp int
}

func (e editor) tally(levels ...adventure.Level) (t tally) {
	for _, room := range routes.Keyed(levels...) {
		for _, h := range e.hoardsIn(room) {
			t.gold, t.items = t.gold+h.Value, t.items+len(h.Items)
		}
		for _, group := range room.Monsters {
			t.xp += group.Count * group.Stats.XP
		}
	}
	return t
}

func (e editor) totals() []Entry {
	row := func(emphasis Emphasis, cells ...string) Para {
		p := Para{Kind: Row}
		for _, cell := range cells {
			p.Spans = append(p.Spans, Span{Text: cell, Emphasis: emphasis})
		}
		return p
	}
	figures := func(emphasis Emphasis, name string, t tally) Para {
		gold := int(t.gold / adventure.GP)
		return row(emphasis, name, e.Number(t.items), e.Number(gold), e.Number(t.xp), e.Number(gold+t.xp))
	}
	rows := []Para{row(Bold, e.Say("totals-level"), e.Say("totals-items"), e.Say("totals-gold"), e.Say("totals-monsters"), e.Say("totals-xp"))}
	for i, level := range e.Levels {
		rows = append(rows, figures(Plain, e.Number(i+1), e.tally(level)))
	}
	rows = append(rows, figures(Bold, e.Say("total"), e.tally(e.Levels...)))
	return []Entry{e.listedSection("totals"), entryOf(rows...), entryOf(e.body(e.Say("totals-note")))}
}

// magicItems is an index: what each does is in its room's entry.
func (e editor) magicItems() []Entry {
	found := map[string][]string{}
	var names []string
	for _, room := range routes.Keyed(e.Levels...) {
		for _, h := range e.hoardsIn(room) {
			for _, item := range h.Items {
				names, found[item.Name] = append(names, item.Name), append(found[item.Name], room.ID)
			}
		}
	}
	if names == nil {
		return nil
	}
	slices.Sort(names)
	var lines []string
	for _, name := range slices.Compact(names) {
		lines = append(lines, e.Say("found-in", "name", name, "list", e.rooms(slices.Compact(found[name]))))
	}
	return []Entry{e.listedSection("magic-items"), entryOf(e.body(strings.Join(lines, e.Say("semicolon")) + "."))}
}

// bestiary gives the figures of each age or size that was met. Characters' figures are their own, and are left out.
func (e editor) bestiary() []Entry {
	if len(e.module.Bestiary) == 0 {
		return nil
	}
	rooms, kinds := map[string][]string{}, map[string][]adventure.Group{}
	meet := func(encounter adventure.Encounter, room string) {
		for _, group := range encounter.Monsters {
			if room != "" {
				rooms[group.ID] = append(rooms[group.ID], room)
			}
			if group.Class == "" && !slices.ContainsFunc(kinds[group.ID], func(g adventure.Group) bool { return g.Name == group.Name }) {
				kinds[group.ID] = append(kinds[group.ID], group)
			}
		}
	}
	for _, level := range e.Levels {
		for _, room := range level.Rooms {
			meet(room.Encounter, room.ID)
		}
		for _, wanderer := range level.Wandering {
			meet(wanderer.Encounter, "")
		}
	}
	entries := []Entry{e.listedSection("bestiary")}
	for _, monster := range e.module.Bestiary {
		where := e.Say("only-wandering")
		if ids := slices.Compact(rooms[monster.ID]); ids != nil {
			where = e.Say("met-in", "list", e.rooms(ids))
		}
		paras := []Para{e.labelled(monster.Name, sentences(monster.Notes, where))}
		for _, group := range kinds[monster.ID] {
			line := e.statLine(group.Stats, nil)
			if group.Name != monster.Name {
				line = sentences(e.Say("label", "label", capital(group.Name)), line)
			}
			paras = append(paras, Para{Kind: Inset, Spans: e.spans(line, Italic)})
		}
		entries = append(entries, entryOf(paras...))
	}
	return entries
}
