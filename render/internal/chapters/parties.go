package chapters

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

func partyAnchor(id string) string { return "party-" + id }

// parties are the stronger ones that the encounter tables name.
func (e editor) parties() (entries []book.Entry) {
	e.Told = map[string]bool{}
	for _, party := range e.module.Region.Parties {
		heading := book.Para{Kind: book.Heading, Spans: []book.Span{{Text: party.Title}}}
		entries = append(entries, book.Entry{Anchor: partyAnchor(party.ID), Paras: append([]book.Para{heading}, e.Encounter(party.Encounter, "")...)})
	}
	return entries
}

// partyMet returns the name and anchor of those whom a row with no figures stands for.
func (e editor) partyMet(met adventure.Sighting) (name, anchor string) {
	parties := e.module.Region.Parties
	if i := slices.IndexFunc(parties, func(p adventure.Party) bool { return p.ID == met.Party }); i >= 0 {
		return parties[i].Title, partyAnchor(met.Party)
	}
	return e.Say("rivals"), "rivals"
}
