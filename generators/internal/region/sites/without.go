package sites

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// Evict gives a site to others. A lair or a stronghold is made for its holders, so it is rolled again.
func (s Restocker) Evict(h hex.Hex, r table.Roller) {
	old := *s.hexAt(h).Site
	if old.Kind != adventure.StrongholdSite && (old.Kind != adventure.LairSite || old.Aftermath != nil) {
		old.Encounter = s.band(r, h)
		s.hexAt(h).Site = &old
		return
	}
	s.stockSite(r, h, old.Kind)
	if old.Kind.IsSettled() {
		s.hexAt(h).Site.Name = old.Name
	}
	label(r, s.hexAt(h))
}

// Banish takes banned monsters off the encounter tables, and out of the rivals' company and the town's troops for hire.
func (s Restocker) Banish(r table.Roller) {
	lairs := s.lairs()
	for _, t := range s.out.Encounters {
		var spare []adventure.Sighting
		for i, row := range t.Rows {
			if !creature.IsBannedAs(r, row.Monster, row.Name) {
				continue
			}
			if len(spare) == 0 {
				spare = creature.Sightings(r.Fork(), "encounters-"+s.columnOf(r, t), func(monster string) bool { return lairs[monster] != nil })
			}
			if len(spare) == 0 {
				return
			}
			unlisted := slices.IndexFunc(spare, func(fresh adventure.Sighting) bool {
				return !slices.ContainsFunc(t.Rows, func(listed adventure.Sighting) bool { return listed.Monster == fresh.Monster })
			})
			if unlisted < 0 {
				unlisted = r.Below(len(spare))
			}
			t.Rows[i] = spare[unlisted]
			s.nameLairs(&t.Rows[i], lairs[t.Rows[i].Monster])
		}
	}
	s.out.Rivals = creature.WithStandIns(r.For("", s.rule("level")), s.out.Rivals)
	for i, party := range s.out.Parties {
		s.out.Parties[i].Encounter = creature.WithStandIns(r.For("", s.rule("level")), party.Encounter)
	}
	s.musterParties()
	s.out.Town.Mercenaries = slices.DeleteFunc(s.out.Town.Mercenaries, func(h adventure.Hireling) bool { return creature.IsBannedHireling(r, h) })
}

// columnOf finds the book's table by the name that the module has for it. One that the referee has renamed is the home's.
func (s Restocker) columnOf(r table.Roller, t adventure.EncounterTable) string {
	isFor := func(id string) bool {
		return slices.Contains(strings.Split(t.Name, ", "), r.Line("terrain-names", id, nil))
	}
	for _, id := range r.Table("terrains").Keys() {
		if isFor(id) {
			return s.country(id).Encounters
		}
	}
	if i := slices.IndexFunc(s.realm.AlsoMet, isFor); i >= 0 {
		return s.realm.AlsoMet[i]
	}
	return s.countryAt(s.home).Encounters
}
