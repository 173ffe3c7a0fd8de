package creature

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// ladder is the dungeon's encounter tables, from the least dangerous to the most.
type ladder []rung

type rung struct {
	rows []sighting
	xp   int // what three in four of its rows do not exceed
}

func ladderOf(r table.Roller) (l ladder) {
	for rank := 1; r.Has(rankTable(rank)); rank++ {
		var step rung
		var worth []int
		for _, row := range r.Table(rankTable(rank)).Rows {
			if row.IsResult() {
				s := sightingOf(r.At("ladder"), row)
				step.rows, worth = append(step.rows, s), append(worth, s.mostXP(r))
			}
		}
		slices.Sort(worth)
		if len(worth) > 0 {
			step.xp = worth[len(worth)*3/4]
		}
		l = append(l, step)
	}
	return l
}

// usual returns the tables that the roller's depth uses, short of those that are far too strong for it.
func (l ladder) usual(r table.Roller) (lowest, highest int) {
	ranks := table.Rows[int](r, table.Column("dungeon-monster-table", r.Where.Depth))
	if len(ranks) == 0 {
		return 1, 1
	}
	return slices.Min(ranks), min(slices.Max(ranks), slices.Min(ranks)+1)
}

// rank returns the first table that lists a monster in its form. One that none lists goes by what it is worth. A party
// grows with the depth, so it belongs to the deepest table at hand that lists it.
func (l ladder) rank(r table.Roller, s sighting) int {
	lists := func(row sighting) bool {
		sameForm := row.Forms == nil || s.Forms == nil || slices.Contains(row.Forms, s.Forms[0])
		return slices.Contains(row.Monster, s.Monster[0]) && row.Party == s.Party && sameForm
	}
	rank := 0
	lowest, _ := l.usual(r)
	for i, step := range l {
		if slices.ContainsFunc(step.rows, lists) && (rank == 0 || s.Monster[0] == adventurer && i < lowest) {
			rank = i + 1
		}
	}
	byWorth := 1 + slices.IndexFunc(l, func(step rung) bool { return step.xp >= s.mostXP(r) })
	return cmp.Or(rank, byWorth, len(l))
}

// candidate is one monster of a theme's row, in one of its forms.
type candidate struct {
	sighting
	row    string
	rank   int
	deadly bool // at the roller's depth
}

// members spells out a theme's rows. A row's monsters are shuffled alike at every depth, so that a dungeon keeps to one.
func (l ladder) members(r table.Roller, theme string, rows []string) (all []candidate) {
	peril := perilAt(r)
	for _, row := range rows {
		for _, name := range dice.Shuffled(r.At(row).Stream, strings.Split(row, " or ")) {
			kind, found := themeMember(r, theme, name)
			if !found {
				continue
			}
			for _, s := range l.formsOf(r, kind) {
				if !s.allows(r, kind.ID) {
					continue
				}
				deadly := peril.isDeadly(adventure.Group{ID: kind.ID, Stats: adventure.Stats{XP: s.mostXP(r)}})
				all = append(all, candidate{sighting: s, row: row, rank: l.rank(r, s), deadly: deadly})
			}
		}
	}
	return all
}

// themeMember finds a monster by its id or name. A referee's own list of monsters may lack those of a built-in theme.
func themeMember(r table.Roller, theme, name string) (_ Kind, found bool) {
	if IsKnown(r, name) {
		return Kind{ID: name}, true
	}
	kind, err := byName(r, name)
	if entry := r.Entry("themes", theme); err != nil && entry != nil && entry.Own {
		r.Fail(entry.At.Wrap(err))
	}
	return kind, err == nil
}

// formsOf returns a sighting for each form that a kind leaves open, or for each sort of party that the tables list.
func (l ladder) formsOf(r table.Roller, kind Kind) (each []sighting) {
	monster := []string{kind.ID}
	switch {
	case kind.form != "":
		return []sighting{{Monster: monster, Forms: []string{kind.form}}}
	case kind.ID == adventurer:
		for _, step := range l {
			for _, row := range step.rows {
				if slices.Equal(row.Monster, monster) {
					each = append(each, sighting{Monster: monster, Party: row.Party})
				}
			}
		}
	default:
		for _, form := range monsterOf(r, kind.ID).formIDs() {
			each = append(each, sighting{Monster: monster, Forms: []string{form}})
		}
	}
	if len(each) == 0 {
		return []sighting{{Monster: monster}}
	}
	return each
}
