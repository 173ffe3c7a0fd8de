package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// hexByID returns nil if the module has no such hex.
func (e editor) hexByID(id string) *adventure.Hex {
	region := cmp.Or(e.module.Region, &adventure.Region{})
	grid := region.Grid()
	if h, found := grid.Find(id); found && grid.Index(h) < len(region.Hexes) {
		return &region.Hexes[grid.Index(h)]
	}
	return nil
}

func (e editor) whereabouts(d *adventure.Dungeon) string {
	if d.Hex == "" {
		return ""
	}
	return e.Say("dungeon-hex", "room", roomid.Ref(d.Hex), "count", strconv.Itoa(d.Days))
}

func (e editor) looks(looks []adventure.Look) []Entry {
	var entries []Entry
	for _, look := range looks {
		entries = append(entries, entryOf(e.labelled(look.At, look.Text)))
	}
	return entries
}

func (e editor) regionChapter() Chapter {
	region := e.module.Region
	entries := append(e.weather(), e.listedSection("encounters"))
	for _, t := range region.Encounters {
		entries = append(entries, e.encounterTable(t))
	}
	if len(region.Rivals.Monsters) > 0 {
		heading := Para{Kind: Heading, Spans: []Span{{Text: e.Say("rivals")}}}
		entries = append(entries, Entry{Anchor: "rivals", Paras: append([]Para{heading}, e.encounter(region.Rivals, "")...)})
	}
	features := map[string][]string{}
	for _, feature := range region.Features {
		for _, id := range feature.Hexes {
			features[id] = append(features[id], feature.Name)
		}
	}
	entries = append(entries, e.listedSection("hex-key"))
	for i, h := range region.Hexes {
		if h.Site != nil || h.Note != "" || e.caches[h.ID] != nil || e.people[h.ID] != nil {
			entries = append(entries, e.inState(h.State, e.hexEntry(&region.Hexes[i], features[h.ID])))
		}
	}
	return Chapter{
		Title: labels.Capital(region.Name), Anchor: "region", Figure: RegionFigure,
		Opening: append([]Entry{e.listedSection("travel")}, e.looks(region.Travel)...), Entries: entries,
	}
}

// weather sets the second half of the days beside the first.
func (e editor) weather() []Entry {
	days := e.module.Region.Weather
	if len(days) == 0 {
		return nil
	}
	rows, half := []Para{row(Bold, e.Say("column-day"), e.Say("column-weather"), e.Say("column-day"), e.Say("column-weather"))}, (len(days)+1)/2
	for i := range half {
		var cells []string
		for day := i; day < len(days); day += half {
			cells = append(cells, strconv.Itoa(day+1), days[day])
		}
		rows = append(rows, row(Plain, cells...))
	}
	return e.headed("weather", []Entry{entryOf(rows...)})
}

func (e editor) encounterTable(t adventure.EncounterTable) Entry {
	die, rolls := e.shareDie(len(t.Rows))
	paras := []Para{{Kind: Heading, Spans: []Span{{Text: t.Name}}, Aside: die}}
	for i, met := range t.Rows {
		name, link := e.Say("many-of", "count", strings.ReplaceAll(met.Number, "x", "×"), "name", met.Plural), monsterAnchor(met.Monster)
		if met.Stats == nil {
			name, link = e.Say("rivals"), "rivals"
		} else if met.Number == "1" {
			name = labels.Capital(e.Several(met.Noun, 1))
		}
		rest := []string{""}
		if met.Remark != "" {
			rest = append(rest, met.Remark)
		}
		var lairs []string
		for _, id := range met.Lairs {
			if h := e.hexByID(id); h != nil && h.Site != nil {
				lairs = append(lairs, e.Say("from-lair", "name", e.Say("found-in", "name", h.Site.Name, "list", roomid.Ref(id))))
			}
		}
		if lairs != nil {
			rest = append(rest, e.Say("from-lairs", "list", e.either(lairs)))
		}
		p := numbered(i+1, Para{Spans: append([]Span{{Text: name, Link: link}}, e.spans(e.list(rest), Plain)...)})
		paras = append(paras, rolledAs(rolls, i, p))
	}
	return entryOf(paras...)
}

func (e editor) hexEntry(h *adventure.Hex, features []string) Entry {
	name, kind := e.Say("cache"), ""
	if h.Note != "" && e.caches[h.ID] == nil {
		name = e.Say("own-note")
	}
	e.told = map[string]bool{}
	if h.Site != nil {
		name, kind = labels.Capital(h.Site.Name), e.Say("legend-site-"+string(h.Site.Kind))
	}
	setting := []string{h.Terrain}
	if e.Has("legend-terrain-" + h.Terrain) {
		setting[0] = e.Say("legend-terrain-" + h.Terrain)
	}
	if setting = append(setting, features...); e.Has("at-" + h.Crossing) {
		setting = append(setting, e.Say("at-"+h.Crossing))
	}
	paras := []Para{{Kind: Heading, Marker: h.ID, Spans: []Span{{Text: name}}, Aside: kind}, {Spans: e.spans(e.list(setting)+".", Italic)}}
	switch {
	case h.ID == e.module.Region.Home:
		paras = append(paras, Para{Spans: []Span{{Text: e.Say("see-town"), Link: "town"}}})
	case h.Site != nil:
		paras = slices.Concat(paras, e.siteParas(h), e.persons(h.ID), e.encounter(e.atSite(h), ""), e.league(h.ID), e.dungeonsIn(h.ID))
		if !h.Site.Hoard.IsEmpty() {
			paras = append(paras, e.treasure("treasure", h.Site.Hoard)...)
		}
	default:
		paras = slices.Concat(paras, e.thingsAt(h.ID), e.persons(h.ID))
	}
	if h.Note != "" {
		paras = append(paras, listed(Para{Spans: append(e.labelled(e.Say("own-note"), "").Spans, Span{Text: " " + h.Note})}))
	}
	return Entry{Anchor: h.ID, Hex: true, Title: h.ID + " " + name, Paras: append(paras, e.cached(h.ID)...)}
}

// siteParas says how a site looks, what ails it, and what is sought there.
func (e editor) siteParas(h *adventure.Hex) []Para {
	text := h.Site.Description
	if h.Site.Population > 0 {
		text = sentences(text, e.Count("population", h.Site.Population))
	}
	paras := append([]Para{e.body(text)}, e.toldPlayers(h.Site.Players, h.Site.Description)...)
	for _, look := range slices.Concat(h.Site.Looks, h.Site.Aftermath) {
		paras = append(paras, listed(e.labelled(look.At, look.Text)))
	}
	for _, trouble := range e.troubles[h.ID] {
		paras = append(paras, listed(e.labelled(e.Say("trouble"), trouble.Text)))
	}
	return append(paras, e.thingsAt(h.ID)...)
}

func (e editor) dungeonsIn(id string) []Para {
	var paras []Para
	for _, d := range e.module.Dungeons {
		if d.Hex == id {
			paras = append(paras, listed(e.labelled(e.Say("entrances"), e.entrances(&d))))
		}
	}
	return paras
}
