package creature

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
)

// family is an entry of "monster-families". It also takes in each monster whose id ends with its key.
type family struct{ Names, Monsters []string }

// Banned returns the monsters that a name stands for, as table.Order holds them. "Wolf" takes in dire wolves.
func Banned(r table.Roller, name string) (ids []string, err error) {
	var stems, members []string
	for _, row := range r.Table("monster-families").Rows {
		f := table.Read[family](r, row)
		if slices.ContainsFunc(append(slices.Clip(f.Names), row.Key), func(word string) bool { return isWord(name, word) }) {
			stems, members = append(stems, row.Key), append(members, f.Monsters...)
		}
	}
	kind, err := byName(r, name)
	switch {
	case err != nil:
	case kind.form != "" && stems == nil:
		return []string{kind.ID + "/" + kind.form}, nil
	default:
		stems = append(stems, kind.ID)
	}
	for _, id := range append(r.Table("monsters").Keys(), adventurer) {
		last := id[strings.LastIndex(id, "-")+1:]
		isKin := slices.ContainsFunc(stems, func(stem string) bool { return strings.HasSuffix("-"+id, "-"+stem) })
		if isKin || isWord(name, last) || slices.Contains(members, id) {
			ids = append(ids, id)
		}
	}
	if ids == nil && stems == nil { // a family of which the rule set has none is left out already
		return nil, err
	}
	return ids, nil
}

func isWord(typed, word string) bool {
	return spelling.Of(typed) == spelling.Of(word) || spelling.Of(typed) == spelling.Of(word)+"s"
}

// IsBanned reports whether the recipe has a monster appear nowhere.
func IsBanned(r table.Roller, id string) bool { return r.Order.Without[id] }

// Allowed refuses a kind that has been asked for by name, if the recipe has it appear nowhere.
func (k Kind) Allowed(r table.Roller) error {
	if IsBanned(r, k.ID) || IsBanned(r, k.ID+"/"+k.form) {
		return fmt.Errorf("%q is among the monsters that this is to be without; choose another, or take it out of without", k.Name(r))
	}
	return nil
}

// allows reports whether a row can give a monster in a form that is not banned.
func (s sighting) allows(r table.Roller, id string) bool {
	if len(r.Order.Without) == 0 || id == adventurer {
		return !IsBanned(r, id)
	}
	forms := s.Forms
	if forms == nil {
		forms = monsterOf(r, id).formIDs()
	}
	return !IsBanned(r, id) && (len(forms) == 0 || slices.ContainsFunc(forms, func(form string) bool { return !IsBanned(r, id+"/"+form) }))
}

// isBarred reports whether a row names monsters, and only banned ones.
func (s sighting) isBarred(r table.Roller) bool {
	return len(s.Monster) > 0 && !slices.ContainsFunc(s.Monster, func(id string) bool { return s.allows(r, id) })
}

// isBarredRow reports whether a row of an encounter table leads only to banned monsters. It costs the stream nothing.
func isBarredRow(r table.Roller, row *table.Row, above ...string) bool {
	if len(r.Order.Without) == 0 || row == nil {
		return false
	}
	s := sightingOf(r.At("without"), row)
	if s.Table == "" || slices.Contains(above, s.Table) {
		return s.isBarred(r)
	}
	return !slices.ContainsFunc(r.Table(s.Table).Rows, func(next *table.Row) bool {
		return next.Text() != "" && !isBarredRow(r, next, append(slices.Clip(above), s.Table)...)
	})
}

func (line companyLine) isBarred(r table.Roller) bool {
	return sighting{Monster: line.Monster, Forms: line.Forms}.isBarred(r)
}

// noneLeft says that a table has nothing more to give, and what would mend that.
func noneLeft(r table.Roller, name, lack string) error {
	var banned []string
	for _, row := range r.Table(name).Rows {
		if !row.IsResult() {
			continue
		}
		for _, id := range sightingOf(r.At("without"), row).Monster {
			if IsBanned(r, id) && !slices.Contains(banned, id) {
				banned = append(banned, id)
			}
		}
	}
	if banned == nil {
		return fmt.Errorf("without leaves %s on %s; leave out fewer, or give a table of your own in its place", lack, name)
	}
	return fmt.Errorf("without leaves %s on %s; allow one of %s, or give a table of your own in its place", lack, name, strings.Join(banned, ", "))
}
