package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/artifacts"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// HoardNote sets out a hoard on its own, kind by kind. number is its place in a series, or 0.
func HoardNote(h *adventure.Hoard, number int, l *labels.Labels) book.Entry {
	w := writer{wording.Writer{Writer: book.Writer{Labels: l}}}
	title := w.Say("hoard-of-room")
	if h.Type != "" {
		title = w.Say("hoard-of-type", "type", h.Type)
	}
	heading := book.Para{Kind: book.Heading, Spans: []book.Span{{Text: title}}}
	if number > 0 {
		heading.Marker = w.Number(number)
	}
	if h.IsEmpty() {
		return book.EntryOf(heading, w.Body(w.Say("hoard-empty")))
	}
	paras := []book.Para{heading}
	for i, things := range [][]string{w.Coins(h.Coins), w.Pieces(h.Gems, "gems"), w.Pieces(h.Jewellery, "jewellery")} {
		if len(things) > 0 {
			paras = append(paras, w.Labelled(w.Say([]string{"coins", "gems", "jewellery"}[i]), w.List(things)+"."))
		}
	}
	total := w.Labelled(w.Say("total"), w.Say("hoard-total", "value", w.Money(h.Value), "weight", w.Measure("lb", h.Weight)))
	return book.EntryOf(append(append(paras, w.Finds(h)...), total)...)
}

// SiteNote sets out a lair on its own.
func SiteNote(site adventure.Site, l *labels.Labels) book.Entry {
	w := writer{wording.Writer{Writer: book.Writer{Labels: l}}}
	paras := []book.Para{{Kind: book.Heading, Spans: []book.Span{{Text: site.Name}}}}
	if site.Description != "" {
		paras = append(paras, w.Body(site.Description))
	}
	paras = append(paras, w.Encounter(site.Encounter, "")...)
	if site.Hoard.IsEmpty() {
		return book.EntryOf(append(paras, w.Body(w.Say("no-hoard")))...)
	}
	return book.EntryOf(append(paras, w.Treasure("treasure", site.Hoard)...)...)
}

// Hoards is a booklet of hoards.
func Hoards(hoards []*adventure.Hoard, seed string, licence []string, l *labels.Labels) book.Book {
	chapter := book.Chapter{Title: l.Say("hoards"), Anchor: "hoards"}
	for i, h := range hoards {
		chapter.Entries = append(chapter.Entries, HoardNote(h, i+1, l))
	}
	return booklet(chapter, seed, licence, l)
}

// Artifacts is a booklet of artifacts.
func Artifacts(all []adventure.Artifact, seed string, licence []string, l *labels.Labels) book.Book {
	return booklet(artifacts.Series(book.Writer{Labels: l}, all), seed, licence, l)
}

func booklet(chapter book.Chapter, seed string, licence []string, l *labels.Labels) book.Book {
	w := writer{wording.Writer{Writer: book.Writer{Labels: l}}}
	chapter.Entries = append(chapter.Entries, book.EntryOf(w.Body(w.Say("made-by", "release", adventure.Release, "seed", seed))))
	return book.Book{Title: chapter.Title, Chapters: []book.Chapter{chapter, w.licence(licence)}}
}

func (w writer) licence(paragraphs []string) book.Chapter {
	chapter := book.Chapter{Title: w.Say("licence"), Anchor: "licence"}
	for _, text := range paragraphs {
		chapter.Entries = append(chapter.Entries, book.EntryOf(book.Para{Kind: book.SmallPrint, Spans: []book.Span{{Text: text}}}))
	}
	return chapter
}
