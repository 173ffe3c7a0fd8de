// Package battles sets out the rules of mass combat, and a card for each unit.
package battles

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

type writer struct{ book.Writer }

// Chapter has no entries unless the module has the appendix. panel sets out each of its rules.
func Chapter(w book.Writer, made adventure.Battles, panel func(adventure.Panel) book.Entry) book.Chapter {
	chapter := book.Chapter{Title: w.Say("battles-title"), Anchor: "battles"}
	for _, rules := range made.Rules {
		chapter.Entries = append(chapter.Entries, panel(rules))
	}
	var cards []book.Entry
	var levies []adventure.Unit
	for _, u := range made.Units {
		if u.Kind == adventure.Militia {
			levies = append(levies, u)
		} else {
			cards = append(cards, writer{w}.card(u))
		}
	}
	if cards != nil {
		cards = slices.Insert(cards, 0, book.EntryOf(w.Body(w.Say("battles-units-note"))))
	}
	chapter.Entries = slices.Concat(chapter.Entries, w.Headed("battles-units", cards), w.Headed("battles-militia", writer{w}.militia(levies)))
	return chapter
}

func (w writer) card(u adventure.Unit) book.Entry {
	head := []string{w.Say("unit-value"), w.Say("unit-size"), w.Say("unit-quality"), w.Say("unit-defending")}
	cells := []string{u.Value, w.Number(u.Size), w.Number(u.Quality), w.Number(u.Defending())}
	if u.Walled > 0 {
		head, cells = append(head, w.Say("unit-walled")), append(cells, w.Number(u.Walled))
	}
	paras := []book.Para{
		{Kind: book.Heading, Spans: []book.Span{{Text: labels.Capital(u.Name)}}, Aside: w.Say("unit-" + string(u.Kind))},
		w.Labelled(roomid.Ref(u.At), w.roll(u)),
	}
	paras = append(paras, book.Tabulated(head, [][]string{cells})...)
	if len(u.Merits) > 0 {
		paras = append(paras, w.Labelled(w.Count("unit-merits", u.Bonus), w.List(u.Merits)+"."))
	}
	paras = append(paras, w.modifiers("unit-defending", "unit-modifier", "comma", u.Defence)...)
	paras = append(paras, w.modifiers("unit-edges", "unit-edge", "unit-then", u.Edges)...)
	return book.EntryOf(paras...)
}

// roll says who is in a unit, and how long they have served.
func (w writer) roll(u adventure.Unit) string {
	var bodies []string
	for _, t := range u.Troops {
		bodies = append(bodies, w.Several(t.Noun, t.Count))
	}
	if u.Officers > 0 {
		bodies = append(bodies, w.Count("unit-officers", u.Officers))
	}
	if u.Years == 0 {
		return w.List(bodies) + "."
	}
	return book.Sentences(w.List(bodies)+".", w.Count("unit-years", u.Years))
}

func (w writer) modifiers(label, form, between string, all []adventure.Modifier) []book.Para {
	if len(all) == 0 {
		return nil
	}
	text := ""
	for i, m := range all {
		value := w.Number(m.Bonus)
		if m.Bonus >= 0 {
			value = "+" + value
		}
		if i > 0 {
			text += w.Say(between)
		}
		text += w.Say(form, "text", m.When, "value", value)
	}
	return []book.Para{w.Labelled(w.Say(label), text+".")}
}

// militia is a row for each settlement, in tables short enough for any page.
func (w writer) militia(levies []adventure.Unit) (entries []book.Entry) {
	const mostRows = 24
	head := []string{w.Say("unit-place"), w.Say("unit-size"), w.Say("unit-quality"), w.Say("unit-defending")}
	for some := range slices.Chunk(levies, mostRows) {
		var paras []book.Para
		if entries == nil {
			paras = append(paras, w.Body(w.Say("battles-militia-note", "value", some[0].Value)))
		}
		var rows [][]string
		for _, u := range some {
			rows = append(rows, []string{u.At + " " + labels.Capital(u.Name), w.Number(u.Size), w.Number(u.Quality), w.Number(u.Defending())})
		}
		entries = append(entries, book.EntryOf(append(paras, book.Tabulated(head, rows)...)...))
	}
	return entries
}
