package creature

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// IsBannedAs reports whether a monster, in the form that goes by this name, is to appear nowhere.
func IsBannedAs(r table.Roller, id, name string) bool {
	if len(r.Order.Without) == 0 || IsBanned(r, id) {
		return IsBanned(r, id)
	}
	if id == adventurer || !IsKnown(r, id) {
		return false
	}
	return slices.ContainsFunc(monsterOf(r, id).formIDs(), func(form string) bool {
		return IsBanned(r, id+"/"+form) && lookUp(r, id, form).words.Noun.Name == name
	})
}

// HasBanned reports whether any of those in a place are to appear nowhere.
func HasBanned(r table.Roller, e adventure.Encounter) bool {
	return slices.ContainsFunc(e.Monsters, func(g adventure.Group) bool { return IsBannedAs(r, g.ID, g.Name) })
}

// IsLedByBanned is HasBanned for the main body alone.
func IsLedByBanned(r table.Roller, e adventure.Encounter) bool {
	return len(e.Monsters) > 0 && IsBannedAs(r, e.Monsters[0].ID, e.Monsters[0].Name)
}

// WithStandIns gives the place of each banned group to one of the same nature and about the same strength. A group that
// has no such match is left out.
func WithStandIns(r table.Roller, e adventure.Encounter) adventure.Encounter {
	old, chosen := e.Monsters, map[string]string{}
	e.Monsters = nil
	for _, g := range old {
		if !IsBannedAs(r, g.ID, g.Name) {
			e.Monsters = append(e.Monsters, g)
			continue
		}
		if _, known := chosen[g.ID]; !known {
			chosen[g.ID] = standIn(r.Fork(), g)
		}
		if id := chosen[g.ID]; id != "" {
			fresh := Retinue(r.Fork(), id, max(min(g.Count*MightOf(g)/Might(r, id), g.Count), 1))
			fresh.Stats.Alignment = g.Stats.Alignment
			e.Monsters = append(e.Monsters, fresh)
		}
	}
	return e
}

func standIn(r table.Roller, g adventure.Group) (best string) {
	if g.ID == adventurer || !IsKnown(r, g.ID) {
		return ""
	}
	const tries = 60
	might := MightOf(g)
	gap := func(id string) int { return max(Might(r, id)-might, might-Might(r, id)) }
	for range tries {
		id := ByDepth(r.Fork(), max(might/2, 1)).ID
		if id == adventurer || r.Err() != nil || Nature(r, id) != Nature(r, g.ID) || Might(r, id) > 2*might {
			continue
		}
		if !IsBannedAs(r, id, plainest(r, id).words.Noun.Name) && (best == "" || gap(id) < gap(best)) {
			best = id
		}
	}
	return best
}

// IsBannedHireling reports whether troops for hire are a banned monster.
func IsBannedHireling(r table.Roller, h adventure.Hireling) bool {
	return slices.ContainsFunc(r.Table("monsters").Keys(), func(id string) bool {
		return IsBanned(r, id) && table.HasWord(h.Name, plainest(r, id).words.Noun.Name)
	})
}
