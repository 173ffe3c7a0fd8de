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

func (h hiding) Tags() table.Tags { return table.Tags{}.NeedingIf(h.Built, "built") }

// Stow puts a hoard in a container that will hold it, in a place from the named table.
func Stow(r table.Roller, dealer *table.Dealer, h *adventure.Hoard, places string) {
	r = sized(r, h)
	Pack(r, dealer, h)
	h.Where = stowed(r, h.Where, dealer.Text(r, places, nil))
}

// sized tells a place's rows whether the hoard is more than a niche would hold.
func sized(r table.Roller, h *adventure.Hoard) table.Roller {
	if r.Facts == nil || h.Weight <= heavyLoad {
		return r
	}
	return r.In(r.Facts.With("bulky"))
}

func stowed(r table.Roller, container, where string) string {
	return r.Line("lines", "stowed", table.Values{"container": container, "where": where})
}

// Strew leaves a hoard lying loose, as a beast would.
func Strew(r table.Roller, dealer *table.Dealer, h *adventure.Hoard) {
	if h.Weight > heavyLoad {
		h.Where = dealer.Text(r, "treasure-heaped", nil)
	} else {
		h.Where = dealer.Text(r, "treasure-strewn", nil)
	}
}

// Hide is Stow for a table of hiding places, each with a way to find it.
func Hide(r table.Roller, dealer *table.Dealer, h *adventure.Hoard, places string) {
	r = sized(r, h)
	place := table.Next[hiding](dealer, r, places)
	Pack(r, dealer, h)
	h.Where, h.Found = stowed(r, h.Where, r.Fill(place.Where, nil)), r.Fill(place.Found, nil)
}

// Pack puts a hoard in a container that will hold it.
func Pack(r table.Roller, dealer *table.Dealer, h *adventure.Hoard) {
	switch {
	case h.Weight <= lightLoad:
		h.Where = dealer.Text(r, "container-light", nil)
	case h.Weight <= heavyLoad:
		h.Where = dealer.Text(r, "container-heavy", nil)
	default:
		h.Where = dealer.Text(r, "container-huge", nil)
	}
}
