package sites

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// growTravel adds a note and an encounter table for each terrain that is new to the region, and points the old tables at
// the new lairs.
func (b *builder) growTravel() {
	r, added := b.r.At("travel"), map[string]bool{}
	for _, h := range b.Added() {
		added[h.String()] = true
	}
	Restocker{builder: b}.FollowLairs(func(id string) bool { return added[id] })

	notes := 0 // of terrains, which come before the rules of travel
	for _, id := range r.Table("terrains").Keys() {
		name := r.Line("terrain-names", id, nil)
		if i := slices.IndexFunc(b.out.Travel, func(note adventure.Look) bool { return note.At == name }); i >= 0 {
			notes = i + 1
			continue
		}
		if slices.ContainsFunc(b.out.Hexes, func(h adventure.Hex) bool { return h.Terrain == id && added[h.ID] }) {
			b.out.Travel = slices.Insert(b.out.Travel, notes, b.travelNote(r, id))
			notes++
			b.meetIn(r, name, b.country(id).Encounters)
		}
	}
	if len(b.Rivers) > 0 && slices.Contains(b.realm.AlsoMet, "waterway") && !slices.ContainsFunc(b.Rivers[0], b.IsKept) {
		b.meetIn(r, r.Line("terrain-names", "waterway", nil), "waterway")
	}
}

// meetIn adds a terrain's name to the table of another that shares its encounters, or else rolls it a table.
func (b *builder) meetIn(r table.Roller, name, column string) {
	var sharers []string
	for _, id := range r.Table("terrains").Keys() {
		if b.country(id).Encounters == column {
			sharers = append(sharers, r.Line("terrain-names", id, nil))
		}
	}
	for i, t := range b.out.Encounters {
		names := strings.Split(t.Name, ", ")
		if slices.Contains(names, name) {
			return
		}
		if slices.Contains(sharers, names[0]) {
			b.out.Encounters[i].Name += ", " + name
			return
		}
	}
	b.out.Encounters = append(b.out.Encounters, adventure.EncounterTable{Name: name, Rows: b.sightings(r, column, b.lairs())})
	b.musterParties()
}
