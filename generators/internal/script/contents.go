package script

import (
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/table"
)

// Contents covers who and what is in one place.
func (s Runner) Contents(r table.Roller, e *adventure.Encounter, h **adventure.Hoard) {
	if s.idle() {
		return
	}
	if s.encounter(r, e); *h == nil {
		return
	}
	if s.hoard(r.At("hoard"), *h); (*h).IsEmpty() {
		*h = nil
	}
}

func (s Runner) encounter(r table.Roller, e *adventure.Encounter) {
	if len(e.Monsters) == 0 {
		return
	}
	before := snapshot(*e)
	call(r.At("encounter"), s.scripts.Encounter, e)
	if s.mend(r.At("encounter/mend"), e, before); e.Carried != nil {
		s.hoard(r.At("carried"), e.Carried)
	}
}

// hoard also values what a script has made, and gives each new map somewhere to lead.
func (s Runner) hoard(r table.Roller, h *adventure.Hoard) {
	pile := hoard.Pile{Hoard: *h}
	*h = *pile.Appraised(r)
	call(r, s.scripts.Hoard, h)
	pile.Hoard = *h
	for i, m := range pile.Maps {
		if m.To == "" && m.Cache == nil {
			pile.Maps[i].Cache = hoard.ByDepth(r.Fork(), r.Where.Depth)
		}
	}
	*h = *pile.Appraised(r)
}

// PlacedHoard is for the treasure that a set piece has rolled.
func (s Runner) PlacedHoard(r table.Roller, h *adventure.Hoard) {
	if !s.idle() {
		s.hoard(r, h)
	}
}

// WholeHoard is for a hoard outside a module, whose maps hold their own caches.
func (s Runner) WholeHoard(r table.Roller, h *adventure.Hoard, nesting int) {
	if s.idle() {
		return
	}
	s.hoard(r, h)
	for i, m := range h.Maps {
		if m.Cache != nil && nesting < 3 {
			s.WholeHoard(r.At(strconv.Itoa(i)), m.Cache, nesting+1)
		}
	}
}
