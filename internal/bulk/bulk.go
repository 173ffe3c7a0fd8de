// Package bulk estimates how long the entry of each room and hex is, in letters, from the module alone. Pages are planned
// by the bulk that places first had, so that a change to one moves no other.
package bulk

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
)

// What the book adds to the module's own words. These are fitted to printed entries, and are out by three lines or so.
const (
	perSite     = 50
	perRoom     = 230 // which has exits
	perPlotted  = 380
	perPara     = 15
	perGroup    = 150
	perHoard    = 70
	perItem     = 50
	perValuable = 6
)

// Places has the bulk of each, by its id.
type Places map[string]int

// Of has every hex, and every room but those of mapped sites.
func Of(m *adventure.Module) Places {
	all := Places{}
	for _, d := range m.Proper() {
		for _, room := range routes.Keyed(d.Levels...) {
			all[room.ID] = ofRoom(room)
		}
	}
	for i := 0; m.Region != nil && i < len(m.Region.Hexes); i++ {
		all[m.Region.Hexes[i].ID] = ofHex(&m.Region.Hexes[i], m.Region.Home)
	}
	add := func(at string, letters int) {
		if _, isPlace := all[at]; isPlace && (m.Region == nil || at != m.Region.Home) {
			all[at] += letters
		}
	}
	for _, person := range m.People {
		add(person.At, ofParas(person.Name+person.Text))
	}
	for _, thing := range m.Things {
		add(thing.At, ofParas(thing.Text))
	}
	for _, sign := range m.Signs {
		add(sign.At, ofParas(sign.Text))
	}
	for _, trouble := range m.Troubles {
		add(trouble.At, ofParas(trouble.Text))
	}
	for i, cache := range m.Caches {
		add(cache.At, ofContents(adventure.Encounter{}, &m.Caches[i].Hoard))
	}
	return all
}

// Record notes in a module that has been changed these bulks, which its places had before, unless it has an earlier one.
func (p Places) Record(m *adventure.Module) {
	for id, now := range Of(m) {
		was, existed := p[id]
		if _, isRecorded := m.FirstBulk[id]; isRecorded || !existed || was == now {
			continue
		}
		if m.FirstBulk == nil {
			m.FirstBulk = map[string]int{}
		}
		m.FirstBulk[id] = was
	}
}

// First returns the bulk that one of a module's places had when it was made.
func (p Places) First(m *adventure.Module, id string) int {
	const most = 1 << 20 // should the file have been edited
	if first, isRecorded := m.FirstBulk[id]; isRecorded {
		return min(max(first, 0), most)
	}
	return p[id]
}

func ofRoom(room *adventure.Room) int {
	letters := perRoom + ofParas(room.Description, room.Note) + ofLooks(room.Looks, room.Aftermath) + ofContents(room.Encounter, room.Hoard)
	if t := room.Trap; t != nil {
		letters += ofParas(t.Clue + t.Trigger + t.Effect)
	}
	if room.Stock == adventure.Plotted {
		letters += perPlotted
	}
	return letters
}

func ofHex(h *adventure.Hex, home string) int {
	switch site := h.Site; {
	case h.ID == home: // which has a chapter of its own
		return perRoom
	case site != nil:
		return perSite + ofParas(site.Description, h.Note) + ofLooks(site.Looks, site.Aftermath) + ofContents(site.Encounter, site.Hoard)
	}
	return ofParas(h.Note)
}

// ofContents counts each rule once, as an entry tells it.
func ofContents(met adventure.Encounter, hoard *adventure.Hoard) (letters int) {
	var items []adventure.Item
	var rules []string
	for _, group := range met.Monsters {
		letters += perGroup
		items, rules = append(items, group.Items...), append(rules, group.Notes)
	}
	for _, h := range []*adventure.Hoard{hoard, met.Carried} {
		if !h.IsEmpty() {
			letters += perHoard + len(h.Where) + len(h.Found) + perValuable*(len(h.Gems)+len(h.Jewellery))
			items = append(items, h.Items...)
		}
	}
	for _, item := range items {
		letters += perItem
		rules = append(rules, item.Text)
	}
	slices.Sort(rules)
	return letters + ofParas(slices.Compact(rules)...)
}

func ofLooks(lists ...[]adventure.Look) (letters int) {
	for _, look := range slices.Concat(lists...) {
		letters += ofParas(look.At + look.Text)
	}
	return letters
}

func ofParas(texts ...string) (letters int) {
	for _, text := range texts {
		if text != "" {
			letters += perPara + len(text)
		}
	}
	return letters
}
