// Package townkey writes the key to the plan of a town or village.
package townkey

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Key is what a settlement's key is written from.
type Key struct {
	book.Writer
	Plan *adventure.TownPlan
	// Places are the home town's, each of which belongs to the building of its name.
	Places []adventure.Look
	People []adventure.Person
}

// ForReferee has an entry for each building, with those who are found there. Whatever has no
// building, as after a hand edit, follows.
func (k Key) ForReferee() (entries []book.Entry) {
	people := slices.Clone(k.People)
	for _, b := range k.Plan.Keyed {
		var paras []book.Para
		if text := k.textOf(b); text != "" {
			paras = append(paras, k.Labelled(b.Name, text))
		}
		for _, name := range b.People {
			i := slices.IndexFunc(people, func(p adventure.Person) bool { return p.Name == name })
			if i < 0 {
				continue
			}
			p := k.Led(name, k.Say("comma")+people[i].Text)
			if people = slices.Delete(people, i, i+1); paras == nil { // the building is named on the same line
				p.Spans = slices.Concat(k.Spans(labels.Capital(b.Name), book.Italic), []book.Span{{Text: k.Say("plan-colon") + " "}}, p.Spans)
			} else {
				p = book.Indented(p)
			}
			paras = append(paras, p)
		}
		if paras == nil && !b.IsPublic() {
			paras = append(paras, book.Para{Spans: append(k.Spans(labels.Capital(b.Name), book.Italic), book.Span{Text: k.Say("plan-colon") + " " + k.Say("plan-empty")})})
		}
		if paras == nil {
			paras = append(paras, book.Para{Spans: k.Spans(labels.Capital(b.Name), book.Italic)})
		}
		entries = append(entries, numbered(b, paras))
	}
	for _, place := range k.unhoused() {
		entries = append(entries, book.EntryOf(k.Labelled(place.At, place.Text)))
	}
	for _, p := range people {
		entries = append(entries, book.EntryOf(k.Led(p.Name, k.Say("comma")+p.Text)))
	}
	return entries
}

// ForPlayers has the public places alone, and nobody who is found there.
func (k Key) ForPlayers() (entries []book.Entry) {
	for _, b := range k.Plan.Keyed {
		if text := k.textOf(b); text != "" && b.IsPublic() {
			entries = append(entries, numbered(b, []book.Para{k.Labelled(book.Public(b.Name), book.Public(text))}))
		}
	}
	for _, place := range k.unhoused() {
		entries = append(entries, book.EntryOf(k.Labelled(place.At, book.Public(place.Text))))
	}
	return entries
}

func numbered(b adventure.KeyedBuilding, paras []book.Para) book.Entry {
	paras[0].Kind, paras[0].Marker, paras[0].WidestMarker = book.Numbered, strconv.Itoa(b.Number()), "00"
	return book.Entry{Anchor: book.BuildingAnchor(b), Paras: paras}
}

func (k Key) textOf(b adventure.KeyedBuilding) string {
	if i := slices.IndexFunc(k.Places, func(place adventure.Look) bool { return place.At == b.Name }); i >= 0 {
		return book.Sentences(k.Places[i].Text, b.Text)
	}
	return b.Text
}

func (k Key) unhoused() []adventure.Look {
	return slices.DeleteFunc(slices.Clone(k.Places), func(place adventure.Look) bool {
		return slices.ContainsFunc(k.Plan.Keyed, func(b adventure.KeyedBuilding) bool { return b.Name == place.At })
	})
}

// Lodging says where some retainers are to be found, or nothing if none of them has a building.
func (k Key) Lodging(retainers []adventure.Retainer) (entries []book.Entry) {
	for _, b := range k.Plan.Keyed {
		if slices.ContainsFunc(retainers, func(r adventure.Retainer) bool { return slices.Contains(b.People, r.Name) }) {
			entries = append(entries, book.EntryOf(k.Body(k.Say("plan-lodging", "name", b.Name, "count", strconv.Itoa(b.Number())))))
		}
	}
	return entries
}
