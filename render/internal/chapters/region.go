package chapters

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/mapped"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// hexByID returns nil if the module has no such hex.
func (e editor) hexByID(id string) *adventure.Hex { return e.module.Region.Hex(id) }

func (e editor) whereabouts(d *adventure.Dungeon) string {
	h := e.hexByID(d.Hex)
	if h == nil {
		return ""
	}
	text := e.Say("dungeon-hex", "room", roomid.Ref(d.Hex), "count", strconv.Itoa(d.Days))
	if site := h.Site; site != nil && site.Name != d.Name {
		text = book.Sentences(text, e.Say("dungeon-on-map", "name", site.Name))
	}
	return text
}

func (e editor) looks(looks []adventure.Look) []book.Entry {
	var entries []book.Entry
	for _, look := range looks {
		entries = append(entries, book.EntryOf(e.Labelled(look.At, look.Text)))
	}
	return entries
}

func (e editor) regionChapter() book.Chapter {
	region := e.module.Region
	entries := []book.Entry{e.ListedSection("encounters")}
	for _, t := range region.Encounters {
		entries = append(entries, e.encounterTable(t))
	}
	afterTables := len(entries)
	if len(region.Rivals.Monsters) > 0 {
		heading := book.Para{Kind: book.Heading, Spans: []book.Span{{Text: e.Say("rivals")}}}
		entries = append(entries, book.Entry{Anchor: "rivals", Paras: append([]book.Para{heading}, e.Encounter(region.Rivals, "")...)})
	}
	entries = slices.Concat(entries, e.parties(), e.weather())
	features := map[string][]string{}
	for _, feature := range region.Features {
		for _, id := range feature.Hexes {
			features[id] = append(features[id], feature.Name)
		}
	}
	entries = append(entries, e.ListedSection("hex-key"))
	for _, i := range []int{0, afterTables, len(entries) - 1} { // so that the tables have a page to themselves
		entries[i].Turns = true
	}
	for i, h := range region.Hexes {
		if h.Site != nil || h.Note != "" || e.caches[h.ID] != nil || e.people[h.ID] != nil {
			entries = append(entries, e.inState(h.State, e.hexEntry(&region.Hexes[i], features[h.ID])))
		}
		last := &entries[len(entries)-1] // which also keeps the place of a hex that has lost its entry
		last.Bulk += e.bulks[h.ID]
		last.FirstBulk += e.bulks.First(e.module, h.ID)
	}
	return book.Chapter{
		Title: labels.Capital(region.Name), Anchor: "region", Figure: book.RegionFigure, Outdoors: true,
		Opening: append([]book.Entry{e.ListedSection("travel")}, e.looks(region.Travel)...), Entries: entries,
	}
}

// weather sets the second half of the days beside the first.
func (e editor) weather() []book.Entry {
	days := e.module.Region.Weather
	if len(days) == 0 {
		return nil
	}
	rows, half := []book.Para{book.RowOf(book.Bold, e.Say("column-day"), e.Say("column-weather"), e.Say("column-day"), e.Say("column-weather"))}, (len(days)+1)/2
	for i := range half {
		var cells []string
		for day := i; day < len(days); day += half {
			cells = append(cells, strconv.Itoa(day+1), days[day])
		}
		rows = append(rows, book.RowOf(book.Plain, cells...))
	}
	return e.Headed("weather", []book.Entry{book.EntryOf(rows...)})
}

func (e editor) encounterTable(t adventure.EncounterTable) book.Entry {
	die, rolls := e.ShareDie(len(t.Rows))
	paras := []book.Para{{Kind: book.Heading, Spans: []book.Span{{Text: t.Name}}, Aside: die}}
	for i, met := range t.Rows {
		name, link := e.Say("many-of", "count", strings.ReplaceAll(met.Number, "x", "×"), "name", met.Plural), monsterAnchor(met.Monster)
		if met.Stats == nil {
			name, link = e.partyMet(met)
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
				lairs = append(lairs, roomid.Ref(id))
			}
		}
		if lairs != nil {
			rest = append(rest, e.Say("from-lairs", "list", e.Either(lairs)))
		}
		p := book.Rolled(i+1, book.Para{Spans: append([]book.Span{{Text: name, Link: link}}, e.Spans(e.List(rest), book.Plain)...)})
		paras = append(paras, book.RolledAs(rolls, i, p))
	}
	return book.Entry{Paras: paras, TwoUp: true}
}

func (e editor) hexEntry(h *adventure.Hex, features []string) book.Entry {
	name, kind := e.Say("cache"), ""
	if h.Note != "" && e.caches[h.ID] == nil {
		name = e.Say("own-note")
	}
	e.Told = map[string]bool{}
	if h.Site != nil {
		name, kind = labels.Capital(h.Site.Name), e.Say("legend-site-"+string(h.Site.Kind))
	}
	setting := []string{h.Terrain}
	if ground, isStrange := e.module.Region.Ground(h.Terrain); isStrange {
		setting[0] = ground.Name
	} else if e.Has("legend-terrain-" + h.Terrain) {
		setting[0] = e.Say("legend-terrain-" + h.Terrain)
	}
	if setting = append(setting, features...); e.Has("at-" + h.Crossing) {
		setting = append(setting, e.Say("at-"+h.Crossing))
	}
	paras := []book.Para{{Kind: book.Heading, Marker: h.ID, Spans: []book.Span{{Text: name}}, Aside: kind}, {Spans: e.Spans(e.List(setting)+".", book.Italic)}}
	switch {
	case h.ID == e.module.Region.Home:
		paras = append(paras, book.Para{Spans: []book.Span{{Text: e.Say("see-town"), Link: "town"}}})
	case h.Site != nil:
		paras = slices.Concat(paras, e.siteParas(h), e.residents(h), e.Encounter(e.atSite(h), ""), e.league(h.ID), e.dungeonsIn(h.ID))
		if !h.Site.Hoard.IsEmpty() {
			paras = append(paras, e.Treasure("treasure", h.Site.Hoard)...)
		}
	default:
		paras = slices.Concat(paras, e.thingsAt(h.ID), e.persons(h.ID))
	}
	if h.Note != "" {
		paras = append(paras, book.Bulleted(book.Para{Spans: append(e.Labelled(e.Say("own-note"), "").Spans, book.Span{Text: " " + h.Note})}))
	}
	if h.Site != nil { // whose description follows its setting
		paras = slices.Replace(paras, 1, 3, e.armed(book.RunIn(paras[1:3]), h))
	}
	return book.Entry{Anchor: h.ID, Hex: true, Title: h.ID + " " + name, Paras: append(paras, e.cached(h.ID)...)}
}

// siteParas says how a site looks, what ails it, and what is sought there.
func (e editor) siteParas(h *adventure.Hex) []book.Para {
	text := h.Site.Description
	if h.Site.Population > 0 {
		text = book.Sentences(text, e.Count("population", h.Site.Population))
	}
	paras := append([]book.Para{e.Body(text)}, e.toldPlayers(h.Site.Players, h.Site.Description)...)
	for _, look := range slices.Concat(h.Site.Looks, h.Site.Aftermath) {
		paras = append(paras, book.Bulleted(e.Labelled(look.At, look.Text)))
	}
	for _, trouble := range e.troubles[h.ID] {
		paras = append(paras, book.Bulleted(e.Labelled(e.Say("trouble"), trouble.Text)))
	}
	return append(paras, e.thingsAt(h.ID)...)
}

func (e editor) dungeonsIn(id string) []book.Para {
	var paras []book.Para
	for _, d := range e.module.Dungeons {
		if d.Hex == id && d.IsSite() {
			paras = append(paras, mapped.Pointer(e.Writer.Writer, &d, e.Who))
		} else if d.Hex == id {
			paras = append(paras, book.Bulleted(e.Labelled(e.Say("entrances"), e.entrances(&d))))
		}
	}
	return paras
}
