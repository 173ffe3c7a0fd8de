package weave

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// Townsfolk gives a settlement other than the home town some people to meet besides its ruler, with errands near by.
func Townsfolk(r table.Roller, dealer *table.Dealer, m *adventure.Module, id string) {
	w := newRegionWeaver(dealer, m)
	w.recallRulers()
	w.home, _ = w.placeAt(id)
	errands := dice.Shuffled(r.Stream, w.nearest(r, w.home, errandRange))
	for n := range table.Lookup[dice.Expr](r, "plan-rules", string(w.home.Kind)+"-folk").Roll(r.Stream) {
		m.People = append(m.People, w.townsperson(r, errands, n))
	}
}

// mendTownsfolk replaces those whose settlement has changed, or the goal of their errand. rulers has the index in the
// module's people of each place's first. It returns those of the people whose settlement is no more.
func (w regionWeaver) mendTownsfolk(r table.Roller, v Revision, rulers map[string]int) (gone []int) {
	m := w.module
	for i, person := range m.People {
		before, changed := v.Hexes[person.At]
		town, found := w.placeAt(person.At)
		hasFolk := person.At == m.Region.Home || found && town.Plan != nil || changed && before.Site != nil && before.Site.Plan != nil
		switch {
		case !hasFolk || person.Plot != "" || m.IsSage(person) || i == rulers[person.At]:
		case person.At != m.Region.Home && (!found || town.topic() != "settlement"):
			gone = append(gone, i)
		case changed || mentions(person.Text, v):
			w.home = town
			m.People[i] = w.townsperson(r, dice.Shuffled(r.Stream, w.nearest(r, town, errandRange)), 0)
		}
	}
	return gone
}
