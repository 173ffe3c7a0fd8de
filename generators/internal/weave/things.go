package weave

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// thing is the object or person that a row names: what it is called, how it is found, and who wants it.
type thing struct{ Name, Text, By string }

// naming is a row that may name a thing.
type naming interface{ names() *thing }

// saying is a want, an offer, a hook, a rumour or a trouble.
type saying struct {
	Text  string
	Thing *thing
}

func (s *saying) FromText(text string) { s.Text = text }

func (s saying) names() *thing { return s.Thing }

// spot is the room or hex where a row's thing is to be found.
type spot struct {
	id string
	// written marks one whose entry is the referee's or the plot's, and is added to only as a last resort.
	written bool
}

func inRoom(room *adventure.Room) spot {
	return spot{room.ID, room.Stock == adventure.Placed || room.Stock == adventure.Plotted}
}

func inHex(m *adventure.Module, p place) spot {
	return spot{p.String(), m.Recipe.Place[p.String()].Description != ""}
}

// dealNaming deals a row whose thing, if it has one, is welcome at a spot; or else any row.
func dealNaming[T naming](dealer *table.Dealer, facts *table.Facts, m *adventure.Module, rows string, at spot) (row T, found bool) {
	changed := len(m.Recipe.Changes) > 0 // a change has fresh decks, which know nothing of the rows in use
	card, found := table.Deal(dealer, facts, rows, func(card table.Card[T]) bool {
		named := card.Row.names()
		return named == nil || !at.written && (!changed || thingIndex(m, named.Name) < 0)
	})
	if !found {
		card, found = table.Deal[T](dealer, facts, rows, nil)
	}
	return card.Row, found
}

// say words a row of a table, and puts what it names at a spot. It returns the words and the thing's name.
func say(r table.Roller, dealer *table.Dealer, m *adventure.Module, rows string, values table.Values, at spot) (text, name string) {
	row, found := dealNaming[saying](dealer, r.Facts, m, rows, at)
	if !found { // a row that does not suit the place is better than a blank
		row, _ = dealNaming[saying](dealer, nil, m, rows, at)
	}
	return r.Fill(row.Text, values), put(r, m, rows, row.Thing, values, at)
}

// sayRumour is say for what may be a lie, whose thing does not exist.
func sayRumour(r table.Roller, dealer *table.Dealer, m *adventure.Module, rows string, values table.Values, at spot, isTrue bool) (text, name string) {
	if isTrue {
		return say(r, dealer, m, rows, values, at)
	}
	return r.Fill(table.Next[saying](dealer, r.In(nil), rows).Text, values), ""
}

// put adds a row's thing to the module, if it has one, under a name that no other has. It costs the stream nothing.
func put(r table.Roller, m *adventure.Module, rows string, named *thing, values table.Values, at spot) (name string) {
	if named == nil {
		return ""
	}
	r = r.At("thing/" + at.id)
	stem := r.Fill(named.Name, values)
	if stem == "" {
		r.Fail(r.Table(rows).At.Errorf("a thing in %s has no name", rows))
		return ""
	}
	text := r.Fill(cmp.Or(named.Text, table.Lookup[string](r, "thing-lines", "found")), values)
	by := r.Fill(named.By, values)
	name = stem
	for n := 2; thingIndex(m, name) >= 0 && n <= len(m.Things)+1; n++ {
		name = r.Line("thing-lines", "another", table.Values{"name": stem, "count": strconv.Itoa(n)})
	}
	m.Things = append(m.Things, adventure.Thing{Name: name, At: at.id, Text: text, By: by})
	return name
}

func thingIndex(m *adventure.Module, name string) int {
	return slices.IndexFunc(m.Things, func(t adventure.Thing) bool { return t.Name == name })
}

// placeOfThing is empty if there is no such thing.
func placeOfThing(m *adventure.Module, name string) string {
	if i := thingIndex(m, name); i >= 0 {
		return m.Things[i].At
	}
	return ""
}
