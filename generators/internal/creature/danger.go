package creature

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/table"
)

// IsDeadly reports whether a group is far too strong for the roller's depth: the first dungeon table that lists it is
// two or more above the depth's lowest, or it is worth more than anything on the tables short of that.
func IsDeadly(r table.Roller, group adventure.Group) bool { return perilAt(r).isDeadly(group) }

// peril is what the tables hold for one depth: the monsters that are near it, with the worth of the strongest, and those
// far above it.
type peril struct {
	near, far []string
	mostXP    int
}

func perilAt(r table.Roller) (p peril) {
	r = r.At("deadly")
	for rank := 1; r.Has(rankTable(rank)); rank++ {
		far := isFarAbove(r, rank, r.Where.Depth)
		for _, row := range r.Table(rankTable(rank)).Rows {
			if !row.IsResult() {
				continue
			}
			if s := sightingOf(r, row); far {
				p.far = append(p.far, s.Monster...)
			} else {
				p.near, p.mostXP = append(p.near, s.Monster...), max(p.mostXP, s.mostXP(r))
			}
		}
	}
	return p
}

func (p peril) isDeadly(group adventure.Group) bool {
	if slices.Contains(p.far, group.ID) && !slices.Contains(p.near, group.ID) {
		return true
	}
	// A party's levels come from its table or its depth, so it is judged by its table alone.
	return group.ID != adventurer && p.mostXP > 0 && group.Stats.XP > p.mostXP
}

// mostXP is what the strongest monster that a row can give is worth.
func (s sighting) mostXP(r table.Roller) int {
	most := 0
	for _, id := range s.Monster {
		if id == adventurer {
			continue
		}
		m := monsterOf(r, id)
		if len(m.Forms) == 0 {
			most = max(most, m.Figures.xp(r))
		}
		for _, f := range m.Forms {
			if s.Forms == nil || slices.Contains(s.Forms, f.Form) {
				most = max(most, m.Figures.replacedBy(f.Figures).xp(r))
			}
		}
	}
	return most
}

// HasDeadlyCompany reports whether the worst of an encounter is not its main body, and is deadly at the roller's depth.
func HasDeadlyCompany(r table.Roller, e adventure.Encounter) bool {
	return menace.WorstIndex(e) > 0 && IsDeadly(r, menace.Worst(e))
}

// IsDeadlyAlone reports whether an encounter's main body would still be deadly without its company.
func IsDeadlyAlone(r table.Roller, e adventure.Encounter) bool {
	return e.Dangerous && (!HasDeadlyCompany(r, e) || IsDeadly(r, e.Monsters[0]))
}

// Feared returns what people say is in a place: the plural of its worst creature. A leader goes by the name of those
// whom he leads, but a wizard who only lodges with them is no orc.
func Feared(r table.Roller, e adventure.Encounter) string {
	worst := menace.Worst(e)
	kind := Plural(r, worst.ID)
	if worst.Class == "" || worst.Leads || worst.ID == adventurer {
		return kind
	}
	if slices.ContainsFunc(r.Table("classes").Keys(), func(class string) bool { return ClassNoun(r, class) == worst.Noun }) {
		return worst.Plural
	}
	return kind
}
