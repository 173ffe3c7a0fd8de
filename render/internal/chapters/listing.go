package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Listing is what a contact sheet says of a module.
type Listing struct {
	book.Cover
	// Factions are the largest first.
	Factions []ListedFaction
	// Gold and Items are the totals of the treasure chapter.
	Gold  adventure.Money
	Items int
}

// ListedFaction is a faction's name, and what its members are.
type ListedFaction struct{ Name, Monsters string }

// ListingOf sums up a valid module.
func ListingOf(m *adventure.Module, l *labels.Labels) Listing {
	e := newEditor(m, l)
	listing := Listing{Cover: *e.cover()}
	if proper := m.Proper(); len(proper) > 0 {
		listing.Blurb = book.Public(proper[0].History)
	}
	for _, f := range e.largestFactions() {
		members := e.bestiaryEntry(f.Monster).Plural
		if company := e.Company(e.heldBy(f)...); company != "" {
			members += e.Say("comma") + company
		}
		listing.Factions = append(listing.Factions, ListedFaction{labels.Capital(f.Name), members})
	}
	for _, place := range e.holdings() {
		for _, h := range e.hoardsIn(place) {
			listing.Gold, listing.Items = listing.Gold+h.Value, listing.Items+len(h.Items)
		}
	}
	listing.Gold -= listing.Gold % adventure.GP
	return listing
}
