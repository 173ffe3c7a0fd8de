// Package artifacts sets out an artifact: whole in a chapter of its own, and by a line in the places that it is tied to.
package artifacts

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func anchor(index int) string { return "artifact-" + strconv.Itoa(index+1) }

// Chapters gives each of a module's artifacts one.
func Chapters(w book.Writer, m *adventure.Module) (chapters []book.Chapter) {
	for i, a := range m.Artifacts {
		chapter := book.Chapter{Title: labels.Capital(a.Name), Anchor: anchor(i), RunsOn: true}
		where := w.Say("artifact-lies", "site", placeName(w, m, a.At))
		if a.Taken {
			where = w.Say("artifact-taken", "site", placeName(w, m, a.At))
		}
		doom := a.Far
		if a.Doom != "" {
			doom = placeName(w, m, a.Doom)
		}
		for _, p := range slices.Concat(parts(w, a, where, doom), sage(w, m, a), []book.Para{rules(w)}) {
			chapter.Entries = append(chapter.Entries, book.EntryOf(p))
		}
		chapters = append(chapters, chapter)
	}
	return chapters
}

// Note sets out an artifact on its own, with the rules for all of them if they are wanted.
func Note(w book.Writer, a adventure.Artifact, withRules bool) book.Entry {
	heading := book.Para{Kind: book.Heading, Spans: []book.Span{{Text: labels.Capital(a.Name)}}}
	paras := append([]book.Para{heading}, parts(w, a, "", a.Far)...)
	if withRules {
		paras = append(paras, rules(w))
	}
	return book.Entry{Paras: paras}
}

// Series sets out some artifacts that belong to no module.
func Series(w book.Writer, all []adventure.Artifact) book.Chapter {
	entries := []book.Entry{book.EntryOf(rules(w))}
	for i, a := range all {
		entry := Note(w, a, false)
		entry.Paras[0].Marker = w.Number(i + 1)
		entries = append(entries, entry)
	}
	return book.Chapter{Title: w.Say("artifacts"), Anchor: "artifacts", Entries: entries}
}

func parts(w book.Writer, a adventure.Artifact, where, doom string) []book.Para {
	paras := []book.Para{w.Led(w.Say("artifact-"+a.Alignment), book.Sentences(a.Form, where))}
	if doom != "" {
		a.Destruction = book.Sentences(w.Say("artifact-only-at", "site", doom), a.Destruction)
	}
	for _, part := range []struct{ label, text string }{
		{"history", a.History}, {"purpose", a.Purpose}, {"power", a.Power}, {"price", a.Price}, {"penalty", a.Penalty}, {"destruction", a.Destruction},
	} {
		if part.text != "" {
			paras = append(paras, w.Labelled(w.Say("artifact-"+part.label), part.text))
		}
	}
	return paras
}

func rules(w book.Writer) book.Para {
	return book.Para{Spans: w.Spans(w.Say("artifact-rules"), book.Italic)}
}

func sage(w book.Writer, m *adventure.Module, a adventure.Artifact) []book.Para {
	if a.Lore == "" || m.Region == nil {
		return nil
	}
	text := w.Say("artifact-sage-dead", "site", placeName(w, m, m.Region.Home))
	if i := slices.IndexFunc(m.People, func(p adventure.Person) bool { return p.Name == a.Sage }); i >= 0 {
		text = book.Sentences(w.Say("artifact-sage-at", "name", a.Sage, "site", placeName(w, m, m.People[i].At)), a.Lore)
	}
	return []book.Para{w.Labelled(w.Say("artifact-sage"), text)}
}

// placeName is looked up, so that it is right after any change.
func placeName(w book.Writer, m *adventure.Module, id string) string {
	if _, isRoom := roomid.Parse(id); isRoom || m.Region == nil {
		return w.Say("artifact-room", "room", roomid.Ref(id))
	}
	if h := m.Region.Hex(id); h != nil && h.Site != nil {
		return w.Say("found-in", "name", h.Site.Name, "list", roomid.Ref(id))
	}
	return roomid.Ref(id)
}

// In returns what the entry of a room or a hex says of artifacts: that one lies there, or can be destroyed there.
func In(w book.Writer, m *adventure.Module, id string) (paras []book.Para) {
	for i, a := range m.Artifacts {
		tell := func(mark book.Mark, text string) {
			name := book.Span{Text: w.Say("artifact-lead", "name", labels.Capital(a.Name)), Emphasis: book.Bold, Link: anchor(i)}
			paras = append(paras, book.Marked(mark, book.Para{Spans: append([]book.Span{name}, w.Spans(" "+text, book.Plain)...)}))
		}
		if a.At == id && !a.Taken {
			tell(book.TreasureMark, a.Found)
		}
		if a.Doom == id {
			tell(book.ClueMark, w.Say("artifact-doom"))
		}
	}
	return paras
}
