package chapters

import (
	"cmp"
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// holding is what one room or hex has.
type holding struct {
	id string
	adventure.Encounter
	hoard *adventure.Hoard
}

// holdings are those of every room, and then of every hex.
func (e editor) holdings() (all []holding) {
	for _, d := range e.module.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			all = append(all, holding{room.ID, room.Encounter, room.Hoard})
		}
	}
	for _, h := range cmp.Or(e.module.Region, &adventure.Region{}).Hexes {
		site := cmp.Or(h.Site, &adventure.Site{})
		all = append(all, holding{h.ID, site.Encounter, site.Hoard})
	}
	return all
}

// treasury lists the magic items, whose rules are where they lie unless a site has left them unsaid. No total is counted
// from the whole key, since its page would have to be printed again after every change.
func (e editor) treasury(unsaid []adventure.Item) []book.Chapter {
	entries := e.magicItems(e.holdings())
	e.Told = map[string]bool{}
	for _, item := range unsaid {
		if e.Once(item.Text) != "" {
			entries = append(entries, book.EntryOf(e.Labelled(item.Name, item.Text)))
		}
	}
	if entries == nil {
		return nil
	}
	return []book.Chapter{{Title: e.Say("magic-items"), Anchor: "treasure", RunsOn: true, Entries: entries}}
}

// hoardsIn returns all of a place's treasure: what lies there, what is cached and what its monsters have on them.
func (e editor) hoardsIn(place holding) []*adventure.Hoard {
	hoards := []*adventure.Hoard{place.hoard, place.Carried}
	for i := range e.caches[place.id] {
		hoards = append(hoards, &e.caches[place.id][i].Hoard)
	}
	for _, group := range place.Monsters {
		hoards = append(hoards, &adventure.Hoard{Items: group.Items})
	}
	return slices.DeleteFunc(hoards, (*adventure.Hoard).IsEmpty)
}

// takings are what some places are worth to a party.
type takings struct {
	value           adventure.Money
	items, maps, xp int
}

func (e editor) tallyOf(places []holding) (t takings) {
	for _, place := range places {
		for _, h := range e.hoardsIn(place) {
			t.value += h.Value
			t.items += len(h.Items)
			t.maps += len(h.Maps)
		}
		for _, group := range place.Monsters {
			t.xp += group.Count * group.Stats.XP
		}
	}
	return t
}

func (e editor) totals(places []holding) book.Para {
	t := e.tallyOf(places)
	gold := int(t.value / adventure.GP)
	return e.Labelled(e.Say("in-all"), e.Say("totals-line", "gold", e.Number(gold), "count", e.Number(t.items), "monsters", e.Number(t.xp), "total", e.Number(gold+t.xp)))
}

// magicItems is an index, with a paragraph for each initial.
func (e editor) magicItems(all []holding) (entries []book.Entry) {
	found := map[string][]string{}
	for _, place := range all {
		for _, h := range e.hoardsIn(place) {
			for _, item := range h.Items {
				found[item.Name] = append(found[item.Name], place.id)
			}
		}
	}
	names := slices.Sorted(maps.Keys(found))
	slices.SortStableFunc(names, collate.New(language.Make(e.module.Lang)).CompareString)
	for i, name := range names {
		p := e.Body(e.Say("label", "label", labels.Capital(name)) + " " + e.Rooms(slices.Compact(found[name])) + ".")
		if p.Kind = book.Hanging; i > 0 && initial(name) == initial(names[i-1]) {
			last := &entries[len(entries)-1].Paras[0]
			*last = book.RunIn([]book.Para{*last, p})
		} else {
			entries = append(entries, book.EntryOf(p))
		}
	}
	return entries
}

func initial(name string) rune {
	letter, _ := utf8.DecodeRuneInString(name)
	return unicode.ToLower(letter)
}
