package battle

import (
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Units returns a module's garrisons, war bands and militias, hex by hex, and then the factions of its dungeons. The
// domains say how garrisons are armed. A unit that the module has already is kept, with any edits, if it would come out the same.
func Units(r table.Roller, m *adventure.Module, domains []adventure.Domain) (units []adventure.Unit) {
	if m.Region != nil {
		for _, h := range m.Region.Hexes {
			if h.Site != nil {
				units = append(units, atSite(r.At(h.ID), h, domains)...)
			}
		}
	}
	units = append(units, ofFactions(r, m)...)
	for i, fresh := range units {
		for _, old := range m.Appendices.Battles.Units {
			if old.At == fresh.At && old.Basis == fresh.Basis {
				old.Name = fresh.Name
				units[i] = old
			}
		}
	}
	return units
}

// finish returns the unit with its Basis, which has no words in it, so that no name or language alters it.
func (f *force) finish() adventure.Unit {
	figures := fmt.Appendln(nil, f.At, f.Kind, f.Quality, f.Defending(), len(f.Edges))
	for _, g := range f.groups {
		figures = fmt.Appendln(figures, g.ID, g.Count+g.Nearby, g.Stats.HD)
	}
	f.Basis = int(crc32.ChecksumIEEE(figures) >> 1)
	return f.Unit
}

func atSite(r table.Roller, h adventure.Hex, domains []adventure.Domain) (units []adventure.Unit) {
	site := h.Site
	if size := site.Population / max(rule[int](r, "militia-one-in"), 1); size > 0 {
		levy := force{r: r, groups: []adventure.Group{{Count: size, Stats: adventure.Stats{HD: "1/2"}}}}
		levy.Unit = adventure.Unit{At: h.ID, Name: site.Name, Kind: adventure.Militia, Size: size}
		levy.rate()
		levy.entrench(site.Kind, h.Terrain)
		units = append(units, levy.finish())
	}
	f := force{r: r, groups: site.Monsters, Unit: adventure.Unit{At: h.ID, Name: site.Name, Kind: adventure.WarBand}}
	if site.Kind == adventure.StrongholdSite && len(site.Monsters) > 0 {
		f.Kind = adventure.Garrison
	} else if !isWarBand(r, site.Monsters) {
		return units
	}
	var domain adventure.Domain
	if i := slices.IndexFunc(domains, func(d adventure.Domain) bool { return d.Hex == h.ID }); i >= 0 {
		domain = domains[i]
	}
	f.raise(domain.Garrison)
	if hasEngines(r, site.Others, domain.Buildings) {
		f.Edges = append(f.Edges, modifier(r, engines))
	}
	f.entrench(site.Kind, h.Terrain)
	return append(units, f.finish())
}

func (f *force) raise(payroll []adventure.Hireling) {
	if slices.Contains(rule[[]string](f.r, "drilled"), natureOf(f.r, f.groups[mainBody(f.groups)].ID)) {
		f.Years = rule[dice.Expr](f.r, string(f.Kind)+"-years").Roll(f.r.At("years").Stream)
	}
	f.muster(payroll)
	f.rate()
}

// isWarBand reports whether there are enough, of a kind that can be led to war.
func isWarBand(r table.Roller, groups []adventure.Group) bool {
	size := 0
	for _, g := range groups {
		size += g.Count + g.Nearby
	}
	if size < max(rule[int](r, "least-band"), 1) {
		return false
	}
	main := groups[mainBody(groups)].ID
	return slices.Contains(rule[[]string](r, "natures"), natureOf(r, main)) && !slices.Contains(rule[[]string](r, "never"), main)
}

func hasEngines(r table.Roller, works []adventure.Other, buildings []adventure.Building) bool {
	return slices.ContainsFunc(allArms(r), func(a arms) bool {
		return slices.Contains(a.Traits, engines) &&
			(slices.ContainsFunc(works, func(o adventure.Other) bool { return hasRole(r, a.Roles, o.Noun) }) ||
				slices.ContainsFunc(buildings, func(b adventure.Building) bool { return slices.Contains(a.Roles, b.ID) }))
	})
}

func ofFactions(r table.Roller, m *adventure.Module) (units []adventure.Unit) {
	held := map[string][]adventure.Group{}
	for _, d := range m.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			held[room.ID] = room.Monsters
		}
	}
	for _, faction := range m.Factions {
		var groups []adventure.Group
		for _, id := range faction.Rooms {
			groups = gathered(groups, held[id])
		}
		if !isWarBand(r, groups) {
			continue
		}
		at := faction.Rooms[0]
		f := force{r: r.At(at), groups: groups, Unit: adventure.Unit{At: at, Name: faction.Name, Kind: adventure.WarBand}}
		f.raise(nil)
		f.entrench("", "")
		units = append(units, f.finish())
	}
	return units
}

// gathered adds a room's groups to those of other rooms, as one where they are alike.
func gathered(groups, more []adventure.Group) []adventure.Group {
	for _, g := range more {
		isAlike := func(other adventure.Group) bool {
			return other.Noun == g.Noun && other.Stats.HD == g.Stats.HD && other.Class == g.Class && len(other.Spells) == len(g.Spells)
		}
		if i := slices.IndexFunc(groups, isAlike); i >= 0 {
			groups[i].Count += g.Count + g.Nearby
		} else {
			groups = append(groups, g)
		}
	}
	return groups
}
