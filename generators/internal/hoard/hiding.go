package hoard

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// The most, in pounds, that light and heavy containers hold.
const (
	lightLoad = 15
	heavyLoad = 150
)

type hiding struct {
	Where, Found string
	Built        bool
}

// Stow puts a hoard in a container that will hold it, in a place from the named table.
func Stow(r table.Roller, dealer *table.Dealer, h *adventure.Hoard, places string) {
	h.Where = container(r, dealer, h) + " " + dealer.Text(r, places, nil)
}

// Hide is Stow for a table of hiding places, each with a way to find it.
func Hide(r table.Roller, dealer *table.Dealer, h *adventure.Hoard, places string, style adventure.Style) {
	place, _ := table.Deal(dealer, places, func(place hiding) bool { return !place.Built || style != adventure.Caves })
	h.Where, h.Found = container(r, dealer, h)+" "+r.Fill(place.Where, nil), r.Fill(place.Found, nil)
}

func container(r table.Roller, dealer *table.Dealer, h *adventure.Hoard) string {
	switch {
	case h.Weight <= lightLoad:
		return dealer.Text(r, "container-light", nil)
	case h.Weight <= heavyLoad:
		return dealer.Text(r, "container-heavy", nil)
	}
	return dealer.Text(r, "container-huge", nil)
}
