package book

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// HoardNote sets out a hoard on its own, kind by kind. number is its place in a series, or 0.
func HoardNote(h *adventure.Hoard, number int, l *labels.Labels) Entry {
	w := writer{Labels: l}
	title := w.Say("hoard-of-room")
	if h.Type != "" {
		title = w.Say("hoard-of-type", "type", h.Type)
	}
	heading := Para{Kind: Heading, Spans: []Span{{Text: title}}}
	if number > 0 {
		heading.Marker = w.Number(number)
	}
	if h.IsEmpty() {
		return entryOf(heading, w.body(w.Say("hoard-empty")))
	}
	paras := []Para{heading}
	for i, things := range [][]string{w.coins(h.Coins), w.pieces(h.Gems, "gems"), w.pieces(h.Jewellery, "jewellery")} {
		if len(things) > 0 {
			paras = append(paras, w.labelled(w.Say([]string{"coins", "gems", "jewellery"}[i]), w.list(things)+"."))
		}
	}
	total := w.labelled(w.Say("total"), w.Say("hoard-total", "value", w.Money(h.Value), "weight", w.Measure("lb", h.Weight)))
	return entryOf(append(append(paras, w.finds(h)...), total)...)
}

// SiteNote sets out a lair on its own.
func SiteNote(site adventure.Site, l *labels.Labels) Entry {
	w := writer{Labels: l}
	paras := []Para{{Kind: Heading, Spans: []Span{{Text: site.Name}}}}
	if site.Description != "" {
		paras = append(paras, w.body(site.Description))
	}
	paras = append(paras, w.encounter(site.Encounter, "")...)
	if site.Hoard.IsEmpty() {
		return entryOf(append(paras, w.body(w.Say("no-hoard")))...)
	}
	return entryOf(append(paras, w.treasure("treasure", site.Hoard)...)...)
}

// Hoards is a booklet of hoards.
func Hoards(hoards []*adventure.Hoard, seed string, licence []string, l *labels.Labels) Book {
	w := writer{Labels: l}
	chapter := Chapter{Title: w.Say("hoards"), Anchor: "hoards"}
	for i, h := range hoards {
		chapter.Entries = append(chapter.Entries, HoardNote(h, i+1, l))
	}
	chapter.Entries = append(chapter.Entries, entryOf(w.body(w.Say("made-by", "release", adventure.Release, "seed", seed))))
	return Book{Title: chapter.Title, Chapters: []Chapter{chapter, w.licence(licence)}}
}

func (w writer) licence(paragraphs []string) Chapter {
	chapter := Chapter{Title: w.Say("licence"), Anchor: "licence"}
	for _, text := range paragraphs {
		chapter.Entries = append(chapter.Entries, entryOf(Para{Spans: []Span{{Text: text}}}))
	}
	return chapter
}
