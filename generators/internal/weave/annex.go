package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// Annex ties in some hexes that have been added to a region: rulers, troubles, caches, and rumours at home. All that it
// puts down lies in those hexes if it can, so that no printed entry changes.
func Annex(r table.Roller, dealer *table.Dealer, m *adventure.Module, added map[string]bool) {
	const sitesToARumour, mostRumours = 8, 4
	whole := newRegionWeaver(dealer, m)
	w := whole
	w.places = slices.DeleteFunc(slices.Clone(w.places), func(p place) bool { return !added[p.String()] })
	w.seatRulers(r.At("rulers"))
	neighbours, troubles := w, r.At("troubles")
	if len(w.places) < 2 {
		neighbours = whole
		neighbours.recallRulers()
	}
	for _, p := range w.places {
		neighbours.stirTrouble(troubles, p)
	}
	w.barred = func(h hex.Hex) bool { return !added[h.String()] }
	for _, p := range w.places {
		w.buryMaps(r.At("caches/"+p.String()), p)
	}
	r = r.At("rumours")
	news := w.newsworthy(r)
	for n, p := range news[:min(len(news), 1+len(w.places)/sitesToARumour, mostRumours)] {
		m.Rumours = append(m.Rumours, w.rumour(r, p, n%3 != 2))
	}
}

func (w regionWeaver) recallRulers() {
	for _, person := range slices.Backward(w.module.People) {
		if p, found := w.placeAt(person.At); found && person.Plot == "" {
			w.rulers[p.Hex] = person.Name
		}
	}
}
